// What lies on the ground around the camera, as render/shaders/lib/cover.glsl reads it.
import type { Vec3 } from '../data.js';
import type { Land } from '../land/land.js';
import { clamp, mix } from '../land/maths.js';

export interface Cover {
  side: number;
  /** Three grids of four numbers: the water and dust, the snow by height, and the frost. */
  texels: Float32Array;
  /** The uniform `coverGrid`. */
  grid: number[];
}

const coreMetres = 200;
const names = ['wetness', 'puddles', 'runoff', 'dust_cover', 'snow_depth', 'frost'];
/** A smaller change of cover with height does not show. */
const unnoticed = 0.03;

/**
 * The cover below and above, and the heights between which it changes. `covers` are those at the
 * low end, on the ground and at the high end.
 */
function slopeOf(
  [low, high]: number[],
  [below, here, above]: number[],
  withinMetres: number,
  read: (height: number) => number,
): number[] {
  const [least, most] = [Math.min(below, above), Math.max(below, above)];
  // Where the ground is unlike both ends, they lie outside its region, and say nothing of it.
  if (most - least < unnoticed || here < least - unnoticed || here > most + unnoticed) {
    const line = here < 0.5 ? high : low;
    return [here, here, line, line + 1];
  }
  const [first, third] = [0.25, 0.75].map((share) => {
    const wanted = mix(below, above, share);
    let [from, to] = [low, high];
    while (to - from > withinMetres) {
      const middle = (from + to) / 2;
      if (read(middle) < wanted === below < wanted) from = middle;
      else to = middle;
    }
    return (from + to) / 2;
  });
  const quarter = Math.max((third - first) / 2, 1);
  return [below, above, Math.max(first - quarter, low), Math.min(third + quarter, high)];
}

/** The points are close by the eye, and further apart far off. It yields after each. */
export function* readCover(
  land: Land,
  time: number,
  eye: Vec3,
  side: number,
): Generator<void, Cover> {
  const { lowest } = land.ground.peek()!;
  const stretch = Math.asinh(clamp(land.reachFrom(eye), 2000, 100_000) / coreMetres);
  const metres = (point: number) =>
    coreMetres * Math.sinh(stretch * ((2 * point) / (side - 1) - 1));
  const values = names.map((name) => land.world.pack.findValue(name));
  const texels = new Float32Array(12 * side * side);

  for (let cell = 0; cell < side * side; ++cell) {
    const [column, row] = [cell % side, Math.floor(cell / side)];
    const [x, z] = [eye.x + metres(column), eye.z + metres(row)];
    const around = Array.from({ length: 25 }, (_, i) => {
      const east = metres(column + (i % 5) / 2 - 1);
      const south = metres(row + Math.floor(i / 5) / 2 - 1);
      return Math.max(land.ground.peek()!.height(eye.x + east, eye.z + south), lowest);
    });
    const ground = land.surface(x, z);
    const [least, most] = [Math.min(ground, ...around), Math.max(ground, ...around)];
    // Peaks and gorges hide between the points, and roofs stand over them.
    const unseen = 0.3 * (most - least);
    const ends = [Math.max(least - unseen, Math.min(lowest, least)), most + unseen + 12];
    const read = (y: number) => {
      const found = land.world.sampler
        .peek()
        .sampleBatch({ positions: [{ x, y, z }], values, time });
      found[4] = 1 - Math.exp(-found[4] / 0.035);
      return found;
    };
    const readings = [ends[0], ground, ends[1]].map(read);
    const slope = (part: number, withinMetres: number) => {
      const covers = readings.map((reading) => reading[part]);
      return slopeOf(ends, covers, withinMetres, (y) => read(y)[part]);
    };
    texels.set(readings[1].subarray(0, 4), 4 * cell);
    texels.set(slope(4, 24), 4 * (side * side + cell));
    texels.set(slope(5, 200), 4 * (2 * side * side + cell));
    yield;
  }
  return { side, texels, grid: [eye.x, eye.z, coreMetres, (side - 1) / (2 * stretch * side)] };
}
