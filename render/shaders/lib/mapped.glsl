#include "lib/part.glsl"

VARYING vec2 traits;
