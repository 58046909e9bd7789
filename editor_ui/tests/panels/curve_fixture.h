#pragma once

#include "editor_ui/curves/curve_panel.h"
#include "editor_ui/tests/panels/panel_support.h"

#include <QLineEdit>

namespace almanac::testing {

/// Opens on the world's temperature over the year.
struct CurveFixture : ValleyFixture<editor::CurvePanel> {
    using ValleyFixture::ValleyFixture;

    editor::CurveView* view() { return &panel.view(); }
    const doc::Curve& temperature(const char* id = "world") const {
        return region(id).climate.at("temperature");
    }
    double level(std::size_t index) { return editor::numberOf(view()->keys().at(index)); }
    std::vector<std::size_t> selected() { return editor::selectedIndices(view()->keys()); }

    QPoint at(double x, double y) { return view()->curveLayout().plot.toPixel(x, y).toPoint(); }
    void clickKey(std::size_t index) { click(view(), view()->keyPosition(index)); }
    void dragKey(std::size_t index, QPoint to, Qt::KeyboardModifiers keys = {}) {
        drag(view(), view()->keyPosition(index), to, Qt::LeftButton, keys);
    }
    void typeInto(const char* field, const QByteArray& text) {
        QCoreApplication::processEvents();
        click(child<QLineEdit>(field));
        enter(&panel, text);
    }
    void focusOn(const editor::CurveFocus& focus) {
        workspace.focusCurve(focus);
        QCoreApplication::processEvents();
        view()->setFocus();
    }
    /// The very value that a game gets.
    double sampled(Channel channel, Date date, int hour = 12, Vec3 position = {}) {
        const GameTime time = editor::WallClock(workspace.pack()).at(date, hour * hourMs);
        return workspace.survey().sample(
            {.time = time, .position = position, .ground = false})[channel];
    }
};

} // namespace almanac::testing
