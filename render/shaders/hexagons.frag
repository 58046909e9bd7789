#include "lib/screen.glsl"
#include "lib/surface.glsl"

// The overlay of currents. It is painted on whatever water a pixel shows, so it rides the waves.

const float rowPitch = 0.8660254;

// The column and row of the cell that holds a point, which is in cells from the table's first.
vec2 cellAt(vec2 at) {
    vec2 axial = vec2(at.x - 0.5 * at.y / rowPitch, at.y / rowPitch);
    vec3 cube = vec3(axial, -axial.x - axial.y);
    vec3 whole = floor(cube + 0.5);
    vec3 error = abs(whole - cube);
    vec3 isWorst = step(error.yzx, error) * step(error.zxy, error);
    return (whole - isWorst * (whole.x + whole.y + whole.z)).xy;
}

// How much of a pixel lies where a distance is below 0. `pixel` holds its two sides.
float covered(float gap, vec2 gradient, vec4 pixel) {
    float width = length(vec2(dot(gradient, pixel.xy), dot(gradient, pixel.zw))) + 1e-4;
    return unit(0.5 - gap / width);
}

float band(float gap, float halfWidth, vec2 gradient, vec4 pixel) {
    return covered(gap - halfWidth, gradient, pixel) - covered(gap + halfWidth, gradient, pixel);
}

// It points along `way`, and reaches `reach` to either side of the cell's centre.
float arrow(vec2 within, vec2 way, float reach, float swell, vec4 pixel) {
    vec2 across = vec2(-way.y, way.x);
    vec2 at = vec2(dot(within, way), dot(within, across));
    float head = 0.07 + 0.42 * reach;
    float shaft = band(at.y, 0.022 + swell, across, pixel) *
                  band(at.x + 0.4 * head, reach - 0.4 * head + swell, way, pixel);
    vec2 slant = 0.5 * way + rowPitch * sign(at.y) * across;
    float point = covered(0.5 * (at.x - reach) + rowPitch * abs(at.y) - swell, slant, pixel) *
                  band(at.x - reach + 0.5 * head, 0.5 * head + 1.5 * swell, way, pixel);
    return max(shaft, point);
}

// From slack water, through 1 m/s, to 3 m/s and over.
vec3 speedColor(float speed) {
    vec3 slow = mix(vec3(0.42, 0.78, 1.0), vec3(0.62, 1.0, 0.72), unit(speed));
    vec3 brisk = mix(slow, vec3(1.0, 0.86, 0.36), unit(speed - 1.0));
    return mix(brisk, vec3(1.0, 0.45, 0.36), unit(speed - 2.0));
}

vec4 over(vec4 under, vec3 color, float opacity) {
    return mix(under, vec4(color, 1.0), opacity);
}

void MAIN() {
    Surface s = unpackSurface(look(surfaces, passUv(screen)));
    vec3 ray = rayThrough(screen);
    // A pixel's sides on level water, which unlike the range's own do not jump at a crest.
    vec3 right = dFdx(ray);
    vec3 down = dFdy(ray);
    float dip = min(ray.y, -0.06);
    vec4 pixel = s.range / grid.z * vec4(right.xz - ray.xz * right.y / dip,
                                         down.xz - ray.xz * down.y / dip);

    vec2 at = (ray.xz * s.range - grid.xy) / grid.z;
    vec2 cell = cellAt(at);
    vec2 within = at - vec2(cell.x + 0.5 * cell.y, rowPitch * cell.y);
    vec4 data = texelFetch(cells, clamp(ivec2(cell), ivec2(0), textureSize(cells, 0) - 1), 0);
    float speed = length(data.xy);
    vec3 color = speedColor(speed);

    vec2 slanted = sign(within) * vec2(0.5, rowPitch);
    vec2 outward = abs(within.x) > dot(within, slanted) ? vec2(sign(within.x), 0.0) : slanted;
    float rim = dot(within, outward) - 0.5;
    vec4 paint = over(vec4(0.0), 0.45 * color, 0.1 + 0.2 * unit(speed / 3.0));
    paint = over(paint, color, 0.55 * band(rim, 0.016, outward, pixel));

    vec2 way = speed > 0.0 ? data.xy / speed : vec2(1.0, 0.0);
    float reach = 0.1 + 0.32 * speed / (speed + 0.6);
    float moves = ramp(0.0, 0.02, speed);
    paint = over(paint, vec3(0.02, 0.06, 0.1), 0.45 * moves * arrow(within, way, reach, 0.02, pixel));
    paint = over(paint, mix(color, vec3(1.0), 0.25), moves * arrow(within, way, reach, 0.0, pixel));
    paint *= data.z;

    vec2 fromPull = (ray.xz * s.range - pull.xy) / grid.z;
    float ring = band(length(fromPull) - pull.z / grid.z, 1.3 * length(pixel.xy) + 0.02,
                      normalize(fromPull + 1e-6), pixel);
    paint = over(paint, vec3(1.0, 0.91, 0.36), ring * step(0.001, pull.z));
    FRAGCOLOR = s.range > 0.0 && s.kind == water ? paint : vec4(0.0);
}
