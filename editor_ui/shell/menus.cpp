#include "editor_ui/shell/menus.h"

#include "editor_ui/files/exports.h"
#include "editor_ui/files/game_package.h"
#include "editor_ui/film/filming.h"
#include "editor_ui/import/import_dialog.h"
#include "editor_ui/import/terrain_dialog.h"
#include "editor_ui/map/biome_dialog.h"
#include "editor_ui/notes/note_commands.h"
#include "editor_ui/outliner/outliner_panel.h"
#include "editor_ui/share/share_dialog.h"
#include "editor_ui/shell/command_list.h"
#include "editor_ui/shell/docks.h"
#include "editor_ui/shell/language.h"
#include "editor_ui/shell/layouts.h"
#include "editor_ui/start/start_page.h"
#include "editor_ui/units/preferences.h"
#include "editor_ui/view/moment.h"
#include "editor_ui/view/viewport_area.h"
#include "editor_ui/widgets/commands.h"
#include "editor_ui/widgets/texts.h"
#include "render/scene/graphics_api.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>
#include <QUndoStack>

namespace almanac::editor {

namespace {

/// Builds the menus, and is then gone: what its commands capture must be the objects themselves.
struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    QMainWindow* window;
    Workspace* workspace;
    QToolBar* corner;
    QMenu* menu = nullptr;

    void start(const QString& title) { menu = window->menuBar()->addMenu(title); }

    QAction* add(const Command& command, const std::function<void()>& run) const {
        QAction* action = addCommand(window, command, run);
        menu->addAction(action);
        return action;
    }

    void review(ProjectFiles* files, ViewportArea* view) const {
        auto* sharing = new ShareDialog(*files, [view] { return view->camera(); });
        add({"shareForReview", ShareDialog::tr("Share for review…"), "share"},
            [sharing] { sharing->offer(); });
        add({"importNotes", Notes::tr("Import notes…"), "note"},
            [files] { Notes::chooseAndImport(files->workspace(), files->window()); });
    }

