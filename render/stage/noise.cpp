#include "render/stage/noise.h"

namespace almanac::render {

namespace {

vec2 latticeGradient(int x, int y, int period) {
    const auto mask = static_cast<std::uint32_t>(period - 1);
    std::uint32_t hash = (x & mask) * 0x9e3779b1U + (y & mask) * 0x85ebca77U + period * 0x27d4eb2fU;
    hash = (hash ^ (hash >> 15U)) * 0x2c1b3c6dU;
    hash = (hash ^ (hash >> 13U)) * 0x297a2d39U;
    return vec2(hash >> 16U, (hash ^ (hash >> 16U)) & 0xffffU) / 32768.F - 1.F;
}

} // namespace

vec3 Dice::inBall() {
    while (true) {
        const vec3 point{between(-1, 1), between(-1, 1), between(-1, 1)};
        if (glm::dot(point, point) < 1) {
            return point;
        }
    }
}

vec3 gradientNoise(vec2 point, int period) {
    const glm::ivec2 cell = glm::floor(point);
    const vec2 f = point - vec2(cell);
    const vec2 ease = f * f * (3.F - 2.F * f);
    const auto corner = [&](int x, int y) {
        const vec2 gradient = latticeGradient(cell.x + x, cell.y + y, period);
        return vec3(glm::dot(gradient, f - vec2(x, y)), gradient);
    };
    const vec3 a = corner(0, 0);
    const vec3 b = corner(1, 0) - a;
    const vec3 c = corner(0, 1) - a;
    const vec3 d = corner(1, 1) - a - b - c;
    const vec2 easeSlope = 6.F * f * (1.F - f) * vec2(b.x + d.x * ease.y, c.x + d.x * ease.x);
    return a + b * ease.x + c * ease.y + d * ease.x * ease.y + vec3(0, easeSlope);
}

float fractalNoise(vec2 point, int octaves, int period) {
    float sum = 0;
    float weight = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += weight * gradientNoise(point, period << octave).x;
        point = point * 2.F + 0.37F;
        weight *= 0.55F;
    }
    return sum;
}

namespace {

Picture makeNoiseTile() {
    constexpr int side = 256;
    Picture tile(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const vec2 at = vec2(x, y) / float{side};
            vec3 bumps(0);
            for (int period = 8; period <= 64; period *= 2) {
                bumps += gradientNoise(at * static_cast<float>(period) + 3.3F, period);
            }
            const vec4 value(fractalNoise(at * 4.F, 6, 4), fractalNoise(at * 16.F + 5.5F, 4, 16),
                             bumps.y, bumps.z);
            tile.set(x, y, 0.5F + value * vec4(0.7F, 0.7F, 0.16F, 0.16F));
        }
    }
    return tile;
}

} // namespace

float ridgedNoise(vec2 at) {
    float sum = 0;
    float weight = 0.56F;
    vec2 slope(0);
    glm::mat2 turn(1);
    for (int octave = 0; octave < 8; ++octave) {
        const vec3 noise = gradientNoise(turn * at + 0.22F * slope + 7.3F * vec2(octave, 1));
        const float ridge = 1 - 1.9F * std::sqrt(noise.x * noise.x + 0.0004F);
        sum += weight * ridge * std::abs(ridge);
        slope -= weight * noise.x * 4 * vec2(noise.y, noise.z);
        weight *= 0.53F * glm::clamp(0.45F + sum, 0.4F, 1.F);
        turn = glm::mat2(1.6F, 1.2F, -1.2F, 1.6F) * turn;
    }
    return sum;
}

const Picture& noiseTile() {
    static const Picture tile = makeNoiseTile();
    return tile;
}

} // namespace almanac::render
