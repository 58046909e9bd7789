#pragma once

#include "editor_ui/workspace/workspace.h"

class QMenu;

namespace almanac::editor {

/// Offers what any of the items' own menus does. An entry acts for each that has it, as one undo
/// step. One that only some have ticked shows a dash, and ticks it for the rest.
void fillJoinedMenu(QMenu& menu, const std::vector<std::function<void(QMenu&)>>& fills,
                    Workspace& workspace, const QString& undoLabel);

} // namespace almanac::editor
