#pragma once

#include "editor_ui/tests/support/input.h"
#include "editor_ui/workspace/playhead.h"
#include "editor_ui/workspace/workspace.h"

#include "authoring/templates/templates.h"

#include <QUndoStack>

namespace almanac::testing {

inline doc::Document sampleWorld() { return doc::documentFrom(doc::templates().front()); }

/// A panel on a workspace of its own, themed, on screen and taking keys.
template <class Panel> struct PanelFixture {
    explicit PanelFixture(doc::Document document = sampleWorld(), QSize size = {900, 500})
        : workspace(std::move(document)), panel(workspace) {
        showActive(panel, size);
    }

    editor::Workspace workspace;
    Panel panel;
};

} // namespace almanac::testing
