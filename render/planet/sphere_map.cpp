#include "render/planet/sphere_map.h"

#include "render/stage/noise.h"

#include <algorithm>
#include <future>
#include <numeric>
#include <thread>

namespace almanac::render {

namespace {

constexpr int latticeSide = 32;

float latitudeOfRow(int row, int rows) { return 90 - 180 * (row + 0.5F) / rows; }

/// Twice as far out, and turned so that no two octaves' lattices line up.
vec3 nextOctave(vec3 p) {
    return vec3(1.6F * p.y + 1.2F * p.z, -1.6F * p.x + 0.72F * p.y - 0.96F * p.z,
                -1.2F * p.x - 0.96F * p.y + 1.28F * p.z) +
           7.3F;
}

} // namespace

vec3 pointOnGlobe(float latitudeDegrees, float longitudeDegrees) {
    const vec2 angles = glm::radians(vec2(latitudeDegrees, longitudeDegrees));
    const vec2 sines = glm::sin(angles);
    const vec2 cosines = glm::cos(angles);
    return {cosines.x * sines.y, sines.x, cosines.x * cosines.y};
}

void forEachTexel(int width, const std::function<void(int, vec3)>& visit) {
    std::vector<vec3> equator(width);
    for (int x = 0; x < width; ++x) {
        equator[x] = pointOnGlobe(0, 360 * (x + 0.5F) / width - 180);
    }
    std::vector<std::future<void>> shares(std::max(std::thread::hardware_concurrency(), 1U));
    for (int first = 0; first < std::ssize(shares); ++first) {
        shares[first] = std::async(std::launch::async, [&, first] {
            for (int y = first; y < width / 2; y += static_cast<int>(shares.size())) {
                const vec3 meridian = pointOnGlobe(latitudeOfRow(y, width / 2), 0);
                for (int x = 0; x < width; ++x) {
                    visit(y * width + x, equator[x] * meridian.z + up * meridian.y);
                }
            }
        });
    }
    std::ranges::for_each(shares, &std::future<void>::get);
}

void rankByArea(std::vector<float>& map, int width) {
    constexpr int bins = 1024;
    const auto [low, high] = std::ranges::minmax(map);
    const float scale = (bins - 1) / (high - low);
    std::vector<double> below(bins + 1);
    for (int y = 0; y < width / 2; ++y) {
        const float area = std::cos(glm::radians(latitudeOfRow(y, width / 2)));
        for (int x = 0; x < width; ++x) {
            below[static_cast<int>((map[y * width + x] - low) * scale) + 1] += area;
        }
    }
    std::partial_sum(below.begin(), below.end(), below.begin());
    for (float& value : map) {
        const float place = (value - low) * scale;
        const int bin = static_cast<int>(place);
        value = static_cast<float>(glm::mix(below[bin], below[bin + 1], place - bin) / below[bins]);
    }
}

void smoothPoles(Picture& map) {
    for (int y = 0; y < map.height; ++y) {
        // The outermost rows become even, since each is one point of the sphere.
        const float squeeze = y == 0 || y == map.height - 1
                                  ? static_cast<float>(map.width)
                                  : 1 / std::cos(glm::radians(latitudeOfRow(y, map.height)));
        const int count = std::min(static_cast<int>(squeeze / 2) * 2 + 1, map.width);
        const auto first = map.pixels.begin() + y * map.width;
        const std::vector<glm::ivec4> row(first, first + (count > 1 ? map.width : 0));
        glm::ivec4 sum =
            std::accumulate(row.begin(), row.begin() + (count > 1 ? count : 0), glm::ivec4(0));
        for (int x = 0; x < std::ssize(row); ++x) {
            first[(x + count / 2) % map.width] = (sum + count / 2) / count;
            sum += row[(x + count) % map.width] - row[x];
        }
    }
}

SolidNoise::SolidNoise(Hash seed) : m_lattice(latticeSide * latticeSide * latticeSide) {
    Dice dice(seed);
    for (vec4& node : m_lattice) {
        node = 2.F * vec4{dice.unit(), dice.unit(), dice.unit(), dice.unit()} - 1.F;
    }
}

vec4 SolidNoise::at(vec3 point) const {
    // Far from the origin, truncation is the floor.
    const vec3 shifted = point + 2048.F;
    const glm::ivec3 cell(shifted);
    const vec3 f = shifted - vec3(cell);
    const vec3 ease = f * f * (3.F - 2.F * f);
    constexpr glm::ivec3 strides(1, latticeSide, latticeSide * latticeSide);
    const glm::ivec3 low = (cell & (latticeSide - 1)) * strides;
    const glm::ivec3 high = ((cell + 1) & (latticeSide - 1)) * strides;
    const auto between = [](vec4 a, vec4 b, float share) { return a + (b - a) * share; };
    const auto row = [&](int start) {
        return between(m_lattice[start + low.x], m_lattice[start + high.x], ease.x);
    };
    return between(between(row(low.y + low.z), row(high.y + low.z), ease.y),
                   between(row(low.y + high.z), row(high.y + high.z), ease.y), ease.z);
}

vec4 SolidNoise::fractal(vec3 point, int octaves, float gain) const {
    vec4 sum(0);
    float weight = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += weight * at(point);
        point = nextOctave(point);
        weight *= gain;
    }
    return sum;
}

vec4 SolidNoise::ridges(vec3 point, int octaves) const {
    vec4 sum(0);
    vec4 weight(1);
    for (int octave = 0; octave < octaves; ++octave) {
        const vec4 crest = 1.F - glm::abs(at(point));
        sum += weight * crest * crest;
        point = nextOctave(point);
        weight *= 0.3F + 0.4F * crest;
    }
    return sum;
}

} // namespace almanac::render
