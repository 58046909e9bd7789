const bool isDraft = false;

// Godot lets a function take only samplers that repeat alike, so this is a macro.
#define look(map, uv) textureLod(map, uv, 0.0)
#define mapToStars mat4(transpose(mat3(starEquinox, cross(starPole, starEquinox), starPole)))

vec2 passUv(vec2 point) {
    return 0.5 + 0.5 * point;
}
