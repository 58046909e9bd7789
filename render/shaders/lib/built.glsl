#include "lib/part.glsl"

// The width and height of a stone, tile or plank; the joint's width; and how much they differ.
VARYING vec4 bond;
// How much they bulge, how much each row overlaps the next, the roughness and the kind.
VARYING vec4 relief;
