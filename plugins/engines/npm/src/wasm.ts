/** The runtime's C functions, and its memory. */
export type Word = number | bigint;

const url = new URL('./almanac.wasm', import.meta.url);
const bytes =
  url.protocol === 'file:'
    ? process.getBuiltinModule('fs').readFileSync(url)
    : await (await fetch(url)).arrayBuffer();
const compiled = await WebAssembly.compile(bytes as BufferSource);

// It reads no file and no clock. All else that it imports is a way of giving up.
const imports: Record<string, WebAssembly.ModuleImports> = {};
for (const { module, name } of WebAssembly.Module.imports(compiled)) {
  (imports[module] ??= {})[name] = () => {
    throw new Error(`Almanac's runtime gave up in ${name}. Memory may have run out.`);
  };
}

const { exports } = await WebAssembly.instantiate(compiled, imports);
const memory = exports.memory as WebAssembly.Memory;
export const native = exports as Record<string, (...words: Word[]) => Word>;
native._initialize();

let current = new DataView(memory.buffer);

/** Any call may move the memory, so keep neither of these across one. */
export function view(): DataView {
  return current.buffer === memory.buffer ? current : (current = new DataView(memory.buffer));
}

export function bytesAt(at: number, count?: number): Uint8Array {
  return new Uint8Array(memory.buffer, at, count);
}
