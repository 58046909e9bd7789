#pragma once

#include "editor_ui/tests/support/input.h"
#include "editor_ui/workspace/playhead.h"
#include "editor_ui/workspace/workspace.h"

#include "authoring/templates/templates.h"

#include <QRegularExpression>
#include <QUndoStack>

namespace almanac::testing {

inline doc::Document sampleWorld() { return doc::documentFrom(doc::templates().front()); }

/// The place that is spelled so, such as "timelines[siege].clips[0]".
inline Location placeAt(const std::string& spelled) {
    static const QRegularExpression step(R"(\[(\d+)\]|\[(.+?)\]|[^.\[]+)");
    Location place;
    for (const auto& match : step.globalMatch(QString::fromStdString(spelled))) {
        place = match.captured().startsWith('[')
                    ? place.item(match.captured(1).toUInt(), match.captured(2).toStdString())
                    : place / match.captured().toStdString();
    }
    return place;
}

/// A panel on a workspace of its own, themed, on screen and taking keys.
template <class Panel> struct PanelFixture {
    explicit PanelFixture(doc::Document document = sampleWorld(), QSize size = {900, 500})
        : workspace(std::move(document)), panel(workspace) {
        showActive(panel, size);
    }

    /// What is still being typed is entered as the focus goes, and the panel must be whole for
    /// that.
    ~PanelFixture() { panel.hide(); }

    editor::Workspace workspace;
    Panel panel;
};

} // namespace almanac::testing
