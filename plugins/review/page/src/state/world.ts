import { computed, type ReadonlySignal } from '@preact/signals';
import { type Climate, Coordinator, Pack } from 'almanac-runtime';
import { packOf, type Terrain, type Value, type Vec3, type World } from '../data.js';
import { yearsFromStart } from './calendar.js';

/** What the reviewer is trying in place of the project's own. */
export interface Trial {
  /** In decimal. */
  seed?: string;
  /** Held for all time, by name. */
  parameters: Readonly<Record<string, number>>;
}

interface Viewer {
  time: ReadonlySignal<number>;
  place: ReadonlySignal<Vec3>;
  trial: ReadonlySignal<Trial>;
}

/** Years before the clock's start, from which a parameter is held: further than the page shows. */
const heldYears = 100;

/** One project's climate, as the reviewer is trying it. */
export class LiveWorld {
  readonly pack: Pack;
  /** For questions at any time and place. Never advance, change or keep it: see `open`. */
  readonly sampler: ReadonlySignal<Coordinator>;
  /** At the playhead and the place. */
  readonly climate: ReadonlySignal<Climate>;
  readonly #viewer: Viewer;
  readonly #values: Map<string, Value>;

  constructor(
    readonly data: World,
    readonly role: 'only' | 'before' | 'after',
    readonly terrain: Terrain | undefined,
    viewer: Viewer,
  ) {
    this.pack = new Pack(packOf(data));
    this.#viewer = viewer;
    this.#values = new Map(data.values.map((value) => [value.name, value]));
    let last: Coordinator | undefined;
    this.sampler = computed(() => {
      last?.dispose();
      last = this.open();
      return last;
    });
    this.climate = computed(() =>
      this.sampler.value.sample({ time: viewer.time.value, position: viewer.place.value }),
    );
  }

  value(name: string): Value | undefined {
    return this.#values.get(name);
  }

  /**
   * A coordinator of the caller's own, with the tried seed and parameters, to advance and dispose
   * of. An effect that calls this runs again when the trial changes.
   */
  open(): Coordinator {
    const { seed, parameters } = this.#viewer.trial.value;
    const world = new Coordinator(this.pack, seed === undefined ? {} : { seed: BigInt(seed) });
    const held = Object.entries(parameters).flatMap(([name, amount]) => {
      const value = this.value(name);
      return value?.role === 'parameter' ? [{ value, amount }] : [];
    });
    if (held.length > 0) {
      // A parameter changes nothing before the moment at which it is set.
      world.setTime(yearsFromStart(this.pack, -heldYears));
      for (const { value, amount } of held) {
        world.setParameter(value.index, Math.min(Math.max(amount, value.min), value.max), 0);
      }
    }
    world.setTime(this.#viewer.time.peek());
    return world;
  }
}