    void file(ProjectFiles* files, ViewportArea* view) {
        start(tr("&File"));
        add({"new", tr("New from template…"), "file", {QKeySequence::New}},
            [files, window = window] { StartPage(*files, window).exec(); });
        add({"open", tr("Open…"), "open", {QKeySequence::Open}},
            [files] { files->chooseAndOpen(); });
        QMenu* recent = menu->addMenu(tr("Open recent"));
        QObject::connect(menu, &QMenu::aboutToShow, recent, [files, recent] {
            recent->clear();
            for (const QString& path : ProjectFiles::recentFiles()) {
                recent->addAction(plainItem(path), [files, path] { files->open(path); });
            }
            recent->setEnabled(!recent->isEmpty());
        });
        add({"importHeightmap", TerrainDialog::tr("Import a heightmap…")},
            [files] { importHeightmap(files->workspace(), files->window()); });
        add({"import", tr("Import…"), "import", {Qt::CTRL | Qt::SHIFT | Qt::Key_I}},
            [files] { importFrom(*files); });
        add({"importBiomes", tr("Import a biome map…"), "mask"},
            [workspace = workspace, window = window] { importBiomeMap(*workspace, window); });
        menu->addSeparator();
        add({"save", tr("Save"), "save", {QKeySequence::Save}}, [files] { files->save(); });
        add({"saveAs", tr("Save as…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
            [files] { files->saveAs(); });
        menu->addSeparator();
        auto* exports = new Exports(*workspace, *files, window);
        add({"export", tr("Export"), "export", {Qt::CTRL | Qt::Key_E}},
            [exports] { exports->exportAll(); });
        add({"exportSettings", tr("Export settings…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_E}},
            [exports] { exports->showSettings(); });
        add({"putIntoGame", GamePackage::tr("Put Almanac into a game…")},
            [files] { GamePackage::chooseAndPut(*files); });
        menu->addSeparator();
        review(files, view);
        menu->addActions((new Filming(*files, *view))->commands());
        menu->addSeparator();
        add({"quit", tr("Quit"), {}, {Qt::CTRL | Qt::Key_Q}},
            [window = window] { window->close(); });
    }

    void history() const {
        QUndoStack* stack = &workspace->undoStack();
        // In the middle of a drag, the step to undo is the drag.
        QAction* undo =
            add({"undo", tr("Undo"), "undo", {QKeySequence::Undo}}, [stack, workspace = workspace] {
                workspace->dragging() ? workspace->cancelDrag() : stack->undo();
            });
        QAction* redo = add(
            {"redo", tr("Redo"), "redo", {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
            [stack] { stack->redo(); });
        const auto update = [=] {
            undo->setEnabled(stack->canUndo());
            redo->setEnabled(stack->canRedo());
            undo->setText(stack->canUndo() ? tr("Undo: %1").arg(plainItem(stack->undoText()))
                                           : tr("Undo"));
            redo->setText(stack->canRedo() ? tr("Redo: %1").arg(plainItem(stack->redoText()))
                                           : tr("Redo"));
        };
        QObject::connect(stack, &QUndoStack::indexChanged, window, update);
        update();
    }

    void edit(ViewportArea* view) {
        start(tr("&Edit"));
        history();
        menu->addSeparator();
        add({"copyMoment", tr("Copy moment"), "link", {Qt::CTRL | Qt::Key_L}},
            [view, workspace = workspace] {
                const QString line = momentText(*workspace, view->camera());
                QApplication::clipboard()->setText(line);
                emit workspace->message(tr("Copied %1").arg(line));
            });
        add({"pasteMoment", tr("Paste moment"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_L}},
            [view, workspace = workspace] {
                if (const auto camera =
                        goToMoment(*workspace, QApplication::clipboard()->text(), view->camera())) {
                    view->setCamera(*camera);
                }
            });
        menu->addSeparator();
        Preferences* preferences = &workspace->preferences();
        menu->addAction(addSwitch(window, {"usUnits", tr("Show °F, mph and inches")},
                                  preferences->usUnits(),
                                  [preferences](bool on) { preferences->setUsUnits(on); }));
        graphics();
        languages();
    }

    void graphics() {
        QMenu* const outer = std::exchange(menu, menu->addMenu(tr("Graphics")));
        auto* group = new QActionGroup(menu);
        QList<render::GraphicsApi> offered = render::graphicsApis();
        offered.prepend({.name = tr("The best graphics that work")});
        for (const render::GraphicsApi& api : offered) {
            QAction* action = add({"graphics", api.name}, [key = api.key, workspace = workspace] {
                render::preferGraphicsApi(key);
                emit workspace->message(tr("The graphics change when Almanac is next started."));
            });
            action->setCheckable(true);
            const auto update = [action, key = api.key] {
                action->setChecked(key == render::preferredGraphicsApi());
            };
            // A banner's answer changes the choice too.
            QObject::connect(menu, &QMenu::aboutToShow, action, update);
            update();
            group->addAction(action);
        }
        menu = outer;
    }

    void languages() {
        menu = menu->addMenu(tr("Language"));
        auto* group = new QActionGroup(menu);
        const std::pair<QString, QString> offered[] = {{{}, tr("The system's language")},
                                                       {"en", "English"},
                                                       {"zh_CN", QStringLiteral("简体中文")}};
        for (const auto& [code, name] : offered) {
            QAction* action = add({"language", name}, [code = code, workspace = workspace] {
                chooseLanguage(code);
                emit workspace->message(tr("The language changes when Almanac is next started."));
            });
            action->setCheckable(true);
            action->setChecked(code == chosenLanguage());
            group->addAction(action);
        }
    }

    void arrangements(Layouts* layouts) const {
        const std::array names{std::pair(tr("Climate"), tr("Climate layout")),
                               std::pair(tr("Map"), tr("Map layout")),
                               std::pair(tr("Timeline"), tr("Timeline layout")),
                               std::pair(tr("Review"), tr("Review layout"))};
        auto* group = new QActionGroup(menu);
        for (std::size_t index = 0; index < names.size(); ++index) {
            const auto layout = static_cast<Layouts::Layout>(index);
            QAction* action =
                add({"layout", names[index].second, {}, {Qt::Key(Qt::Key_F5 + index)}},
                    [layouts, layout] { layouts->switchTo(layout); });
            action->setIconText(names[index].first);
            action->setCheckable(true);
            action->setChecked(layout == layouts->current());
            corner->addAction(group->addAction(action));
        }
        menu->addSeparator();
    }

    void panels(Docks* docks, Layouts* layouts) {
        start(tr("&Window"));
        arrangements(layouts);
        for (int number = 0; const QDockWidget* dock : docks->all()) {
            if (dock->features()) {
                QList<QKeySequence> keys;
                if (++number <= 10) {
                    keys.emplace_back(Qt::CTRL | Qt::Key(Qt::Key_0 + number % 10));
                }
                add({"showPanel", dock->windowTitle(), {}, keys},
                    [docks, dock] { docks->bringForward(dock->objectName()); });
            }
        }
        menu->addSeparator();
        menu->addAction(addSwitch(window, {"rearrange", tr("Rearrange panels")}, false,
                                  [docks](bool on) { docks->setRearranging(on); }));
        add({"resetLayout", tr("Reset layout"), "reset"}, [layouts] { layouts->reset(); });
    }

    void help() {
        start(tr("&Help"));
        corner->addSeparator();
        corner->addAction(add({"findCommand",
                               tr("Find a command…"),
                               "search",
                               {Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::SHIFT | Qt::Key_P}},
                              [window = window] { (new CommandList(window))->show(); }));
        add({"about", tr("About Almanac"), "help"}, [window = window] {
            QMessageBox::about(
                window, tr("About Almanac"),
                tr("Almanac %1 authors a world's climate, for any engine to play.\n\nThe editor "
                   "is free software under the GNU GPL 3. The runtime that games ship is under "
                   "the MIT licence.")
                    .arg(QApplication::applicationVersion()));
        });
    }
};

} // namespace

void addMenus(QMainWindow& window, Workspace& workspace, ProjectFiles& files, Docks& docks,
              Layouts& layouts, ViewportArea& view) {
    Menus menus{&window, &workspace, new QToolBar};
    menus.corner->setObjectName("layouts");
    menus.file(&files, &view);
    menus.edit(&view);
    window.menuBar()->addMenu(docks.outliner().menu());
    menus.start(Menus::tr("&View"));
    menus.menu->addActions(view.actions());
    menus.menu->menuAction()->setVisible(!view.actions().isEmpty());
    menus.panels(&docks, &layouts);
    menus.help();
    window.menuBar()->setCornerWidget(menus.corner);
}

} // namespace almanac::editor
