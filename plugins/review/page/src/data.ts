// All that Almanac puts into a review page, and the file of notes that comes back from one.
// editor_ui/share writes the first, and core/authoring/notes reads the second.
//
// Space. Everything here is in map space, whatever the project's axes: metres from the site, with
// +Y up, -Z north and +X east, as in three.js. So is the pack, whose climate is otherwise the very
// one that a game gets. `Axes` is only for showing a position as the designer would type it.
//
// Time. Moments are the runtime's game milliseconds.
//
// Text. Names, notes and labels are plain text, and must never be taken for markup.
//
// Ask the runtime for the rest: values and their ranges, forecasts, reasons, storms, the lines and
// levels of water, the calendar, the sun and the moons, and the pack's start, pace and seed.

/** A text of the editor's in both languages. A project's own names are the same in each. */
export interface Words {
  en: string;
  zh: string;
}

export type Language = keyof Words;

export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** Seen from above: x and z. */
export type Point = [number, number];

/** Seen from above. `low` is the north-west corner. */
export interface Bounds {
  low: Point;
  high: Point;
}

/** "#rrggbb", as the editor shows the item on its dark panels. */
export type Color = string;

export interface Pose {
  position: Vec3;
  /** Degrees clockwise from the map's north. */
  heading: number;
  /** Degrees above level, from -90 to 90. */
  pitch: number;
}

export interface Review {
  /** Tells this content from any other, so that a link can say which page it came from. */
  id: string;
  /** The project's name, or else its file's. */
  title: string;
  /** Of the Almanac that wrote the page. */
  version: string;
  /** The project; or the one before, and the one after. */
  worlds: [World] | [World, World];
  /** With two worlds: what was edited, and what that did to the climate. */
  comparison?: Record<Language, Sheet>;
  /** Two worlds often share one. */
  terrains: Terrain[];
  /** Where the page opens, unless its address says otherwise. */
  start: { time: number; place: Vec3; camera?: Pose };
  /** The notes that the designer has imported from earlier pages, open and resolved. */
  notes: ImportedNote[];
  phrases: Phrases;
  /** By stored unit: what the editor shows with US units on, as stored * factor + offset. */
  usUnits: Record<string, { symbol: Words; factor: number; offset: number }>;
}

export interface World {
  /** To tell it from the other: a file's name without its folder, or "Last save". */
  label: Words;
  /** Base64. See `packOf`. */
  pack: string;
  /** In decimal, as it may have 64 bits. */
  seed: string;
  axes: Axes;
  /** Holds the terrain, or else the regions, inland water and the bookmarks. It is never empty. */
  bounds: Bounds;
  /** An index into `Review.terrains`. With none, the ground is level at height 0. */
  terrain?: number;
  /** The designer's own picture under the map, as a data: address. */
  picture?: { url: string; bounds: Bounds };
  /** What the climate at the site makes of the land. */
  biome: Biome;
  /** Metres that the highest spring tide rises above its mean level. */
  flood: number;
  /** In the editor's order: built-in values, the project's own, parameters and responses. */
  values: Value[];
  /** By the runtime's index. */
  weathers: Weather[];
  /** From the lowest to the highest. */
  regions: Region[];
  /** Without muted ones, which are not in the pack. */
  timelines: Timeline[];
  /** The designer's own marks on the calendar. */
  markers: { time: number; text: string }[];
  /** The first is where the editor's camera starts. */
  bookmarks: (Pose & { name: string })[];
  /** With the project's own seed, and its parameters left to the calendar. Targets come first. */
  report: Record<Language, Sheet>;
}

/** engine = origin + (x * east + y * up - z * north) / metresPerUnit. See `toEngine`. */
export interface Axes {
  metresPerUnit: number;
  up: Vec3;
  north: Vec3;
  east: Vec3;
  origin: Vec3;
}

