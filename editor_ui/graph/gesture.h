#pragma once

#include "editor_ui/workspace/workspace.h"

#include <QPointF>

class QPainter;

namespace almanac::editor {

/// How many pixels from a handle the pointer still takes hold of it.
constexpr double reach = 7;

struct Pointer {
    QPointF at;
    Qt::KeyboardModifiers modifiers{};

    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
    bool alt() const { return modifiers.testFlag(Qt::AltModifier); }
    /// Ctrl turns snapping the other way while it is held.
    bool snaps(bool snapping) const { return snapping != control(); }
};

bool withinReach(QPointF pointer, QPointF handle);

/// What happens between a press and its release. Any part may be empty.
struct Gesture {
    std::function<void()> click{}; ///< Released where it was pressed; nothing else is called.
    std::function<void()> begin{};
    std::function<void(const Pointer&)> drag{};
    std::function<void()> finish{};
    std::function<void()> cancel{};
    std::function<void(QPainter&)> paint{};
};

/// A change to the document as it was when the drag began.
using DragEdit = std::function<void(doc::Document&, const Pointer&)>;

/// A drag that is one undo step. It holds at the last valid place when the pointer goes where the
/// project would gain an error, and says why.
Gesture editGesture(Workspace& workspace, const QString& label, DragEdit change);

} // namespace almanac::editor
