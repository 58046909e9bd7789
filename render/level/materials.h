#pragma once

#include "render/level/gltf_file.h"
#include "render/stage/mesh.h"

namespace almanac::render {

/// What is kept of a glTF material.
struct Look {
    /// Its alpha is scaled so that the cut lies at a half.
    vec4 color{1};
    float roughness = 0.85F;
    int image = -1;
    bool isCutOut = false;
    bool isGlass = false; ///< Too clear to be drawn, though it keeps the rain off.
    int uvSet = 0;
    glm::mat3 uvTransform{1};
    int sampling = 0; ///< As shaders/lib/level.glsl reads it.
};

/// -1 gives the default material. These throw a LevelError.
Look lookOf(const tinygltf::Model& model, int material);

/// In sRGB, and scaled down to fit the side. -1 gives one white texel.
Picture decodeImage(const Gltf& gltf, int image, bool keepAlpha, int largestSide);

} // namespace almanac::render
