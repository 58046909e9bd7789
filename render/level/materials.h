#pragma once

#include "render/level/gltf_file.h"
#include "render/stage/mesh.h"

namespace almanac::render {

/// How a texture is laid on a mesh.
struct TextureLayout {
    int uvSet = 0;
    glm::mat3 uvTransform{1};
    int sampling = 0; ///< As shaders/lib/level.glsl reads it.
};

/// What is kept of a glTF material.
struct Look {
    enum class Alpha : std::uint8_t { Opaque, Mask, Blend };

    vec4 color{1}; ///< A mask's alpha is scaled so that the cut lies at a half.
    float roughness = 0.85F;
    Alpha alpha = Alpha::Opaque;
    float transmission = 0; ///< The share of the light that passes through, tinted by the colour.
    bool isDoubleSided = false;
    int image = -1;
    int transmissionImage = -1; ///< Its red multiplies the transmission.
    TextureLayout texture{};    ///< Of both images.
    bool hasTwoLayouts = false; ///< The file lays the two out differently.

    bool isSeeThrough() const { return alpha == Alpha::Blend || transmission > 0; }
};

/// -1 gives the default material. These throw a LevelError.
Look lookOf(const tinygltf::Model& model, int material);

/// As it is encoded, and scaled down to fit the side.
Picture decodeImage(const Gltf& gltf, int image, bool keepAlpha, int largestSide);

} // namespace almanac::render
