// @ts-check
// The licences of all that a review page holds.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const preface = `This page was written by Almanac, and holds parts of its editor. Those are free
software under the GNU General Public License, version 3, and their source is Almanac's own, at the
version that the page names. That licence does not reach the world that the page shows, or its
notes.`;

/**
 * @param {string} title
 * @param {string} file
 */
function notice(title, file) {
  return `${title}\n${'='.repeat(title.length)}\n\n${readFileSync(file, 'utf8').trim()}`;
}

/** @param {string} folder An installed npm package. */
function packageNotice(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} has no licence file to put into the page.`);
  return notice(`${name} ${version}`, join(folder, licence));
}

/**
 * @param {string} root Of Almanac's sources.
 * @param {string[]} inputs The files that were bundled.
 */
export function noticesFor(root, inputs) {
  const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
  const folders = inputs.flatMap((path) => path.match(folder)?.[0] ?? []);
  /** @param {string} name */
  const debian = (name) => `/usr/share/doc/${name}/copyright`;
  return [
    preface,
    notice("Almanac's runtime and look kit", join(root, 'plugins/engines/LICENSE')),
    ...[...new Set(folders)].sort().map(packageNotice),
    notice('FlatBuffers', join(root, 'core/runtime/pack/FLATBUFFERS_LICENSE')),
    notice("LLVM's libc++, libc++abi and compiler-rt", debian('libc++-19-dev-wasm32')),
    notice('wasi-libc', debian('wasi-libc')),
    notice('GLM', debian('libglm-dev')),
    notice("Almanac's editor", join(root, 'LICENSE')),
  ].join('\n\n\n');
}
