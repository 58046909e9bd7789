#include "lib/air.glsl"
#include "lib/place_particle.glsl"

void MAIN() {
    float height = max(cloudBase() + 330.0 - strike.y, 300.0);
    vec3 position = strike.xyz + VERTEX * height;
    float range = distance(position, eye);

    // The leader is faint but for its tips. The return stroke then lights the trunk.
    float behindTip = strike.w - UV1.x;
    float leader = step(0.0, behindTip) * (0.22 + 0.5 * ramp(0.1, 0.0, behindTip));
    float light = strike.w < 1.0 ? leader : 3.5 * sqrt(flash.y) * UV1.y;
    light *= ramp(1.0, 0.8, VERTEX.y) * exp(-0.12 * range * dot(extinction, vec3(1.0)));

    // The ribbon is ten times as wide as the channel, to hold its glow.
    float core = max(range * pixelRadians * 0.7, (0.6 + 2.0 * UV1.y) * sqrt(range / 2000.0));
    corner = UV0;
    shade = vec4(0.62, 0.64, 1.0, light);
    splash = 0.0;
    vec3 across = normalize(cross(NORMAL, position - eye));
    POSITION = placeParticle(position + 10.0 * core * UV0.x * across);
}
