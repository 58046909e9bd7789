// The water, the regions and their names.
import type { Bounds, Point, Region } from '../data.js';
import type { Spot } from '../land/gestures.js';
import type { Land } from '../land/land.js';
import { mix } from '../land/maths.js';
import { banksOf, isWithin } from '../land/waters.js';
import { colors, fontFamily } from '../ui/theme.js';
import { boundsOf, type Frame, pathOf } from './frame.js';

type Context = CanvasRenderingContext2D;

export interface Outline {
  region: Region;
  /** For each power of two of metres to a pixel. */
  paths: Map<number, Path2D>;
  bounds: Bounds;
  /** The side of a square as large as its bounds, in metres. */
  size: number;
}

const mostLabels = 150;
const labelHeight = 16;

/** From the largest, without those that lie everywhere. */
export function outlinesOf(regions: readonly Region[]): Outline[] {
  const outlines = regions
    .filter(({ outline }) => outline.length > 0)
    .map((region) => {
      const bounds = boundsOf(region.outline);
      const size = Math.sqrt((bounds.high[0] - bounds.low[0]) * (bounds.high[1] - bounds.low[1]));
      return { region, paths: new Map(), bounds, size };
    });
  return outlines.sort((a, b) => b.size - a.size);
}

/** Without the points that make no difference on screen, of which a painted mask has thousands. */
function pathIn({ metresPerPixel }: Frame, { region, paths }: Outline): Path2D {
  const gap = 2 ** Math.round(Math.log2(1.5 * metresPerPixel));
  const thinned = (ring: Point[]) => {
    let last = ring[0];
    return ring.filter((point, i) => {
      const isApart = Math.max(Math.abs(point[0] - last[0]), Math.abs(point[1] - last[1])) >= gap;
      if (isApart) last = point;
      return i === 0 || isApart;
    });
  };
  if (!paths.has(gap)) {
    paths.set(gap, pathOf(region.outline.map(thinned).filter(({ length }) => length > 2)));
  }
  return paths.get(gap)!;
}

/** Light enough to read on a dark plate. */
function inkOf({ color, enabled }: Region): string {
  const parts = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  return enabled ? `rgb(${parts.map((part) => Math.round(mix(part, 255, 0.35)))})` : colors.dim;
}

/** The smallest that holds the point. */
export function outlineAt(outlines: readonly Outline[], [x, z]: Point): Outline | undefined {
  return outlines.findLast(
    ({ bounds: { low, high }, region }) =>
      x >= low[0] &&
      x <= high[0] &&
      z >= low[1] &&
      z <= high[1] &&
      region.outline.filter((ring) => isWithin(ring, x, z)).length % 2 === 1,
  );
}

/** On a terrain, the relief already has the ocean, just where the 3D view has it. */
export function paintWater(context: Context, frame: Frame, land: Land, opacity: number): void {
  const { bodies } = land;
  const { low, high } = frame.bounds;
  const all: Point[] = [low, [high[0], low[1]], high, [low[0], high[1]]];
  context.save();
  frame.applyTo(context);
  context.lineJoin = 'round';
  context.lineWidth = frame.metresPerPixel;
  context.strokeStyle = '#7fb2d0b0';
  for (const { kind, line, widths } of bodies) {
    if (kind === 'island' || (kind === 'ocean' && land.world.terrain)) continue;
    const least = 0.4 * frame.metresPerPixel;
    const [left, right] = kind === 'river' ? banksOf(line, (i) => widths[i] / 2 + least) : [];
    const islands = bodies.filter(
      (body) =>
        body.kind === 'island' &&
        kind !== 'river' &&
        isWithin(line, ...body.line[0]) === (kind === 'lake'),
    );
    const shores = [left?.concat(right.reverse()) ?? line, ...islands.map((body) => body.line)];
    context.globalAlpha = opacity;
    context.fillStyle = kind === 'ocean' ? '#16304a' : '#255a80';
    context.fill(pathOf(kind === 'ocean' ? [all, ...shores] : shores), 'evenodd');
    context.globalAlpha = 1;
    context.stroke(pathOf(shores));
  }
  context.restore();
}

