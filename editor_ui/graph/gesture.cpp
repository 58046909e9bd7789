#include "editor_ui/graph/gesture.h"

#include <QLineF>

namespace almanac::editor {

bool withinReach(QPointF pointer, QPointF handle) {
    return QLineF(pointer, handle).length() <= reach;
}

Gesture editGesture(Workspace& workspace, const QString& label, DragEdit change) {
    Gesture gesture;
    gesture.begin = [&workspace, label] { workspace.beginDrag(label, OnError::Refuse); };
    gesture.drag = [&workspace, change = std::move(change),
                    lastValid =
                        std::make_shared<std::optional<Pointer>>()](const Pointer& pointer) {
        const auto update = [&](const Pointer& to) {
            return workspace.updateDrag([&](doc::Document& document) { change(document, to); });
        };
        if (update(pointer)) {
            *lastValid = pointer;
        } else if (*lastValid) {
            // What `change` keeps beside the document, such as a readout, must go back too.
            update(**lastValid);
        }
    };
    gesture.finish = [&workspace] { workspace.endDrag(); };
    return gesture;
}

} // namespace almanac::editor
