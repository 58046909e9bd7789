#pragma once

#include "editor_ui/graph/graph_panel.h"
#include "editor_ui/timeline/sheet.h"

class QMenu;

namespace almanac::editor {

/// Where a new clip goes: so many seconds into a timeline or, with none, on a new one at a time.
struct ClipSpot {
    std::string timeline{};
    double seconds = 0;
    GameTime time = 0;
};

/// At the playhead, on the selected timeline if there is one.
ClipSpot spotAtPlayhead(Sheet& sheet);
/// Gives the clip a length and fades that suit the zoom, and selects it.
void addClip(Sheet& sheet, const ClipSpot& spot, doc::Clip clip);
/// The kinds of clip that can be added there.
void fillAddMenu(QMenu& menu, Sheet& sheet, const ClipSpot& spot);

/// The selected clips on the calendar, as they play nearest to the view.
std::optional<TimeSpan> selectedSpan(const Sheet& sheet);
void frameTimeline(Sheet& sheet, const std::string& id);

/// Add, cut, copy, paste, duplicate, split, nudge, mute and delete; and pin and forbid a spell.
void addClipCommands(GraphPanel& panel, Sheet& sheet);

} // namespace almanac::editor
