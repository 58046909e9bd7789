// What comes from an address, a file or the browser's storage may be anything.
import { type Note, noteLimits, type Pose, type Vec3 } from '../data.js';
import { isRecord } from './storage.js';

/** In metres: well inside what the runtime takes for a position. */
const furthest = 1e9;

function isWithin(what: unknown, size: number): what is number {
  return typeof what === 'number' && Math.abs(what) <= size;
}

function isText(what: unknown, length: number): what is string {
  return typeof what === 'string' && what.length <= length;
}

export function isPlace(what: unknown): what is Vec3 {
  return isRecord(what) && [what.x, what.y, what.z].every((part) => isWithin(part, furthest));
}

export function isPose(what: unknown): what is Pose {
  return (
    isRecord(what) &&
    isPlace(what.position) &&
    isWithin(what.heading, furthest) &&
    isWithin(what.pitch, 90)
  );
}

export function isSeed(what: unknown): what is string {
  return typeof what === 'string' && /^\d{1,20}$/.test(what) && BigInt(what) < 2n ** 64n;
}

export function isNote(what: unknown): what is Note {
  if (!isRecord(what)) return false;
  const { id, author, text, edited, time, place, camera, seed, parameters = {} } = what;
  return (
    typeof id === 'string' &&
    /^[0-9a-f]{16}$/.test(id) &&
    isText(author, noteLimits.author) &&
    isText(text, noteLimits.text) &&
    text.trim() !== '' &&
    isText(edited, 40) &&
    Number.isSafeInteger(time) &&
    isWithin(time, 8e15) &&
    isPlace(place) &&
    (camera === undefined || isPose(camera)) &&
    (seed === undefined || isSeed(seed)) &&
    isRecord(parameters) &&
    Object.values(parameters).every(Number.isFinite)
  );
}
