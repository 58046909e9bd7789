#include "editor_ui/chances/chances_panel.h"
#include "editor_ui/curves/curve_panel.h"
#include "editor_ui/tests/support/window.h"
#include "editor_ui/timeline/timeline_panel.h"
#include "testing/testing.h"

#include <QStatusBar>

namespace almanac::editor {

using namespace testing;

/// What the designer is looking at outlasts an edit of its name or of its calendar.
class KeepingPlaceTest : public QObject {
    Q_OBJECT

    static void rename(Editor& it, const std::string& place, const QByteArray& id) {
        it.workspace.showPlace(placeAt(place + ".id"));
        typeInto(shown<QLineEdit>(formRow(shown(&it.window, "inspector"), "id")), id);
    }
    static void undo(Editor& it) { shortcut(&it.window, Qt::Key_Z, Qt::ControlModifier); }
    static void redo(Editor& it) { shortcut(&it.window, Qt::Key_Y, Qt::ControlModifier); }
    static void type(Editor& it, const char* place, const QByteArray& text) {
        it.workspace.showPlace(placeAt(place));
        typeInto(shown<NumberField>(formRow(&it.window, place)), text);
    }

private slots:
    void initTestCase() { without3d(); }
    void cleanup() { QSettings().clear(); }

    void panelsFollowARegionThroughRenameUndoAndRedo() {
        Editor it;
        it.workspace.select({Selection::Kind::Region, "marsh"});
        it.workspace.focusCurve({CurveFocus::Kind::Value, "marsh", "humidity"});
        const auto expect = [&](const std::string& id) {
            QVERIFY(it.workspace.selection() == (Selection{Selection::Kind::Region, id}));
            it.run("Weather chances");
            QCOMPARE(shown<ChancesPanel>(&it.window)->sheet().region, id);
            shortcut(&it.window, Qt::Key_5, Qt::ControlModifier);
            QVERIFY(shown<CurvePanel>(&it.window)->view().track()->focus ==
                    (CurveFocus{CurveFocus::Kind::Value, id, "humidity"}));
        };
        rename(it, "regions[marsh]", "fen");
        expect("fen");
        undo(it);
        expect("marsh");
        redo(it);
        expect("fen");
        // Also where something else is selected by then.
        it.workspace.select({Selection::Kind::Weather, "rain"});
        undo(it);
        QCOMPARE(it.workspace.curveFocus().owner, "marsh");
        QCOMPARE(it.workspace.selection().id, "rain");
    }

    void graphsLocksSolosAndFiredTimelinesFollowToo() {
        Editor it;
        Sheet& sheet = shown<TimelinePanel>(&it.window)->sheet();
        sheet.showGraph("weather.rain", true);
        sheet.showGraph("pollen", true);
        it.workspace.focusCurve({CurveFocus::Kind::Chance, "coast", "rain"});
        it.workspace.soloTimeline("boss_storm");
        it.workspace.lockWeather("rain");
        it.workspace.fireTimeline("boss_storm");
        const auto expect = [&](const char* weather, const char* value, const char* timeline) {
            QCOMPARE(it.workspace.lockedWeather(), weather);
            QCOMPARE(it.workspace.soloedTimeline(), timeline);
            QVERIFY(it.workspace.timelineFired(timeline));
            QVERIFY(it.workspace.curveFocus() ==
                    (CurveFocus{CurveFocus::Kind::Chance, "coast", weather}));
            QCOMPARE(sheet.graphs().last(2), (QStringList{QString("weather.") + weather, value}));
        };
        rename(it, "weathers[rain]", "soaker");
        rename(it, "values[pollen]", "spores");
        rename(it, "timelines[boss_storm]", "finale");
        expect("soaker", "spores", "finale");
        for (int step = 0; step < 3; ++step) {
            undo(it);
        }
        expect("rain", "pollen", "boss_storm");
    }

    void aSelectedClipStaysSelectedWhenAnEarlierOneComesBack() {
        Editor it;
        it.workspace.showPlace(placeAt("timelines[hurricane_maren].clips"));
        const std::string name =
            doc::findById(it.workspace.document().timelines, "hurricane_maren")->clips[1].name;
        click(shown(formRow(&it.window, "clips[0]"), "close"));
        click(shown(formRow(&it.window, "clips[0]"), "clip"));
        undo(it);
        QTRY_COMPARE(shown<QLineEdit>(formRow(&it.window, "name"))->text().toStdString(), name);
    }

    void thePlayheadKeepsItsShareOfTheYearAndTheDay() {
        Editor it;
        Playhead& playhead = it.workspace.playhead();
        typeInto(shown<QLineEdit>(&it.window, "dateField"), "2028-07-01 18:00");
        const GameTime before = playhead.time();
        playhead.setLoop(TimeSpan{before - hourMs, before + hourMs});
        it.workspace.showPlace(placeAt("planet"));
        click(shown<QCheckBox>(formRow(&it.window, "planet")));
        QCOMPARE(it.workspace.playheadText(), "2028-07-01T18:00");
        type(it, "planet.day_hours", "8");
        QCOMPARE(it.workspace.playheadText(), "2028-07-01T06:00");
        QCOMPARE(playhead.loop()->to - playhead.time(), hourMs / 3);
        type(it, "planet.months[11]", "1");
        QCOMPARE(it.workspace.playheadText(), "2028-06-16T06:00");
        QVERIFY(shown<TimelinePanel>(&it.window)
                    ->sheet()
                    .scale()
                    .values.contains(static_cast<double>(playhead.time())));
        QVERIFY2(it.window.statusBar()->currentMessage().contains("December is now"),
                 qPrintable(it.window.statusBar()->currentMessage()));
        QVERIFY(it.workspace.errors().empty());
        for (int step = 0; step < 3; ++step) {
            undo(it);
        }
        QCOMPARE(playhead.time(), before);
        QCOMPARE(playhead.loop()->to, before + hourMs);
    }

    void theSpeedFollowsTheUsualPaceUnlessAnotherWasChosen() {
        Editor it;
        auto* speed = shown<QLineEdit>(&it.window, "speedField");
        type(it, "clock.pace", "90");
        QCOMPARE(speed->text(), "90×");
        undo(it);
        QCOMPARE(speed->text(), "60×");
        typeInto(speed, "5");
        redo(it);
        QCOMPARE(speed->text(), "5×");
        click(speed);
        it.workspace.open(doc::documentFrom(doc::templates().back()), {});
        QCOMPARE(speed->text(), "1×");
    }
};

ALMANAC_TEST(KeepingPlaceTest)

} // namespace almanac::editor

#include "keeping_place_test.moc"
