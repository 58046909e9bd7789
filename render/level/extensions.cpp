#include "render/level/extensions.h"

#include <algorithm>
#include <array>

namespace almanac::render {

namespace {

/// A name that ends with an underscore stands for all that start so.
constexpr auto drawableExtensions = std::to_array<std::string_view>({
    // These are read.
    "EXT_mesh_gpu_instancing",
    "KHR_lights_punctual",
    "KHR_mesh_quantization",
    "KHR_node_visibility",
    "KHR_texture_transform",
    // Those of materials that are not read refine a look whose base colour stays as it is.
    "EXT_materials_",
    "KHR_materials_",
    "MSFT_packing_",
    // A texture in one of these formats is refused only if it would be drawn.
    "EXT_texture_avif",
    "EXT_texture_webp",
    "KHR_texture_basisu",
    "MSFT_texture_dds",
    // The level is shown at rest and at its finest, in the climate's own light.
    "EXT_lights_",
    "KHR_animation_pointer",
    "KHR_interactivity",
    "KHR_node_hoverability",
    "KHR_node_selectability",
    "MSFT_lod",
    // Sound, physics and metadata.
    "EXT_instance_features",
    "EXT_mesh_features",
    "EXT_mesh_manifold",
    "EXT_structural_metadata",
    "GODOT_single_root",
    "KHR_audio",
    "KHR_audio_",
    "KHR_collision_shapes",
    "KHR_implicit_shapes",
    "KHR_physics_",
    "KHR_xmp",
    "KHR_xmp_",
    "MSFT_audio_emitter",
    "OMI_physics_",
});

const tinygltf::Value noValue;

} // namespace

bool canDrawWith(std::string_view extension) {
    return std::ranges::any_of(drawableExtensions, [&](std::string_view name) {
        return name.ends_with('_') ? extension.starts_with(name) : extension == name;
    });
}

const tinygltf::Value& memberOf(const tinygltf::Value& object, const char* key) {
    return object.IsObject() ? object.Get(key) : noValue;
}

const tinygltf::Value& extensionOf(const tinygltf::ExtensionMap& extensions, const char* name,
                                   const char* key) {
    const auto found = extensions.find(name);
    return found == extensions.end() ? noValue : memberOf(found->second, key);
}

} // namespace almanac::render
