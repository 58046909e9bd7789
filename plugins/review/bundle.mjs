// @ts-check
// Bundles page/ into one HTML file with no world in it. build_page.cmake runs this:
//   node bundle.mjs BUILD_FOLDER STAGE_WASM PAGE_HTML
// It is JavaScript, with its types in comments, so that Debian's Node.js 18 runs it as it is.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { noticesFor } from './notices.mjs';

const [build, stage, output] = process.argv.slice(2).map((path) => resolve(path));
const here = dirname(fileURLToPath(import.meta.url));
const root = resolve(here, '../..');
const packages = join(build, 'packages');

/** @type {typeof import('./page/node_modules/esbuild/lib/main.js')} */
const esbuild = createRequire(join(packages, 'package.json'))('esbuild');

/** @type {Record<string, string>} */
const built = {
  'almanac-runtime': join(build, 'runtime/src/index.ts'),
  'almanac-runtime/three': join(build, 'runtime/src/three/index.ts'),
  'almanac-stage.wasm': stage,
};

/**
 * The page takes the editor's icons and shaders as they are.
 * @type {Record<string, string>}
 */
const folders = { editor: 'editor_ui', render: 'render', look: 'plugins/engines/look' };

/**
 * Libraries come from the build's own copy, even where page/ has a node_modules for its tests.
 * @type {import('./page/node_modules/esbuild/lib/main.js').Plugin}
 */
const places = {
  name: 'places',
  setup(bundler) {
    bundler.onResolve({ filter: /^[\w@]/ }, ({ path, kind, resolveDir }) => {
      if (path in built) return { path: built[path] };
      const [first, ...rest] = path.split('/');
      if (first in folders) return { path: join(root, folders[first], ...rest) };
      if (path.includes(':') || resolveDir.startsWith(packages)) return undefined;
      return bundler.resolve(path, { kind, resolveDir: packages });
    });
  },
};

const { outputFiles, metafile } = await esbuild
  .build({
    absWorkingDir: build,
    entryPoints: [join(here, 'page/src/main.ts')],
    tsconfig: join(here, 'page/tsconfig.json'),
    outdir: build,
    write: false,
    bundle: true,
    minify: true,
    metafile: true,
    format: 'iife',
    target: ['es2022', 'safari16.4'],
    charset: 'utf8',
    legalComments: 'none',
    logLevel: 'warning',
    loader: {
      '.svg': 'text',
      '.glsl': 'text',
      '.vert': 'text',
      '.frag': 'text',
      '.wasm': 'binary',
      '.png': 'dataurl',
      '.woff2': 'dataurl',
    },
    plugins: [places],
  })
  .catch(() => process.exit(1));

/** @param {string} ending */
const bundled = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
// esbuild escapes "</script". After "<!--", a browser would not see the true end either.
const script = bundled('.js').replaceAll('<!--', '\\x3c!--');
const inputs = Object.keys(metafile.inputs)
  .filter((path) => !/^(<|data:)/.test(path))
  .map((path) => resolve(build, path));

const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}' 'wasm-unsafe-eval'`,
  "style-src 'unsafe-inline'",
  'img-src data: blob:',
  'font-src data:',
  'media-src data: blob:',
  'worker-src blob:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const icon = readFileSync(join(root, 'editor_ui/theme/icons/almanac.svg'), 'base64');
const notices = noticesFor(root, inputs).replaceAll('&', '&amp;').replaceAll('<', '&lt;');

// plugins/host/review_shell.cpp knows a page by its generator, and fills the title and the data.
const html = `<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="generator" content="Almanac review page">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta name="color-scheme" content="dark">
<title></title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<style>${bundled('.css')}</style>
</head><body>
<noscript>
<p>This page needs JavaScript. Save it, and open it in a web browser.</p>
<p lang="zh">此页面需要 JavaScript。请先保存，再用网页浏览器打开。</p>
</noscript>
<script id="almanac-data" type="text/plain"></script>
<template id="almanac-notices">${notices}</template>
<script id="almanac-script">${script}</script>
</body></html>
`;

mkdirSync(dirname(output), { recursive: true });
writeFileSync(`${output}.new`, html);
renameSync(`${output}.new`, output);

/** @param {string} path */
const forMake = (path) => path.replace(/[ #]/g, '\\$&').replaceAll('$', '$$$$');
const sources = inputs.filter((path) => !path.startsWith(build));
writeFileSync(join(build, 'page.d'), `${forMake(output)}: ${sources.map(forMake).join(' ')}\n`);
