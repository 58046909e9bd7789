#include "editor_ui/curves/edited_track.h"

#include "editor_ui/graph/inheritance.h"
#include "editor_ui/theme/colors.h"

namespace almanac::editor {

std::optional<EditedTrack> readSelectedTracks(Workspace& workspace, CurvePart part) {
    const CurveFocus focus = workspace.curveFocus();
    std::optional<EditedTrack> track = readTrack(workspace, focus, part);
    if (!track) {
        return track;
    }
    for (const Selection& other : workspace.selectedWith(ownerOf(focus))) {
        auto companion =
            readTrack(workspace, {focus.kind, other.id, focus.name, other.clip.value_or(0)}, part);
        if (companion && companion->isColor() == track->isColor() && companion->op == track->op) {
            // A day curve is a change where there is a year curve, and the whole value otherwise.
            if (companion->whole.year.empty() != track->whole.year.empty()) {
                companion->whole = track->whole;
            }
            track->companions.push_back(std::move(*companion));
        }
    }
    return track;
}

std::vector<Ghost> unlikeCompanions(const doc::Document& document, const EditedTrack& track) {
    constexpr std::size_t most = 8;
    const std::vector<std::string> regions = doc::itemIds(document, doc::ItemKind::Region);
    std::vector<Ghost> ghosts;
    for (const EditedTrack& companion : track.companions) {
        if (companion.keys != track.keys && ghosts.size() < most) {
            const std::string& owner = companion.focus.owner;
            const std::size_t place = isOfRegion(track.focus)
                                          ? std::ranges::find(regions, owner) - regions.begin()
                                          : ghosts.size();
            ghosts.push_back(
                {QString::fromStdString(owner), colors::ofItem(place), companion.keys});
        }
    }
    return ghosts;
}

} // namespace almanac::editor
