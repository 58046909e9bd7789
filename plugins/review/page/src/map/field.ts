// A value over the ground, worked out a little at a time: coarsely while anything changes, and
// finely once it stops.
import { signal } from '@preact/signals';
import type { Bounds, Point, Vec3 } from '../data.js';
import type { Land } from '../land/land.js';
import { inSlices } from '../state/slices.js';
import { canvasOf, type Frame } from './frame.js';
import type { Range, ShownValue } from './shown_value.js';

export interface Wind {
  at: Point;
  velocity: Vec3;
}

/** Square cells that cover a frame. They are fixed to the map, so that panning does not shimmer. */
class Lattice {
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
  readonly bounds: Bounds;

  constructor(frame: Frame, pixels: number) {
    this.cell = pixels * frame.metresPerPixel;
    const seen = frame.bounds;
    const first = seen.low.map((metres) => Math.floor(metres / this.cell) - 1);
    const end = seen.high.map((metres) => Math.ceil(metres / this.cell) + 1);
    [this.columns, this.rows] = [end[0] - first[0], end[1] - first[1]];
    const [low, high] = [first, end].map(([x, z]): Point => [x * this.cell, z * this.cell]);
    this.bounds = { low, high };
  }

  middleOf(index: number): Point {
    const { low } = this.bounds;
    const row = Math.floor(index / this.columns);
    return [low[0] + ((index % this.columns) + 0.5) * this.cell, low[1] + (row + 0.5) * this.cell];
  }

  /** Strip by strip, as near points share their regions, and with them the runtime's caches. */
  *cells(): Generator<number> {
    const strip = 8;
    for (let top = 0; top < this.rows; top += strip) {
      for (let column = 0; column < this.columns; ++column) {
        for (let row = top; row < Math.min(top + strip, this.rows); ++row) {
          yield row * this.columns + column;
        }
      }
    }
  }
}

export interface FieldOrder {
  shown: ShownValue;
  lands: readonly Land[];
  frame: Frame;
  time: number;
  isPlaying: boolean;
}

export interface Field {
  shown: ShownValue;
  bounds: Bounds;
  range: Range;
  /** Of a change: there is none anywhere in view. */
  isAllZero: boolean;
  /** One for each world, or one for the change between them. */
  layers: { picture: HTMLCanvasElement; winds: Wind[] }[];
}

function* readWinds(land: Land, { frame, time }: FieldOrder): Generator<void, Wind[]> {
  const lattice = new Lattice(frame, 34);
  const winds: Wind[] = [];
  for (const cell of lattice.cells()) {
    const at = lattice.middleOf(cell);
    const query = { time, position: land.placeAt(at), ground: false };
    winds.push({ at, velocity: land.world.sampler.peek().sample(query).windVelocity });
    yield;
  }
  return winds;
}

function pictureOf(readings: Float64Array, lattice: Lattice, shown: ShownValue, range: Range) {
  const image = new ImageData(lattice.columns, lattice.rows);
  readings.forEach((reading, i) => {
    if (Number.isNaN(reading)) return;
    image.data.set(shown.colorOf(reading, range), 4 * i);
    image.data[4 * i + 3] = 255;
  });
  return canvasOf(image);
}

/** Between passes while playing, which leaves time for the 3D view. */
const restMs = 100;

export class FieldReader {
  readonly field = signal<Field | undefined>(undefined);
  /** From 0 to 1 through all the passes, or nothing when they are done. */
  readonly progress = signal<number | undefined>(undefined);
  #stop = () => {};
  #isInFirstPass = false;
  #waiting: FieldOrder | undefined;
  #shown: ShownValue | undefined;

  /** While playing, a first pass is finished all the same, or a slow one would never be seen. */
  read(order: FieldOrder | undefined): void {
    if (order?.isPlaying && this.#isInFirstPass && order.shown === this.#shown) {
      this.#waiting = order;
      return;
    }
    this.#stop();
    this.#waiting = undefined;
    this.#isInFirstPass = order !== undefined;
    if (order?.shown !== this.#shown) this.field.value = undefined;
    this.#shown = order?.shown;
    this.progress.value = order && 0;
    if (order) this.#stop = inSlices(() => this.#passes(order));
  }

  #rest(): void {
    const timer = setTimeout(() => {
      this.#isInFirstPass = false;
      this.read(this.#waiting);
    }, restMs);
    this.#stop = () => clearTimeout(timer);
  }

  *#passes(order: FieldOrder): Generator<void> {
    const { shown, frame, lands } = order;
    // The ground has a history to work out for each stack of regions.
    const isDear = shown.value?.needsGround && lands[0].world.data.regions.length > 50;
    const passes = isDear ? [100, 1000, 8000] : [1200, 10_000, 70_000];
    const pixels = frame.width * frame.height;
    const sides = new Set(passes.map((cells) => Math.max(Math.sqrt(pixels / cells), 2.5)));
    const lattices = [...sides].map((side) => new Lattice(frame, side));
    const total = lattices.reduce((sum, { columns, rows }) => sum + columns * rows, 0);
    let done = 0;
    const count = (cells: number) => {
      done += cells / lands.length;
      this.progress.value = Math.floor((20 * done) / total) / 20;
    };
    for (const lattice of lattices) {
      yield* this.#pass(order, lattice, count);
      if (this.#waiting) return this.#rest();
      this.#isInFirstPass = false;
    }
    this.progress.value = undefined;
  }

  *#pass(order: FieldOrder, lattice: Lattice, count: (cells: number) => void): Generator<void> {
    const { shown, lands, time } = order;
    const cells = [...lattice.cells()];
    let grids = lands.map(() => new Float64Array(cells.length));
    for (const [index, land] of lands.entries()) {
      // A point may cost a microsecond or milliseconds, so batches grow only while they are quick.
      for (let first = 0, size = 1; first < cells.length; yield) {
        const started = performance.now();
        const batch = cells.slice(first, first + size);
        const positions = batch.map((cell) => land.placeAt(lattice.middleOf(cell)));
        const readings = shown.read(land.world, { positions, time });
        for (const [i, cell] of batch.entries()) grids[index][cell] = readings[i];
        first += batch.length;
        size = performance.now() - started < 2 ? Math.min(2 * size, 64) : Math.ceil(size / 4);
        count(batch.length);
      }
    }
    if (shown.isChange) grids = [grids[1].map((after, i) => shown.change(grids[0][i], after))];
    let [least, most] = [Infinity, -Infinity];
    for (const grid of grids) {
      for (const reading of grid) {
        if (reading < least) least = reading;
        if (reading > most) most = reading;
      }
    }
    const range = shown.rangeFor(least, most, this.field.peek()?.range, order.isPlaying);
    const isWindy = !shown.isChange && ['wind_speed', 'wind_direction'].includes(shown.name);
    const layers: Field['layers'] = [];
    for (const [index, grid] of grids.entries()) {
      const winds = isWindy ? yield* readWinds(lands[index], order) : [];
      layers.push({ picture: pictureOf(grid, lattice, shown, range), winds });
      yield;
    }
    const isAllZero = shown.isChange && least === 0 && most === 0;
    this.field.value = { shown, bounds: lattice.bounds, range, isAllZero, layers };
  }
}
