import { readFileSync } from 'node:fs';

/** A file in the folder that tools/check_bits makes. */
export const read = (name: string) => readFileSync(`${process.env.PACKS}/${name}`);
