#pragma once

#include "editor_ui/workspace/workspace.h"

namespace almanac::editor {

/// One step of "why this value?", as the designer reads it.
struct WhyLine {
    QString icon;
    QString text;
    std::array<double, 3> value{}; ///< After the step; only a colour uses all three.
    Location place;                ///< Where in the project it is set; empty if nowhere.
};

/// The steps that make a value at the probe and the playhead.
std::vector<WhyLine> whyThisValue(Workspace& workspace, const ValueInfo& value);

} // namespace almanac::editor
