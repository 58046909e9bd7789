#include "lib/common.glsl"

// The air around a planet of radius 1. It is some four times as deep as Earth's, to show as a rim.
const float scaleHeight = 0.0052;
const float airTop = 1.0 + 8.0 * scaleHeight;
// White ground under a sun at the zenith gives this much light.
const float sunlight = 1.3;

// The optical depth straight up from the ground.
vec3 zenithDepth() {
    return 0.19 * airColor;
}

// The air between a point and the sun, in zenith depths, for a height in scale heights. It is
// Schüler's approximation of the Chapman function (GPU Pro 3, 2012), and holds the planet's shadow.
float airToSun(float height, float sunSine) {
    const float radius = 1.0 / scaleHeight;
    float grazing = 1.25 * sqrt(radius + height);
    float upward = grazing / (grazing * abs(sunSine) + 1.0) * exp(-height);
    float lowest = sqrt(unit(1.0 - sunSine * sunSine)) * (radius + height) - radius;
    return sunSine >= 0.0 ? upward : 2.0 * grazing * exp(min(-lowest, 9.0)) - upward;
}

// The sun's light on ground or cloud, for the sine of its height there, as an eye sees it that takes
// the light of noon for white.
vec3 sunlightAt(float sunSine) {
    float airs = 1.0 / (0.9 * max(sunSine, 0.0) + 0.055) - 2.7;
    // Dust and ozone turn the orange of plain air to red.
    vec3 spectrum = mix(vec3(1.0), vec3(0.4, 1.25, 0.8), ramp(0.0, 6.0, airs));
    return sunlight * exp(-zenithDepth() * airs * spectrum);
}

// The glow of the low air where the sun is setting.
vec3 sunsetAt(float sunSine) {
    float band = ramp(0.19, 0.0, abs(sunSine - 0.035));
    return 0.11 * band * band * exp(-zenithDepth() * vec3(8.0, 20.0, 16.0));
}

// The sky's light on the ground: blue by day, red at sunset, and then the blue of twilight.
vec3 skylightAt(float sunSine) {
    const vec3 night = vec3(0.008, 0.017, 0.042);
    float twilight = ramp(-0.3, 0.22, sunSine);
    return night + airColor * 0.13 * twilight * twilight + 0.6 * sunsetAt(sunSine);
}

// Puts the air in front of what lies behind it. `nearest` is where the ray passes the centre, and
// `covered` is 1 if it meets the ground.
vec3 throughAir(vec3 behind, vec3 ray, vec3 nearest, float covered) {
    const int steps = isDraft ? 4 : 12;
    float missSquared = dot(nearest, nearest);
    float lowest = -sqrt(max(1.0 - missSquared, 0.0));
    float span = sqrt(max(airTop * airTop - missSquared, 0.0)) + lowest;
    float cosine = dot(ray, sunDirection);
    float haze = 0.012 / pow(1.64 - 1.6 * cosine, 1.5);
    vec3 phase = 0.1875 * (1.0 + cosine * cosine) + haze * vec3(3.0, 2.0, 1.0);

    // The steps crowd where the air is thickest.
    float stride = (2.0 - covered) / float(steps);
    vec3 through = vec3(1.0);
    vec3 light = vec3(0.0);
    for (int i = 0; i < steps; ++i) {
        vec3 way = (float(i) + vec3(0.0, 0.5, 1.0)) * stride - 1.0;
        way *= abs(way) * span;
        vec3 point = nearest + ray * (lowest + way.y);
        float radius = length(point);
        float height = max(radius - 1.0, 0.0) / scaleHeight;
        vec3 kept = exp(-zenithDepth() * exp(-height) * (way.z - way.x) / scaleHeight);
        float shade = airToSun(height, dot(point, sunDirection) / radius);
        // Light that is scattered more than once has come by shorter ways.
        vec3 lit = exp(-zenithDepth() * shade) + 0.3 * exp(-0.05 * shade);
        light += through * (1.0 - kept) * lit;
        through *= kept;
    }
    float limb = ramp(0.55, 1.0, missSquared);
    vec3 airglow = 0.02 * airColor * (1.0 - through) * limb;
    return behind * through + airglow + sunlight * light * phase * mix(0.6, 1.5, limb * limb);
}