export interface Value {
  /** As the runtime knows it. A colour is one value here, and three there: "fog_color.r". */
  name: string;
  /** The runtime's index, or that of a colour's red. */
  index: number;
  role: 'builtIn' | 'custom' | 'parameter' | 'response';
  kind: 'number' | 'angle' | 'color';
  label: Words;
  group: Words;
  help: Words;
  /** As it is stored: the key into `Review.usUnits`. */
  unit: string;
  unitLabel: Words;
  /** The colour by which the editor's graphs and overlays know it. */
  tint: Color;
  min: number;
  max: number;
  /** Its default. */
  fallback: number;
  /** It has a history, so a sample of it costs far more. */
  needsGround: boolean;
}

export interface Weather {
  name: string;
  color: Color;
  /** Its own name, where it has a layer to itself. The editor draws a lane for each layer. */
  layer: string;
  /** Its condition as the designer wrote it, or nothing. */
  when: string;
  /** The weathers that it comes only during, and only after. */
  during: string[];
  after: string[];
}

export interface Region {
  name: string;
  color: Color;
  enabled: boolean;
  /** Closed rings, to fill by the even-odd rule. A region that lies everywhere has none. */
  outline: Point[][];
  /** Metres beyond the outline over which it fades out. */
  blend: number;
  /** Where the report measures it, and a viewer should go to stand in it. */
  spot: Vec3;
}

export interface Timeline {
  name: string;
  color: Color;
  /** Where it acts, if not everywhere. */
  region?: string;
  /** Its first run on the calendar. With none, the game starts it. */
  start?: number;
  /** It runs again this often, with no end; or, if the game starts it, it loops. */
  everyMs?: number;
  /** It runs again on that date and wall-clock time at the site, or the month's last day. */
  yearly: boolean;
  /** By the index that the runtime's reasons give. Later ones win. A muted one has no length. */
  clips: Clip[];
}

/** Its times are game milliseconds from the start of a run, at the usual pace. */
export interface Clip {
  /** Its name, or else what it does. */
  label: Words;
  /** That of the weather that it forces, or else its timeline's. */
  color: Color;
  at: number;
  length: number;
  fadeIn: number;
  fadeOut: number;
  /** It stays on until the game releases the timeline. */
  holds: boolean;
  force?: string;
  forbid: string[];
  /** The values that it changes. */
  values: string[];
  storm?: { path: Point[]; radius: number };
}

/** At most 1,025 samples a side. The outer ones lie on the edges of `bounds`. See `heightsOf`. */
export interface Terrain {
  bounds: Bounds;
  columns: number;
  rows: number;
  /** The heights of the samples 0 and 65,535. */
  black: number;
  white: number;
  /**
   * Base64. Each 16-bit sample, row by row from the north-west, is told by how far it lies from the
   * plane of its three earlier neighbours, which deflates well: the low bytes, and then the high.
   */
  samples: string;
}

/** Linear red, green and blue. */
export type Albedo = [number, number, number];

/** As render/landscape/biome.h has it. */
export interface Biome {
  palette: Record<
    | 'lush'
    | 'dry'
    | 'upland'
    | 'woods'
    | 'darkRock'
    | 'paleRock'
    | 'soil'
    | 'lane'
    | 'darkLeaf'
    | 'paleLeaf'
    | 'darkNeedle'
    | 'paleNeedle',
    Albedo
  >;
  bare: number;
  dunes: number;
  rockiness: number;
  iceLineMetres: number;
  trees: number;
  thicket: number;
  treeSize: number;
  evergreen: number;
  conifers: number;
  broadleaves: number;
  palms: number;
  parasols: number;
  scrub: number;
  cacti: number;
  bushes: number;
  grass: number;
}

/** A report or a comparison, worded as the editor's Review panel has it. */
export interface Sheet {
  title: string;
  note: string;
  sections: Section[];
}

export interface Section {
  title: string;
  note: string;
  /** In a report, the region that it is about. */
  region?: string;
  tiles: { label: string; figure: string; detail: string; tone: 'plain' | 'good' | 'bad' }[];
  cards: Card[];
}

export interface Card {
  title: string;
  note: string;
  /** The columns after `textColumns` hold figures. Any part may be empty. */
  table: { head: string[]; rows: string[][]; textColumns: number };
  /** The only markup here: SVG of the table's figures for a dark panel, with its texts escaped. */
  chart?: string;
}

