#pragma once

#include "editor_ui/tests/support/fixture.h"
#include "testing/testing.h"

#include "authoring/json/project_json.h"

#include <QAction>
#include <QClipboard>
#include <QToolBar>
#include <QToolButton>

namespace almanac::testing {

/// Small, and with round numbers: the expectations of the panels' tests follow from it.
inline doc::Document valleyWorld() {
    return *doc::readProject(R"({
        "format": 1, "site": {"latitude": 47}, "clock": {"start": "2026-06-04T12:00"},
        "weathers": [
            {"id": "rain", "layer": "falling", "hours": [2, 6], "fade_minutes": 0},
            {"id": "heavy_snow", "layer": "falling", "hours": [2, 2], "fade_minutes": 0},
            {"id": "mist", "hours": [1, 3], "fade_minutes": 0},
            {"id": "thunder", "during": ["rain"], "fade_minutes": 0}],
        "regions": [
            {"id": "world",
             "climate": {
                "temperature": {
                    "year": [["01-15", -5], ["04-15", 5], ["07-15", 20], ["10-15", 10]],
                    "day": [["03:00", -4], ["07:00", -2], ["11:00", 2], ["15:00", 4], ["19:00", 0]]},
                "fog_color": {"year": [["02-01", "#0000ff"], ["08-01", "#ff0000"]]}},
             "air_masses": {"temperature": 3},
             "chances": {
                "rain": {"year": [["02-01", 0.1], ["08-01", 0.3]]},
                "heavy_snow": 0.2,
                "mist": {"year": 0.4, "day": [["00:00", 1, "step"], ["06:00", 0, "step"]]},
                "thunder": 0.5}},
            {"id": "marsh", "priority": 1, "shape": {"sphere": {"center": [900, 0, 0], "radius": 100}}},
            {"id": "peak", "priority": 1, "shape": {"sphere": {"center": [-900, 0, 0], "radius": 100}},
             "climate": {"temperature": -12}}],
        "timelines": [{"id": "siege", "start": "2026-12-30T00:00", "clips": [
            {"length": 7200, "effects": {"pressure": {"add": [[0, 0], [3600, -10], [7200, 0]]}}}]}],
        "responses": [{"id": "sway", "input": "wind_speed", "keys": [[0, 0], [10, 0.5], [20, 1]]}]
    })");
}

/// A panel on the valley, with the last line that it sent to the status bar.
template <class Panel> struct ValleyFixture : PanelFixture<Panel> {
    explicit ValleyFixture(QSize size = {900, 420}, doc::Document document = valleyWorld())
        : PanelFixture<Panel>(std::move(document), size), original(bytes()) {
        QObject::connect(&this->workspace, &editor::Workspace::message,
                         [this](const QString& text) { message = text; });
    }

    std::string bytes() const { return doc::writeProject(this->workspace.document()); }
    int steps() { return this->workspace.undoStack().index(); }
    const doc::Region& region(const char* id = "world") const {
        return *doc::findRegion(this->workspace.document(), id);
    }

    template <class T> T* child(const char* name) {
        return this->panel.template findChild<T*>(name);
    }

    void clickButton(const char* action) {
        QCoreApplication::processEvents();
        for (QToolButton* button : this->panel.template findChildren<QToolButton*>()) {
            if (button->defaultAction() == child<QAction>(action)) {
                click(button);
            }
        }
        QCoreApplication::processEvents();
    }

    void key(Qt::Key which, Qt::KeyboardModifiers modifiers = {}) {
        press(&this->panel, which, modifiers);
    }

    /// Into whatever has the focus, without selecting its text first; then Return.
    void type(const QByteArray& text) {
        for (const char letter : text) {
            QTest::keyClick(this->panel.windowHandle(), letter);
        }
        key(Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    void paste(const QString& text) {
        QApplication::clipboard()->setText(text);
        key(Qt::Key_V, Qt::ControlModifier);
    }

    std::string original;
    QString message;
};

inline void turnWheel(QWidget* widget, QPoint at, int notches) {
    QWidget* window = widget->window();
    QWheelEvent event(widget->mapTo(window, at), widget->mapToGlobal(at), {}, {0, 120 * notches},
                      Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(window->windowHandle(), &event);
}

} // namespace almanac::testing
