#include "editor_ui/workspace/selection.h"

#include <algorithm>

namespace almanac::editor {

bool exists(const doc::Document& document, const Selection& selection) {
    switch (selection.kind) {
    case Selection::Kind::World:
        return true;
    case Selection::Kind::Region:
        return doc::findRegion(document, selection.id) != nullptr;
    case Selection::Kind::Weather:
        return doc::findById(document.weathers, selection.id) != nullptr;
    case Selection::Kind::CustomValue:
        return doc::findById(document.values, selection.id) != nullptr;
    case Selection::Kind::Response:
        return doc::findById(document.responses, selection.id) != nullptr;
    case Selection::Kind::Timeline:
        break;
    }
    const doc::Timeline* timeline = doc::findById(document.timelines, selection.id);
    return timeline && (!selection.clip || *selection.clip < timeline->clips.size());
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

CurveFocus firstCurve(const doc::Document& document) {
    const auto lowest =
        std::ranges::min_element(document.regions, {}, [](const doc::Shared<doc::Region>& region) {
            return std::pair(!std::holds_alternative<Unbound>(region->shape), region->priority);
        });
    return {CurveFocus::Kind::Value, lowest == document.regions.end() ? "" : (*lowest)->id,
            "temperature"};
}

} // namespace almanac::editor
