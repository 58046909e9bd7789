// The look kit for three.js, which a game imports as 'almanac-runtime/three'.
export { readAir, type Air, type AirOptions } from './around.js';
export { weatherShader, type SurfaceKind } from './materials.js';
export type { Quality } from './quality.js';
export { AlmanacSky, type Moment, type SkyOptions } from './sky.js';
export { AlmanacSound } from './sound.js';
