#pragma once

#include "authoring/compile/compile.h"
#include "authoring/edits/references.h"
#include "authoring/edits/refit.h"
#include "authoring/fields/fields.h"
#include "authoring/json/identity.h"
#include "editor_ui/graph/timeline_times.h"
#include "editor_ui/timeline/clip_edits.h"

#include <rapidcheck.h>

/// What a designer does in one go, made of the functions that the panels call. A gesture finds its
/// items by uid, so that it can be made again in another version of the project, and does nothing
/// where they are gone. For use inside a RapidCheck property.
namespace almanac::editor::testing {

struct Gesture {
    std::string name;
    std::vector<Workspace::Edit> steps;
};

/// A property seeds this once: a case of a hundred numbers could not be shrunk or read.
inline Hash dice = 0;

inline int anyBelow(int count) { return static_cast<int>((dice = mix(dice, 0)) % count); }

template <class List> const auto& anyOf(const List& list) {
    RC_PRE(!list.empty());
    return list[anyBelow(static_cast<int>(list.size()))];
}

inline std::string uidOfItem(const doc::Document& document, const doc::Item& item) {
    return std::visit([](const auto& content) { return content.uid.text; },
                      doc::contentOf(document, item));
}

using ItemEdit = std::function<void(doc::Document&, const doc::Item&)>;

inline Workspace::Edit onItem(const doc::Document& seen, const doc::Item& item,
                              const ItemEdit& edit) {
    return [uid = uidOfItem(seen, item), kind = item.kind, edit](doc::Document& document) {
        for (const std::string& id : doc::itemIds(document, kind)) {
            if (uidOfItem(document, {kind, id}) == uid) {
                edit(document, {kind, id});
                return;
            }
        }
    };
}

inline doc::Item anyItem(const doc::Document& seen, doc::ItemKind kind) {
    return {kind, anyOf(doc::itemIds(seen, kind))};
}

/// Sets one plain field, as the inspector does.
template <class T> std::function<void(T&)> anyFieldEdit(const doc::Document& seen) {
    std::vector<doc::Field<T>> fields;
    std::ranges::copy_if(doc::fieldsOf<T>(), std::back_inserter(fields), [](const auto& field) {
        const doc::FieldValue value = field.fallback();
        return std::holds_alternative<double>(value) || std::holds_alternative<bool>(value) ||
               std::holds_alternative<int>(value);
    });
    const doc::Field<T> field = anyOf(fields);
    const doc::Range allowed = doc::allowedRange(field, seen);
    const double number = std::clamp<double>(anyBelow(9), allowed.low, allowed.high);
    doc::FieldValue value = field.fallback();
    std::visit(
        [&]<class V>(V& typed) {
            if constexpr (std::is_arithmetic_v<V>) {
                typed = static_cast<V>(number);
            }
        },
        value);
    return [=](T& owner) { field.set(owner, value); };
}

template <class T> Gesture fieldGesture(const doc::Document& seen, doc::ItemKind kind) {
    const doc::Item item = anyItem(seen, kind);
    return {"set a field of " + item.id,
            {onItem(seen, item, [edit = anyFieldEdit<T>(seen)](auto& document, const auto& it) {
                doc::ItemContent content = doc::contentOf(document, it);
                edit(std::get<T>(content));
                doc::replaceItem(document, it, content);
            })}};
}

inline Gesture outlinerGesture(const doc::Document& seen) {
    const doc::Item item = anyOf(doc::allItems(seen));
    const std::string name = anyOf(std::vector<std::string>{"ash", "bog", "rain", "fen", "raid"});
    const auto rename = [=](doc::Document& document, const doc::Item& it) {
        std::ignore = doc::renameItem(document, it, name);
    };
    const auto remove = [](auto& document, const doc::Item& it) {
        doc::removeItems(document, {it});
    };
    const auto addNamesake = [=](doc::Document& document) {
        const std::array<doc::ItemContent, doc::itemKinds.size()> fresh{
            doc::Region{item.id, 50},
            doc::Weather{item.id},
            doc::Timeline{item.id},
            doc::CustomValue{item.id},
            doc::Response{item.id, "fog", {{0, 1.0}}},
            doc::WaterBody{.id = item.id, .outline = {{0, 0}, {9, 0}, {0, 9}}},
            doc::Whirlpool{item.id}};
        doc::insertItem(document, fresh[static_cast<std::size_t>(item.kind)]);
    };
    const auto step = [&](const ItemEdit& edit) { return onItem(seen, item, edit); };
    return anyOf(std::vector<Gesture>{
        {"rename " + item.id + " to " + name, {step(rename)}},
        {"rename " + item.id + " to " + name + " and reuse its id", {step(rename), addNamesake}},
        {"remove " + item.id, {step(remove)}},
        {"replace " + item.id, {step(remove), addNamesake}},
        {"add another " + item.id, {addNamesake}},
        {"duplicate " + item.id, {step([](auto& to, auto& it) { doc::duplicateItem(to, it); })}},
        {"move " + item.id + " to the front",
         {step([](auto& to, auto& it) { doc::moveItem(to, it, 0); })}}});
}

inline Gesture climateGesture(const doc::Document& seen) {
    const doc::Item region = anyItem(seen, doc::ItemKind::Region);
    const doc::Item weather = anyItem(seen, doc::ItemKind::Weather);
    const double amount = anyBelow(10) / 10.0;
    const double at = anyBelow(4);
    const auto inRegion = [&](const std::function<void(doc::Region&)>& edit) {
        return onItem(seen, region, [=](auto& to, auto& it) { edit(*doc::editRegion(to, it.id)); });
    };
    const auto withWeather =
        [&](const std::function<void(doc::Region&, const doc::Weather&)>& edit) {
            return onItem(seen, weather, [=, seen = seen](doc::Document& to, const doc::Item& one) {
                onItem(seen, region, [&](auto&, const doc::Item& it) {
                    edit(*doc::editRegion(to, it.id), *doc::findById(to.weathers, one.id));
                })(to);
            });
        };
    const auto addKey = [&](doc::Track doc::Curve::* part, double x) {
        return inRegion([=](doc::Region& it) {
            doc::Track& keys = it.climate["temperature"].*part;
            std::erase_if(keys, [=](const doc::Key& key) { return key.x == x; });
            keys.insert(std::ranges::lower_bound(keys, x, {}, &doc::Key::x), {x, amount});
        });
    };
    const std::string layer = doc::layerOf(*doc::findById(seen.weathers, weather.id));
    std::set<std::string> members;
    for (const doc::Weather& one : seen.weathers) {
        members.insert(doc::layerOf(one) == layer ? one.uid.text : "");
    }
    const std::string in = " in " + region.id;
    return anyOf(std::vector<Gesture>{
        {"set humidity" + in,
         {inRegion([=](auto& it) { it.climate["humidity"] = {doc::flatTrack(amount)}; })}},
        {"add a year key" + in, {addKey(&doc::Curve::year, 10 + 40 * at)}},
        {"add a day key" + in, {addKey(&doc::Curve::day, 3600 + 7200 * at)}},
        {"inherit temperature" + in, {inRegion([](auto& it) { it.climate.erase("temperature"); })}},
        {"move the shape" + in, {inRegion([=](auto& it) { it.shape = Sphere{{at, 0, 0}, 50}; })}},
        {"set the chance of " + weather.id + in, {withWeather([=](auto& it, auto& one) {
             it.chances[one.id] = {doc::flatTrack(amount)};
         })}},
        {"set the stretches of " + weather.id + in,
         {withWeather([](auto& it, auto& one) { it.stretches[doc::layerOf(one)] = 0.5; })}},
        {"rename the layer " + layer, {[=](doc::Document& to) {
             for (doc::Weather& one : to.weathers) {
                 one.layer = members.contains(one.uid.text) ? layer + "_too" : one.layer;
             }
         }}}});
}

inline Gesture clipGesture(const doc::Document& seen, const WallClock& clock) {
    const doc::Item timeline = anyItem(seen, doc::ItemKind::Timeline);
    const doc::Clip& chosen = anyOf(doc::findById(seen.timelines, timeline.id)->clips);
    const double ms = (anyBelow(9) - 4) * 600'000.0;
    const doc::Clip added{.at = 1.0 * anyBelow(90'000), .effects = {{"hail", {{{Op::Set, 2.0}}}}}};
    const auto onClip = [&](const std::function<void(doc::Document&, const ClipId&)>& edit) {
        return onItem(seen, timeline, [edit, uid = chosen.uid.text](auto& to, const doc::Item& it) {
            const std::vector<doc::Clip>& clips = doc::findById(to.timelines, it.id)->clips;
            if (const auto found = std::ranges::find(clips, uid, doc::uidOf<doc::Clip>);
                found != clips.end()) {
                edit(to, {it.id, static_cast<std::size_t>(found - clips.begin())});
            }
        });
    };
    const auto part = static_cast<ClipPart>(anyBelow(5));
    const auto erase = onClip([](auto& to, const ClipId& id) { eraseClips(to, {id}); });
    const auto add =
        onItem(seen, timeline, [=](auto& to, auto& it) { insertClip(to, clock, it.id, added); });
    const std::string of = " a clip of " + timeline.id;
    return anyOf(std::vector<Gesture>{
        {"drag" + of, {onClip([=](auto& to, auto& id) { dragClips(to, clock, {id}, part, ms); })}},
        {"set a field of" + of, {onClip([edit = anyFieldEdit<doc::Clip>(seen)](auto& to, auto& id) {
             edit(*findClip(to, id.timeline, id.index));
         })}},
        {"split" + of, {onClip([](doc::Document& to, const ClipId& id) {
             auto& clips = doc::findById(to.timelines, id.timeline)->clips;
             const doc::Clip second = splitClip(clips[id.index], clips[id.index].length / 2);
             clips.insert(clips.begin() + static_cast<std::ptrdiff_t>(id.index) + 1, second);
         })}},
        {"erase" + of, {erase}},
        {"add" + of, {add}},
        {"replace" + of, {erase, add}},
        {"change the clock of " + timeline.id, {onItem(seen, timeline, [](auto& to, auto& it) {
             doc::changeClock(*doc::findById(to.timelines, it.id), TimelineClock::Real, 60);
         })}}});
}

inline Gesture anyGesture(const doc::Document& seen, const WallClock& clock) {
    using doc::ItemKind;
    const auto world = [] {
        return anyOf(std::vector<Gesture>{
            {"change the calendar", {[](auto& to) { doc::changePlanet(to, Planet{}); }}},
            {"change the units",
             {[](auto& to) { doc::changeSpace(to, {.metresPerUnit = 0.5}); }}}});
    };
    const auto outliner = [&] { return outlinerGesture(seen); };
    const auto climate = [&] { return climateGesture(seen); };
    const auto clip = [&] { return clipGesture(seen, clock); };
    return anyOf(std::vector<std::function<Gesture()>>{
        outliner, outliner, outliner, outliner, climate, climate, climate, clip, clip, clip, world,
        [&] { return fieldGesture<doc::Region>(seen, ItemKind::Region); },
        [&] { return fieldGesture<doc::Weather>(seen, ItemKind::Weather); },
        [&] { return fieldGesture<doc::Whirlpool>(seen, ItemKind::Whirlpool); }})();
}

} // namespace almanac::editor::testing
