const float pi = 3.14159265;
const vec3 up = vec3(0.0, 1.0, 0.0);

float unit(float x) {
    return clamp(x, 0.0, 1.0);
}

float ramp(float from, float to, float x) {
    return smoothstep(0.0, 1.0, (x - from) / (to - from));
}

float luminance(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

// Three numbers from 0 to 1 for a whole-numbered point, with the pcg3d hash of Jarzynski and Olano,
// "Hash Functions for GPU Rendering" (2020).
vec3 random3(vec3 cell) {
    uvec3 v = uvec3(ivec3(cell)) * 1664525u + 1013904223u;
    v += v.yzx * v.zxy;
    v ^= v >> 16u;
    v += v.yzx * v.zxy;
    return vec3(ivec3(v >> 8u)) / 16777216.0;
}

// From 0 to 1, and well spread over any few pixels (Jimenez's interleaved gradient noise).
float dither(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}

// Where a point of a pass, from -1 to 1 with y upward, lies in its texture on this back end.
vec2 passUv(vec2 point) {
    return 0.5 + 0.5 * vec2(point.x, point.y * FRAMEBUFFER_Y_UP);
}

// Reads a texture of a sky, a table or a pass, none of which has mipmaps.
vec4 look(sampler2D map, vec2 uv) {
    return textureLod(map, uv, 0.0);
}

// The one texel of a pass that holds a point.
vec4 texelAt(sampler2D pass, vec2 point) {
    ivec2 size = textureSize(pass, 0);
    return texelFetch(pass, clamp(ivec2(passUv(point) * vec2(size)), ivec2(0), size - 1), 0);
}

// Three numbers from 0 to 1 as the bytes of a whole number, which a float holds exactly.
float packBytes(vec3 parts) {
    return dot(floor(clamp(parts, 0.0, 1.0) * 255.0 + 0.5), vec3(65536.0, 256.0, 1.0));
}

vec3 unpackBytes(float number) {
    int bits = int(number);
    return vec3(ivec3(bits >> 16, bits >> 8, bits) & 255) / 255.0;
}
