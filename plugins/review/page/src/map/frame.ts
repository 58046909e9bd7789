import type { Bounds, Point } from '../data.js';
import type { Spot } from '../land/gestures.js';
import { clamp } from '../land/maths.js';

const leastMetresPerPixel = 0.05;

/** The part of the map that a canvas shows, north up. Sizes are in CSS pixels. Immutable. */
export class Frame {
  constructor(
    readonly center: Point,
    readonly metresPerPixel: number,
    readonly width: number,
    readonly height: number,
  ) {}

  static around({ low, high }: Bounds, width: number, height: number): Frame {
    const metres = Math.max((high[0] - low[0]) / width, (high[1] - low[1]) / height);
    const center: Point = [(low[0] + high[0]) / 2, (low[1] + high[1]) / 2];
    return new Frame(center, Math.max(1.04 * metres, leastMetresPerPixel), width, height);
  }

  get bounds(): Bounds {
    return { low: this.toMap({ x: 0, y: 0 }), high: this.toMap({ x: this.width, y: this.height }) };
  }

  toMap({ x, y }: Spot): Point {
    const { center, metresPerPixel } = this;
    return [
      center[0] + (x - this.width / 2) * metresPerPixel,
      center[1] + (y - this.height / 2) * metresPerPixel,
    ];
  }

  toSpot(x: number, z: number): Spot {
    return {
      x: this.width / 2 + (x - this.center[0]) / this.metresPerPixel,
      y: this.height / 2 + (z - this.center[1]) / this.metresPerPixel,
    };
  }

  /** As the x, y, width and height of a canvas's rectangle. */
  toBox({ low, high }: Bounds): [number, number, number, number] {
    const { x, y } = this.toSpot(...low);
    const far = this.toSpot(...high);
    return [x, y, far.x - x, far.y - y];
  }

  holds({ x, y }: Spot, margin = 0): boolean {
    return x >= margin && y >= margin && x <= this.width - margin && y <= this.height - margin;
  }

  meets({ low, high }: Bounds): boolean {
    const seen = this.bounds;
    return [0, 1].every((axis) => low[axis] <= seen.high[axis] && high[axis] >= seen.low[axis]);
  }

  at(center: Point): Frame {
    return new Frame(center, this.metresPerPixel, this.width, this.height);
  }

  panned({ x, y }: Spot): Frame {
    return this.at(this.toMap({ x: this.width / 2 - x, y: this.height / 2 - y }));
  }

  /** Closer by 2 to the power of `stops`, about a spot that stays where it is. */
  zoomed(stops: number, spot: Spot, mostMetresPerPixel: number): Frame {
    const metres = clamp(this.metresPerPixel / 2 ** stops, leastMetresPerPixel, mostMetresPerPixel);
    const next = new Frame(this.toMap(spot), metres, this.width, this.height);
    return next.panned({ x: spot.x - this.width / 2, y: spot.y - this.height / 2 });
  }

  /** Makes a context take metres. Its lines' widths are then in metres too. */
  applyTo(context: CanvasRenderingContext2D): void {
    const { x, y } = this.toSpot(0, 0);
    context.transform(1 / this.metresPerPixel, 0, 0, 1 / this.metresPerPixel, x, y);
  }
}

export function boundsOf(rings: readonly (readonly Point[])[]): Bounds {
  let [west, north, east, south] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const ring of rings) {
    for (const point of ring) {
      west = Math.min(west, point[0]);
      east = Math.max(east, point[0]);
      north = Math.min(north, point[1]);
      south = Math.max(south, point[1]);
    }
  }
  return { low: [west, north], high: [east, south] };
}

export function pathOf(rings: readonly (readonly Point[])[]): Path2D {
  const path = new Path2D();
  for (const ring of rings.filter(({ length }) => length > 0)) {
    path.moveTo(...ring[0]);
    for (const point of ring) path.lineTo(...point);
    path.closePath();
  }
  return path;
}

/** It draws on the processor, as thousands of paths can stall a graphics driver. */
export function contextOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true })!;
}

export function canvasOf(image: ImageData): HTMLCanvasElement {
  const context = contextOf(image.width, image.height);
  context.putImageData(image, 0, 0);
  return context.canvas;
}
