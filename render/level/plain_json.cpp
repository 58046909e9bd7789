#include "render/level/plain_json.h"

#include "render/level/gltf_file.h"
#include "render/level/json_survey.h"

#include <nlohmann/json.hpp>

namespace almanac::render {

namespace {

/// An index may be written as 1.0 or 1e0, which tinygltf would take for an absent one.
void dropPoints(nlohmann::json& value) {
    if (value.is_number_float() && isWholeNumber(value.get<double>())) {
        value = value.get<int>();
    } else if (value.is_structured()) {
        for (nlohmann::json& member : value) {
            dropPoints(member);
        }
    }
}

} // namespace

PlainJson::PlainJson(std::string_view original) {
    nlohmann::json root = nlohmann::json::parse(original);
    if (!root.is_object()) {
        throw LevelError{Gltf::tr("It is JSON, but not glTF.")};
    }
    // Neither is drawn, and tinygltf refuses an animation whose target is not a node.
    root.erase("animations");
    root.erase("cameras");
    dropPoints(root);
    for (nlohmann::json& skin : root["skins"]) {
        if (skin.is_object()) {
            // Optional in glTF, and required by tinygltf.
            skin.emplace("inverseBindMatrices", -1);
        }
    }
    for (const nlohmann::json& buffer : root["buffers"]) {
        if (buffer.contains("uri") && buffer["uri"].is_string()) {
            const auto& uri = buffer["uri"].get_ref<const std::string&>();
            if (!uri.empty() && !tinygltf::IsDataURI(uri)) {
                bufferFiles.push_back({uri, buffer.value("byteLength", std::size_t{0})});
            }
        }
    }
    text = root.dump();
}

} // namespace almanac::render