export function paintOutlines(
  context: Context,
  frame: Frame,
  outlines: readonly Outline[],
  isFilled: boolean,
): void {
  const pixel = frame.metresPerPixel;
  const seen = outlines.filter(({ bounds, size }) => size > pixel && frame.meets(bounds));
  const isCrowded = seen.length > (frame.width * frame.height) / 2500;
  context.save();
  frame.applyTo(context);
  context.lineJoin = 'bevel';
  for (const outline of seen) {
    const { region } = outline;
    const path = pathIn(frame, outline);
    const color = region.enabled ? region.color : colors.dim;
    context.setLineDash(region.enabled ? [] : [4 * pixel, 4 * pixel]);
    if (isFilled && region.enabled) {
      Object.assign(context, { globalAlpha: 0.14, fillStyle: color }).fill(path, 'evenodd');
    }
    // A dark edge keeps the line in sight on a value of its own colour.
    if (!isFilled && !isCrowded) {
      const edge = { globalAlpha: 0.4, strokeStyle: colors.canvas, lineWidth: 3 * pixel };
      Object.assign(context, edge).stroke(path);
    }
    const line = { strokeStyle: color, lineWidth: (isCrowded ? 0.8 : 1.3) * pixel };
    Object.assign(context, line, { globalAlpha: isCrowded ? 0.6 : 0.95 }).stroke(path);
  }
  context.restore();
}

export function paintHighlight(context: Context, frame: Frame, outline: Outline): void {
  const { region } = outline;
  const path = pathIn(frame, outline);
  context.save();
  frame.applyTo(context);
  Object.assign(context, { globalAlpha: 0.16, fillStyle: region.color }).fill(path, 'evenodd');
  const line = { strokeStyle: region.color, lineWidth: 2.5 * frame.metresPerPixel };
  Object.assign(context, line, { globalAlpha: 1, lineJoin: 'bevel' }).stroke(path);
  context.restore();
}

/** The largest regions are named first, and a name that finds no room waits for a closer look. */
export function paintNames(context: Context, frame: Frame, outlines: readonly Outline[]): void {
  const taken: (Spot & { half: number })[] = [];
  context.save();
  Object.assign(context, { font: `600 11px ${fontFamily}`, textBaseline: 'middle' });
  const seen = outlines.filter(({ bounds }) => frame.meets(bounds));
  // Among thousands, the names of specks would hide the map that they are on.
  const leastPixels = seen.length > (frame.width * frame.height) / 6000 ? 46 : 2;
  for (const { region, size } of seen) {
    if (taken.length === mostLabels || size < leastPixels * frame.metresPerPixel) break;
    const middle = frame.toSpot(region.spot.x, region.spot.z);
    if (!frame.holds(middle)) continue;
    const name = region.name.length > 28 ? `${region.name.slice(0, 27)}…` : region.name;
    const half = context.measureText(name).width / 2 + 6;
    const x = Math.max(Math.min(middle.x, frame.width - half - 2), half + 2);
    // Under the middle at first, where the viewer who stands there does not hide it.
    const y = (seen.length > 12 ? [1] : [1, -1, 2])
      .map((step) => middle.y + step * (labelHeight + 1))
      .find(
        (y) =>
          frame.holds({ x, y }, labelHeight / 2) &&
          taken.every(
            (other) =>
              Math.abs(other.x - x) > other.half + half + 2 || Math.abs(other.y - y) > labelHeight,
          ),
      );
    if (y === undefined) continue;
    taken.push({ x, y, half });
    context.beginPath();
    context.roundRect(x - half, y - labelHeight / 2, 2 * half, labelHeight, 4);
    Object.assign(context, { fillStyle: '#14171cc8' }).fill();
    context.fillStyle = inkOf(region);
    context.fillText(name, x - half + 6, y + 0.5);
  }
  context.restore();
}
