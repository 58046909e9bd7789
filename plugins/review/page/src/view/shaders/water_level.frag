#include "lib/part.glsl"

// The level of the nearest water, and one more than its share of ice. Dry pixels stay at 0.
void MAIN() {
    FRAGCOLOR = vec4(place.y, 1.0 + waterState.y, 0.0, 1.0);
}
