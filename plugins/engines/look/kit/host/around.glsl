// In three.js these take the place of the two that know the observer's weather alone. The tables
// are as npm/src/three/around.ts fills them, and `airGrid` is 0 while there are none.

vec2 weatherAt(vec2 at) {
    vec2 uv = 0.5 + asinh((at - airGrid.xy) / max(airGrid.z, 1.0)) * airGrid.w;
    return airGrid.w > 0.0 ? look(cloudTable, uv).rg : cloudiness;
}

vec4 airAt(vec2 at) {
    vec2 uv = 0.5 + asinh((at - airGrid.xy) / max(airGrid.z, 1.0)) * airGrid.w;
    return airGrid.w > 0.0 ? look(hazeTable, uv) : vec4(1000.0 * extinction, underfoot.y);
}
