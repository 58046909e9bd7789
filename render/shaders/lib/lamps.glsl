const vec3 lampColor = vec3(1.0, 0.56, 0.22);

vec3 lampPosition(int lamp) {
    return (lamp < 4 ? firstLamps[lamp & 3] : lastLamps[lamp & 3]).xyz;
}
