// Runs a WebAssembly program that reads one file: node run_wasi.mjs PROGRAM FILE
import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { WASI } from 'node:wasi';

const [program, file] = process.argv.slice(2);
const args = [program, '/data/' + basename(file)];
const wasi = new WASI({ version: 'preview1', args, preopens: { '/data': dirname(file) } });
// What it imports besides WASI would throw a C++ exception.
const env = new Proxy({}, { get: (_, name) => () => { throw new Error(name); } });
const { instance } = await WebAssembly.instantiate(readFileSync(program), { ...wasi.getImportObject(), env });
process.exitCode = wasi.start(instance);
