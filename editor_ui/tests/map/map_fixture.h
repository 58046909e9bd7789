#pragma once

#include "authoring/json/project_json.h"
#include "editor_ui/map/map_panel.h"
#include "editor_ui/map/map_view.h"
#include "editor_ui/tests/support/fixture.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace almanac::testing {

/// From the keys after "format", with ' for ". Naming a level spares the built-in landscape.
inline doc::Document mapWorld(QByteArray keys) {
    doc::Document document =
        *doc::readProject(("{\"format\": 1, " + keys.replace('\'', '"') + "}").toStdString());
    document.preview.level = "level.glb";
    return document;
}

/// The map at 2 m a pixel, with the site in its middle, so that things snap to 20 m.
struct MapFixture : PanelFixture<editor::MapPanel> {
    explicit MapFixture(doc::Document document)
        : PanelFixture(std::move(document), {700, 530}), view(&panel.view()) {
        resetView();
        view->setFocus();
    }

    /// The site falls on a whole pixel.
    void resetView() const {
        view->sheet().look({{view->width() % 2 * 1.0, view->height() % 2 * 1.0}, 2, view->size()});
    }

    /// These take metres east and south of the site.
    QPoint at(double east, double south) const {
        return view->sheet().view.toPixel({east, south}).toPoint();
    }
    void clickAt(double east, double south) const { click(view, at(east, south)); }
    void doubleClickAt(double east, double south) const {
        mouse(QTest::MouseDClick, view, at(east, south));
    }
    void key(Qt::Key key) const { press(view, key); }

    template <class Kind> Kind shape(std::string_view id) const {
        return std::get<Kind>(doc::findRegion(workspace.document(), id)->shape);
    }
    int steps() { return workspace.undoStack().index(); }
    QRgb pixel(double east, double south) const {
        return view->grab({at(east, south), QSize(1, 1)}).toImage().pixel(0, 0);
    }

    /// By typing the start of its label at the open list.
    void colorBy(const QString& letters) const {
        auto* chooser = panel.findChild<QComboBox*>("mapValue");
        click(chooser);
        QTRY_VERIFY(chooser->view()->isVisible());
        QTest::keyClicks(chooser->view(), letters);
        QTest::keyClick(chooser->view(), Qt::Key_Return);
    }

    editor::maps::MapView* view;
};

} // namespace almanac::testing
