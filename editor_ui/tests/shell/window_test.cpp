#include "editor_ui/start/start_page.h"
#include "editor_ui/tests/support/window.h"
#include "plugins/host/project_file.h"
#include "testing/testing.h"

#include <QListWidget>
#include <QMimeData>
#include <QPointer>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace almanac::editor {

using namespace testing;

class WindowTest : public QObject {
    Q_OBJECT

    static QDockWidget* dock(Editor& it, const char* name) {
        QCoreApplication::processEvents();
        return it.window.findChild<QDockWidget*>(name);
    }

    static bool inSight(Editor& it, const char* name) {
        const QDockWidget* panel = dock(it, name);
        return panel->isVisible() && it.window.rect().contains(panel->geometry());
    }

private slots:
    void initTestCase() { without3d(); }
    void cleanup() { QSettings().clear(); }

    void startsFromATemplateAndThenFromARecentFile() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("mine.almanac");
        Editor it;
        const Answer<StartPage> alien([](StartPage& page) {
            QWidget* card = shown(&page, "alien");
            shown<QScrollArea>(&page)->ensureWidgetVisible(card);
            click(card);
        });
        shortcut(&it.window, Qt::Key_N, Qt::ControlModifier);
        QVERIFY(it.workspace.document().planet);
        const FileChoice choice(folder.filePath("mine"));
        shortcut(&it.window, Qt::Key_S, Qt::ControlModifier);
        QVERIFY(*host::loadProject(file) == it.workspace.document());

        Editor next;
        const Answer<StartPage> recent([](StartPage& page) {
            auto* list = shown<QListWidget>(&page, "recent");
            click(list->viewport(), list->visualItemRect(list->item(0)).center());
        });
        click(buttonSaying(&next.window, "Templates and recent files…"));
        waitFor("the recent file", [&] { return next.workspace.path() == file; });
        QVERIFY(next.window.windowTitle().startsWith("mine.almanac"));

        Editor later;
        click(buttonSaying(&later.window, "Go on with mine"));
        waitFor("the last file", [&] { return later.workspace.path() == file; });
    }

    void theSampleIsSavedAwayFromTheProgramAndIsThenNoLongerTheSample() {
        const QTemporaryDir download;
        const QTemporaryDir folder;
        const QFileInfo program(QApplication::applicationFilePath());
        QStringList homes{program.path()};
#ifndef Q_OS_WIN
        QVERIFY(QFile::link(program.filePath(), download.filePath(program.fileName())));
        homes << download.path();
#endif
        const auto back = qScopeGuard([start = QDir::currentPath()] { QDir::setCurrent(start); });
        for (const QString& home : homes) {
            QSettings().clear();
            QVERIFY(QDir::setCurrent(home));
            Editor it;
            const QPointer welcome = buttonSaying(&it.window, "Templates and recent files…");
            QDir offered;
            const Answer<QFileDialog> choice([&](QFileDialog& dialog) {
                offered = dialog.directory();
                enter(&dialog, folder.filePath(QDir(home).dirName()).toLatin1());
            });
            shortcut(&it.window, Qt::Key_S, Qt::ControlModifier);
            QVERIFY(!it.workspace.path().isEmpty());
            QVERIFY(offered != QDir(home));
            waitFor("the welcome to go", [&] { return !welcome || !welcome->isVisible(); });
        }
    }

    void opensAProjectThatIsDroppedOnIt() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("dropped.almanac");
        QVERIFY(host::saveProject({.name = "Dropped"}, file).empty());
        Editor it;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        QDragEnterEvent arrival({600, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(it.window.windowHandle(), &arrival);
        QApplication::sendEvent(it.window.windowHandle(), &drop);
        waitFor("the project", [&] { return it.workspace.document().name == "Dropped"; });
    }

    void everyLayoutFitsALaptopAndShowsTheTimeline() {
        Editor it;
        for (const char* name : {"Map", "Timeline", "Climate"}) {
            click(buttonSaying(shown(&it.window, "layouts"), name));
            QTRY_VERIFY(inSight(it, "timeline") && inSight(it, "inspector"));
            QCOMPARE(inSight(it, "map"), QString(name) == "Map");
            QCOMPARE(it.window.size(), Editor::laptop);
            QVERIFY(it.window.minimumSizeHint().height() <= 680);
            QVERIFY(dock(it, "timeline")->width() >= 760);
            const QSize viewport = it.window.centralWidget()->size();
            QVERIFY2(viewport.width() >= 480 && viewport.height() >= 360, name);
        }
    }

    void theLayoutIsKeptUntilItIsReset() {
        {
            Editor it;
            it.run("Rearrange panels");
            click(shown(dock(it, "inspector"), "qt_dockwidget_closebutton"));
            it.run("Map layout");
            QVERIFY(inSight(it, "inspector"));
            it.window.close();
        }
        Editor it;
        QTRY_VERIFY(inSight(it, "map"));
        it.run("Climate layout");
        QVERIFY(!inSight(it, "inspector"));
        it.run("Reset layout");
        QTRY_VERIFY(inSight(it, "inspector"));
    }

    void theCommandListFindsByAnyWordsAndBringsThePanelForward() {
        Editor it;
        it.run("Problems");
        QTRY_VERIFY(!inSight(it, "outliner"));
        it.run("VALUE add cus");
        QTRY_VERIFY(doc::findById(it.workspace.document().values, "value"));
        QVERIFY(inSight(it, "outliner"));
    }

    void noKeyOfTheWindowDoesTwoThings() {
        Editor it;
        QStringList everywhere;
        for (const QAction* action : it.window.findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                if (action->shortcutContext() == Qt::WindowShortcut) {
                    everywhere << keys.toString();
                }
            }
        }
        for (const QString& keys : everywhere) {
            QVERIFY2(everywhere.count(keys) == 1, qPrintable(keys));
        }
    }
};

ALMANAC_TEST(WindowTest)

} // namespace almanac::editor

#include "window_test.moc"
