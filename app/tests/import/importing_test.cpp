#include "app/tests/commands/program.h"
#include "authoring/json/project_json.h"
#include "editor_ui/import/comparison_view.h"
#include "editor_ui/import/import_dialog.h"
#include "editor_ui/start/start_page.h"
#include "editor_ui/tests/support/records.h"
#include "editor_ui/tests/support/window.h"
#include "testing/testing.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QStringEncoder>

namespace almanac::testing {

using app::test::Desk;
using editor::ImportDialog;

class ImportingTest : public QObject {
    Q_OBJECT

    static void paste(ImportDialog& dialog, const QByteArray& text, int years) {
        dialog.setYears(years);
        QApplication::clipboard()->setText(text);
        click(buttonSaying(&dialog, "Paste a table"));
    }

    static void chooseOpenProject(ImportDialog& dialog) {
        shown(&dialog, "target")->setFocus();
        shortcut(&dialog, Qt::Key_Down);
    }

    static void pick(QComboBox* list, const QString& text) {
        QCoreApplication::processEvents();
        click(list);
        QAbstractItemView* entries = list->view();
        waitFor("the list", [&] { return entries->isVisible(); });
        for (int steps = list->findText(text) - entries->currentIndex().row(); steps != 0;
             steps -= steps > 0 ? 1 : -1) {
            QTest::keyClick(entries, steps > 0 ? Qt::Key_Down : Qt::Key_Up);
        }
        QTest::keyClick(entries, Qt::Key_Return);
        QCOMPARE(list->currentText(), text);
    }

    static void confirm(ImportDialog& dialog) {
        QAbstractButton* button = buttonSaying(&dialog, "Import");
        waitFor("the fit", [&] { return button->isEnabled(); });
        QVERIFY(dialog.findChild<editor::ComparisonView*>()->comparison());
        click(button);
    }

private slots:
    void initTestCase() { without3d(); }

    void theCommandWritesAProjectAndCompares() {
        const Desk desk;
        desk.write("a.csv", metricTable());
        const QString line = "almanac import a.csv --years 2 --latitude -33.5 --longitude -70 -o ";
        const auto made = desk.run(line + "p --progress");
        QCOMPARE(made.status, 0);
        QVERIFY2(made.out.contains(QRegularExpression(R"(Daily range, °C +8\.0 +[78]\.\d\n)")),
                 qPrintable(made.out));
        QVERIFY(made.err.contains("a.csv: warning: Estimated") &&
                made.err.contains("Importing: 100%"));
        const auto checked = desk.run(line + "q >log 2>&1 && cmp p q && almanac check p");
        QCOMPARE(checked.status, 0);
        QCOMPARE(checked.err, "");
    }

    void theCommandSaysWhichOptionAnswers() {
        const Desk desk;
        desk.write("out", "old");
        desk.write("a.csv", stationTable("city,date,rain", [](const StationDay& day) {
                       return QString("Hill,%1,1\nPort,%1,2").arg(day.date.toString(Qt::ISODate));
                   }));
        QREFUSED(desk.run("almanac import a.csv -o out --force"), 1,
                 R"(--station NAME, with one of: "Hill", "Port")");
        QREFUSED(desk.run("almanac import a.csv --station Fen -o out --force"), 1,
                 R"("Fen" does not answer)");
        QREFUSED(desk.run("almanac import a.csv --station port -o out --force"), 1,
                 "Add --units NAME");
        QREFUSED(desk.run("almanac import a.csv --station port -o out --force"), 1,
                 "Add --latitude N");
        QREFUSED(desk.run("almanac import a.csv --latitude 91 -o out --force"), 2, "--latitude");
        QREFUSED(desk.run("almanac import a.csv --format grib -o out --force"), 2, "daily, epw");
        QREFUSED(desk.run("almanac import a.csv -o a.csv"), 1, "no earlier output");
        QCOMPARE(desk.read("out"), "old");
    }

    void theCommandAddsARegionAndLeavesTheRest() {
        const Desk desk;
        desk.write("Nor Haven.txt", printedNormals());
        const QString far =
            "almanac sample p --from 2026-01-01 --to 2026-01-20 --columns temperature,rain";
        const QString before = desk.run("almanac new blank -o p && " + far).out;
        const auto added =
            desk.run("almanac import Nor* --years 1 --into p --at 900,0,0 --radius 100 -o p");
        QVERIFY2(added.out.contains("\"nor_haven\""), qPrintable(added.err));
        QCOMPARE(desk.run(far).out, before);
        QVERIFY(desk.run(far + " --at 900,0,0").out.contains(QRegularExpression(R"(:00,-\d)")));
    }

