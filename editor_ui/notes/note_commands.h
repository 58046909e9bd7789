#pragma once

#include "editor_ui/workspace/workspace.h"

#include <QCoreApplication>

class QWidget;

namespace almanac::editor {

/// What the menus, the timeline and the Review panel do with markers and reviewers' notes.
struct Notes {
    Q_DECLARE_TR_FUNCTIONS(Notes)

public:
    static void chooseAndImport(Workspace& workspace, QWidget* window);
    /// All of the files in one undo step, or none of them. It tells the designer how it went.
    static void importFiles(Workspace& workspace, QWidget* window, const QStringList& paths);

    /// To its moment and, for a reviewer's, to their place, view, seed and parameters.
    static void goTo(Workspace& workspace, const doc::Marker& marker);
    static void setResolved(Workspace& workspace, const std::string& id, bool resolved);

    static QString authorOf(const doc::ReviewNote& review);
    /// Its note as plain text, after its author's name if it is a reviewer's.
    static QString textOf(const doc::Marker& marker);
};

} // namespace almanac::editor
