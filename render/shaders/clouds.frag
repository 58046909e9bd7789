#include "lib/clear_sky.glsl"
#include "lib/cloud_field.glsl"
#include "lib/dome.glsl"
#include "lib/screen.glsl"

// After Schneider, "The Real-time Volumetric Cloudscapes of Horizon Zero Dawn" (2015). The result
// is the clouds' own light, and the share of what lies behind that shows through.

// The layer curves down to the horizon: it sinks by this times the square of the distance.
const float curvature = 1.0 / 5.0e6;
const float farthest = 55000.0;

// Where a ray comes to a height above the curved ground, on its way up and on its way down.
vec2 crossings(vec3 ray, float height) {
    float a = curvature * max(dot(ray.xz, ray.xz), 1e-3);
    float discriminant = ray.y * ray.y + 4.0 * a * (height - eye.y);
    float root = sqrt(max(discriminant, 0.0));
    vec2 both = (vec2(root, -root) - ray.y) / (2.0 * a);
    both.x = ray.y > 0.0 ? 2.0 * (height - eye.y) / (root + ray.y) : both.x;
    return discriminant > 0.0 ? both : vec2(-1.0);
}

vec2 spanInLayer(vec3 ray) {
    vec2 base = crossings(ray, cloudBase());
    vec2 top = crossings(ray, cloudBase() + cloudThickness());
    if (eye.y < cloudBase()) {
        return vec2(base.x, ray.y < -0.04 ? 0.0 : top.x);
    }
    return vec2(max(top.y, 0.0), base.y > 0.0 ? base.y : top.x);
}

float depthTowardKey(vec3 position, float rise, vec2 weather, int steps) {
    float depth = 0.0;
    float travelled = 0.0;
    float stride = 200.0 / float(steps * steps) + 25.0;
    for (int i = 0; i < steps; ++i) {
        vec3 offset = keyDirection * (travelled + 0.5 * stride);
        vec3 at = position + offset;
        float body = cloudBody(at, rise + offset.y / cloudThickness(), cloudPlan(at.xz, weather), weather);
        depth += stride * cloudExtinction(body - 0.03);
        travelled += stride;
        stride *= 2.6;
    }
    return depth;
}

// Three octaves stand in for multiple scattering (Wrenninge, Kulla and Lundqvist 2013).
vec3 cloudRadiance(vec3 position, float rise, float plan, float body, vec2 weather, vec3 phases) {
    float depth = depthTowardKey(position, rise, weather, cloudSteps > 40 ? 4 : 2);
    float closed = ramp(0.55, 1.0, weather.x);
    float above = unit(plan * 2.4 + 0.1 - rise);
    float key = dot(phases, exp(-depth * vec3(1.0, 0.3, 0.08)));
    key *= exp(-closed * above * (3.0 + 5.0 * weather.y) * unit(0.25 + 4.0 * keyDirection.y + closed));

    vec3 bounce = (cloudLight * max(keyDirection.y, 0.0) / pi + skyLight) * 0.11;
    vec3 open = skyLight * mix(0.75, 1.3, rise) + bounce * (1.0 - rise);
    open *= mix(1.0, 0.55, above) * (1.0 - 0.7 * weather.y);
    float thinness = exp(-3.6 * (plan - 0.4 * closed) + 4.5 * (min(rise, 0.4) - 0.14));
    vec3 deck = deckLight * min(thinness, 2.6) * exp(-2.0 * (weather.y - cloudiness.y));
    vec3 glow = flashGlow(position) * min(thinness + 0.2, 2.0);
    return cloudLight * key + mix(open, deck, closed) + glow;
}

vec4 cumulus(vec3 ray, vec3 air) {
    vec2 span = spanInLayer(ray);
    span.y = min(span.y, min(span.x + 16000.0, farthest));
    float cosine = dot(ray, keyDirection);
    vec3 phases = vec3(mix(henyeyGreenstein(cosine, -0.2), henyeyGreenstein(cosine, 0.8), 0.45),
                       1.1 * henyeyGreenstein(cosine, 0.35), 0.13);
    float stride = max((span.y - span.x) / float(cloudSteps), 22.0);
    float range = span.x + stride * dither(gl_FragCoord.xy);
    vec4 sum = vec4(0.0, 0.0, 0.0, 1.0);
    float meanRange = 0.0;
    while (range < span.y && sum.a > 0.02) {
        // Clear air is crossed in a loop of its own, which spares it the cost of lighting.
        vec3 position;
        vec2 weather;
        float rise;
        float plan;
        float body;
        do {
            position = eye + ray * range;
            rise = (position.y + curvature * range * range * dot(ray.xz, ray.xz) - cloudBase()) / cloudThickness();
            weather = weatherAt(position.xz);
            plan = cloudPlan(position.xz, weather);
            body = cloudBody(position, rise, plan, weather);
            range += stride * (body < -0.12 ? 2.0 : 1.0);
        } while (body <= 0.0 && range < span.y);

        float curls = volume((position - vec3(drift.x, 0.0, drift.y)) / 1024.0).y;
        body -= 0.13 * (0.33 - curls);
        float taken = sum.a * (1.0 - exp(-cloudExtinction(body) * stride));
        sum += taken * vec4(cloudRadiance(position, rise, plan, body, weather, phases), -1.0);
        meanRange += taken * range;
    }
    sum.a = unit((sum.a - 0.02) / 0.98);
    meanRange /= max(1.0 - sum.a, 1e-3);
    vec3 clarity = exp(-meanRange / vec3(52000.0, 38000.0, 26000.0));
    sum.rgb = mix(air * (1.0 - sum.a), sum.rgb, clarity);
    // Past the last step, a closed deck still hides the sky.
    float beyond = sum.a * ramp(0.75, 1.0, cloudiness.x) * ramp(0.1, 0.04, abs(ray.y));
    return sum + beyond * vec4(air, -1.0);
}

// Thin ice cloud, far above, which is the first to come as the cover rises.
vec4 cirrus(vec3 ray, vec3 air) {
    float range = crossings(ray, 8000.0).x;
    vec2 at = (eye.xz + ray.xz * range - drift) / 65536.0;
    vec4 broad = look(noiseTile, at);
    vec2 combed = vec2(at.x + at.y, 3.0 * (at.y - at.x)) + 0.25 * broad.r;
    float fibres = 0.6 * look(noiseTile, combed).r + 0.4 * look(noiseTile, combed * vec2(1.0, 2.0)).g;
    float amount = ramp(0.0, 0.1, weatherAt(eye.xz).x) * ramp(0.0, 0.1, ray.y);
    float veil = 0.5 * amount * ramp(0.42, 0.75, broad.r) * ramp(0.35, 0.8, fibres);
    vec3 light = cirrusLight * (0.12 + 0.6 * henyeyGreenstein(dot(ray, keyDirection), 0.6)) + skyLight;
    return vec4(mix(air, light, exp(-range / 120000.0)) * veil, 1.0 - veil);
}

void MAIN() {
    vec3 ray = isDome > 0.5 ? domeRay(screen) : rayThrough(screen);
    vec3 air = airLight(ray);
    vec4 low = cumulus(ray, air);
    vec4 high = cirrus(ray, air);
    vec4 both = vec4(low.rgb + low.a * high.rgb, low.a * high.a);
    FRAGCOLOR = vec4(both.rgb + isDome * both.a * clearSky(ray), both.a);
}