    void theCommandGivesTheClimateToARegionThatExists() {
        const Desk desk;
        desk.write("marsh.csv", metricTable());
        desk.writeProject("p", "'regions': [{'id': 'world'}, {'id': 'marsh', 'priority': 4, "
                               "'shape': {'sphere': {'center': [900, 0, 0], 'radius': 70}}}]");
        const doc::Document before = *doc::readProject(desk.read("p").toStdString());
        const auto given =
            desk.run("almanac import marsh.csv --years 1 --into p --region marsh -o p");
        QVERIFY2(given.out.contains("Gave the climate to the region \"marsh\""),
                 qPrintable(given.err));
        const doc::Document after = *doc::readProject(desk.read("p").toStdString());
        const doc::Region& marsh = *doc::findRegion(after, "marsh");
        QCOMPARE(after.regions.size(), 2U);
        QVERIFY(marsh.shape == doc::findRegion(before, "marsh")->shape && marsh.priority == 4);
        QVERIFY(marsh.climate.contains("temperature") && marsh.chances.contains("marsh_unsettled"));
        QVERIFY(!desk.read("p").contains("marsh_2"));
    }

    void theCommandShowsItsGuessAndTakesColumns() {
        const Desk desk;
        desk.write("a.csv", stationTable("päivä,ylin,alin,sade: mm", metricLine));
        const QString line = "almanac import a.csv --years 1 --latitude 60 --longitude 25 -o p ";
        QREFUSED(desk.run(line), 1,
                 "“ylin”, “alin”, “sade: mm”. Add --column precipitation=HEADER");
        QREFUSED(desk.run(line + "--column high"), 2, "FIELD=HEADER[:UNIT]");
        QREFUSED(desk.run(line + "--column hot=ylin"), 1, "temperature, low, high");
        QREFUSED(desk.run(line + "--column high=top"), 1, "No column is headed “top”");
        QREFUSED(desk.run(line + "--column high=ylin:mm"), 1, "0.1C, C, F, K");
        QVERIFY(!desk.files().contains("p"));
        const auto made = desk.run(
            line + "--column high=YLIN:°C --column low=3:C --column 'precipitation=sade: mm'");
        QVERIFY2(
            made.out.contains(QRegularExpression(R"(#1 +päivä +date .*\n +#2 +ylin +high +C .*\n)"
                                                 R"(.*alin +low +C .*\n.*precipitation +mm )")),
            qPrintable(made.out + made.err));
        QCOMPARE(
            desk.run(line +
                     "--column high=ylin --column low=alin --column precipitation=none --force")
                .status,
            0);
    }

    void theCommandUnpacksAndDecodes() {
        const Desk desk;
        const QByteArray table =
            stationTable("日期,最高气温(℃),最低气温(℃),降水量(mm)", metricLine);
        desk.write("a.csv", table);
        desk.write("b.csv", QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(QString(table))));
        const QString line = "almanac import --years 1 --latitude 40 --longitude 116 ";
        QREFUSED(desk.run(line + "b.csv -o q"), 1,
                 "not UTF-8, so its headings cannot be read. Add --encoding NAME");
        QREFUSED(desk.run(line + "b.csv -o q --encoding runes"), 1, "no encoding \"runes\"");
        QCOMPARE(desk.run(line + "a.csv -o p && gzip b.csv && " + line +
                          "b.csv.gz --encoding UTF-16LE -o q && cmp p q")
                     .status,
                 0);
        QREFUSED(desk.run("head -c 900 b.csv.gz >cut.gz && " + line + "cut.gz -o r"), 1,
                 "cut short");
        QREFUSED(
            desk.run("head -c 70000000 /dev/zero | gzip -1 >big.gz && " + line + "big.gz -o r"), 1,
            "Unpacked, it is larger than 64 MB");
    }

