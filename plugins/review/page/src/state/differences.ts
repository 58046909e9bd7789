// Where the worlds before and after part, at one place.
import type { Spell } from 'almanac-runtime';
import type { Value, Vec3 } from '../data.js';
import { clipsIn } from './clips.js';
import type { Session, Span } from './session.js';
import type { LiveWorld } from './world.js';

export interface NamedSpell extends Span {
  name: string;
}

/** A time in which a weather is on in one world alone. */
export interface WeatherDifference extends NamedSpell {
  onlyIn: 'before' | 'after';
}

export interface Difference {
  from: number;
  /** A moment at which it shows well. */
  at: number;
  what: WeatherDifference | Value;
}

/** The least change in a built-in value that a player would notice. */
const noticedByUnit: Record<string, number> = {
  '°C': 0.5,
  hPa: 2,
  'm/s': 1,
  '°': 5,
  'mm/h': 0.2,
  '/km': 0.2,
  '/min': 0.5,
  m: 0.02,
  lux: 1000,
  stops: 0.2,
};
/** These span many powers of ten, so a change must also be a share of the larger number. */
const relativeUnits = new Set(['mm/h', '/km', 'm', 'lux']);

/** How far two amounts of a value lie apart. From 1 on, the difference counts. */
export function contrast(value: Value, a: number, b: number): number {
  const range = value.max - value.min;
  const size = Math.max(Math.abs(a), Math.abs(b));
  let gap = Math.abs(a - b);
  if (value.kind === 'angle') gap = Math.min(gap, range - gap);
  const byUnit = value.role === 'builtIn' ? noticedByUnit[value.unit] : undefined;
  const least = byUnit ?? Math.min(range, Math.max(size, 1)) / 20;
  const share = byUnit && relativeUnits.has(value.unit) ? size * 0.15 : 0;
  return gap === 0 ? 0 : gap / Math.max(least, share);
}

export function spellsOf(world: LiveWorld, place: Vec3, from: number, to: number): NamedSpell[] {
  const named = ({ weather, start, end }: Spell) => ({
    name: world.data.weathers[weather].name,
    from: start,
    to: end,
  });
  return world.sampler.peek().forecast(place, from, to).map(named);
}

/** By start. */
export function weatherDifferences(
  before: readonly NamedSpell[],
  after: readonly NamedSpell[],
): WeatherDifference[] {
  const edgesOf = (sign: number) => (spell: NamedSpell) => [
    { name: spell.name, time: spell.from, sign },
    { name: spell.name, time: spell.to, sign: -sign },
  ];
  const edges = [...before.flatMap(edgesOf(-1)), ...after.flatMap(edgesOf(1))];
  const open = new Map<string, { from: number; sum: number }>();
  const found: WeatherDifference[] = [];
  for (const { name, time, sign } of edges.sort((a, b) => a.time - b.time)) {
    const { from, sum } = open.get(name) ?? { from: time, sum: 0 };
    if (sum !== 0 && time > from) {
      found.push({ name, from, to: time, onlyIn: sum < 0 ? 'before' : 'after' });
    }
    open.set(name, { from: time, sum: sum + sign });
  }
  return found.sort((a, b) => a.from - b.from);
}

/** The values that both worlds have, each with its contrast at a moment. */
export function contrastReader({ worlds, place }: Session) {
  const values = worlds[1].data.values.filter(({ name, kind }) => {
    return worlds[0].value(name)?.kind === kind;
  });
  const partsOf = (value: Value) => (value.kind === 'color' ? [0, 1, 2] : [0]);
  const indices = worlds.map((world) =>
    values.flatMap((value) => partsOf(value).map((part) => world.value(value.name)!.index + part)),
  );
  const positions = [place.peek()];
  const read = (time: number) => {
    const [a, b] = worlds.map((world, side) =>
      world.sampler.peek().sampleBatch({ positions, values: indices[side], time }),
    );
    let column = 0;
    return values.map((value) =>
      Math.max(...partsOf(value).map(() => contrast(value, a[column], b[column++]))),
    );
  };
  return { values, read };
}

/** Every 24th of a day, and the middle of each clip, which may be shorter than that. */
function momentsIn({ worlds, calendar }: Session, from: number, to: number): number[] {
  const step = calendar.dayMs / 24;
  const even = Array.from({ length: Math.round((to - from) / step) }, (_, i) => from + i * step);
  const middles = worlds
    .flatMap(({ data }) => data.timelines)
    .flatMap((timeline) => clipsIn(timeline, calendar, from, to))
    .map((played) => (played.from + played.to) / 2)
    .filter((time) => time > from && time < to);
  return [...new Set([...even, ...middles].map(Math.round))].sort((a, b) => a - b);
}

/** Each time that a value begins to differ. It shows best at its peak within `reach`. */
function* valueDifferences(session: Session, from: number, to: number, reach: number) {
  const { values, read } = contrastReader(session);
  const found: Difference[] = [];
  const open: ({ difference: Difference; peak: number } | undefined)[] = [];
  for (const time of momentsIn(session, from, to)) {
    read(time).forEach((amount, index) => {
      const run = open[index];
      if (amount < 1) {
        open[index] = undefined;
      } else if (!run) {
        const difference = { from: time, at: time, what: values[index] };
        open[index] = { difference, peak: amount };
        found.push(difference);
      } else if (amount > run.peak && time <= run.difference.from + reach) {
        run.peak = amount;
        run.difference.at = time;
      }
    });
    yield;
  }
  return found;
}

/** The differences that begin in some whole days, by the moments at which they show. */
export function* differencesIn(
  session: Session,
  { from, to }: Span,
): Generator<undefined, Difference[]> {
  const { dayMs } = session.calendar;
  const near = dayMs / 6;
  const [before, after] = session.worlds.map((world) =>
    spellsOf(world, session.place.peek(), from - dayMs, to + dayMs),
  );
  const weathers = weatherDifferences(before, after).filter((each) => {
    return each.to - each.from >= dayMs / 1440;
  });
  const values = yield* valueDifferences(session, from - dayMs, to + dayMs, near);
  // A spell that differs takes its clouds, its wind and its puddles along. They are no news.
  const isNews = (value: Difference, index: number) =>
    !weathers.some((each) => value.from > each.from - near && value.from < each.to + near) &&
    !(index > 0 && value.from - values[index - 1].from < near);
  const shown = weathers.map((what) => {
    const at = Math.round(Math.min((what.from + what.to) / 2, what.from + near));
    return { from: what.from, at, what };
  });
  return [...shown, ...values.filter(isNews)]
    .filter((difference) => difference.from >= from && difference.from < to)
    .sort((a, b) => a.at - b.at);
}
