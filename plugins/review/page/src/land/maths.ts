export const clamp = (x: number, low: number, high: number): number =>
  Math.min(Math.max(x, low), high);

export const mix = (a: number, b: number, share: number): number => a + (b - a) * share;

/** Smoothly from 0 at `from` to 1 at `to`, either way round. */
export function ramp(from: number, to: number, x: number): number {
  const share = clamp((x - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

export const radians = (angle: number): number => (angle * Math.PI) / 180;
export const degrees = (angle: number): number => (angle * 180) / Math.PI;

/** From 0 up to `period`. */
export const wrapped = (x: number, period: number): number => x - period * Math.floor(x / period);

/** The least of 1, 2, 5, 10 and so on that is no less than `least`. */
export function roundStep(least: number): number {
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * ([1, 2, 5].find((step) => step * decade >= least) ?? 10);
}

/** Between the samples of a grid, or at the nearest point of its edge. */
export function bilinear(grid: Float32Array, columns: number, x: number, y: number): number {
  const rows = grid.length / columns;
  const across = clamp(x, 0, columns - 1);
  const down = clamp(y, 0, rows - 1);
  const column = Math.min(Math.floor(across), columns - 2);
  const row = Math.min(Math.floor(down), rows - 2);
  const at = row * columns + column;
  const north = mix(grid[at], grid[at + 1], across - column);
  return mix(north, mix(grid[at + columns], grid[at + columns + 1], across - column), down - row);
}
