// The air around the camera, by which a far storm or another region's fog is seen from outside.
import * as THREE from 'three';
import type { Coordinator } from '../index.js';
import { Setting, extinctionPerKm, natureOf, valuesFrom } from './generated/light.js';
import type { Uniforms } from './passes.js';

export interface AirOptions {
  /** Of the grid's middle. */
  x: number;
  z: number;
  time?: number;
  /** The points along a side, 45 by default. They lie closest together in the middle. */
  side?: number;
  /** From the middle to an edge, 14,000 m by default. */
  reach?: number;
  /** 0 by default. */
  groundAt?: (x: number, z: number) => number;
}

/** For `AlmanacSky.around`. */
export interface Air {
  side: number;
  grid: number[];
  /** Half floats: the cover and the storm; and fog, haze, dust and the ground's height. */
  clouds: Uint16Array;
  haze: Uint16Array;
}

const coreMetres = 250;
const names = 'cloud_cover rain snow hail dustfall fog visibility thunder_rate fog_density';

/** It yields after each row, so that the work can be spread over frames, and returns the air. */
export function* readAir(world: Coordinator, options: AirOptions): Generator<void, Air> {
  const { time, side = 45, reach = 14_000, groundAt = () => 0 } = options;
  const stretch = Math.asinh(reach / coreMetres);
  const offsets = Array.from(
    { length: side },
    (_, point) => coreMetres * Math.sinh(stretch * ((2 * point) / (side - 1) - 1)),
  );
  const values = names.split(' ').filter((name) => world.pack.valueNames.includes(name));
  const [clouds, haze] = [0, 1].map(() => new Uint16Array(4 * side * side));
  const halves = (...parts: number[]) =>
    parts.map((part) => THREE.DataUtils.toHalfFloat(THREE.MathUtils.clamp(part, -6e4, 6e4)));
  const setting = new Setting();
  for (const [row, south] of offsets.entries()) {
    const positions = offsets.map((east) => {
      const [x, z] = [options.x + east, options.z + south];
      return { x, y: groundAt(x, z) + 2, z };
    });
    const found = world.sampleBatch({ positions, values, time });
    positions.forEach(({ y }, column) => {
      const named = values.map((name, i) => [name, found[column * values.length + i]]);
      const here = valuesFrom(Object.fromEntries(named));
      const { cover, storm } = natureOf(here, setting);
      clouds.set(halves(cover, storm), 4 * (row * side + column));
      haze.set(halves(...extinctionPerKm(here), y - 2), 4 * (row * side + column));
    });
    yield;
  }
  const grid = [options.x, options.z, coreMetres, (side - 1) / (2 * stretch * side)];
  return { side, grid, clouds, haze };
}

export class AirTables {
  readonly #uniforms: Uniforms;
  #air?: Air;

  constructor(uniforms: Uniforms) {
    this.#uniforms = Object.assign(uniforms, {
      alm_airGrid: { value: [0, 0, 0, 0] },
      alm_cloudTable: { value: null },
      alm_hazeTable: { value: null },
    });
  }

  take(air: Air | undefined): void {
    if (air === this.#air) return;
    this.dispose();
    this.#air = air;
    const table = (texels: Uint16Array) =>
      Object.assign(new THREE.DataTexture(texels, air!.side, air!.side), {
        type: THREE.HalfFloatType,
        minFilter: THREE.LinearFilter,
        magFilter: THREE.LinearFilter,
        needsUpdate: true,
      });
    this.#uniforms.alm_airGrid.value = air?.grid ?? [0, 0, 0, 0];
    this.#uniforms.alm_cloudTable.value = air ? table(air.clouds) : null;
    this.#uniforms.alm_hazeTable.value = air ? table(air.haze) : null;
  }

  dispose(): void {
    this.#uniforms.alm_cloudTable.value?.dispose();
    this.#uniforms.alm_hazeTable.value?.dispose();
  }
}
