#include "editor_ui/chances/chances_panel.h"
#include "editor_ui/curves/curve_panel.h"
#include "editor_ui/outliner/item_tree.h"
#include "editor_ui/tests/support/window.h"
#include "editor_ui/timeline/timeline_panel.h"
#include "testing/testing.h"

#include "authoring/tests/projects.h"

#include <QColorDialog>

namespace almanac::editor {

using namespace testing;

namespace {

doc::Document pairsWorld() {
    return doc::test::project(R"(
        'clock': {'start': '2026-06-04T12:00'},
        'values': [{'id': 'mana', 'max': 5}, {'id': 'ether', 'max': 9}],
        'weathers': [
            {'id': 'rain', 'layer': 'wet', 'hours': [1, 4], 'min_temperature': 3,
             'effects': {'fog': {'set': 2}, 'hail': {'set': 1}}},
            {'id': 'sleet', 'layer': 'cold', 'hours': [2, 8], 'during': ['gale'],
             'effects': {'fog': {'set': [1, 3]}}},
            {'id': 'gale'}],
        'regions': [
            {'id': 'world', 'chances': {'rain': 0.2}},
            {'id': 'fen', 'priority': 1, 'blend_distance': 10, 'enabled': false,
             'shape': {'sphere': {'center': [1, 2, 3]}}, 'chances': {'rain': 0.4},
             'place': {'latitude': 10},
             'climate': {'temperature': {'year': [['01-15', 0], ['07-15', 20]]}, 'fog_color': '#102030'}},
            {'id': 'tor', 'priority': 2, 'blend_distance': 30,
             'shape': {'sphere': {'center': [700, 8, 9]}}, 'climate': {'temperature': -4}}],
        'timelines': [
            {'id': 'fair', 'start': '2026-06-04T12:00',
             'clips': [{'name': 'one', 'length': 40000}, {'name': 'two', 'at': 90000, 'length': 50000}]},
            {'id': 'siege', 'start': '2026-06-05T12:00', 'priority': 4}],
        'responses': [{'id': 'sway', 'input': 'wind_speed', 'keys': [[0, 0], [9, 1]]},
                      {'id': 'drip', 'input': 'rain', 'keys': [[0, 0], [5, 1]]}],
        'water': {'bodies': [
                      {'id': 'tarn', 'kind': 'lake', 'outline': [[0, 0], [90, 0], [0, 90]]},
                      {'id': 'mere', 'kind': 'lake', 'depth': 3, 'outline': [[200, 0], [290, 0], [200, 90]]}],
                  'whirlpools': [{'id': 'maw', 'radius': 5}, {'id': 'eddy', 'radius': 9}]})");
}

/// The whole window, with items picked in the outliner by Ctrl and a click.
struct Picking : Editor {
    using Kind = Selection::Kind;

    explicit Picking(const Selections& items) {
        workspace.open(pairsWorld(), {});
        auto* tree = shown<ItemTree>(&window);
        for (const Selection& item : items) {
            QCoreApplication::processEvents();
            mouse(QTest::MouseClick, tree->viewport(), middleOf(tree->rowOf(item)), Qt::LeftButton,
                  item == items.front() ? Qt::NoModifier : Qt::ControlModifier);
        }
        QCoreApplication::processEvents();
    }

    static Selections regions() { return {{Kind::Region, "fen"}, {Kind::Region, "tor"}}; }
    static Selections weathers() { return {{Kind::Weather, "rain"}, {Kind::Weather, "sleet"}}; }

    FormRow* row(const QString& key) { return formRow(shown(&window, "inspector"), key); }
    NumberField* number(const QString& key, int index = 0) {
        auto fields = row(key)->findChildren<NumberField*>();
        fields.removeIf([](const QWidget* field) { return !field->isVisible(); });
        return fields.at(index);
    }
    void unfold(const QString& section) { click(row(section + '/'), QPoint(60, 15)); }
    const doc::Region& region(const char* id) { return *doc::findRegion(workspace.document(), id); }
    const doc::Weather& weather(const char* id) {
        return *doc::findById(workspace.document().weathers, id);
    }
    int steps() { return workspace.undoStack().index(); }
};

bool showsMixed(const QLineEdit* field) {
    return field->text().isEmpty() && field->placeholderText() == "Mixed";
}

} // namespace

class SeveralItemsTest : public QObject {
    Q_OBJECT

    using Kind = Selection::Kind;

private slots:
    void initTestCase() { without3d(); }
    void cleanup() { QSettings().clear(); }

