#include "editor_ui/tests/share/sharing.h"
#include "plugins/host/project_file.h"
#include "testing/testing.h"

#include <QTemporaryDir>

namespace almanac::editor {

using namespace testing;

class ShareDialogTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString projectNamed(const char* file, std::uint64_t seed) const {
        const QString path = m_folder.filePath(file);
        return host::saveProject({.name = "Isle", .seed = seed}, path).empty() ? path : QString();
    }

    static void reseed(Editor& it, std::uint64_t seed) {
        it.workspace.edit("Seed", [=](doc::Document& document) { document.seed = seed; });
    }

    /// "Last save 1, a.almanac 2": each world's label and seed.
    QString worldsIn(const char* page) const {
        QStringList worlds;
        for (const auto& entry : dataOfFile(m_folder.filePath(page)).value("worlds").toArray()) {
            const QJsonValue world = entry;
            worlds << world["label"]["en"].toString() + ' ' + world["seed"].toString();
        }
        return worlds.join(", ");
    }

private slots:
    void initTestCase() { without3d(); }

    void thePageOpensWhereTheDesignerIs() {
        Editor it(projectNamed("a.almanac", 1));
        it.workspace.playhead().seek(5 * hourMs);
        it.workspace.setProbe({10, 20, 30});
        QWidget* dialog = openSharing(it);
        QVERIFY(savePage(dialog, m_folder.filePath("a.html")).startsWith("Saved a.html ("));
        const QJsonValue start = dataOfFile(m_folder.filePath("a.html")).value("start");
        QCOMPARE(start["time"].toInteger(), 5 * hourMs);
        QCOMPARE(start["place"]["z"].toDouble(), 30.0);
        QVERIFY(buttonSaying(dialog, "Open the page")->isEnabled());
        QVERIFY(it.workspace.undoStack().isClean());
    }

    void theChoiceOfAFileOpensOverTheDialog() {
        Editor it(projectNamed("over.almanac", 1));
        QWidget* dialog = openSharing(it);
        QWidget* beneath = nullptr;
        const Answer<QFileDialog> choice([&](QFileDialog& chooser) {
            beneath = chooser.parentWidget();
            press(&chooser, Qt::Key_Escape);
        });
        click(buttonSaying(dialog, "Save the page…"));
        QCOMPARE(beneath, dialog);
    }

    void theVersionThatWasSharedOutlastsASaveAndARestart() {
        const QString project = projectNamed("b.almanac", 1);
        {
            Editor first(project);
            reseed(first, 2);
            QWidget* dialog = openSharing(first);
            compareWith(dialog, "The last save");
            savePage(dialog, m_folder.filePath("b1.html"));
            QCOMPARE(worldsIn("b1.html"), "Last save 1, b.almanac 2");
            closeSharing(dialog);
            reseed(first, 3);
            shortcut(&first.window, Qt::Key_S, Qt::ControlModifier);
            QTRY_VERIFY(first.workspace.undoStack().isClean());
        }
        Editor second(project);
        QWidget* dialog = openSharing(second);
        compareWith(dialog, "The version that was last shared");
        savePage(dialog, m_folder.filePath("b2.html"));
        QCOMPARE(worldsIn("b2.html"), "Last shared 2, b.almanac 3");
        savePage(dialog, m_folder.filePath("b3.html"));
        QCOMPARE(worldsIn("b3.html"), "Last shared 2, b.almanac 3");
        reseed(second, 4);
        savePage(dialog, m_folder.filePath("b4.html"));
        QCOMPARE(worldsIn("b4.html"), "Last shared 3, b.almanac 4");
    }

    void anotherFileCanBeTheBefore() {
        const QString old = projectNamed("old.almanac", 8);
        Editor it(projectNamed("c.almanac", 9));
        QWidget* dialog = openSharing(it);
        shown<QComboBox>(dialog, "before")->setFocus();
        const FileChoice choice(old);
        press(dialog, Qt::Key_End);
        activate(dialog);
        savePage(dialog, m_folder.filePath("c.html"));
        QCOMPARE(worldsIn("c.html"), "old.almanac 8, c.almanac 9");

        QVERIFY(host::writeFile(old, "{").empty());
        QVERIFY(savePage(dialog, m_folder.filePath("c2.html")).contains("cannot be compared"));
        QVERIFY(!QFile::exists(m_folder.filePath("c2.html")));
    }

    void cancellingWritesNothing() {
        Editor it;
        it.workspace.edit("Long", [](doc::Document& document) {
            document.targets.assign(1,
                                    {.id = "long", .of = "fog > 1", .atLeast = 0, .years = 1000});
        });
        QWidget* dialog = openSharing(it);
        const FileChoice choice(m_folder.filePath("d.html"));
        click(buttonSaying(dialog, "Save the page…"));
        activate(dialog);
        click(buttonSaying(dialog, "Cancel"));
        QCOMPARE(shown<QLabel>(dialog, "status")->text(), "Cancelled.");
        QVERIFY(!QFile::exists(m_folder.filePath("d.html")));
    }

    void aProjectWithErrorsIsNotShared() {
        Editor it;
        it.workspace.edit("Break", [](doc::Document& document) { document.clock.pace = -1; });
        QWidget* dialog = openSharing(it);
        click(buttonSaying(dialog, "Save the page…"));
        QVERIFY(shown<QLabel>(dialog, "status")->text().contains("errors"));
    }
};

ALMANAC_TEST(ShareDialogTest)

} // namespace almanac::editor

#include "share_dialog_test.moc"
