#include "authoring/edits/references.h"

#include "authoring/text/condition_tokens.h"
#include "authoring/text/text.h"
#include "authoring/validate/validate.h"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

namespace almanac::doc {

namespace {

/// Passes every name in an item through a function, which gives the name to use instead, or an
/// empty one to drop the mention. A value's name comes as a CustomValue's, whatever it names.
class Relinker {
public:
    using Mapping = std::function<std::string(const Item& named)>;

    explicit Relinker(Mapping mapping) : m_mapping(std::move(mapping)) {}

    void operator()(Region& region) const {
        keys(ItemKind::CustomValue, region.climate);
        keys(ItemKind::CustomValue, region.airMasses);
        keys(ItemKind::CustomValue, region.catchUp);
        keys(ItemKind::CustomValue, region.limits);
        keys(ItemKind::Weather, region.chances);
    }

    void operator()(Weather& weather) const {
        keys(ItemKind::CustomValue, weather.effects);
        weathers(weather.during);
    }

    void operator()(Timeline& timeline) const {
        if (!timeline.region.empty()) {
            one(ItemKind::Region, timeline.region);
            timeline.muted = timeline.muted || timeline.region.empty();
        }
        for (Clip& clip : timeline.clips) {
            keys(ItemKind::CustomValue, clip.effects);
            one(ItemKind::Weather, clip.force);
            weathers(clip.forbid);
        }
    }

    void operator()(CustomValue& /*value*/) const {}
    void operator()(WaterBody& /*body*/) const {}
    void operator()(Whirlpool& /*whirlpool*/) const {}

    void operator()(Response& response) const { response.input = channel(response.input); }

    /// False if something that it names is gone.
    bool follow(Target& target) const {
        bool whole = true;
        const auto rename = [&](const std::string& name) {
            const bool weather = name.starts_with(weatherPrefix);
            std::string id = weather
                                 ? m_mapping({ItemKind::Weather, name.substr(weatherPrefix.size())})
                                 : channel(name);
            whole = whole && !id.empty() && !id.starts_with('.');
            return weather ? std::string(weatherPrefix) + id : id;
        };
        target.of = renameInCondition(target.of, rename);
        target.among = renameInCondition(target.among, rename);
        const bool placed = !target.region.empty();
        one(ItemKind::Region, target.region);
        return whole && placed != target.region.empty();
    }

private:
    std::string channel(const std::string& name) const {
        const std::size_t dot = std::min(name.find('.'), name.size());
        std::string value = name.substr(0, dot);
        one(ItemKind::CustomValue, value);
        return value + name.substr(dot);
    }

    void one(ItemKind kind, std::string& name) const {
        if (!name.empty()) {
            name = m_mapping({kind, name});
        }
    }

    void weathers(std::vector<std::string>& names) const {
        for (std::string& name : names) {
            one(ItemKind::Weather, name);
        }
        std::erase(names, "");
    }

    template <class Map> void keys(ItemKind kind, Map& map) const {
        Map relinked;
        while (!map.empty()) {
            auto node = map.extract(map.begin());
            one(kind, node.key());
            if (!node.key().empty()) {
                relinked.insert(std::move(node));
            }
        }
        map = std::move(relinked);
    }

    Mapping m_mapping;
};

Item resolved(const Document& document, Item named) {
    if (named.kind == ItemKind::CustomValue && findById(document.responses, named.id)) {
        named.kind = ItemKind::Response;
    }
    return named;
}

/// Makes what names any of the items name `id` instead, or nothing if that is empty.
void retarget(Document& document, const std::vector<Item>& items, const std::string& id) {
    const std::set<Item> targets(items.begin(), items.end());
    const Relinker relink([&](const Item& named) {
        return targets.contains(resolved(document, named)) ? id : named.id;
    });
    for (const Item& dependent : dependentsOf(document, items)) {
        ItemContent content = contentOf(document, dependent);
        std::visit(relink, content);
        replaceItem(document, dependent, std::move(content));
    }
    for (Target& target : std::exchange(document.targets, {})) {
        if (relink.follow(target)) {
            document.targets.push_back(std::move(target));
        }
    }
}

/// A weather with no layer has one named after it. `id` is empty when the weather goes.
void followLayer(Document& document, const Weather& weather, const std::string& id) {
    const std::string& layer = layerOf(weather);
    const bool stays = std::ranges::any_of(document.weathers, [&](const Weather& other) {
        return other.id != weather.id && layerOf(other) == layer;
    });
    if (stays || (!id.empty() && !weather.layer.empty())) {
        return;
    }
    for (Shared<Region>& region : document.regions) {
        if (region->stretches.contains(layer)) {
            auto& stretches = region.edit().stretches;
            const double share = stretches.extract(layer).mapped();
            if (!id.empty()) {
                stretches[id] = share;
            }
        }
    }
}

/// Empty stands for the new id.
std::string streamAfterRename(const Document& document, const Weather& weather,
                              const std::string& id) {
    const bool hasSpells = std::ranges::any_of(
        document.regions, [&](const auto& region) { return region->chances.contains(id); });
    const bool isNew = isUnchosenId(weather.id) && isUnchosenId(streamOf(weather)) && !hasSpells;
    const bool isIdFree = std::ranges::count(document.weathers, id, streamOf) == 0;
    return streamOf(weather) == id || (isNew && isIdFree) ? std::string() : streamOf(weather);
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

std::optional<Problem> renameItem(Document& document, const Item& item, const std::string& id) {
    if (id == item.id) {
        return std::nullopt;
    }
    if (auto problem = idProblem(id)) {
        return problem;
    }
    if (idTaken(document, item.kind, id)) {
        return Problem{"", inQuotes(id) + " is taken.", "Choose another id."};
    }
    retarget(document, {item}, id);
    ItemContent content = contentOf(document, item);
    if (auto* weather = std::get_if<Weather>(&content)) {
        followLayer(document, *weather, id);
        weather->draws = streamAfterRename(document, *weather, id);
    }
    idOf(content) = id;
    replaceItem(document, item, std::move(content));
    return std::nullopt;
}

void removeItems(Document& document, std::vector<Item> items) {
    for (const Item& dependent : dependentsOf(document, items)) {
        if (dependent.kind == ItemKind::Response) {
            items.push_back(dependent);
        }
    }
    retarget(document, items, {});
    for (const Item& item : items) {
        if (item.kind == ItemKind::Weather) {
            followLayer(document, *findById(document.weathers, item.id), {});
        }
        eraseItem(document, item);
    }
}

} // namespace almanac::doc
