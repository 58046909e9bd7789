#include "editor_ui/review/review_panel.h"

#include "editor_ui/review/notes_page.h"
#include "editor_ui/review/pages.h"
#include "editor_ui/widgets/commands.h"

namespace almanac::editor {

ReviewPanel::ReviewPanel(Workspace& workspace, QWidget* parent) : QTabWidget(parent) {
    setDocumentMode(true);
    auto* targets = new TargetsPage(workspace);
    addTab(new ReportPage(workspace), tr("Report"));
    addTab(targets, tr("Targets"));
    addTab(new FindPage(workspace), tr("Find"));
    addTab(new ComparePage(workspace), tr("Compare"));
    auto* notes = new NotesPage(workspace);
    addTab(notes, tr("Notes"));
    const std::array<Command, 5> pages{{{"showReport", tr("Show the climate report")},
                                        {"showTargets", tr("Add or edit targets")},
                                        {"showFind", tr("Find a moment or a seed")},
                                        {"showCompare", tr("Compare with another version")},
                                        {"showNotes", tr("Show reviewers' notes")}}};
    for (int page = 0; const Command& command : pages) {
        addCommand(this, command, [this, index = page++] { setCurrentIndex(index); });
    }
    connect(&workspace, &Workspace::notesWanted, this, [this, notes] { setCurrentWidget(notes); });
    connect(&workspace, &Workspace::placeWanted, this, [this, targets](const Location& place) {
        if (edits(place)) {
            setCurrentWidget(targets);
            targets->reveal(place);
        }
    });
}

} // namespace almanac::editor
