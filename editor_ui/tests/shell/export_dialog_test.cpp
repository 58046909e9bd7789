#include "editor_ui/files/export_dialog.h"
#include "editor_ui/tests/support/window.h"
#include "plugins/host/files.h"
#include "plugins/host/project_file.h"
#include "testing/testing.h"

#include <QCheckBox>
#include <QTemporaryDir>

namespace almanac::editor {

using namespace testing;

class ExportDialogTest : public QObject {
    Q_OBJECT

    static std::string nameIn(const QString& pack) {
        const auto world = host::loadWorld(pack);
        return world ? world->pack->model().name : "";
    }

    static QWidget* openSettings(Editor& it) {
        shortcut(&it.window, Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        auto* dialog = shown<ExportDialog>(&it.window);
        shortcut(dialog, Qt::Key_Shift);
        return dialog;
    }

private slots:
    void initTestCase() { without3d(); }

    void settingsGoIntoTheProjectAndOneKeyRepeatsThem() {
        const QTemporaryDir folder;
        const QString project = folder.filePath("a.almanac");
        const QString table = folder.filePath("week.csv");
        QVERIFY(host::saveProject({.name = "One"}, project).empty());
        Editor it(project);
        QWidget* dialog = openSettings(it);
        const FileChoice choice(table);
        click(buttonSaying(dialog, "Add a file"), "Baked CSV…");
        shortcut(dialog, Qt::Key_Shift);
        typeInto(shown<QLineEdit>(formRow(dialog, "export.outputs[0].options.step")), "1d");
        QVERIFY(!QFile::exists(table));
        click(buttonSaying(dialog, "Export"));
        QVERIFY(QFile::remove(table));

        shortcut(&it.window, Qt::Key_S, Qt::ControlModifier);
        QVERIFY((host::loadProject(project)->exports.outputs ==
                 std::vector<doc::ExportOutput>{{"csv", "week.csv", {"step=1d"}}}));
        shortcut(&it.window, Qt::Key_E, Qt::ControlModifier);
        QVERIFY(QFile::exists(table));
    }

    void aPathCopiedFromTheSystemIsKeptAsEverySystemReadsIt() {
        const QTemporaryDir folder;
        const QString project = folder.filePath("a.almanac");
        QVERIFY(host::saveProject({.exports = {false, {{"csv", "a.csv"}}}}, project).empty());
        Editor it(project);
        typeInto(shown<QLineEdit>(formRow(openSettings(it), "export.outputs[0].path")),
                 QDir::toNativeSeparators("\"../My game/b.csv\"").toLatin1());
        QCOMPARE(it.workspace.document().exports.outputs[0].path, "../My game/b.csv");
    }

    void aFileThatIsNoExportStays() {
        const QTemporaryDir folder;
        const QString notes = folder.filePath("notes.csv");
        QVERIFY(host::writeFile(notes, "mine\n").empty());
        QVERIFY(host::saveProject({.exports = {true, {{"csv", "notes.csv"}}}},
                                  folder.filePath("a.almanac"))
                    .empty());
        Editor it(folder.filePath("a.almanac"));
        QString said;
        connect(&it.workspace, &Workspace::message, this,
                [&](const QString& text) { said = text; });
        it.workspace.edit("Name", [](doc::Document& document) { document.name = "Two"; });
        QTRY_VERIFY(said.contains("no earlier output"));
        QVERIFY(said.contains(QDir::toNativeSeparators(notes)));
        QCOMPARE(*host::readFile(notes), "mine\n");
    }

    void eachSoundEditIsExportedOnChange() {
        const QTemporaryDir folder;
        const QString pack = folder.filePath("a.almpack");
        QVERIFY(host::saveProject({.name = "One", .exports = {.outputs = {{"pack", "a.almpack"}}}},
                                  folder.filePath("a.almanac"))
                    .empty());
        Editor it(folder.filePath("a.almanac"));
        auto* box = shown<QCheckBox>(formRow(openSettings(it), "export.on_change"));
        click(box, QPoint(8, box->height() / 2));
        QTRY_COMPARE(nameIn(pack), "One");

        it.workspace.edit("Break", [](doc::Document& document) {
            document.name = "Two";
            document.site.place.latitude = 91;
        });
        it.workspace.edit("Mend",
                          [](doc::Document& document) { document.site.place.latitude = 9; });
        QTRY_COMPARE(nameIn(pack), "Two");
    }
};

ALMANAC_TEST(ExportDialogTest)

} // namespace almanac::editor

#include "export_dialog_test.moc"
