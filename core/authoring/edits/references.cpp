#include "authoring/edits/references.h"

#include "authoring/edits/likes.h"
#include "authoring/edits/relinker.h"
#include "authoring/edits/yielded_names.h"
#include "authoring/json/identity.h"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

namespace almanac::doc {

namespace {

Item resolved(const Document& document, Item named) {
    if (named.kind == ItemKind::CustomValue && findById(document.responses, named.id)) {
        named.kind = ItemKind::Response;
    } else if (named.kind == ItemKind::CustomValue && findById(document.parameters, named.id)) {
        named.kind = ItemKind::Parameter;
    }
    return named;
}

/// Makes what names any of the items name its new id instead, or nothing if that is empty.
void retarget(Document& document, const Relabelling& ids) {
    bool touched = false;
    const Relinker relink([&](const Item& named) {
        const auto found = ids.find(resolved(document, named));
        touched = touched || found != ids.end();
        return found != ids.end() ? found->second : named.id;
    });
    for (Shared<Region>& region : document.regions) {
        Region relinked = *region;
        if (relink(relinked); std::exchange(touched, false)) {
            region = std::move(relinked);
        }
    }
    std::ranges::for_each(document.weathers, relink);
    std::ranges::for_each(document.timelines, relink);
    std::ranges::for_each(document.responses, relink);
    for (ExportOutput& output : document.exports.outputs) {
        relink.follow(output);
    }
    for (Marker& marker : document.preview.markers) {
        relink.follow(marker);
    }
    for (Target& target : std::exchange(document.targets, {})) {
        if (relink.follow(target)) {
            document.targets.push_back(std::move(target));
        }
    }
}

/// Adds the new names of the built-in values whose names items give up or take.
Relabelling withBuiltIns(const Document& document, Relabelling ids) {
    const OwnNames before = ownNames(document);
    OwnNames after = before;
    for (const auto& [item, id] : ids) {
        if (isValueKind(item.kind)) {
            after.erase(item.id);
        }
    }
    for (const auto& [item, id] : ids) {
        if (isValueKind(item.kind) && hasItem(document, item)) {
            after.insert(id);
        }
    }
    for (const auto& [name, now] : builtInRenaming(before, after)) {
        ids.emplace(Item{ItemKind::CustomValue, name}, now);
    }
    return ids;
}

/// Whether a weather's layer has no other.
bool isAlone(const Document& document, const Weather& weather) {
    return std::ranges::count(document.weathers, layerOf(weather), layerOf) == 1;
}

} // namespace

std::vector<Item> referencesOf(const Document& document, const Item& item) {
    std::set<Item> found;
    ItemContent content = contentOf(document, item);
    std::visit(Relinker([&](const Item& named) {
                   if (Item target = resolved(document, named); hasItem(document, target)) {
                       found.insert(std::move(target));
                   }
                   return named.id;
               }),
               content);
    return {found.begin(), found.end()};
}

std::vector<Item> dependentsOf(const Document& document, const std::vector<Item>& items) {
    std::set<Item> named(items.begin(), items.end());
    std::vector<Item> found;
    // A response reads only earlier ones, so one pass follows a chain of them.
    for (const Item& other : allItems(document)) {
        const auto isNamed = [&](const Item& target) { return named.contains(target); };
        if (!isNamed(other) && std::ranges::any_of(referencesOf(document, other), isNamed)) {
            found.push_back(other);
            if (other.kind == ItemKind::Response) {
                named.insert(other);
            }
        }
    }
    return found;
}

void respellValues(Document& document, const ValueRenaming& names) {
    Relabelling ids;
    for (const auto& [name, now] : names) {
        ids[resolved(document, {ItemKind::CustomValue, name})] = now;
    }
    if (!ids.empty()) {
        retarget(document, ids);
    }
}

void relabelLayers(Document& document, const std::map<std::string, std::string>& names) {
    const auto isRelabelled = [&](const auto& entry) { return names.contains(entry.first); };
    const auto relabel = [&](auto& byLayer) {
        for (auto& [layer, value] : std::exchange(byLayer, {})) {
            const auto name = names.find(layer);
            if (name == names.end()) {
                byLayer.emplace(layer, value);
            } else if (!name->second.empty()) {
                byLayer[name->second] = value;
            }
        }
    };
    relabel(document.nature.layerDraws);
    for (Shared<Region>& region : document.regions) {
        if (std::ranges::any_of(region->stretches, isRelabelled)) {
            relabel(region.edit().stretches);
        }
    }
}

void relabelItems(Document& document, const Relabelling& ids) {
    if (ids.empty()) {
        return;
    }
    // A weather with no layer has one that is named after it.
    std::map<std::string, std::string> layers;
    for (const Weather& weather : document.weathers) {
        if (const auto id = ids.find({ItemKind::Weather, weather.id});
            id != ids.end() && weather.layer.empty() && isAlone(document, weather)) {
            layers[weather.id] = id->second;
        }
    }
    relabelLayers(document, layers);
    retarget(document, withBuiltIns(document, ids));
    forEachList([&](const Location& list, auto listIn) {
        const std::optional<ItemKind> kind = kindListedAt(list);
        for (auto& item : listIn(document)) {
            if constexpr (requires { viewed(item).id; }) {
                if (const auto id = kind ? ids.find({*kind, viewed(item).id}) : ids.end();
                    id != ids.end()) {
                    edited(item).id = id->second;
                }
            }
        }
    });
    sortRegions(document);
}

std::map<std::string, std::set<std::string>> layersMovedTo(const Document& before,
                                                           const Document& after) {
    const auto survivors = byUid(after.weathers);
    std::map<std::string, std::set<std::string>> moved;
    for (const Weather& weather : before.weathers) {
        if (const Weather* now = itemAt(survivors, weather.uid.text)) {
            moved[layerOf(weather)].insert(layerOf(*now));
        }
    }
    return moved;
}

void removeItems(Document& document, std::vector<Item> items) {
    for (const Item& dependent : dependentsOf(document, items)) {
        if (dependent.kind == ItemKind::Response) {
            items.push_back(dependent);
        }
    }
    Relabelling gone;
    std::set<std::string> regions;
    for (const Item& item : items) {
        gone[item] = {};
        if (item.kind == ItemKind::Region) {
            regions.insert(item.id);
        }
    }
    releaseLikes(document, regions);
    retarget(document, withBuiltIns(document, gone));
    for (const Item& item : items) {
        const Weather* weather =
            item.kind == ItemKind::Weather ? findById(document.weathers, item.id) : nullptr;
        if (weather != nullptr && isAlone(document, *weather)) {
            relabelLayers(document, {{layerOf(*weather), ""}});
        }
        eraseItem(document, item);
    }
}

} // namespace almanac::doc
