#include "lib/waves.glsl"

// The waves as they are shaded.
struct Swell {
    float height;
    vec2 slope;
    float pinch; // Above 0 on sharp crests.
    vec2 crowding; // How far the water here has been drawn toward the crests.
    float lost; // The mean square slope of the waves that are too fine to show.
    vec4 longer; // The sines of the last four waves, and of the four before.
    vec4 longest;
};

// `pixel` holds a pixel's two sides on the water. Waves that it would span are left out. Those that
// look small are bent by longer ones, or so few of them would show as a lattice.
void addWaves(inout Swell sum, mat4 waves, vec2 at, vec4 pixel) {
    vec4 blur = abs(waves[0] * pixel.x + waves[1] * pixel.y);
    blur += 0.6 * abs(waves[0] * pixel.z + waves[1] * pixel.w);
    vec4 turns = sqrt(waves[0] * waves[0] + waves[1] * waves[1]) + 1e-9;
    vec4 bend = clamp(180.0 * turns * length(pixel.xy) - 0.5, 0.0, 1.0);
    vec4 angles = anglesAt(waves, at) + bend * (0.9 * sum.longer.zwxy + 2.3 * sum.longest.wzyx);
    vec4 cosine = cos(angles);
    vec4 sine = sin(angles);
    sum.longest = sum.longer;
    sum.longer = sine;

    vec4 shown = clamp(1.4 - 3.0 * blur, 0.0, 1.0);
    vec3 shape = heightAndSlope(waves, cosine, shown * sine);
    vec4 steepness = 2.0 * pi * waves[3] * turns;
    vec4 along = shown * waves[3] * sine / turns;
    sum.height += shape.x;
    sum.slope += shape.yz;
    sum.pinch += dot(shown * steepness, cosine);
    sum.crowding += vec2(dot(along, waves[0]), dot(along, waves[1]));
    sum.lost += 0.5 * dot(steepness * steepness, 1.0 - shown * shown);
}

float meanSquareSlope(mat4 waves) {
    return 2.0 * pi * pi * dot(waves[3] * waves[3], waves[0] * waves[0] + waves[1] * waves[1]);
}

Swell swellAt(vec2 at, vec4 pixel) {
    Swell sum = Swell(0.0, vec2(0.0), 0.0, vec2(0.0), 0.0, vec4(0.0), vec4(0.0));
    addWaves(sum, waves7, at, pixel);
    addWaves(sum, waves6, at, pixel);
    addWaves(sum, waves5, at, pixel);
    addWaves(sum, waves4, at, pixel);
    addWaves(sum, waves3, at, pixel);
    addWaves(sum, waves2, at, pixel);
    if (isDraft) {
        sum.lost += meanSquareSlope(waves1) + meanSquareSlope(waves0);
    } else {
        addWaves(sum, waves1, at, pixel);
        addWaves(sum, waves0, at, pixel);
    }
    return sum;
}
