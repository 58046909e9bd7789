#include "lib/cloud_field.glsl"
#include "lib/screen.glsl"

void MAIN() {
    const int steps = 4;
    vec3 toKey = shadowDirection();
    vec2 foot = shadowCenter() + screen * abs(screen) * shadowReach;
    vec2 weather = weatherAt(foot);
    float depth = 0.0;
    for (int i = 0; i < steps; ++i) {
        float rise = 0.07 + 0.4 * float(i) / float(steps);
        float height = cloudBase() + rise * cloudThickness();
        vec3 position = vec3(foot.x, 0.0, foot.y) + toKey * height / toKey.y;
        float body = cloudBody(position, rise, cloudPlan(position.xz, weather), weather);
        depth += 45.0 * cloudExtinction(body - 0.045, 0.0);
    }
    // A low sun slips under broken cloud.
    depth *= mix(ramp(0.02, 0.22, keyDirection.y), 1.0, ramp(0.6, 0.9, weather.x));
    FRAGCOLOR = vec4(vec3(exp(-depth) * ramp(0.96, 0.84, weather.x)), 1.0);
}
