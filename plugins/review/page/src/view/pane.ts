// One world's half of the view: its canvas, and what it has read of the climate.
import { untracked } from '@preact/signals';
import type { Coordinator } from 'almanac-runtime';
import { type Air, readAir } from 'almanac-runtime/three';
import type { Vec3 } from '../data.js';
import type { Land } from '../land/land.js';
import { clamp } from '../land/maths.js';
import { inSlices } from '../state/slices.js';
import { type Cover, readCover } from './cover.js';

export class Pane {
  /** It may be a little late while things move. */
  cover: Cover | undefined;
  #stopReading: (() => void) | undefined;
  #own: { world: Coordinator; like: Coordinator } | undefined;

  constructor(
    readonly land: Land,
    readonly canvas: HTMLCanvasElement,
  ) {}

  get isReading(): boolean {
    return this.#stopReading !== undefined;
  }

  /** The tide and the ice are known only for a coordinator's own clock. */
  worldAt(time: number): Coordinator {
    const like = this.land.world.sampler.peek();
    if (this.#own?.like !== like) {
      this.#own?.world.dispose();
      this.#own = { world: untracked(() => this.land.world.open()), like };
    }
    this.#own.world.setTime(time);
    return this.#own.world;
  }

  /** `world` is what `worldAt` gave. */
  readAir(world: Coordinator, eye: Vec3, side: number): Generator<void, Air> {
    const reach = clamp(this.land.reachFrom(eye), 14_000, 60_000);
    const groundAt = (x: number, z: number) => this.land.surface(x, z);
    return readAir(world, { x: eye.x, z: eye.z, side, reach, groundAt });
  }

  /** Resolves when the cover is read, or when the reading has been stopped. */
  readCover(time: number, eye: Vec3, side: number): Promise<void> {
    this.stopReading();
    const steps = readCover(this.land, time, eye, side);
    const finish = (cover: Cover) => {
      this.cover = cover;
      this.stopReading();
    };
    return new Promise((resolve) => {
      const stop = inSlices(function* () {
        finish(yield* steps);
      });
      this.#stopReading = () => {
        stop();
        resolve();
      };
    });
  }

  stopReading(): void {
    this.#stopReading?.();
    this.#stopReading = undefined;
  }

  /** The copy outlasts the painter's next picture, and the loss of its context. */
  show(picture: HTMLCanvasElement): void {
    const { canvas } = this;
    if (canvas.width !== picture.width) canvas.width = picture.width;
    if (canvas.height !== picture.height) canvas.height = picture.height;
    canvas.getContext('2d', { alpha: false })!.drawImage(picture, 0, 0);
  }

  dispose(): void {
    this.stopReading();
    this.#own?.world.dispose();
  }
}
