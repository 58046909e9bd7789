// How much work goes into a picture, by how fast the last ones came.
import type { Quality } from 'almanac-runtime/three';

export interface Effort {
  /** As in the editor: fewer plants, and shaders with fewer steps. */
  isDraft: boolean;
  /** The picture's pixels for each CSS pixel, along one side. */
  scale: number;
  sky: Quality;
  shadowSide: number;
  /** The fewest cells across a terrain. */
  groundCells: number;
}

const draft = { isDraft: true, sky: 'low', shadowSide: 384, groundCells: 64 } as const;
const full = { isDraft: false, sky: 'medium', shadowSide: 2048, groundCells: 128 } as const;

/** From the quickest. Each gives way to the one before where frames take longer than `slowMs`. */
const ladder: readonly (Effort & { slowMs: number })[] = [
  { ...draft, scale: 0.25, slowMs: Infinity },
  { ...draft, scale: 0.36, slowMs: 500 },
  { ...draft, scale: 0.5, slowMs: 100 },
  { ...draft, scale: 0.8, shadowSide: 1024, slowMs: 60 },
  { ...full, scale: 0.7, slowMs: 45 },
  { ...full, scale: 1, slowMs: 36 },
];

/** Chooses the effort of the pictures that are drawn while something moves. */
export class Pacer {
  #rung: number;
  /** The slow frames in a row, or else the quick ones as a number under 0. */
  #run = 0;
  /** The quick frames that earn a step up. It grows with each step down, so that they settle. */
  #patience = 10;

  constructor(isSoftware: boolean) {
    this.#rung = isSoftware ? 1 : 4;
  }

  get effort(): Effort {
    return ladder[this.#rung];
  }

  note(frameMs: number): void {
    const next = ladder[this.#rung + 1];
    if (frameMs > ladder[this.#rung].slowMs) this.#run = Math.max(this.#run, 0) + 1;
    else if (next && frameMs < 0.45 * next.slowMs) this.#run = Math.min(this.#run, 0) - 1;
    else this.#run = 0;
    // The first frames of a rung may also have compiled its shaders.
    if (this.#run >= 3) {
      this.#rung -= 1;
      this.#patience *= 3;
      this.#run = 0;
    } else if (-this.#run >= this.#patience) {
      this.#rung += 1;
      this.#run = 0;
    }
  }
}

/** For the picture that stays. No timing enters it, so a moment always gives the same pixels. */
export function stillEffort(isSoftware: boolean, cssPixels: number): Effort {
  const within = (pixels: number, scale: number) => Math.min(scale, Math.sqrt(pixels / cssPixels));
  if (isSoftware) return { ...full, scale: within(1280 * 720, devicePixelRatio), groundCells: 256 };
  const isHandheld = matchMedia('(pointer: coarse)').matches;
  const scale = within(isHandheld ? 1e6 : 3.2e6, 2);
  return { ...full, scale, sky: 'high', groundCells: isHandheld ? 256 : 512 };
}
