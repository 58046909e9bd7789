#pragma once

#include "editor_ui/graph/graph_panel.h"
#include "editor_ui/timeline/sheet.h"

/// What the designer does to the preview alone, without changing the project.
namespace almanac::editor {

/// Puts the weather lock and the seed on the panel's tool bar.
void addPreviewControls(GraphPanel& panel, Sheet& sheet);

/// Starts a timeline as the game would, or releases it. Either takes time, so the playhead plays.
void fireOrRelease(Workspace& workspace, const std::string& timeline);

} // namespace almanac::editor
