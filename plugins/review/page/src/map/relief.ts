// The land as pictures: its colours, and its light and shade, which also lie over a value's.
import type { Bounds } from '../data.js';
import { type Ground, OwnGround } from '../land/ground.js';
import type { Land } from '../land/land.js';
import { clamp, mix, ramp, roundStep } from '../land/maths.js';
import { canvasOf, contextOf, type Frame, pathOf } from './frame.js';

export interface Relief {
  bounds: Bounds;
  tints: HTMLCanvasElement;
  /** The colours of the sea alone. */
  seas: HTMLCanvasElement;
  shades: HTMLCanvasElement;
}

/** The editor's, which are dark so that regions and their names stand out. */
const landTints = [
  [50, 74, 58],
  [68, 80, 62],
  [88, 84, 70],
  [108, 106, 102],
  [140, 143, 150],
];
const seaTints = [
  [32, 68, 92],
  [18, 34, 52],
];

function tintAlong(stops: number[][], share: number, part: number): number {
  const at = clamp(share, 0, 0.9999) * (stops.length - 1);
  const index = Math.floor(at);
  return mix(stops[index][part], stops[index + 1][part], at - index);
}

/** The sea's level, and whether it reaches each pixel that lies lower. */
function seaOf(land: Land, ground: Ground, frame: Frame, ratio: number, size: number[]) {
  if (!(ground instanceof OwnGround)) return { level: ground.lowest, reaches: () => true };
  const ocean = land.bodies.find(({ kind }) => kind === 'ocean');
  // A heightmap that is cut off at the sea's level has a floor just there.
  const level = ocean ? ocean.levels[0] + 0.05 : -Infinity;
  if (!ocean?.line.length) return { level, reaches: () => true };
  const context = contextOf(size[0], size[1]);
  context.scale(ratio, ratio);
  frame.applyTo(context);
  const coast = pathOf([ocean.line]);
  context.fill(coast);
  // As in the 3D view, it reaches a little past its outline to meet the ground.
  Object.assign(context, { globalCompositeOperation: 'destination-out', lineWidth: 240 });
  context.stroke(coast);
  const { data } = context.getImageData(0, 0, size[0], size[1]);
  return { level, reaches: (pixel: number) => data[4 * pixel + 3] < 128 };
}

/** `ratio` is its pixels for each of the frame's. It yields after each row. */
export function* drawRelief(land: Land, frame: Frame, ratio: number): Generator<void, Relief> {
  const ground = land.ground.peek()!;
  const [width, height] = [frame.width, frame.height].map((side) => Math.ceil(side * ratio));
  const metres = frame.metresPerPixel / ratio;
  const { low } = frame.bounds;
  const sea = seaOf(land, ground, frame, ratio, [width, height]);
  const foot = Math.max(ground.lowest, sea.level);
  const span = Math.max(ground.highest - foot, 1);
  const contourStep = roundStep(clamp(2.5 * frame.metresPerPixel, span / 200, span / 12));
  const tints = new ImageData(width, height);
  const seas = new ImageData(width, height);
  const shades = new ImageData(width, height);
  const edge = ground.bounds;

  for (let row = 0; row < height; ++row) {
    const z = low[1] + (row + 0.5) * metres;
    for (let column = 0; column < width; ++column) {
      const x = low[0] + (column + 0.5) * metres;
      const inset = Math.min(x - edge.low[0], edge.high[0] - x, z - edge.low[1], edge.high[1] - z);
      const isOwn = ground instanceof OwnGround;
      const out = Math.sqrt(x * x + z * z);
      const shown = isOwn ? Number(inset >= 0) : ramp(0.97, 0.75, out / edge.high[0]);
      const pixel = row * width + column;
      const here = ground.height(x, z);
      const isSea = here < sea.level && sea.reaches(pixel);
      if (!isOwn && shown < 1) seas.data.set([...seaTints[1], 255 * (1 - shown)], 4 * pixel);
      if (shown === 0 && !(isOwn && isSea)) continue;
      // Over no less than the ground's own spacing, which would show as facets.
      const step = Math.max(metres, isOwn ? ground.spacing / 2 : 4 + out / 130);
      const east = (ground.height(x + step, z) - ground.height(x - step, z)) / (2 * step);
      const south = (ground.height(x, z + step) - ground.height(x, z - step)) / (2 * step);
      const slope = Math.sqrt(east * east + south * south);
      const rise = Math.max(slope * frame.metresPerPixel, 1e-6);

      const share = isSea ? (sea.level - here) / 50 : (here - foot) / span;
      for (let part = 0; part < 3; ++part) {
        tints.data[4 * pixel + part] = tintAlong(isSea ? seaTints : landTints, share, part);
      }
      tints.data[4 * pixel + 3] = isOwn ? 255 : 255 * shown;
      for (let part = 0; isSea && part < 4; ++part) {
        seas.data[4 * pixel + part] = part < 3 ? tints.data[4 * pixel + part] : 255;
      }

      // Gentle land would look flat at its true slope.
      const light = (1.3 * (east + south)) / Math.sqrt(1 + 3.4 * slope * slope);
      const offContour = Math.abs(here - Math.round(here / contourStep) * contourStep) / rise;
      const contour = 0.2 * ramp(0.9, 0, offContour) * ramp(4, 9, contourStep / rise);
      const offShore = Math.abs(here - sea.level) / rise;
      // A marsh is all shore, and would be a blot.
      const clarity = sea.reaches(pixel) ? 0.6 * ramp(0, isOwn ? 0.005 : 0.12, slope) : 0;
      const shore = clarity * ramp(1.2, 0, offShore);
      const white = Math.max(shore, isSea ? 0 : contour + 0.16 * Math.max(light, 0));
      const black = (1 - white) * (isSea ? 0.15 : 0.55 * Math.max(-light, 0));
      const grey = white / Math.max(white + black, 1e-6);
      shades.data[4 * pixel] = mix(4, 226, grey);
      shades.data[4 * pixel + 1] = mix(10, 232, grey);
      shades.data[4 * pixel + 2] = mix(isSea ? 34 : 18, 228, grey);
      shades.data[4 * pixel + 3] = 255 * (white + black) * (isOwn ? 1 : shown);
    }
    yield;
  }
  const bounds: Bounds = { low, high: [low[0] + width * metres, low[1] + height * metres] };
  return { bounds, tints: canvasOf(tints), seas: canvasOf(seas), shades: canvasOf(shades) };
}
