#pragma once

#include "editor_ui/workspace/selection.h"

#include <QString>

namespace almanac::editor {

/// An item's change of id, which whatever shows the item follows.
struct Renaming {
    doc::ItemKind kind = doc::ItemKind::Region;
    std::string from;
    std::string to;

    Renaming undone() const { return {kind, to, from}; }

    /// Each leaves what names something else as it is.
    void follow(doc::ItemKind named, std::string& id) const;
    void follow(Selection& selection) const;
    void follow(CurveFocus& focus) const;
    /// A name as graphs know it: "pollen", "tint.r" or "weather.rain".
    void followShown(QString& name) const;
};

} // namespace almanac::editor
