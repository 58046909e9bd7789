// A pack's water as shapes.
import { Coordinator, type Pack, type WaterKind } from 'almanac-runtime';
import type { Point } from '../data.js';

export interface Body {
  /** The runtime's. */
  index: number;
  kind: WaterKind;
  /** Of deep water, in linear light. */
  color: number[];
  /** A shore, outside which an ocean lies; or a river's middle line. An ocean may have none. */
  line: Point[];
  /** At rest and without the tide. A river has one for each point. */
  levels: number[];
  widths: number[];
}

function levelOfOpenOcean(pack: Pack, index: number): number {
  const world = new Coordinator(pack);
  const [{ level }] = world.sampleWater([{ x: 300_000, y: 0, z: 300_000 }]);
  const { tide } = world.getSeaState(index);
  world.dispose();
  return level - tide;
}

export function bodiesOf(pack: Pack): Body[] {
  return Array.from({ length: pack.getPackInfo().waterBodyCount }, (_, index) => {
    const { kind, red, green, blue } = pack.getWaterBodyInfo(index);
    const points = pack.getWaterLine(index);
    const line = points.map(({ position }): Point => [position.x, position.z]);
    const levels = points.map(({ position }) => position.y);
    if (levels.length === 0) levels.push(levelOfOpenOcean(pack, index));
    const widths = points.map(({ width }) => width);
    return { index, kind, color: [red, green, blue], line, levels, widths };
  });
}

export function isWithin(ring: readonly Point[], x: number, z: number): boolean {
  let within = false;
  for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
    const a = ring[i];
    const b = ring[j];
    if (a[1] > z !== b[1] > z && x < a[0] + ((z - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) {
      within = !within;
    }
  }
  return within;
}

/** The two sides of a line, at some metres from each of its points. */
export function banksOf(line: readonly Point[], reach: (index: number) => number): Point[][] {
  return [-1, 1].map((side) =>
    line.map(([x, z], i): Point => {
      const before = line[Math.max(i - 1, 0)];
      const after = line[Math.min(i + 1, line.length - 1)];
      const [east, south] = [after[0] - before[0], after[1] - before[1]];
      const share = (side * reach(i)) / (Math.hypot(east, south) || 1);
      return [x - south * share, z + east * share];
    }),
  );
}
