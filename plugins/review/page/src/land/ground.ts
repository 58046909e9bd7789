// The two kinds of ground: the designer's terrain, and the editor's built-in valley.
import { type Bounds, heightsOf, type Pose, type Terrain } from '../data.js';
import { bilinear, degrees, mix, ramp, wrapped } from './maths.js';
import { makeValley, type Survey, surveyOf, type Valley } from './stage_module.js';

export type Ground = OwnGround | ValleyGround;

/** Beyond its edge it slopes down to a plain at its lowest height, as in the editor. */
export class OwnGround {
  readonly bounds: Bounds;
  readonly width: number;
  readonly spacing: number;
  readonly lowest: number;
  readonly highest: number;
  /** The width of that slope. */
  readonly apron: number;
  readonly overview: Pose;

  constructor(
    readonly terrain: Terrain,
    readonly heights: Float32Array,
    readonly survey: Survey,
  ) {
    this.bounds = terrain.bounds;
    this.width = this.bounds.high[0] - this.bounds.low[0];
    this.spacing = this.width / (terrain.columns - 1);
    this.lowest = heights.reduce((a, b) => Math.min(a, b));
    this.highest = heights.reduce((a, b) => Math.max(a, b));
    this.apron = Math.max(0.15 * this.width, 2 * (this.highest - this.lowest));
    const { position, toward } = survey.overview;
    this.overview = {
      position: { x: Math.round(position.x), y: Math.round(position.y), z: Math.round(position.z) },
      heading: wrapped(Math.round(degrees(Math.atan2(toward.x, -toward.z))), 360),
      pitch: Math.round(degrees(Math.atan2(toward.y, Math.hypot(toward.x, toward.z)))),
    };
  }

  height(x: number, z: number): number {
    const { bounds, spacing } = this;
    const { low, high } = bounds;
    const column = (x - low[0]) / spacing;
    const nearest = bilinear(this.heights, this.terrain.columns, column, (z - low[1]) / spacing);
    const east = Math.max(low[0] - x, x - high[0], 0);
    const south = Math.max(low[1] - z, z - high[1], 0);
    if (east + south === 0) return nearest;
    return mix(nearest, this.lowest, ramp(0, this.apron, Math.sqrt(east * east + south * south)));
  }
}

export class ValleyGround {
  readonly bounds: Bounds;
  readonly lowest: number;
  readonly highest: number;
  /** The editor's own first view of the village. */
  readonly overview: Pose = { position: { x: 46, y: 11, z: 22 }, heading: 276, pitch: 5 };
  readonly #side: number;
  readonly #stretch: number;

  constructor(readonly valley: Valley) {
    const { heights, core, reach, seaLevel } = valley;
    this.bounds = { low: [-reach, -reach], high: [reach, reach] };
    this.lowest = seaLevel;
    this.highest = heights.reduce((a, b) => Math.max(a, b));
    this.#side = Math.sqrt(heights.length);
    this.#stretch = Math.asinh(reach / core);
  }

  height(x: number, z: number): number {
    const { heights, core, reach, seaLevel } = this.valley;
    if (Math.max(Math.abs(x), Math.abs(z)) > reach) return seaLevel - 21;
    const half = (this.#side - 1) / 2;
    const point = (metres: number) => half * (1 + Math.asinh(metres / core) / this.#stretch);
    return bilinear(heights, this.#side, point(x), point(z));
  }
}

const grounds = new Map<Terrain | undefined, Promise<Ground>>();

async function make(terrain: Terrain | undefined): Promise<Ground> {
  if (!terrain) return new ValleyGround(await makeValley());
  const heights = heightsOf(terrain);
  return new OwnGround(terrain, heights, await surveyOf(terrain, heights));
}

/** Made once, in a worker. With no terrain it is the valley. */
export function groundOf(terrain: Terrain | undefined): Promise<Ground> {
  if (!grounds.has(terrain)) grounds.set(terrain, make(terrain));
  return grounds.get(terrain)!;
}
