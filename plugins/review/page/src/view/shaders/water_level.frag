#include "lib/part.glsl"

// The nearest water's level, one more than its share of ice, and its colour. Dry pixels stay at 0.
void MAIN() {
    FRAGCOLOR = vec4(place.y, 1.0 + waterState.y, packBytes(sqrt(waterColor)), 1.0);
}
