#pragma once

#include "runtime/base/location.h"

#include <QTabWidget>

namespace almanac::editor {

class Workspace;

/// What the climate adds up to: the report, the targets, a search and a comparison; and what
/// reviewers have said of it.
class ReviewPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit ReviewPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Whether a problem's place is edited here, and not in the inspector.
    static bool edits(const Location& place) { return place.startsWith("targets"); }
};

} // namespace almanac::editor
