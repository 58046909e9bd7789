#include "editor_ui/inspector/inspector_panel.h"

#include "editor_ui/inspector/pages.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/widgets/lazy_refresh.h"
#include "editor_ui/widgets/texts.h"

#include <QApplication>
#include <QLabel>
#include <QScrollBar>
#include <QVBoxLayout>

namespace almanac::editor {

InspectorPanel::InspectorPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_icon(new QLabel), m_title(new QLabel),
      m_form(new Form(workspace, [this](Form&) { describe(); })),
      m_refresh(new LazyRefresh(this, [this] { m_form->refresh(); })) {
    m_title->setProperty("role", "heading");
    auto* header = new QHBoxLayout;
    header->setContentsMargins(10, 8, 8, 4);
    header->setSpacing(6);
    header->addWidget(m_icon);
    header->addWidget(m_title, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(m_form, 1);

    connect(&workspace, &Workspace::documentChanged, m_refresh,
            [this] { m_workspace.dragging() ? m_refresh->requestSoon() : m_refresh->request(); });
    connect(&workspace, &Workspace::problemsChanged, m_refresh, &LazyRefresh::request);
    connect(&workspace.preferences(), &Preferences::changed, m_refresh, &LazyRefresh::request);
    connect(&workspace, &Workspace::selectionChanged, this, &InspectorPanel::followSelection);
    connect(&workspace, &Workspace::placeWanted, this,
            [this](const std::string& place) { m_form->reveal(withinPage(place)); });
}

void InspectorPanel::followSelection() {
    // What is half typed belongs to the item that was selected, and its field is about to be
    // reused.
    if (QWidget* focused = QApplication::focusWidget(); focused && isAncestorOf(focused)) {
        focused->clearFocus();
    }
    m_refresh->request();
}

std::string InspectorPanel::withinPage(const std::string& place) const {
    const std::string page = placeOf(m_workspace.selection());
    return page.empty() ? place : place.substr(std::min(page.size() + 1, place.size()));
}

void InspectorPanel::describe() {
    const Selection selection = m_workspace.selection();
    const Selection before = std::exchange(m_shown, selection);
    if (before.kind != selection.kind || before.clip.has_value() != selection.clip.has_value() ||
        m_title->text().isEmpty()) {
        const auto item = itemOf(selection);
        const QString name = selection.clip ? "clip" : item ? kindIcon(item->kind) : "world";
        m_icon->setPixmap(icon(name, colors::accent).pixmap({16, 16}, devicePixelRatioF()));
        m_title->setText(selection.clip ? tr("Clip") : item ? kindLabel(item->kind) : tr("World"));
        m_form->verticalScrollBar()->setValue(0);
    }
    describePage();
    for (const Problem& problem : m_workspace.problems()) {
        if (selectionAt(m_workspace.document(), problem.place) == selection) {
            m_form->markProblem(
                {withinPage(problem.place), problem.cause, problem.remedy, problem.severity});
        }
    }
}

void InspectorPanel::describePage() {
    const doc::Document& document = m_workspace.document();
    const std::string& id = m_shown.id;
    if (const auto item = itemOf(m_shown); item && !m_shown.clip) {
        addIdRow(*m_form, *item);
    }
    switch (m_shown.kind) {
    case Selection::Kind::World:
        addWorldPage(*m_form);
        break;
    case Selection::Kind::Region:
        addRegionPage(*m_form, regionRef(document, id));
        break;
    case Selection::Kind::Weather:
        addWeatherPage(*m_form, itemRef(document, &doc::Document::weathers, id));
        break;
    case Selection::Kind::Timeline:
        if (const auto timeline = itemRef(document, &doc::Document::timelines, id); m_shown.clip) {
            addClipPage(*m_form, timeline, *m_shown.clip);
        } else {
            addTimelinePage(*m_form, timeline);
        }
        break;
    case Selection::Kind::CustomValue:
        addCustomValuePage(*m_form, itemRef(document, &doc::Document::values, id));
        break;
    case Selection::Kind::Response:
        addResponsePage(*m_form, itemRef(document, &doc::Document::responses, id));
        break;
    case Selection::Kind::Water:
        addWaterPage(*m_form, id);
        break;
    case Selection::Kind::Whirlpool:
        addWhirlpoolPage(*m_form, id);
        break;
    }
}

} // namespace almanac::editor
