#include "app/tests/commands/program.h"
#include "editor_ui/import/comparison_view.h"
#include "editor_ui/import/import_dialog.h"
#include "editor_ui/start/start_page.h"
#include "editor_ui/tests/support/records.h"
#include "editor_ui/tests/support/window.h"
#include "testing/testing.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>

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
        QREFUSED(desk.run("almanac import a.csv -o out"), 1,
                 R"(--station NAME, with one of: "Hill", "Port")");
        QREFUSED(desk.run("almanac import a.csv --station Fen -o out"), 1,
                 R"("Fen" does not answer)");
        QREFUSED(desk.run("almanac import a.csv --station port -o out"), 1, "Add --units NAME");
        QREFUSED(desk.run("almanac import a.csv --station port -o out"), 1, "Add --latitude N");
        QREFUSED(desk.run("almanac import a.csv --latitude 91 -o out"), 2, "--latitude");
        QREFUSED(desk.run("almanac import a.csv --format grib -o out"), 2, "daily, epw");
        QREFUSED(desk.run("almanac import a.csv -o a.csv"), 1, "replace the input");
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
        it.workspace.showPlace("regions[cave]");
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
            QVERIFY(shown<QLabel>(&dialog, "note")->text().contains("No heading names"));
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
