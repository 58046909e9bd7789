#include "render/sky/cloud_noise.h"

#include "render/stage/noise.h"

#include <algorithm>
#include <numeric>

namespace almanac::render {

namespace {

constexpr int volumeSide = 64;

using Volume = std::vector<float>;

int voxel(int x, int y, int z) {
    constexpr int mask = volumeSide - 1;
    return ((z & mask) * volumeSide + (y & mask)) * volumeSide + (x & mask);
}

/// Worley noise, inverted: round lumps, about `cells` to a side.
void addLumps(Volume& volume, int cells, float weight, Dice& dice) {
    const float size = static_cast<float>(volumeSide) / cells;
    const int reach = static_cast<int>(size) + 1;
    Volume nearest(volume.size(), size * size);
    for (int cell = 0; cell < cells * cells * cells; ++cell) {
        const vec3 corner(cell % cells, cell / cells % cells, cell / cells / cells);
        const vec3 center = (corner + vec3{dice.unit(), dice.unit(), dice.unit()}) * size;
        const glm::ivec3 middle(center);
        for (int z = middle.z - reach; z <= middle.z + reach; ++z) {
            for (int y = middle.y - reach; y <= middle.y + reach; ++y) {
                for (int x = middle.x - reach; x <= middle.x + reach; ++x) {
                    const vec3 offset = vec3(x, y, z) - center;
                    float& least = nearest[voxel(x, y, z)];
                    least = std::min(least, glm::dot(offset, offset));
                }
            }
        }
    }
    for (std::size_t i = 0; i < volume.size(); ++i) {
        volume[i] -= weight * std::sqrt(nearest[i]) / size;
    }
}

/// Three octaves, around a half.
Volume billows(int cells, Hash seed) {
    Dice dice(seed);
    Volume volume(volumeSide * volumeSide * volumeSide);
    addLumps(volume, cells, 0.75F, dice);
    addLumps(volume, cells * 2 + 1, 0.42F, dice);
    addLumps(volume, cells * 4 + 3, 0.22F, dice);
    const double mean = std::accumulate(volume.begin(), volume.end(), 0.0) / volume.size();
    for (float& value : volume) {
        value += static_cast<float>(0.5 - mean);
    }
    return volume;
}

Picture makeCloudNoise() {
    constexpr int slice = volumeSide + 2;
    const Volume shape = billows(4, 1);
    const Volume detail = billows(4, 2);
    Picture atlas(8 * slice, 8 * slice);
    for (int y = 0; y < atlas.height; ++y) {
        for (int x = 0; x < atlas.width; ++x) {
            const int z = y / slice * 8 + x / slice;
            const int here = voxel(x % slice - 1, y % slice - 1, z);
            const int next = voxel(x % slice - 1, y % slice - 1, z + 1);
            atlas.set(x, y, {shape[here], shape[next], detail[here], detail[next]});
        }
    }
    return atlas;
}

} // namespace

const Picture& cloudNoise() {
    static const Picture atlas = makeCloudNoise();
    return atlas;
}

} // namespace almanac::render