/** The editor's sentences, each with gaps from %1 on. See `fill`. */
export interface Phrases {
  /**
   * For a step of `explain`, by its `source`. %1 is the step's name, which the editor follows with
   * its weight, as in "marsh (40%)", below 0.995. A response with no name takes `formula`, and a
   * parameter that explains itself takes `held`.
   */
  sources: Record<string, Words> & { formula: Words; held: Words };
  /**
   * For `explainWeather`, by its `rule`: a word or two, and a sentence. %1 is its name in quotes,
   * but for these. during, after: the weather's own list, joined by `or`. minGap: the hours left
   * to `until`. chance: its chance in per cent.
   */
  hindrances: Record<string, { label: Words; text: Words }>;
  /** "%1 or %2". */
  or: Words;
  /** For when no weather is on. */
  fair: Words;
  /** By the runtime's names of Earth's months and seasons. An invented planet's are its own. */
  calendar: Record<string, Words>;
}

/** What a reviewer saves, as NAME.notes.json in UTF-8. Readers ignore keys that they lack. */
export interface NotesFile {
  almanac_notes: 1;
  /** `Review.title`. */
  title: string;
  notes: Note[];
}

export interface Note {
  /** Made once, at random, and kept through every edit: 16 digits of 0-9a-f. */
  id: string;
  /** It may be empty. */
  author: string;
  /** It may have several lines, and must have more than spaces. */
  text: string;
  /** When it was last changed, as Date's toISOString() has it. The editor keeps the latest. */
  edited: string;
  /** A whole number. */
  time: number;
  /** Where the values were read. */
  place: Vec3;
  camera?: Pose;
  /** In decimal, if the reviewer was trying another seed. */
  seed?: string;
  /** Those that the reviewer held, by name. */
  parameters?: Record<string, number>;
}

export interface ImportedNote extends Note {
  resolved: boolean;
}

/** Almanac refuses a file beyond these. Lengths count UTF-16 units, as `maxlength` does. */
export const noteLimits = { notes: 1000, author: 100, text: 1300 } as const;

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** The page holds it as base64 of deflated JSON, which no text can break out of. */
export async function readReview(page: Document = document): Promise<Review> {
  const packed = bytesOf(page.getElementById('almanac-data')?.textContent ?? '');
  const json = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate'));
  return (await new Response(json).json()) as Review;
}

/** The licences of all that is bundled in the page, as plain text. */
export function readNotices(page: Document = document): string {
  return page.querySelector<HTMLTemplateElement>('#almanac-notices')?.content.textContent ?? '';
}

export function packOf(world: World): Uint8Array {
  return bytesOf(world.pack);
}

/** In metres, row by row from the north-west. Between samples the ground is bilinear. */
export function heightsOf({ samples, columns, black, white }: Terrain): Float32Array {
  const bytes = bytesOf(samples);
  const count = bytes.length / 2;
  const whole = new Uint16Array(count);
  const heights = new Float32Array(count);
  for (let i = 0; i < count; ++i) {
    const west = i % columns > 0;
    const north = i >= columns;
    const guess =
      (west ? whole[i - 1] : 0) +
      (north ? whole[i - columns] : 0) -
      (west && north ? whole[i - columns - 1] : 0);
    whole[i] = guess + bytes[i] + 256 * bytes[count + i] - 128;
    heights[i] = black + ((white - black) * whole[i]) / 65535;
  }
  return heights;
}

/** A position as the designer and the game know it. */
export function toEngine({ origin, east, up, north, metresPerUnit }: Axes, at: Vec3): Vec3 {
  const along = (axis: keyof Vec3) =>
    origin[axis] + (at.x * east[axis] + at.y * up[axis] - at.z * north[axis]) / metresPerUnit;
  return { x: along('x'), y: along('y'), z: along('z') };
}

/** Puts the parts in place of %1 to %9. */
export function fill(pattern: string, ...parts: string[]): string {
  return pattern.replace(/%([1-9])/g, (gap, digit: string) => parts[Number(digit) - 1] ?? gap);
}