    void aNumberReachesEveryKindOfItemInOneStep_data() {
        QTest::addColumn<Selections>("items");
        QTest::addColumn<QString>("key");
        const auto row = [](Kind kind, const char* one, const char* other, const char* key) {
            QTest::newRow(one) << Selections{{kind, one}, {kind, other}} << key;
        };
        row(Kind::Region, "fen", "tor", "blend_distance");
        row(Kind::Weather, "rain", "sleet", "hours");
        row(Kind::Timeline, "fair", "siege", "priority");
        row(Kind::CustomValue, "mana", "ether", "max");
        row(Kind::Water, "tarn", "mere", "depth");
        row(Kind::Whirlpool, "maw", "eddy", "radius");
        QTest::newRow("two kinds")
            << Selections{{Kind::Region, "fen"}, {Kind::Timeline, "siege"}} << "priority";
    }

    void aNumberReachesEveryKindOfItemInOneStep() {
        QFETCH(Selections, items);
        QFETCH(QString, key);
        Picking it(items);
        QVERIFY(showsMixed(it.number(key)));
        typeInto(it.number(key), "3");
        QCOMPARE(it.steps(), 1);
        QTRY_VERIFY(it.number(key)->text().startsWith('3'));
        shortcut(&it.window, Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(it.workspace.document() == pairsWorld());
        QVERIFY(it.workspace.selections() == items);
        shortcut(&it.window, Qt::Key_Y, Qt::ControlModifier);
        for (const Selection& item : items) {
            it.workspace.select(item);
            QCoreApplication::processEvents();
            QCOMPARE(it.number(key)->value(), 3.0);
        }
    }

    void onePartOfAVectorOrRangeLeavesTheOthers() {
        Picking it(Picking::regions());
        typeInto(it.number("shape.sphere.center", 1), "50");
        QVERIFY(std::get<Sphere>(it.region("fen").shape).center == (Vec3{1, 50, 3}));
        QVERIFY(std::get<Sphere>(it.region("tor").shape).center == (Vec3{700, 50, 9}));
        QCOMPARE(it.number("shape.sphere.radius")->text(), "100 m");
        it.workspace.selectSeveral(Picking::weathers());
        typeInto(it.number("hours", 1), "6");
        QVERIFY(it.weather("rain").hours == (doc::Range{1, 6}));
        QVERIFY(it.weather("sleet").hours == (doc::Range{2, 6}));
    }

    void aDragOrAStepMovesEachAsFarAndLookingChangesNothing() {
        Picking it(Picking::regions());
        click(it.number("blend_distance"));
        press(&it.window, Qt::Key_Return);
        QCOMPARE(it.steps(), 0);
        drag(it.number("blend_distance"), {10, 10}, {40, 10});
        QCOMPARE(it.region("fen").blendDistance, 40.0);
        QCOMPARE(it.region("tor").blendDistance, 60.0);
        QCOMPARE(it.steps(), 1);
        click(it.number("priority"));
        press(&it.window, Qt::Key_Up);
        QCOMPARE(it.region("fen").priority, 2);
        QCOMPARE(it.region("tor").priority, 3);
    }

    void ticksChoicesColoursAndResetsReachAll() {
        Picking it(Picking::regions());
        QCOMPARE(shown<QCheckBox>(it.row("enabled"))->checkState(), Qt::PartiallyChecked);
        click(shown<QCheckBox>(it.row("enabled")));
        QVERIFY(it.region("fen").enabled && it.region("tor").enabled);

        it.unfold("elsewhere");
        click(shown<QCheckBox>(it.row("place")));
        QCOMPARE(it.region("fen").place->latitude, 10.0);
        QVERIFY(it.region("tor").place.has_value());

        auto* shape = shown<QComboBox>(it.row("shape"));
        shape->setFocus();
        press(shape, Qt::Key_Down);
        QVERIFY(std::get<Box>(it.region("fen").shape).center == (Vec3{1, 2, 3}));
        QVERIFY(std::get<Box>(it.region("tor").shape).center == (Vec3{700, 8, 9}));

        // One has a curve, and the other a number.
        QVERIFY(showsMixed(it.number("climate.temperature")));
        typeInto(it.number("climate.temperature"), "7");
        QVERIFY(it.region("fen").climate.at("temperature") == doc::Curve{doc::flatTrack(7.0)});
        click(shown(it.row("climate.temperature"), "reset"));
        QVERIFY(it.region("tor").climate.empty() && it.region("fen").climate.size() == 1);

        const Answer<QColorDialog> red([](QColorDialog& dialog) {
            dialog.setCurrentColor(Qt::red);
            dialog.accept();
        });
        QCOMPARE(shown<QAbstractButton>(it.row("climate.fog_color"))->text(), "Mixed");
        click(shown<QAbstractButton>(it.row("climate.fog_color")));
        QVERIFY(it.region("fen").climate == it.region("tor").climate);
        QCOMPARE(it.steps(), 6);
    }

    void textsMenusOptionsAndEffectsReachAll() {
        Picking it(Picking::weathers());
        QVERIFY(showsMixed(shown<QLineEdit>(it.row("layer"))));
        typeInto(shown<QLineEdit>(it.row("layer")), "falling");
        QVERIFY(it.weather("rain").layer == "falling" && it.weather("sleet").layer == "falling");
        typeInto(it.number("effects.fog.set"), "5");
        QVERIFY(it.weather("rain").effects.at("fog") == it.weather("sleet").effects.at("fog"));
        typeInto(it.number("min_temperature"), "-2");
        QVERIFY(it.weather("rain").minTemperature == -2 &&
                it.weather("sleet").minTemperature == -2);
        click(shown(it.row("during"), "chevron-down"), "gale");
        QVERIFY(it.weather("rain").during.size() == 1 && it.weather("sleet").during.size() == 1);
        click(shown(it.row("effects.+"), "add"), "Hail");
        QVERIFY(it.weather("rain").effects.at("hail") ==
                pairsWorld().weathers[0].effects.at("hail"));
        QVERIFY(it.weather("sleet").effects.contains("hail"));
        QCOMPARE(it.steps(), 5);
    }

    void responsesTakeOneInput() {
        Picking it({{Kind::Response, "sway"}, {Kind::Response, "drip"}});
        auto* input = shown<QComboBox>(it.row("input"));
        QCOMPARE(input->currentIndex(), -1);
        input->setFocus();
        press(input, Qt::Key_Down);
        for (const doc::Response& response : it.workspace.document().responses) {
            QCOMPARE(response.input, "temperature");
        }
    }

    void clipsPickedOnTheTimelineAreEditedTogether() {
        Picking it({});
        TimelineView& view = shown<TimelinePanel>(&it.window)->view();
        click(&view, view.clipBox({"fair", 0}).value().box.center().toPoint());
        mouse(QTest::MouseClick, &view, view.clipBox({"fair", 1}).value().box.center().toPoint(),
              Qt::LeftButton, Qt::ShiftModifier);
        QVERIFY(showsMixed(it.number("length")));
        typeInto(it.number("length"), "40 min");
        typeInto(shown<QLineEdit>(it.row("name")), "both");
        for (const doc::Clip& clip : it.workspace.document().timelines[0].clips) {
            QVERIFY(clip.length == 2400 && clip.name == "both");
        }
        QCOMPARE(it.steps(), 2);
    }

    void curvesAndChancesReachAllTheSelectedRegions() {
        Picking it(Picking::regions());
        CurveView& curve = shown<CurvePanel>(&it.window)->view();
        QCOMPARE(shown<QComboBox>(&it.window, "curveRegion")->placeholderText(), "2 regions");
        click(&curve, curve.keyPosition(0));
        typeInto(shown<QLineEdit>(&it.window, "keyLevel"), "41 F");
        QVERIFY(it.region("fen").climate.at("temperature").year == doc::flatTrack(5.0));
        QVERIFY(it.region("tor").climate.at("temperature").year == doc::flatTrack(5.0));

        it.run("Weather chances");
        MonthTable& table = shown<ChancesPanel>(&it.window)->table();
        const auto text = [&](int month) {
            return table.indexAt(table.cellPosition("rain", month)).data().toString();
        };
        QCOMPARE(text(7), "…");
        click(table.viewport(), table.cellPosition("rain", 7));
        press(&table, Qt::Key_9);
        press(&table, Qt::Key_Return);
        QTRY_COMPARE(text(7), "9");
        QCOMPARE(text(1), "…");
        QCOMPARE(it.steps(), 2);
    }

    void theOutlinerMovesThemAll() {
        Picking it({{Kind::Weather, "sleet"}, {Kind::Weather, "gale"}});
        for (int time = 0; time < 2; ++time) {
            shortcut(&it.window, Qt::Key_Up, Qt::AltModifier);
        }
        QVERIFY((doc::itemIds(it.workspace.document(), doc::ItemKind::Weather) ==
                 std::vector<std::string>{"sleet", "gale", "rain"}));
        QCOMPARE(shown<ItemTree>(&it.window)->selectedItems().size(), 2);
        QCOMPARE(it.steps(), 1);
    }
};

ALMANAC_TEST(SeveralItemsTest)

} // namespace almanac::editor

#include "several_items_test.moc"
