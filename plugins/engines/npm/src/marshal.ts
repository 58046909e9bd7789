// Between JavaScript's values and the C API's.
import { bytesAt, native, view, type Word } from './wasm.js';

export { native };

/** Any object with these, such as a THREE.Vector3. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}
/** An index, or a name. Names hold when the pack is swapped. */
export type Id = number | string;
/** A number, or a colour in linear light. */
export type Amount = number | [number, number, number];
type Named = 'value' | 'weather' | 'timeline' | 'water_body' | 'region';

const statuses = ['ok', 'argument', 'stale', 'data', 'full', 'memory', 'internal'] as const;

/** A refused call, which has changed nothing. */
export class AlmanacError extends Error {
  override name = 'AlmanacError';

  constructor(
    readonly status: (typeof statuses)[number],
    message: string,
  ) {
    super(message);
  }
}

const collected = new FinalizationRegistry<() => void>((destroy) => destroy());

/** Holds memory of the runtime's until it is disposed of or collected. */
export abstract class Owned {
  #pointer: number;
  readonly #destroy: () => void;

  /** @internal */
  constructor(pointer: number, destroy: string) {
    this.#pointer = pointer;
    this.#destroy = native[destroy].bind(null, pointer);
    collected.register(this, this.#destroy, this);
  }

  dispose(): void {
    if (collected.unregister(this)) {
      this.#destroy();
      this.#pointer = 0;
    }
  }

  /** @internal */
  get pointer(): number {
    if (!this.#pointer) throw new AlmanacError('stale', 'This object has been disposed of.');
    return this.#pointer;
  }

  /** @internal */
  abstract get packOwner(): Owned & { valueNames: string[]; weatherNames: string[] };
}

interface Codec<T> {
  size: number;
  start?(at: number): void;
  read(at: number, call: Call): T;
  write(at: number, value: T, call: Call): void;
}

/** The memory that one call's arguments and results lie in. */
export class Call {
  readonly #blocks: number[] = [];

  private constructor(readonly host: Owned | undefined) {}

  static run<T>(host: Owned | undefined, body: (call: Call) => T): T {
    const call = new Call(host);
    try {
      return body(call);
    } finally {
      for (const block of call.#blocks) native.free(block);
    }
  }

  reserve(size: number): number {
    const at = Number(native.malloc(size + 1));
    if (!at) throw new AlmanacError('memory', 'Memory ran out.');
    this.#blocks.push(at);
    bytesAt(at, size + 1).fill(0);
    return at;
  }

  slot(codec: Codec<unknown>, count = 1): number {
    const at = this.reserve(codec.size * count);
    codec.start?.(at);
    return at;
  }

  put<T>(codec: Codec<T>, value: Partial<T>): number {
    return this.putAll(codec, [value as T]);
  }

  putAll<T>(codec: Codec<T>, values: ArrayLike<T>): number {
    const at = this.slot(codec, values.length);
    for (let i = 0; i < values.length; ++i) codec.write(at + i * codec.size, values[i], this);
    return at;
  }

  putBytes(bytes: Uint8Array): number {
    const at = this.reserve(bytes.length);
    bytesAt(at).set(bytes);
    return at;
  }

  readAll<T>(codec: Codec<T>, at: number, length: number): T[] {
    return Array.from({ length }, (_, i) => codec.read(at + i * codec.size, this));
  }

  check(name: string, ...words: Word[]): void {
    const status = Number(native[name](...words, failure));
    if (status !== 0) {
      const [place, cause, remedy] = [4, 128, 384].map((at) => textAt(failure + at));
      throw new AlmanacError(statuses[status], `${place}: ${cause} ${remedy}`);
    }
  }

  list<T>(codec: Codec<T>, fill: (items: number, capacity: number, count: number) => void): T[] {
    const count = this.slot(int);
    for (let capacity = 64; ; capacity = int.read(count, this)) {
      const items = this.slot(codec, capacity);
      fill(items, capacity, count);
      if (int.read(count, this) <= capacity) return this.readAll(codec, items, int.read(count, this));
    }
  }
}

/** An alm_error, which never changes its layout. */
const failure = Number(native.malloc(640));
const decoder = new TextDecoder();
const encoder = new TextEncoder();

function textAt(at: number): string {
  const bytes = bytesAt(at);
  return at ? decoder.decode(bytes.subarray(0, bytes.indexOf(0))) : '';
}

type Storage = 'Uint8' | 'Int32' | 'Uint32' | 'Float64' | 'BigInt64' | 'BigUint64';

function scalar<In, Out>(
  storage: Storage,
  encode: (value: In, call: Call) => Word,
  decode: (word: Word) => Out,
) {
  const [get, set] = [`get${storage}`, `set${storage}`] as ['getInt32', 'setInt32'];
  return {
    size: Number(storage.replace(/\D+/, '')) / 8,
    encode,
    decode,
    read: (at: number, _call?: Call) => decode(view()[get](at, true)),
    write(at: number, value: In, call: Call) {
      const word = encode(value, call);
      view()[set](at, word as number, true);
    },
  };
}

/** WebAssembly would quietly make 0 of anything else. */
function whole(value: number, limit: number): number {
  if (typeof value !== 'number' || !(Math.abs(value) < limit)) {
    throw new TypeError(`${String(value)} is not a number that fits here.`);
  }
  return Math.round(value);
}

const [now, noTime] = [2n ** 63n - 1n, -(2n ** 63n)];
// The types say where a time can be missing.
const orNull = (word: Word) => (word === noTime ? null : Number(word)) as number;

export const bool = scalar('Uint8', (on: boolean) => (on ? 1 : 0), Boolean);
export const int = scalar('Int32', (value: number) => whole(value, 2 ** 31), Number);
export const uint = scalar('Uint32', (value: number) => whole(value, 2 ** 32), (word) => Number(word) >>> 0);
export const double = scalar('Float64', (value: number) => value, Number);
export const long = scalar('BigInt64', (value: number) => BigInt(whole(value, 2 ** 63)), orNull);
export const ulong = scalar('BigUint64', (value: bigint) => BigInt(value), BigInt);
export const time = scalar(
  'BigInt64',
  (value: number | undefined) => (value === undefined ? now : BigInt(whole(value, 2 ** 63))),
  orNull,
);
export const text = scalar(
  'Uint32',
  (value: string, call) => call.putBytes(encoder.encode(value)),
  (at) => textAt(Number(at)),
);

export function textBuffer(size: number): Codec<string> {
  return { size, read: textAt, write() {} };
}

export function choice(names: string[]) {
  const encode = (name: string) => {
    if (!names.includes(name)) throw new TypeError(`"${name}" is not one of ${names.join(', ')}.`);
    return names.indexOf(name);
  };
  return scalar('Int32', encode, (word) => names[Number(word)]);
}

export function id(kind: Named) {
  const encode = (value: Id, call: Call) => {
    if (typeof value !== 'string') return int.encode(value, call);
    const owner = kind === 'region' ? call.host! : call.host!.packOwner;
    const index = Number(native[`alm_find_${kind}`](owner.pointer, text.encode(value, call)));
    if (index < 0) throw new AlmanacError('argument', `There is no ${kind} "${value}".`);
    return index;
  };
  return scalar('Int32', encode, Number);
}

/** An override's, whose kind lies this many bytes away and is written first. */
export function target(toKind: number): Codec<Id> {
  const kinds = (['value', 'weather', 'weather', 'timeline'] as const).map(id);
  return { ...int, write: (at, value, call) => kinds[int.read(at + toKind)].write(at, value, call) };
}

function writeThree(at: number, parts: number[]): void {
  parts.forEach((part, i) => view().setFloat64(at + 8 * i, part, true));
}

export const vec3: Codec<Vec3> = {
  size: 24,
  read: (at) => ({ x: double.read(at), y: double.read(at + 8), z: double.read(at + 16) }),
  write: (at, { x, y, z }) => writeThree(at, [x, y, z]),
};

export const triple: Codec<Amount> = {
  size: 24,
  read: (at, call) => call.readAll(double, at, 3) as Amount,
  write: (at, amount) => writeThree(at, [0, 1, 2].map((i) => (Array.isArray(amount) ? amount[i] : amount))),
};

/** A pointer, whose count lies this many bytes away. */
export function slice<T>(item: Codec<T>, toCount: number): Codec<T[]> {
  return {
    size: 4,
    read: (at, call) => call.readAll(item, uint.read(at), int.read(at + toCount)),
    write(at, items, call) {
      uint.write(at, call.putAll(item, items), call);
      int.write(at + toCount, items.length, call);
    },
  };
}

export function byName(kind: 'value' | 'weather', numbers: Codec<number[]>): Codec<Record<string, number>> {
  const read = (at: number, call: Call) => {
    const names = call.host!.packOwner[`${kind}Names`];
    return Object.fromEntries(numbers.read(at, call).map((number, i) => [names[i], number]));
  };
  return { size: 4, read, write() {} };
}

/** `start` names its function of defaults, or else says whether it starts with its size. */
export function struct<T>(
  size: number,
  start: string | boolean,
  fields: Record<keyof T, [number, Codec<unknown>]>,
): Codec<T> {
  const entries = Object.entries<[number, Codec<unknown>]>(fields);
  return {
    size,
    start(at) {
      if (typeof start === 'string') native[start](at, size);
      else if (start) view().setUint32(at, size, true);
    },
    read: (at, call) =>
      Object.fromEntries(entries.map(([key, [offset, codec]]) => [key, codec.read(at + offset, call)])) as T,
    write(at, value, call) {
      const given = value as Record<string, unknown>;
      const unknown = Object.keys(given).find((key) => !(key in fields));
      if (unknown) throw new TypeError(`"${unknown}" is not one of ${Object.keys(fields).join(', ')}.`);
      this.start!(at);
      for (const [key, [offset, codec]] of entries) {
        if (given[key] !== undefined) codec.write(at + offset, given[key], call);
      }
    },
  };
}
