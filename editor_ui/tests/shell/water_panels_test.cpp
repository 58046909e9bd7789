#include "editor_ui/map/map_view.h"
#include "editor_ui/outliner/item_tree.h"
#include "editor_ui/tests/support/window.h"
#include "testing/testing.h"

#include <QComboBox>
#include <QListWidget>

namespace almanac::editor {

using namespace testing;

/// Water in the outliner, the inspector and the problems.
class WaterPanelsTest : public QObject {
    Q_OBJECT

    static void add(Editor& it, const QByteArray& kind, const QByteArray& id) {
        it.run("Add " + kind);
        enter(shown<QLineEdit>(shown<ItemTree>(&it.window)), id);
        waitFor("the name", [&] { return it.workspace.selection().id == id.toStdString(); });
    }

private slots:
    void initTestCase() { without3d(); }

    void everyKindStartsValidAndBecomesAnyOther() {
        Editor it;
        it.workspace.open({}, {});
        add(it, "river", "beck");
        const auto body = [&] { return it.workspace.document().water.bodies.at(0); };
        typeInto(shown<QLineEdit>(formRow(&it.window, "course[1].speed")), "2.5");
        QCOMPARE(body().course[1].speed, 2.5);
        for (const WaterKind kind :
             {WaterKind::Lake, WaterKind::Island, WaterKind::Ocean, WaterKind::River}) {
            auto* choice = shown<QComboBox>(formRow(&it.window, "kind"));
            click(choice);
            QTRY_VERIFY(choice->view()->isVisible());
            press(choice->view(), Qt::Key_Home);
            for (int row = 0; row < static_cast<int>(kind); ++row) {
                press(choice->view(), Qt::Key_Down);
            }
            press(choice->view(), Qt::Key_Return);
            QTRY_VERIFY(body().kind == kind);
            QVERIFY(it.workspace.errors().empty());
        }
    }

    void aShoreThatCrossesItselfLeadsToTheCrossing() {
        Editor it;
        it.workspace.open({}, {});
        add(it, "lake", "tarn");
        typeInto(formRow(&it.window, "outline[1]")->findChildren<QLineEdit*>().back(), "400");
        QCOMPARE(it.workspace.errors().size(), 1U);
        it.workspace.select({});

        it.run("Problems");
        auto* list = shown<QListWidget>(&it.window, "problems");
        QTRY_COMPARE(list->count(), 1);
        QVERIFY(list->item(0)->text().contains("crosses itself"));
        click(list->viewport(), list->visualItemRect(list->item(0)).topLeft() + QPoint(20, 8));
        QCOMPARE(placeOf(it.workspace.selection()).text(), "water.bodies[tarn]");
        auto* map = shown<maps::MapView>(&it.window);
        QTRY_VERIFY(map->sheet().view.pixels(500) > map->height() / 2.0);

        typeInto(formRow(&it.window, "outline[1]")->findChildren<QLineEdit*>().back(), "-140");
        QVERIFY(it.workspace.errors().empty());
    }

    void theWorldHasTheWavesAndCurrents() {
        Editor it;
        it.workspace.showPlace(placeAt("water.current_speed"));
        typeInto(shown<QLineEdit>(formRow(&it.window, "water.current_speed")), "1.25");
        QCOMPARE(it.workspace.pack()->model().water.currentSpeed, 1.25);
    }
};

ALMANAC_TEST(WaterPanelsTest)

} // namespace almanac::editor

#include "water_panels_test.moc"
