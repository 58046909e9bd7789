// A value or a weather as the map shows it: how it is read, its range, its colours and its words.
import type { Batch } from 'almanac-runtime';
import type { Value } from '../data.js';
import { clamp, mix, roundStep, wrapped } from '../land/maths.js';
import { usUnits } from '../state/preferences.js';
import type { Session } from '../state/session.js';
import type { LiveWorld } from '../state/world.js';
import { say } from '../text/language.js';
import { colorText, numberText, quantity } from '../text/quantity.js';
import { colors } from '../ui/theme.js';

export type Range = readonly [number, number];

export const weatherPrefix = 'weather.';

/** The editor's own. */
const ramps = {
  angle: ['#4f7fd9', '#4fc2a5', '#e5c45c', '#d9608f', '#4f7fd9'],
  temperature: ['#2b2a6e', '#2f6bb3', '#56b4c9', '#cfe3b4', '#f3c565', '#e5743f', '#a8283c'],
};
/** No change is the dull middle, so that what changed stands out. */
const changeRamp = ['#8fd0ff', '#3a7cc4', '#30353e', '#c8662f', '#ffc07a'];

const channelsOf = (color: number) => [color >> 16, (color >> 8) & 255, color & 255];
const parsed = (color: string) => Number.parseInt(color.slice(1), 16);

/** A reading is one number. That of a colour is 0xrrggbb, and NaN where a world lacks it. */
export class ShownValue {
  readonly value: Value | undefined;
  /** From the low end of the range to the high, as red, green and blue. */
  readonly stops: number[][];
  readonly #session: Session;

  /** With `isChange`, it is what the second world has more than the first. */
  constructor(
    session: Session,
    readonly name: string,
    readonly isChange: boolean,
  ) {
    this.#session = session;
    const worlds = session.worlds.toReversed();
    this.value = worlds.map((world) => world.value(name)).find(Boolean);
    const weathers = worlds.flatMap(({ data }) => data.weathers);
    const weather = weathers.find((one) => weatherPrefix + one.name === name);
    const tint = this.value?.tint ?? weather?.color ?? colors.accent;
    const [dark, full] = [colors.panel, tint].map((color) => channelsOf(parsed(color)));
    const half = dark.map((part, i) => mix(part, full[i], 0.55));
    const own = this.value?.kind === 'angle' ? ramps.angle : ramps.temperature;
    const isOwn = this.value?.kind === 'angle' || name === 'temperature';
    this.stops =
      isChange || isOwn
        ? (isChange ? changeRamp : own).map((color) => channelsOf(parsed(color)))
        : [dark, half, full, full.map((part) => mix(part, 255, 0.7))];
  }

  get title(): string {
    return this.value ? say(this.value.label) : this.name.slice(weatherPrefix.length);
  }

  /** Its readings are colours, and need no legend. */
  get isColor(): boolean {
    return this.value?.kind === 'color' && !this.isChange;
  }

  /** It matters on land, so the sea keeps its own colour. */
  get isOfLand(): boolean {
    return !this.isChange && (this.name === 'temperature' || this.value?.needsGround === true);
  }

  read(world: LiveWorld, query: Pick<Batch, 'positions' | 'time'>): ArrayLike<number> {
    const sampler = world.sampler.peek();
    const value = world.value(this.name);
    if (value?.kind === 'color') {
      const all = sampler.sampleBatch({ ...query, values: [0, 1, 2].map((i) => value.index + i) });
      return query.positions.map((_, i) => parsed(colorText([...all.subarray(3 * i, 3 * i + 3)])));
    }
    if (value) return sampler.sampleBatch({ ...query, values: [value.index] });
    const weather = world.data.weathers.findIndex(({ name }) => weatherPrefix + name === this.name);
    if (weather >= 0) return sampler.sampleBatch({ ...query, weathers: [weather] });
    return query.positions.map(() => (this.value ? Number.NaN : 0));
  }

  change(before: number, after: number): number {
    if (this.value?.kind === 'angle') return wrapped(after - before + 180, 360) - 180;
    if (this.value?.kind !== 'color' || Number.isNaN(before + after)) return after - before;
    const [first, second] = [before, after].map(channelsOf);
    return Math.max(...first.map((part, i) => Math.abs(part - second[i]))) / 255;
  }

  /** The last range stays while it serves, so that a colour keeps its meaning as a front passes. */
  rangeFor(least: number, most: number, last: Range | undefined, isPlaying: boolean): Range {
    const fresh = least <= most ? this.#freshRange(least, most) : ([0, 1] as const);
    if (!last) return fresh;
    const both: Range = [Math.min(last[0], fresh[0]), Math.max(last[1], fresh[1])];
    return isPlaying || both[1] - both[0] <= 2.5 * (fresh[1] - fresh[0]) ? both : fresh;
  }

  #freshRange(least: number, most: number): Range {
    if (this.isChange) {
      const largest = Math.max(-least, most);
      const reach = largest > 0 ? roundStep(Math.max(largest, 0.001)) : 1;
      return [-reach, reach];
    }
    const { min, max, kind } = this.value ?? { min: 0, max: 1, kind: 'number' };
    if (kind !== 'number' || (min === 0 && max === 1)) return [min, max];
    // With room at both ends, an even temperature takes a middle colour and not the hottest.
    const room = 0.2 * (most - least) + Math.min(1, (max - min) / 50);
    const isFromNothing = min === 0 && this.name !== 'pressure';
    const [low, high] = isFromNothing ? [0, most] : [least - room, most + room];
    const step = high - low > 1e-6 ? roundStep(Math.max((high - low) / 12, 0.001)) : 1;
    const from = Math.floor(low / step) * step;
    return [Math.max(from, min), Math.max(Math.ceil(high / step) * step, from + step)];
  }

  colorOf(reading: number, [low, high]: Range): number[] {
    if (this.isColor) return channelsOf(reading);
    const at = clamp((reading - low) / (high - low), 0, 0.9999) * (this.stops.length - 1);
    const index = Math.floor(at);
    return this.stops[index].map((part, i) => mix(part, this.stops[index + 1][i], at - index));
  }

  text(reading: number): string {
    const { value } = this;
    if (this.isColor) return `#${reading.toString(16).padStart(6, '0')}`;
    const sign = this.isChange && reading > 0 ? '+' : '';
    if (!value || value.kind === 'color') return sign + numberText(reading);
    // A change of temperature has no 32 °F added.
    const { usUnits: units } = this.#session.review;
    const isShifted = this.isChange && usUnits.value && Object.hasOwn(units, value.unit);
    const shift = isShifted ? units[value.unit].offset / units[value.unit].factor : 0;
    return sign + quantity(this.#session, value, reading - shift);
  }
}
