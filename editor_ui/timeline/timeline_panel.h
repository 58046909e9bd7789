#pragma once

#include "editor_ui/timeline/timeline_view.h"

namespace almanac::editor {

/// The transport, over the calendar with its daylight, spells, graphs, markers and tracks.
class TimelinePanel : public GraphPanel {
    Q_OBJECT

public:
    explicit TimelinePanel(Workspace& workspace, QWidget* parent = nullptr);

    Sheet& sheet() const { return *m_sheet; }
    TimelineView& view() const { return *m_view; }

protected:
    void refresh() override { m_sheet->refresh(); }

private:
    void addViewCommands();
    void fillCorner();
    void frameSelection();

    Sheet* m_sheet;
    TimelineView* m_view;
};

} // namespace almanac::editor
