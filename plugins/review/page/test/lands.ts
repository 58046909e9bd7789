// Worlds for the tests of the 3D view and the map.
import { writeFileSync } from 'node:fs';

const side = 257;
const islandMetres = 40_000;
const [black, white] = [-200, 3400];

/** In map space. A round island with one peak, 6 km east of its middle, and a basin to the west. */
export function islandHeight(x: number, z: number): number {
  const dome = 400 * (1 - (Math.hypot(x, z) / 15_000) ** 2);
  const peak = 2800 * Math.exp(-((Math.hypot(x - 6000, z) / 4000) ** 2));
  const basin = 200 * Math.exp(-((Math.hypot(x + 5000, z) / 1500) ** 2));
  return Math.max(dome + peak - basin, black);
}

/** Unreal's centimetres, with +X to the north and +Y to the east. */
const inUnreal = (x: number, z: number) => [-100 * z, 100 * x];

const quiet = {
  format: 2,
  clock: { start: '2026-06-07T12:00' },
  site: { latitude: 45, longitude: 0 },
  weathers: [{ id: 'rain', effects: { precipitation: { set: 4 } } }],
};

/** It has snowed on the heights until two days before the start, and rains from 20 June. */
export function island(folder: string): object {
  const samples = new DataView(new ArrayBuffer(2 * side * side));
  for (let i = 0; i < side * side; ++i) {
    const [x, z] = [i % side, Math.floor(i / side)].map((at) => (at / 256 - 0.5) * islandMetres);
    samples.setUint16(2 * i, (65535 * (islandHeight(x, z) - black)) / (white - black), true);
  }
  const file = `island.${process.pid}.r16`;
  writeFileSync(`${folder}/${file}`, samples);
  const shore = Array.from({ length: 8 }, (_, i) =>
    inUnreal(-5000 + 2200 * Math.cos((i * Math.PI) / 4), 2200 * Math.sin((i * Math.PI) / 4)),
  );
  const shires = Array.from({ length: 40 }, (_, i) => {
    const center = [...inUnreal(3000 * (i % 8) - 10_500, 4000 * Math.floor(i / 8) - 8000), 0];
    const shape = { box: { center, size: [360_000, 260_000, 900_000] } };
    return { id: `shire_${i}`, priority: 1, shape, climate: { humidity: 0.5 + i / 100 } };
  });
  const wet = [0, 19].map((days) => ({ at: days * 86_400, length: 4 * 86_400, force: 'rain' }));
  return {
    ...quiet,
    space: { metres_per_unit: 0.01, up: '+z', north: '+x', east: '+y' },
    regions: [{ id: 'world', climate: { temperature: 12, cloud_cover: 0 } }, ...shires],
    timelines: [{ id: 'wet', start: '2026-06-01T00:00', clips: wet }],
    water: {
      bodies: [
        { id: 'sea', kind: 'ocean', depth: 4000, tide_range: 400 },
        { id: 'tarn', kind: 'lake', level: 26_000, depth: 3000, outline: shore },
      ],
    },
    preview: { terrain: { file, width: 100 * islandMetres, heights: [100 * black, 100 * white] } },
  };
}

/** 2,000 round regions in rows of 50, 400 m apart. Each row is half a degree warmer than the last. */
export function crowd(): object {
  const regions = Array.from({ length: 2000 }, (_, i) => {
    const row = Math.floor(i / 50);
    const sphere = { center: [400 * (i % 50) - 10_000, 0, 400 * row - 8000], radius: 170 };
    return { id: `plot_${i}`, priority: 1, shape: { sphere }, climate: { temperature: row / 2 } };
  });
  return { ...quiet, regions: [{ id: 'world', climate: { temperature: 10 } }, ...regions] };
}
