#pragma once

#include "editor_ui/tests/panels/panel_support.h"
#include "editor_ui/tests/support/window.h"
#include "editor_ui/timeline/timeline_panel.h"

#include <QMenu>

namespace almanac::testing {

inline doc::Document templateWorld(std::string_view name) {
    return doc::documentFrom(*std::ranges::find(doc::templates(), name, &doc::Template::name));
}

/// The sample on a summer evening, whenever it starts itself.
inline doc::Document summerWorld() {
    doc::Document world = sampleWorld();
    world.clock.start = "2026-06-04T19:50";
    return world;
}

/// The timeline on a world, by default the valley, with its survey in.
struct TimelineFixture : ValleyFixture<editor::TimelinePanel> {
    explicit TimelineFixture(doc::Document document = valleyWorld(), QSize size = {900, 520})
        : ValleyFixture(size, std::move(document)) {
        view.setFocus();
        settle();
    }

    void settle() const {
        waitFor("the survey", [this] { return sheet.surveyor().settled(); });
    }

    GameTime at(const char* time) const { return *sheet.clock().fromStored(time); }
    std::string nowText() const { return sheet.clock().stored(sheet.now()); }
    QPoint point(const char* lane, const char* time) const { return view.pointAt(lane, at(time)); }

    const doc::Timeline& timeline(const char* id) const {
        const doc::Timeline* found = doc::findById(workspace.document().timelines, id);
        return found ? *found : throw std::runtime_error(std::string("No timeline ") + id);
    }

    QRect clipRect(const char* id, std::size_t index = 0) const {
        return view.clipBox({id, index}).value().box.toRect();
    }

    void clickTrackButton(const char* id, editor::TrackLane::Button button) {
        click(&view, view.track(id)->buttonBox(button).center().toPoint());
    }

    void doubleClick(QPoint where) { mouse(QTest::MouseDClick, &view, where); }

    /// Clicks through the menu that is open, by the texts of its items.
    void choose(const QStringList& path) {
        waitFor("a menu", [] { return QApplication::activePopupWidget() != nullptr; });
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (const QString& text : path) {
            const QList<QAction*> actions = menu->actions();
            const auto item = std::ranges::find_if(actions, [&](const QAction* action) {
                return action->text().section('\t', 0, 0) == text;
            });
            if (item == actions.end()) {
                throw std::runtime_error("No menu item " + text.toStdString());
            }
            QMenu* next = (*item)->menu();
            waitFor("the menu", [menu] { return menu->isVisible(); });
            click(menu, menu->actionGeometry(*item).center());
            menu = next;
        }
        QCoreApplication::processEvents();
        activate(&panel);
    }

    void chooseAt(QPoint where, const QStringList& path) {
        mouse(QTest::MouseClick, &view, where, Qt::RightButton);
        choose(path);
    }

    /// A button's menu has an event loop of its own.
    void chooseFrom(const char* button, const QStringList& path) {
        QObject::connect(
            child<QToolButton>(button)->menu(), &QMenu::aboutToShow, &panel, [&] { choose(path); },
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        click(child<QToolButton>(button));
    }

    double strength(const char* weather, GameTime time) {
        return workspace.survey().sample({time}).weathers[*workspace.pack()->findWeather(weather)];
    }

    editor::Sheet& sheet = panel.sheet();
    editor::TimelineView& view = panel.view();
    editor::Playhead& playhead = workspace.playhead();
};

} // namespace almanac::testing
