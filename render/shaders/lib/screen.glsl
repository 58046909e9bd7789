#include "lib/camera.glsl"

// From -1 to 1, with y upward.
VARYING vec2 screen;
