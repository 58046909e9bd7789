#include "editor_ui/review/review_panel.h"

#include "editor_ui/review/pages.h"

namespace almanac::editor {

ReviewPanel::ReviewPanel(Workspace& workspace, QWidget* parent) : QTabWidget(parent) {
    setDocumentMode(true);
    auto* targets = new TargetsPage(workspace);
    addTab(new ReportPage(workspace), tr("Report"));
    addTab(targets, tr("Targets"));
    addTab(new FindPage(workspace), tr("Find"));
    addTab(new ComparePage(workspace), tr("Compare"));
    connect(&workspace, &Workspace::placeWanted, this, [this, targets](const std::string& place) {
        if (edits(place)) {
            setCurrentWidget(targets);
            targets->reveal(place);
        }
    });
}

} // namespace almanac::editor
