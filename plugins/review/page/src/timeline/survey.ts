// What the timeline draws of the climate. It is read in slices and kept in tiles, so that no zoom
// or pan waits for it.
import { computed, effect, signal } from '@preact/signals';
import type { Vec3 } from '../data.js';
import { type NamedSpell, spellsOf } from '../state/differences.js';
import type { Session, Span } from '../state/session.js';
import { inSlices } from '../state/slices.js';
import type { LiveWorld } from '../state/world.js';

const tileCells = 32;
const cellPixels = 3;
const mostTiles = 400;
/** Of a cell of whole days: each at another hour, so that the night counts as much as the day. */
const dailyReadings = 24;
export const sunColumn = 'sun_elevation';

/** Time cut into cells of one length, from a midnight on. */
interface Grid {
  origin: number;
  cellMs: number;
  readings: number;
}

interface Tile {
  spells: NamedSpell[];
  /** For each value that the world has: cell by cell, its readings. */
  columns: Map<string, number[]>;
}

export interface Survey extends Tile, Span {
  cellMs: number;
  /** For each cell. */
  readings: number;
}

function gridFor({ calendar }: Session, { from, to }: Span, pixels: number): Grid {
  const { dayMs } = calendar;
  const wanted = ((to - from) * cellPixels) / Math.max(pixels, 100);
  const cellMs = dayMs * 2 ** Math.ceil(Math.log2(wanted / dayMs) - 0.5);
  const origin = calendar.monthStart(calendar.date(calendar.first).year, 1);
  // Coarser cells than this would lose the shape of a day, and make false waves of it.
  return cellMs < dayMs / 6
    ? { origin, cellMs, readings: 1 }
    : { origin, cellMs: Math.max(cellMs, dayMs), readings: dailyReadings };
}

function* readTile(
  world: LiveWorld,
  place: Vec3,
  names: readonly string[],
  { cellMs, readings }: Grid,
  start: number,
  dayMs: number,
): Generator<undefined, Tile> {
  const known = names.filter((name) => world.value(name));
  const values = known.map((name) => world.value(name)!.index);
  const columns = known.map((): number[] => []);
  const offsetOf = (reading: number) => {
    if (readings === 1) return cellMs / 2;
    const day = Math.floor(((reading + 0.5) / readings) * (cellMs / dayMs));
    return (day + (reading + 0.5) / readings) * dayMs;
  };
  for (let cell = 0; cell < tileCells; ++cell) {
    for (let reading = 0; reading < readings; ++reading) {
      const time = Math.round(start + cell * cellMs + offsetOf(reading));
      const row = world.sampler.peek().sampleBatch({ positions: [place], values, time });
      for (const [index, column] of columns.entries()) column.push(row[index]);
    }
    yield;
  }
  const spells = spellsOf(world, place, Math.round(start), Math.round(start + tileCells * cellMs));
  return { spells, columns: new Map(known.map((name, index) => [name, columns[index]])) };
}

/** The runtime cuts a spell at a tile's end. */
function joined(tiles: Tile[]): Tile {
  const spells: NamedSpell[] = [];
  const latest = new Map<string, NamedSpell>();
  for (const spell of tiles.flatMap((tile) => tile.spells)) {
    const earlier = latest.get(spell.name);
    if (earlier?.to === spell.from) {
      earlier.to = spell.to;
    } else {
      spells.push({ ...spell });
      latest.set(spell.name, spells[spells.length - 1]);
    }
  }
  const columnOf = (name: string) => tiles.flatMap(({ columns }) => columns.get(name)!);
  const names = [...tiles[0].columns.keys()];
  return { spells, columns: new Map(names.map((name) => [name, columnOf(name)])) };
}

/** Keeps a survey of each world for the time in view. The last ones stay until the next are whole. */
export class Surveyor {
  readonly surveys = signal<readonly Survey[]>([]);
  readonly busy = signal(true);

  constructor(
    readonly session: Session,
    readonly width: { readonly value: number },
  ) {}

  /** Call the result to stop. */
  start(): () => void {
    const { session } = this;
    const subject = computed(() => ({
      place: session.place.value,
      trial: session.trial.value,
      names: [...new Set([sunColumn, ...session.graphs.value])],
      tiles: new Map<string, Tile>(),
    }));
    return effect(() => {
      const { place, names, tiles } = subject.value;
      const span = session.span.value;
      const grid = gridFor(session, span, this.width.value);
      const tileMs = tileCells * grid.cellMs;
      const [first, last] = [span.from - grid.cellMs, span.to + grid.cellMs].map((time) =>
        Math.floor((time - grid.origin) / tileMs),
      );
      const startOf = (index: number) => grid.origin + index * tileMs;
      const { surveys, busy } = this;
      busy.value = true;
      if (tiles.size > mostTiles) tiles.clear();
      return inSlices(function* () {
        const whole: Survey[] = [];
        for (const world of session.worlds) {
          const row: Tile[] = [];
          for (let index = first; index <= last; ++index) {
            const key = `${world.role} ${grid.cellMs} ${index}`;
            const tile =
              tiles.get(key) ??
              (yield* readTile(world, place, names, grid, startOf(index), session.calendar.dayMs));
            tiles.set(key, tile);
            row.push(tile);
          }
          whole.push({ ...grid, ...joined(row), from: startOf(first), to: startOf(last + 1) });
        }
        surveys.value = whole;
        busy.value = false;
      });
    });
  }
}
