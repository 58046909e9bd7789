#include "editor_ui/workspace/selection.h"

#include "authoring/json/identity.h"

#include <algorithm>
#include <charconv>

namespace almanac::editor {

// After the world, the kinds of selection are the kinds of item, in their order.
Selection selectionOf(const doc::Item& item) {
    return {static_cast<Selection::Kind>(static_cast<int>(item.kind) + 1), item.id};
}

std::optional<doc::Item> itemOf(const Selection& selection) {
    if (selection.kind == Selection::Kind::World) {
        return std::nullopt;
    }
    return doc::Item{static_cast<doc::ItemKind>(static_cast<int>(selection.kind) - 1),
                     selection.id};
}

Selection ownerOf(const CurveFocus& focus) {
    if (focus.kind == CurveFocus::Kind::ClipAmount) {
        return {Selection::Kind::Timeline, focus.owner, focus.clip};
    }
    const bool response = focus.kind == CurveFocus::Kind::Response;
    return {response ? Selection::Kind::Response : Selection::Kind::Region, focus.owner};
}

std::string placeOf(const Selection& selection) {
    constexpr std::array lists{"regions",   "weathers",     "timelines",       "values",
                               "responses", "water.bodies", "water.whirlpools"};
    const auto item = itemOf(selection);
    if (!item) {
        return {};
    }
    return lists[static_cast<std::size_t>(item->kind)] + ('[' + item->id + ']') +
           (selection.clip ? ".clips[" + std::to_string(*selection.clip) + ']' : "");
}

Selection selectionAt(const doc::Document& document, std::string_view place) {
    const std::size_t open = place.find('[');
    const std::size_t close = place.find(']');
    if (open >= close || close == std::string_view::npos) {
        return {};
    }
    for (const doc::ItemKind kind : doc::itemKinds) {
        Selection found =
            selectionOf({kind, std::string(place.substr(open + 1, close - open - 1))});
        if (!place.starts_with(placeOf(found)) || !exists(document, found)) {
            continue;
        }
        constexpr std::string_view clips = "].clips[";
        if (place.substr(close).starts_with(clips)) {
            std::from_chars(place.data() + close + clips.size(), place.data() + place.size(),
                            found.clip.emplace());
        }
        return found;
    }
    return {};
}

bool exists(const doc::Document& document, const Selection& selection) {
    if (selection.clip) {
        const doc::Timeline* timeline = doc::findById(document.timelines, selection.id);
        return timeline && *selection.clip < timeline->clips.size();
    }
    const auto item = itemOf(selection);
    return !item || doc::hasItem(document, *item);
}

bool exists(const doc::Document& document, const CurveFocus& focus) {
    switch (focus.kind) {
    case CurveFocus::Kind::Response:
        return exists(document, Selection{Selection::Kind::Response, focus.owner});
    case CurveFocus::Kind::ClipAmount:
        return exists(document, Selection{Selection::Kind::Timeline, focus.owner, focus.clip});
    case CurveFocus::Kind::Chance:
        return doc::findRegion(document, focus.owner) &&
               doc::findById(document.weathers, focus.name);
    case CurveFocus::Kind::Value:
    case CurveFocus::Kind::AirMass:
        break;
    }
    return doc::findRegion(document, focus.owner) &&
           (doc::findById(document.values, focus.name) ||
            std::ranges::find(builtInValues, focus.name, &BuiltInValue::name) !=
                builtInValues.end());
}

std::size_t followedClip(const doc::Document& before, const doc::Document& now,
                         const std::string& timeline, std::size_t clip) {
    const doc::Timeline* was = doc::findById(before.timelines, timeline);
    const doc::Timeline* is = doc::findById(now.timelines, timeline);
    if (!was || !is || clip >= was->clips.size()) {
        return clip;
    }
    const auto found =
        std::ranges::find(is->clips, was->clips[clip].uid.text, doc::uidOf<doc::Clip>);
    return found == is->clips.end() ? clip : found - is->clips.begin();
}

CurveFocus firstCurve(const doc::Document& document) {
    const auto lowest =
        std::ranges::min_element(document.regions, {}, [](const doc::Shared<doc::Region>& region) {
            return std::pair(!std::holds_alternative<Unbound>(region->shape), region->priority);
        });
    return {CurveFocus::Kind::Value, lowest == document.regions.end() ? "" : (*lowest)->id,
            "temperature"};
}

} // namespace almanac::editor
