#pragma once

#include "authoring/edits/items.h"
#include "authoring/text/condition_tokens.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace almanac::doc {

/// Passes every name in an item through a function, which gives the name to use instead, or an
/// empty one to drop the mention. A value's name comes as a CustomValue's, whatever it names.
class Relinker {
public:
    using Mapping = std::function<std::string(const Item& named)>;

    explicit Relinker(Mapping mapping) : m_mapping(std::move(mapping)) {}

    void operator()(Region& region) const {
        one(ItemKind::Region, region.like);
        keys(ItemKind::CustomValue, region.climate);
        keys(ItemKind::CustomValue, region.airMasses);
        keys(ItemKind::CustomValue, region.catchUp);
        keys(ItemKind::CustomValue, region.limits);
        keys(ItemKind::Weather, region.chances);
        for (auto* curves : {&region.climate, &region.chances}) {
            keepThose(*curves, [this](Curve& curve) { return follow(curve); });
        }
    }

    void operator()(Weather& weather) const {
        keys(ItemKind::CustomValue, weather.effects);
        keepThose(weather.effects, [this](Effect& effect) {
            const bool hadSteps = !effect.steps.empty();
            keepThose(effect.steps, [this](Amount& amount) {
                auto* curve = std::get_if<Curve>(&amount);
                return curve == nullptr || follow(*curve);
            });
            return !hadSteps || !effect.steps.empty();
        });
        weathers(weather.during);
        weathers(weather.notDuring);
        weathers(weather.after);
        if (!expression(weather.when)) {
            weather.when.clear();
        }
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

    void operator()(Parameter& /*parameter*/) const {}

    void operator()(Response& response) const {
        response.input = channel(response.input);
        expression(response.formula);
    }

    /// False if something that it names is gone.
    bool follow(Target& target) const {
        const std::size_t setCount = target.set.size();
        keys(ItemKind::CustomValue, target.set);
        bool whole = expression(target.of);
        whole = expression(target.among) && whole && target.set.size() == setCount;
        const bool placed = !target.region.empty();
        one(ItemKind::Region, target.region);
        return whole && placed != target.region.empty();
    }

    void follow(Marker& marker) const {
        if (marker.review) {
            keys(ItemKind::CustomValue, marker.review->set);
        }
    }

    /// A bake's columns and parameters. One that is gone stays, for the export to report.
    void follow(ExportOutput& output) const {
        for (std::string& option : output.options) {
            if (!option.starts_with("columns=") && !option.starts_with("set=")) {
                continue;
            }
            for (std::size_t at = option.find('='); at < option.size();) {
                const std::size_t start =
                    std::min(option.find_first_not_of(' ', at + 1), option.size());
                at = std::min(option.find(',', start), option.size());
                const std::size_t stop = std::min(option.find('=', start), at);
                const std::size_t end = std::max(option.find_last_not_of(' ', stop - 1) + 1, start);
                if (const auto name = column(option.substr(start, end - start))) {
                    option.replace(start, end - start, *name);
                    at = at - end + start + name->size();
                }
            }
        }
    }

private:
    /// As against "almanac.r", which is a part of a project's own colour.
    static bool isYieldedName(std::string_view name) {
        return name.starts_with(yieldedPrefix) && name.size() > yieldedPrefix.size() + 1;
    }

    /// `keeps` may change each entry's value.
    template <class Map, class Keeps> static void keepThose(Map& map, Keeps keeps) {
        for (auto entry = map.begin(); entry != map.end();) {
            entry = keeps(entry->second) ? std::next(entry) : map.erase(entry);
        }
    }

    /// False if it had nothing but tracks of parameters that are gone.
    bool follow(Curve& curve) const {
        const bool wasEmpty = curve.empty();
        keys(ItemKind::CustomValue, curve.by);
        return wasEmpty || !curve.empty();
    }

    /// False if something that it names is gone.
    bool expression(std::string& text) const {
        bool whole = true;
        text = renameInCondition(text, [&](const std::string& name) {
            const std::optional<std::string> renamed = column(name);
            whole = whole && renamed;
            return renamed.value_or(name);
        });
        return whole;
    }

    /// A channel's or a weather's name, as conditions and bakes spell it. None if it is gone.
    std::optional<std::string> column(const std::string& name) const {
        const bool weather = name.starts_with(weatherPrefix);
        const std::string id =
            weather ? m_mapping({ItemKind::Weather, name.substr(weatherPrefix.size())})
                    : channel(name);
        if (id.empty() || id.starts_with('.')) {
            return std::nullopt;
        }
        return weather ? std::string(weatherPrefix) + id : id;
    }

    std::string channel(const std::string& name) const {
        const std::size_t start = isYieldedName(name) ? yieldedPrefix.size() : 0;
        const std::size_t dot = std::min(name.find('.', start), name.size());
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

} // namespace almanac::doc
