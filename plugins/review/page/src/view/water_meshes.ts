// The surfaces of a project's water, at rest. They show wherever the terrain lies under them.
import * as THREE from 'three';
import type { Point } from '../data.js';
import { type Body, banksOf } from '../land/waters.js';
import { plainGeometry } from './geometry.js';
import { horizonMetres } from './ground_mesh.js';

/** An outline is seldom drawn just where a terrain comes out of the water. */
const overlapMetres = { ocean: 120, lake: 30, island: 0, river: 2 };

function bandOf(line: Point[], levels: number[], reach: (index: number) => number): number[] {
  const banks = banksOf(line, reach);
  const corner = (side: number, i: number) => [banks[side][i][0], levels[i], banks[side][i][1]];
  return line.slice(1).flatMap((_, i) => {
    const [left, right] = [corner(0, i + 1), corner(1, i)];
    return [corner(0, i), right, left, left, right, corner(1, i + 1)].flat();
  });
}

function areaOf(outer: Point[], hole: Point[], level: number): number[] {
  const [contour, gap] = [outer, hole].map((ring) => ring.map((at) => new THREE.Vector2(...at)));
  const corners = THREE.ShapeUtils.triangulateShape(contour, gap.length > 0 ? [gap] : []).flat();
  const points = [...contour, ...gap];
  return corners.flatMap((index) => [points[index].x, level, points[index].y]);
}

export function surfaceOf({ kind, line, levels, widths }: Body): THREE.BufferGeometry {
  const overlap = overlapMetres[kind];
  if (kind === 'river') return plainGeometry(bandOf(line, levels, (i) => widths[i] / 2 + overlap));
  const far = horizonMetres;
  const horizon: Point[] = [
    [-far, -far],
    [far, -far],
    [far, far],
    [-far, far],
  ];
  const area = kind === 'ocean' ? areaOf(horizon, line, levels[0]) : areaOf(line, [], levels[0]);
  const shore = [...line, ...line.slice(0, 2)];
  const level = shore.map(() => levels[0]);
  return plainGeometry(area.concat(bandOf(shore, level, () => overlap)));
}
