// The worlds that the tests review, and the pages that the real program writes of them.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { crowd, island } from './lands.js';

const root = resolve('../../..');
export const folder = resolve(process.env.ALMANAC_PAGES ?? 'out/pages');
mkdirSync(folder, { recursive: true });

export function almanac(...words: string[]): string {
  const program = resolve(root, process.env.ALMANAC_BUILD ?? 'build/release', 'bin/almanac');
  return execFileSync(program, words, { encoding: 'utf8', cwd: folder });
}

function template(name: string): object {
  return JSON.parse(readFileSync(`${root}/core/authoring/templates/${name}.almanac`, 'utf8'));
}

export const markup = '</script><img src=x onerror="document.title=1">&amp;<b>%1 $&';

/** Nothing happens in it but what its timelines do, so every difference is known. */
function plain(clips: object[], temperature = 10) {
  return {
    format: 2,
    name: 'Plain',
    clock: { start: '2026-06-01T12:00' },
    site: { latitude: 45, longitude: 0 },
    weathers: [{ id: 'rain', effects: { precipitation: { set: 5 } } }],
    regions: [{ id: 'world', climate: { temperature } }],
    timelines: [{ id: 'story', start: '2026-06-10T00:00', clips }],
  };
}

const day = 86_400;
const rain = (at: number) => ({ at, length: 7200, force: 'rain' });
const briefHeat = { at: 200 * day + 600, length: 600, effects: { temperature: { add: 9 } } };

const projects = {
  sample: () => template('sample'),
  story: () => template('story'),
  alien: () => template('alien'),
  /** In Unreal's centimetres and axes. */
  unreal: () => ({
    ...plain([rain(0)]),
    space: { metres_per_unit: 0.01, up: '+z', north: '+x', east: '+y' },
    regions: [
      { id: 'world', climate: { temperature: 10 } },
      {
        id: 'peak',
        priority: 1,
        shape: { sphere: { center: [200_000, 50_000, 90_000], radius: 10_000 } },
        climate: { temperature: 3 },
      },
    ],
  }),
  marked: () => ({
    ...plain([{ ...rain(0), name: markup }]),
    name: markup,
    parameters: [{ id: 'constructor', help: markup }],
    values: [{ id: 'odd value', unit: '<u>', help: markup }],
    preview: { markers: [{ time: '2026-06-02T00:00', note: markup }] },
  }),
  island: () => island(folder),
  crowd,
  plain: () => plain([rain(0), rain(40 * day)]),
  /** The rain of 10 June is gone, that of 30 June is new, and 27 December has ten hot minutes. */
  edited: () => plain([rain(20 * day), rain(40 * day), briefHeat]),
  warmer: () => plain([rain(0), rain(40 * day)], 14),
};

export type PageName = keyof typeof projects;

/** These are shared as comparisons. */
const befores: Partial<Record<PageName, PageName>> = { edited: 'plain', warmer: 'plain' };

export function projectFile(name: PageName): string {
  const path = `${folder}/${name}.almanac`;
  if (!existsSync(path)) {
    writeFileSync(`${path}.${process.pid}`, JSON.stringify(projects[name]()));
    renameSync(`${path}.${process.pid}`, path);
  }
  return path;
}

export function pageFile(name: PageName): string {
  const path = `${folder}/${name}.html`;
  const before = befores[name];
  if (!existsSync(path)) {
    const compared = before ? ['--before', projectFile(before)] : [];
    almanac(
      'export',
      projectFile(name),
      '--format',
      'review',
      '--option',
      'years=1',
      ...compared,
      '-o',
      path,
    );
  }
  return path;
}
