#include "editor_ui/graph/gesture.h"

#include "authoring/validate/validate.h"
#include "editor_ui/widgets/texts.h"

#include <QLineF>

namespace almanac::editor {

namespace {

/// Says what is newly wrong, if anything is.
bool refuses(Workspace& workspace, const Problems& before, const Problems& after) {
    if (after.size() <= before.size()) {
        return false;
    }
    const auto fresh = std::ranges::find_if(after, [&](const Problem& problem) {
        return std::ranges::find(before, problem) == before.end();
    });
    const Problem& problem = fresh != after.end() ? *fresh : after.back();
    emit workspace.message(QStringLiteral("%1: %2").arg(
        QString::fromStdString(problem.place.text()), problemText(problem)));
    return true;
}

} // namespace

bool withinReach(QPointF pointer, QPointF handle) {
    return QLineF(pointer, handle).length() <= reach;
}

Gesture editGesture(Workspace& workspace, const QString& label, DragEdit change) {
    struct Progress {
        Problems errors;
        std::optional<Pointer> lastValid;
    };
    const auto progress = std::make_shared<Progress>();
    const auto apply = [&workspace, change = std::move(change)](std::optional<Pointer> pointer) {
        workspace.updateDrag([&](doc::Document& document) {
            if (pointer) {
                change(document, *pointer);
            }
        });
    };

    Gesture gesture;
    gesture.begin = [&workspace, label, progress] {
        progress->errors = workspace.errors();
        workspace.beginDrag(label);
    };
    gesture.drag = [&workspace, progress, apply](const Pointer& pointer) {
        if (!workspace.dragging()) {
            return;
        }
        apply(pointer);
        if (refuses(workspace, progress->errors, workspace.errors())) {
            apply(progress->lastValid);
        } else {
            progress->lastValid = pointer;
        }
    };
    gesture.finish = [&workspace] {
        if (workspace.dragging()) {
            workspace.endDrag();
        }
    };
    return gesture;
}

bool tryEdit(Workspace& workspace, const QString& label, const Workspace::Edit& change) {
    doc::Document changed = workspace.document();
    change(changed);
    if (refuses(workspace, workspace.errors(), doc::validate(changed))) {
        return false;
    }
    workspace.edit(label, [&](doc::Document& document) { document = changed; });
    return true;
}

} // namespace almanac::editor
