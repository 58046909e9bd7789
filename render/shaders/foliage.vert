#include "lib/card.glsl"

// As Sprite in plants/sprites.h.
const float leaves = 0.0;
const float broadleaf = 2.0;
const float needles = 4.0;
const float conifer = 5.0;
const float grass = 6.0;
const float flowers = 7.0;

vec3 leafColor(float plant, float card) {
    vec3 summer = mix(vec3(0.04, 0.095, 0.022), vec3(0.13, 0.18, 0.035), plant);
    vec3 green = mix(summer, vec3(0.15, 0.24, 0.04), 0.5 * season.z);
    vec3 gold = mix(vec3(0.62, 0.36, 0.03), vec3(0.48, 0.08, 0.02), fract(plant * 7.0));
    return mix(green, gold, unit(2.2 * season.y - 0.8 * fract(plant * 13.0) - 0.4 * card));
}

void MAIN() {
    float sprite = UV1.x;
    float plant = COLOR.r;
    float card = COLOR.g;
    float radius = COLOR.a;
    bool isGrass = sprite >= grass;
    bool isCluster = sprite == leaves || sprite == needles;

    vec3 color = leafColor(plant, card);
    if (isGrass) {
        color = 1.75 * grassColor(unit(dryness(VERTEX.xz) + 0.4 * (plant - 0.5)));
        sprite = season.y > 0.4 ? grass : sprite;
    } else if (sprite >= needles) {
        color = mix(vec3(0.03, 0.075, 0.035), vec3(0.075, 0.12, 0.035), plant);
    } else if (0.6 * card + 0.39 * fract(plant * 13.0) > season.x) {
        sprite += 1.0;
        color = vec3(0.17, 0.125, 0.095);
    }
    tint = vec4(color * (0.8 + 0.4 * card), unit(COLOR.b));

    float roll = isCluster ? (card - 0.5) * (sprite == needles ? 0.7 : 2.4) : 0.0;
    // Whole plants lean back only a little for whoever looks down on them.
    vec3 stem = isCluster ? passUp : normalize(passUp + 0.6 * up);
    vec3 right = cos(roll) * passRight + sin(roll) * stem;
    stem = cos(roll) * stem - sin(roll) * passRight;
    growth = vec2(isCluster ? 1.0 : 0.5 + 0.5 * UV0.y, sprite == flowers ? 1.0 : 0.0);

    vec2 corner = UV0 * vec2(sprite == conifer ? 0.55 : 1.0, 1.0);
    place = VERTEX + radius * (corner.x * right + corner.y * stem);
    place += UV1.y * growth.x * windBend(VERTEX, isCluster ? 0.3 * card : card);
    place.y -= isGrass ? min(3.0 * snowDepth, 3.0 * radius) : 0.0;

    bool isTree = !isCluster && !isGrass;
    facing = isTree ? NORMAL + 0.45 * cross(passRight, passUp) : NORMAL;
    cardRight = right * (isTree ? 1.6 : isGrass ? 0.5 : 0.9);
    cardUp = stem * (isTree ? 1.2 : 0.9);
    vec2 cell = vec2(mod(sprite, 4.0), floor(sprite / 4.0));
    coordinates = (cell + 0.5 + 0.495 * corner) / vec2(4.0, 2.0);
    POSITION = VIEWPROJECTION_MATRIX * vec4(place, 1.0);
}
