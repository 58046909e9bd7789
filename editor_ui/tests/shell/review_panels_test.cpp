#include "editor_ui/probe/probe_panel.h"
#include "editor_ui/tests/support/window.h"
#include "editor_ui/widgets/texts.h"
#include "editor_ui/workspace/live_review.h"
#include "testing/testing.h"

#include <QClipboard>
#include <QListWidget>
#include <QStatusBar>
#include <QThread>

namespace almanac::editor {

using namespace testing;

/// The probe, the problems and moments, which all lead somewhere else in the window.
class ReviewPanelsTest : public QObject {
    Q_OBJECT

    static QTreeWidgetItem* stepSaying(QTreeWidgetItem* value, const QString& text) {
        QTreeWidgetItem* found = nullptr;
        waitFor(qPrintable(text), [&] {
            for (int index = 0; index < value->childCount(); ++index) {
                found = value->child(index)->text(0) == text ? value->child(index) : found;
            }
            return found != nullptr;
        });
        return found;
    }

private slots:
    void initTestCase() { without3d(); }

    void aValueUnfoldsIntoStepsThatLeadToTheirSources() {
        Editor it;
        it.run("Probe");
        auto* probe = shown<ProbePanel>(&it.window);
        typeInto(shown(probe, "probeX"), "500");
        it.workspace.lockWeather("rain");
        QTreeWidgetItem* humidity = probe->rowOf("humidity");
        const double sampled = it.workspace.coordinator()->sample({500, 0, 0})[channel::Humidity];
        QTRY_COMPARE(humidity->text(1), readingText(sampled, {}));

        click(humidity);
        click(stepSaying(humidity, "marsh"));
        QCOMPARE(placeOf(it.workspace.selection()).text(), "regions[marsh]");
        QVERIFY(formRow(&it.window, "climate.humidity")->isMarkedSet());
        click(stepSaying(humidity, "rain, locked"));
        QCOMPARE(placeOf(it.workspace.selection()).text(), "weathers[rain]");
        QCOMPARE(humidity->child(humidity->childCount() - 1)->text(1), humidity->text(1));
    }

    void aLongReviewShowsItsProgressAndStops() {
        Editor it;
        it.run("Problems");
        it.workspace.review().setReviewer([](const auto& document, const auto& progress) {
            while (document.name == "Endless" && progress(0.5)) {
                QThread::msleep(5);
            }
            return Problems();
        });
        it.workspace.open({.name = "Endless"}, {});
        click(shown(&it.window, "stopReview"));
        QVERIFY(!it.workspace.review().progress());
        buttonSaying(&it.window, "Not reviewed");
        it.workspace.open(sampleWorld(), {});
        buttonSaying(&it.window, "No problems");
    }

    void aLimitIsNamedAsTheLastWord() {
        Editor it;
        it.run("Probe");
        it.workspace.setProbe({-420, 20, -380});
        it.workspace.lockWeather("gale");
        QTreeWidgetItem* wind = shown<ProbePanel>(&it.window)->rowOf("wind_speed");
        click(wind);
        QCOMPARE(stepSaying(wind, "Limit of cave")->text(1), "0.5 m/s");
    }

    void aMomentCopiesAsALineAndPastesFromATicket() {
        Editor it;
        it.workspace.trySeed(99);
        it.workspace.setProbe({12.5, 0, -300});
        const GameTime time = it.workspace.playhead().time() + 1'234'567;
        it.workspace.playhead().seek(time);
        shortcut(&it.window, Qt::Key_L, Qt::ControlModifier);
        const QString line = QApplication::clipboard()->text();
        QVERIFY(!line.contains('\n'));

        it.workspace.open(sampleWorld(), {});
        QApplication::clipboard()->setText(line.left(line.indexOf("at=") + 6));
        shortcut(&it.window, Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(it.window.statusBar()->currentMessage().contains("no moment"));
        QVERIFY(!it.workspace.samplerOptions().seed);

        QApplication::clipboard()->setText("The fog pops here:\r\n`" + line + "`. Thanks!");
        shortcut(&it.window, Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(it.workspace.playhead().time(), time);
        QVERIFY(it.workspace.probe() == (Vec3{12.5, 0, -300}));
        QVERIFY(it.workspace.samplerOptions().seed == 99U);
        QVERIFY(it.workspace.undoStack().isClean());
    }

    void anErrorShowsAtOnceLeadsToItsFieldAndGoesWhenPutRight() {
        Editor it;
        const PackPtr valid = it.workspace.pack();
        it.workspace.edit("Break", [](doc::Document& document) {
            doc::editRegion(document, "cave")->blendDistance = -5;
        });
        QVERIFY(it.workspace.pack() == valid);
        auto* count = shown<QToolButton>(&it.window, "problemCount");
        QTRY_VERIFY(count->text().startsWith("Errors: 1"));
        click(count);
        auto* list = shown<QListWidget>(&it.window, "problems");
        QCOMPARE(list->count(), 1);
        QCOMPARE(list->item(0)->text(),
                 "cave › Blend distance\n" +
                     QString::fromStdString(it.workspace.errors()[0].cause.text() + ' ' +
                                            it.workspace.errors()[0].remedy.text()));
        click(list->viewport(), list->visualItemRect(list->item(0)).center());
        QCOMPARE(placeOf(it.workspace.selection()).text(), "regions[cave]");

        typeInto(shown<NumberField>(formRow(&it.window, "blend_distance")), "5");
        QTRY_COMPARE(list->count(), 0);
        QTRY_COMPARE(count->text(), "No problems");
    }

    void aMissedTargetIsAWarningUntilItIsMet() {
        Editor it;
        it.workspace.open(
            {.targets = {{"warm", "", doc::Measure::Mean, "temperature", {}, "", 50}}}, {});
        click(buttonSaying(&it.window, "Warnings: 1"));
        QCOMPARE(it.workspace.problems().at(0).place.text(), "targets[warm]");
        it.run("Add or edit targets");
        typeInto(shown<NumberField>(formRow(shown(&it.window, "review"), "at_least")), "5");
        buttonSaying(&it.window, "No problems");
    }

    void chancesPastAllTheTimeAreAWarning() {
        Editor it;
        it.run("Problems");
        it.workspace.edit("Soak", [](doc::Document& document) {
            doc::editRegion(document, "world")->chances["rain"] = {doc::flatTrack(1.0)};
        });
        auto* list = shown<QListWidget>(&it.window, "problems");
        waitFor("the warning", [&] { return list->count() > 0; });
        QVERIFY(it.workspace.errors().empty());
        click(list->viewport(), list->visualItemRect(list->item(0)).center());
        QCOMPARE(it.workspace.selection().kind, Selection::Kind::Region);
    }
};

ALMANAC_TEST(ReviewPanelsTest)

} // namespace almanac::editor

#include "review_panels_test.moc"
