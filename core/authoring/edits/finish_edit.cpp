#include "authoring/edits/finish_edit.h"

#include "authoring/edits/references.h"
#include "authoring/json/identity.h"

#include <algorithm>

namespace almanac::doc {

namespace {

void followRenamedLayers(const Document& before, Document& after) {
    const auto hasLayer = [](const Document& document, const std::string& layer) {
        return std::ranges::count(document.weathers, layer, layerOf) > 0;
    };
    for (const auto& [layer, now] : layersMovedTo(before, after)) {
        const auto stretched = [&name = layer](const Shared<Region>& region) {
            return region->stretches.contains(name);
        };
        if (now.size() != 1 || hasLayer(after, layer) || hasLayer(before, *now.begin()) ||
            std::ranges::none_of(after.regions, stretched)) {
            continue;
        }
        const std::string& name = *now.begin();
        relabelLayers(after, {{layer, name}});
        after.nature.layerDraws.erase(name);
        if (layerStream(after, name) != layerStream(before, layer)) {
            after.nature.layerDraws[name] = layerStream(before, layer);
        }
    }
}

} // namespace

void finishEdit(const Document& before, Document& after, Hash entropy) {
    identifyNew(before, after, entropy);
    followRenamedLayers(before, after);
}

} // namespace almanac::doc
