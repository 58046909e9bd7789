#include "authoring/edits/transfer.h"

#include "authoring/edits/references.h"
#include "authoring/edits/refit.h"

#include <algorithm>
#include <set>

namespace almanac::doc {

namespace {

void dropForeignStretches(Region& region, const std::set<std::string>& layers) {
    std::erase_if(region.stretches,
                  [&](const auto& entry) { return !layers.contains(entry.first); });
}

} // namespace

Document extractItems(const Document& document, std::span<const Item> items) {
    std::set<Item> kept(items.begin(), items.end());
    for (std::vector<Item> open(items.begin(), items.end()); !open.empty();) {
        const Item next = open.back();
        open.pop_back();
        for (const Item& named : referencesOf(document, next)) {
            if (kept.insert(named).second) {
                open.push_back(named);
            }
        }
    }
    Document part{.space = document.space, .planet = document.planet};
    for (const Item& item : allItems(document)) {
        if (kept.contains(item)) {
            insertItem(part, contentOf(document, item));
        }
    }
    return part;
}

std::vector<Item> pasteItems(Document& document, Document source, std::span<const Item> chosen) {
    changePlanet(source, document.planet);
    changeSpace(source, document.space);

    std::vector<Item> pasted;
    for (Item item : chosen) {
        if (!hasItem(source, item)) {
            continue;
        }
        if (idTaken(document, item.kind, item.id)) {
            const std::string id = freeId(item.id, [&](const std::string& tried) {
                return idTaken(document, item.kind, tried) || idTaken(source, item.kind, tried);
            });
            if (renameItem(source, item, id)) {
                continue;
            }
            item.id = id;
            if (item.kind == ItemKind::Weather) {
                findById(source.weathers, id)->draws.clear();
            }
        }
        pasted.push_back(std::move(item));
    }

    // Regions come last, when it is known which layers there are.
    std::set<std::string> layers;
    for (const ItemKind kind :
         {ItemKind::CustomValue, ItemKind::Response, ItemKind::Weather, ItemKind::Timeline,
          ItemKind::Water, ItemKind::Whirlpool, ItemKind::Region}) {
        for (const Weather& weather : document.weathers) {
            layers.insert(layerOf(weather));
        }
        for (const std::string& id : itemIds(source, kind)) {
            ItemContent content = contentOf(source, {kind, id});
            if (auto* region = std::get_if<Region>(&content)) {
                dropForeignStretches(*region, layers);
            }
            if (!idTaken(document, kind, id)) {
                insertItem(document, std::move(content));
            }
        }
    }
    return pasted;
}

void absorbRegion(Document& document, const std::string& id, const std::string& otherId) {
    Region other = *findRegion(document, otherId);
    removeItems(document, {{ItemKind::Region, otherId}});
    Region& region = *editRegion(document, id);
    const auto take = [&](auto member) {
        (other.*member).merge(region.*member);
        region.*member = std::move(other.*member);
    };
    take(&Region::climate);
    take(&Region::chances);
    take(&Region::airMasses);
    take(&Region::stretches);
    take(&Region::settings);
}

} // namespace almanac::doc
