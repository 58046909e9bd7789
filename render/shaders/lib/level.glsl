#include "lib/level_face.glsl"

// What stops less of the light than this is drawn as a pane, over the finished surfaces.
const float solidOpacity = 0.97;

struct Look {
    vec3 color; // Linear.
    float coverage; // The share of the pixel in which there is a surface at all.
    float transmission; // The share of that surface that is glass.
    bool isHole; // Rain falls through it.
};

int levelBits() {
    return int(traits.y + 0.5);
}

vec4 levelTexel(sampler2D map) {
    int bits = levelBits();
    vec2 size = vec2(textureSize(map, 0));
    vec2 wrap = vec2((bits >> 1) & 3, (bits >> 3) & 3);
    vec2 at = mix(coordinates, 1.0 - abs(mod(coordinates, 2.0) - 1.0), step(1.5, wrap));
    at = mix(at, clamp(at, 0.5 / size, 1.0 - 0.5 / size), step(0.5, wrap));
    at = (bits & 32) != 0 ? (floor(at * size) + 0.5) / size : at;
    return textureGrad(map, at, dFdx(coordinates), dFdy(coordinates));
}

Look levelLook() {
    vec4 texel = levelTexel(picture);
    float alpha = tint.a * texel.a;
    bool isBlended = (levelBits() & 64) != 0;
    // An alpha that equals its cutoff is kept, however it is rounded.
    float kept = step(0.4995, alpha);
    return Look(tint.rgb * pow(texel.rgb, vec3(2.2)), isBlended ? unit(alpha) : kept,
                float(levelBits() >> 7) / 31.0 * levelTexel(transmissionPicture).r,
                isBlended ? texel.a < 0.04 : kept == 0.0);
}

float opacityOf(Look own) {
    return own.coverage * (1.0 - own.transmission);
}

// On the side of the eye.
vec3 levelNormal() {
    vec3 ofFace = normalize(cross(dFdx(place), dFdy(place)));
    ofFace *= dot(ofFace, eye - place) < 0.0 ? -1.0 : 1.0;
    vec3 normal = dot(facing, facing) > 0.01 ? normalize(facing) : ofFace;
    return dot(normal, ofFace) < 0.0 ? -normal : normal;
}