    void theDialogShowsItsGuessAndTakesAnother() {
        Editor it;
        const Answer<ImportDialog> import([](ImportDialog& dialog) {
            chooseOpenProject(dialog);
            paste(dialog, stationTable("date,tmax (°C),tmin (°C),<b>sade</b>", metricLine), 1);
            auto* meaning = shown<QComboBox>(&dialog, "meaning#4");
            QCOMPARE(shown<QComboBox>(&dialog, "meaning#2")->currentText(), "Daily high");
            QCOMPARE(shown<QComboBox>(&dialog, "unit#2")->currentText(), "°C");
            QCOMPARE(meaning->currentText(), "Not used");
            QVERIFY(shown(&dialog, "precipitation") &&
                    !buttonSaying(&dialog, "Import")->isEnabled());

            const auto yearsRain = [&] {
                waitFor("the fit", [&] { return buttonSaying(&dialog, "Import")->isEnabled(); });
                const auto& found = dialog.findChild<editor::ComparisonView*>()->comparison();
                return doc::yearMean(*found->record.means[doc::Quantity::Precipitation]);
            };
            pick(shown<QComboBox>(&dialog, "precipitation"), "<b>sade</b>");
            const double inMm = yearsRain();
            QCOMPARE(meaning->currentText(), "Precipitation");
            QVERIFY(!dialog.findChild<QWidget*>("precipitation"));
            QCOMPARE(shown<QComboBox>(&dialog, "unit#4")->currentText(), "mm");
            pick(shown<QComboBox>(&dialog, "unit#4"), "0.1 mm");
            QNEAR(yearsRain(), inMm / 10, 1e-9);
            pick(meaning, "Humidity");
            QVERIFY(!buttonSaying(&dialog, "Import")->isEnabled());
            pick(meaning, "Precipitation");
            QNEAR(yearsRain(), inMm, 1e-9);
            confirm(dialog);
        });
        shortcut(&it.window, Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(it.workspace.selection().id, "imported");
    }

    void theDialogAsksForTheEncoding() {
        Editor it;
        const Desk desk;
        desk.write("a.csv",
                   QString(stationTable("date,tmax (°C),tmin (°C),précipitations", metricLine))
                       .toLatin1());
        const Answer<ImportDialog> import([&](ImportDialog& dialog) {
            chooseOpenProject(dialog);
            dialog.setYears(1);
            dialog.importFile(desk.path("a.csv"));
            pick(shown<QComboBox>(&dialog, "encoding"), "Western European");
            QCOMPARE(shown<QComboBox>(&dialog, "meaning#4")->currentText(), "Precipitation");
            confirm(dialog);
        });
        shortcut(&it.window, Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(it.workspace.selection().id, "a");
    }

    void theStartPageLeadsToANewProject() {
        Editor it;
        const Answer<editor::StartPage> start([](editor::StartPage& page) {
            QTimer::singleShot(0, &page,
                               [&page] { click(buttonSaying(&page, "Start from a real place…")); });
        });
        const Answer<ImportDialog> import([](ImportDialog& dialog) {
            paste(dialog, printedNormals(), 1);
            QWidget* latitude = shown(&dialog, "latitude");
            QVERIFY(!buttonSaying(&dialog, "Import")->isEnabled());
            dialog.activateWindow();
            waitFor("the keyboard", [&] { return dialog.isActiveWindow(); });
            typeInto(latitude, "59,5");
            typeInto(shown(&dialog, "longitude"), "-4");
            QVERIFY(shown<QLabel>(&dialog, "note")->text().contains("Estimated"));
            confirm(dialog);
        });
        shortcut(&it.window, Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(it.workspace.document().name, "Norhaven");
        QCOMPARE(it.workspace.document().site.place, (Place{59.5, -4, 0}));
    }

    void theSelectedRegionCanTakeTheClimate() {
        Editor it;
        const doc::Document before = it.workspace.document();
        it.workspace.showPlace(placeAt("regions[cave]"));
        const Answer<ImportDialog> import([](ImportDialog& dialog) {
            chooseOpenProject(dialog);
            shortcut(&dialog, Qt::Key_Down);
            paste(dialog, metricTable(), 1);
            confirm(dialog);
        });
        shortcut(&it.window, Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        const doc::Document& after = it.workspace.document();
        const doc::Region& was = *doc::findRegion(before, "cave");
        const doc::Region& cave = *doc::findRegion(after, "cave");
        QCOMPARE(after.regions.size(), before.regions.size());
        QVERIFY(cave.shape == was.shape && cave.priority == was.priority &&
                cave.limits == was.limits);
        QVERIFY(cave.climate.contains("temperature") && !was.climate.contains("temperature"));
        QVERIFY(after.weathers.size() > before.weathers.size());
        QCOMPARE(cave.chances.size(), after.weathers.size());
        QCOMPARE(it.workspace.errors(), Problems{});
    }

    void aRegionIsOneUndoStepAndAStopIsNone() {
        Editor it;
        const doc::Document before = it.workspace.document();
        const Answer<ImportDialog> import([](ImportDialog& dialog) {
            chooseOpenProject(dialog);
            paste(dialog, metricTable(), 1000);
            click(buttonSaying(&dialog, "Stop"));
            QVERIFY(!buttonSaying(&dialog, "Import")->isEnabled());
            paste(dialog, "<b>1</b>", 1);
            QVERIFY(shown<QLabel>(&dialog, "note")->text().contains("There is no table"));
            paste(dialog, metricTable(), 1);
            confirm(dialog);
        });
        shortcut(&it.window, Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(it.workspace.selection().id, "imported");
        QCOMPARE(it.workspace.errors(), Problems{});
        shortcut(&it.window, Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(it.workspace.document() == before);
    }
};

ALMANAC_TEST(ImportingTest)

} // namespace almanac::testing

#include "importing_test.moc"
