#include "lib/common.glsl"

// A pixel's place on the planet.
struct Spot {
    vec3 normal;
    vec3 east;
    vec3 north;
    vec2 uv;
    float footprint; // The pixel's width on the ground, in radians.
};

Spot spotAt(vec3 normal, float footprint) {
    float longitude = atan(normal.x, normal.z + 1e-9);
    float latitude = atan(normal.y, length(normal.xz));
    vec3 east = normalize(vec3(normal.z + 1e-9, 0.0, -normal.x));
    vec2 uv = 0.5 + vec2(0.5 * longitude, -latitude) / pi;
    return Spot(normal, east, cross(normal, east), uv, footprint);
}

// The step on a map for a short one along the ground.
vec2 uvStep(Spot spot, vec3 way) {
    float squeeze = max(spot.north.y, 0.03);
    return vec2(0.5 * dot(way, spot.east) / squeeze, -dot(way, spot.north)) / pi;
}

// The mipmap is chosen by the size on the ground. Chosen by the change of `uv` between pixels, it
// would leave a seam at 180° and a star at each pole.
vec4 readMap(sampler2D map, vec2 uv, float footprint, float isSouthFirst) {
    float level = log2(footprint * float(textureSize(map, 0).y) / pi);
    return textureLod(map, vec2(uv.x, mix(uv.y, 1.0 - uv.y, isSouthFirst)), level);
}

// Noise around 0 that is finer than any map, laid on from three sides.
float grainAt(vec3 point, float repeats, float footprint) {
    float level = log2(256.0 * repeats * footprint);
    vec3 weights = pow(abs(point), vec3(6.0));
    vec3 at = point * repeats;
    float sum = weights.x * textureLod(noiseTile, at.yz, level).g +
                weights.y * textureLod(noiseTile, at.zx, level).g +
                weights.z * textureLod(noiseTile, at.xy, level).g;
    return sum / dot(weights, vec3(1.0)) - 0.5;
}
