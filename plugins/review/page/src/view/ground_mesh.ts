// The designer's terrain as one mesh, whose rows and columns lie closest together by the eye. They
// keep to the heightmap's own lines, so the ground neither cracks nor swims as the camera moves.
import type * as THREE from 'three';
import type { Vec3 } from '../data.js';
import { OwnGround } from '../land/ground.js';
import { clamp, mix } from '../land/maths.js';
import type { Body } from '../land/waters.js';
import { geometryOf, vertexFloats } from './geometry.js';

export const horizonMetres = 170_000;
const deepestCutMetres = 20;
const sunkBedMetres = 16;

/** With beds for the rivers, and for a sea at whose level the heightmap was cut off. */
function withBeds(ground: OwnGround, bodies: Body[]): OwnGround {
  const { terrain, spacing, bounds, lowest } = ground;
  const isCutOff = bodies.some(
    ({ kind, levels }) => kind === 'ocean' && Math.abs(levels[0] - lowest) < 0.5,
  );
  const heights = ground.heights.map((height) =>
    isCutOff && height <= lowest + 0.05 ? height - sunkBedMetres : height,
  );
  const cut = (x: number, z: number, radius: number, bed: number) => {
    const span = (at: number, count: number) =>
      [Math.ceil(at - radius), Math.floor(at + radius)].map((end) => clamp(end, -1, count));
    const [west, east] = span((x - bounds.low[0]) / spacing, terrain.columns);
    const [north, south] = span((z - bounds.low[1]) / spacing, terrain.rows);
    for (let row = Math.max(north, 0); row <= Math.min(south, terrain.rows - 1); ++row) {
      for (let i = Math.max(west, 0); i <= Math.min(east, terrain.columns - 1); ++i) {
        const at = row * terrain.columns + i;
        heights[at] = clamp(bed, ground.heights[at] - deepestCutMetres, heights[at]);
      }
    }
  };
  for (const { line, levels, widths } of bodies.filter(({ kind }) => kind === 'river')) {
    for (let i = 1; i < line.length; ++i) {
      const [from, to] = [line[i - 1], line[i]];
      const steps = Math.min(Math.hypot(to[0] - from[0], to[1] - from[1]) / spacing, 1000) * 2;
      for (let share = 0; share < 1; share += 1 / steps) {
        const radius = Math.max((0.4 * widths[i]) / spacing, 0.75);
        const bed = mix(levels[i - 1], levels[i], share) - 1.5;
        cut(mix(from[0], to[0], share), mix(from[1], to[1], share), radius, bed);
      }
    }
  }
  return new OwnGround(terrain, heights, ground.survey);
}

const powerOfTwo = (most: number) => 2 ** Math.floor(Math.log2(most));

/** Along one axis, in samples from the first. Each lies on a multiple of its own step. */
function linesAlong(ground: OwnGround, last: number, eye: number, rise: number, cells: number) {
  const apron = ground.apron / ground.spacing;
  const coarsest = Math.max((1.4 * ground.width) / ground.spacing / cells, 0.25);
  const stepAt = (at: number) => {
    const beyond = Math.max(-at, at - last, 0);
    const wanted = Math.max(Math.max(6 / cells, 0.04) * Math.max(Math.abs(at - eye), rise), 0.25);
    if (beyond > apron) return Math.max(beyond - apron, apron / 4);
    return Math.min(wanted, beyond > 0 ? Math.max(coarsest, apron / 16) : coarsest);
  };
  const horizon = horizonMetres / ground.spacing;
  const lines = [Math.min(eye, 0) - horizon];
  for (let at = -2 * apron; at < Math.max(eye, last) + horizon; lines.push(at)) {
    const step = powerOfTwo(stepAt(at));
    at = (Math.floor(at / step) + 1) * step;
  }
  return lines;
}

export class GroundMesh {
  readonly #ground: OwnGround;
  readonly #ocean: Body | undefined;
  readonly #flood: number;
  readonly #made = new Map<number, { key: string; geometry: THREE.BufferGeometry }>();

  constructor(ground: OwnGround, bodies: Body[], flood: number) {
    this.#ground = withBeds(ground, bodies);
    this.#ocean = bodies.find(({ kind }) => kind === 'ocean');
    this.#flood = flood;
  }

  /** It is the same object until the eye has moved some way. A fine one is made in steps. */
  *seenFrom(eye: Vec3, cells: number): Generator<void, THREE.BufferGeometry> {
    const { spacing, bounds } = this.#ground;
    const rise = powerOfTwo(Math.max((eye.y - this.#ground.height(eye.x, eye.z)) / spacing, 2));
    const [column, row] = [eye.x, eye.z].map(
      (metres, i) => Math.round((metres - bounds.low[i]) / spacing / rise) * rise,
    );
    const key = `${column} ${row} ${rise}`;
    const last = this.#made.get(cells);
    if (last?.key === key) return last.geometry;
    const { columns, rows } = this.#ground.terrain;
    const geometry = yield* this.#survey(
      linesAlong(this.#ground, columns - 1, column, rise, cells),
      linesAlong(this.#ground, rows - 1, row, rise, cells),
    );
    last?.geometry.dispose();
    this.#made.set(cells, { key, geometry });
    return geometry;
  }

  /** render/coast/ground_tiles.h says what the vertices hold. */
  *#survey(columns: number[], rows: number[]): Generator<void, THREE.BufferGeometry> {
    const ground = this.#ground;
    const { spacing, bounds, terrain, survey, lowest } = ground;
    const slope = (survey.typicalRise * (terrain.white - terrain.black)) / 65535 / spacing;
    const stride = Math.round((terrain.columns - 1) / (survey.map.width - 1));
    const sea = this.#ocean?.levels[0] ?? lowest - 40;
    const vertices = new Float32Array(columns.length * rows.length * vertexFloats);
    let at = 0;
    for (const [index, row] of rows.entries()) {
      if (index % 64 === 63) yield;
      for (const column of columns) {
        const x = bounds.low[0] + column * spacing;
        const z = bounds.low[1] + row * spacing;
        const y = ground.height(x, z);
        vertices[at++] = x;
        vertices[at++] = y;
        vertices[at++] = z;
        vertices[at++] = ground.height(x - spacing, z) - ground.height(x + spacing, z);
        vertices[at++] = 2 * spacing;
        vertices[at++] = ground.height(x, z - spacing) - ground.height(x, z + spacing);
        vertices[at++] = (column / stride + 0.5) / survey.map.width;
        vertices[at++] = (row / stride + 0.5) / survey.map.height;
        vertices[at++] = this.#flood;
        vertices[at++] = y - sea;
        vertices[at++] = slope;
        vertices[at++] = spacing * stride;
        vertices[at++] = this.#ocean ? 1 : 0;
        vertices[at++] = y - lowest;
      }
    }
    const side = columns.length;
    const indices = new Uint32Array(6 * (side - 1) * (rows.length - 1));
    at = 0;
    for (let corner = 0; corner < side * (rows.length - 1); ++corner) {
      if (corner % side === side - 1) continue;
      for (const offset of [0, side, 1, 1, side, side + 1]) indices[at++] = corner + offset;
    }
    return geometryOf(vertices, indices);
  }
}
