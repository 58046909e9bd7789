// Runs render/web/stage_module.cpp: the editor's own landscape, and its survey of a heightmap.
import bytes from 'almanac-stage.wasm';
import type { Terrain, Vec3 } from '../data.js';

export interface Picture {
  pixels: Uint8Array;
  width: number;
  height: number;
}

/** As in render/stage/scenery.h. A vertex is 14 floats. */
export interface Part {
  vertices: Float32Array;
  indices: Uint32Array;
  picture?: Picture;
  shading: number;
  inDraft: number;
  inFull: number;
  isCart: boolean;
}

export interface Valley {
  parts: Part[];
  lamps: Float32Array;
  /** Over a square render/stage/warped_grid.h. */
  heights: Float32Array;
  core: number;
  reach: number;
  seaLevel: number;
}

/** As in render/coast/height_survey.h and heightland.h. */
export interface Survey {
  map: Picture;
  typicalRise: number;
  cloudLift: number;
  overview: { position: Vec3; toward: Vec3 };
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  make_stage(): number;
  reserve_heights(columns: number, rows: number): number;
  survey_heights(x: number, z: number, width: number, black: number, white: number): number;
  cart_pose(seconds: number): number;
  forget_strikes(): void;
  light_strike(seed: number, toGround: number, strength: number, at: number, age: number): number;
}

type Order = { bytes: BufferSource; terrain?: Terrain; heights?: Float32Array };

// The text of these two functions makes the worker, so they may use nothing from outside.

async function start(code: BufferSource): Promise<Exports> {
  const module = await WebAssembly.compile(code);
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] ??= {};
    imports[from][name] = () => {
      throw new Error(`The landscape's generator gave up in ${name}.`);
    };
  }
  const native = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  native._initialize();
  return native;
}

function serve(native: Exports, { terrain, heights }: Order): [Valley | Survey, ArrayBuffer[]] {
  const moved: ArrayBuffer[] = [];
  const words = (at: number) => new Uint32Array(native.memory.buffer, at, 11);
  const floats = (at: number) => new Float32Array(native.memory.buffer, at, 11);
  const copy = (at: number, size: number) => {
    moved.push(native.memory.buffer.slice(at, at + size));
    return moved[moved.length - 1];
  };
  const pictures = new Map<number, Picture>();
  const picture = ([at, width, height]: Uint32Array) => {
    if (at && !pictures.has(at)) {
      pictures.set(at, { pixels: new Uint8Array(copy(at, 4 * width * height)), width, height });
    }
    return pictures.get(at);
  };

  if (terrain && heights) {
    const { columns, rows, black, white } = terrain;
    const { low, high } = terrain.bounds;
    const room = native.reserve_heights(columns, rows);
    new Uint16Array(native.memory.buffer, room).set(
      heights.map((metres) => Math.round((65535 * (metres - black)) / (white - black))),
    );
    const [x, z] = low.map((part, i) => (part + high[i]) / 2);
    const row = native.survey_heights(x, z, high[0] - low[0], black, white);
    const vector = ([x, y, z]: Float32Array) => ({ x, y, z });
    const [typicalRise, cloudLift] = floats(row + 12);
    const overview = { position: vector(floats(row + 20)), toward: vector(floats(row + 32)) };
    return [{ map: picture(words(row))!, typicalRise, cloudLift, overview }, moved];
  }

  const row = native.make_stage();
  const [first, count, lamps, lampCount, grid, gridCount] = words(row);
  const [core, reach, seaLevel] = floats(row + 24);
  const parts = Array.from({ length: count }, (_, i): Part => {
    const part = words(first + 44 * i);
    const [shading, inDraft, inFull, isCart] = part.subarray(7);
    const vertices = new Float32Array(copy(part[0], 56 * part[1]));
    const indices = new Uint32Array(copy(part[2], 4 * part[3]));
    const own = picture(part.subarray(4));
    return { vertices, indices, picture: own, shading, inDraft, inFull, isCart: isCart > 0 };
  });
  const valley = {
    parts,
    lamps: new Float32Array(copy(lamps, 12 * lampCount)),
    heights: new Float32Array(copy(grid, 4 * gridCount)),
  };
  return [{ ...valley, core, reach, seaLevel }, moved];
}

function inWorker<Result>(order: Omit<Order, 'bytes'>): Promise<Result> {
  const source = `onmessage = ({ data }) => (${start})(data.bytes)
    .then((native) => postMessage(...(${serve})(native, data)))
    .catch((error) => postMessage(String(error)));`;
  return new Promise((resolve, reject) => {
    const address = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    const worker = new Worker(address);
    const finish = (result: Result | string) => {
      worker.terminate();
      URL.revokeObjectURL(address);
      if (typeof result === 'string') reject(new Error(result));
      else resolve(result);
    };
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = ({ message }) => finish(message ?? 'The browser refused a worker.');
    worker.postMessage({ ...order, bytes });
  });
}

export const makeValley = (): Promise<Valley> => inWorker({});

export const surveyOf = (terrain: Terrain, heights: Float32Array): Promise<Survey> =>
  inWorker({ terrain: { ...terrain, samples: '' }, heights });

export type Stagehand = Pick<Exports, 'memory' | 'cart_pose' | 'forget_strikes' | 'light_strike'>;

/** The module's quick calls, for each frame. */
export const startStagehand = (): Promise<Stagehand> => start(bytes as BufferSource);
