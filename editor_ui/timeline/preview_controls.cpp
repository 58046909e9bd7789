#include "editor_ui/timeline/preview_controls.h"

#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/timeline/menu_button.h"
#include "editor_ui/widgets/texts.h"

#include <QCoreApplication>
#include <QInputDialog>
#include <QMenu>
#include <QToolBar>

namespace almanac::editor {

namespace {

struct PreviewControls {
    Q_DECLARE_TR_FUNCTIONS(PreviewControls)

public:
    GraphPanel& panel;
    Workspace& workspace;

    std::uint64_t seed() const {
        return workspace.samplerOptions().seed.value_or(workspace.document().seed);
    }

    void trySeed(std::uint64_t seed) const {
        workspace.trySeed(seed == workspace.document().seed ? std::nullopt : std::optional(seed));
    }

    void keepSeed() const {
        workspace.edit(tr("Change the seed"), OnError::Refuse,
                       [&](doc::Document& document) { document.seed = seed(); });
        workspace.trySeed({});
    }

    void askForSeed() const {
        auto* dialog = new QInputDialog(&panel);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Try a seed"));
        dialog->setLabelText(tr("Seed"));
        dialog->setTextValue(QString::number(seed()));
        QObject::connect(dialog, &QInputDialog::textValueSelected, &panel,
                         [*this](const QString& text) {
                             bool read = false;
                             const std::uint64_t typed = text.toULongLong(&read);
                             if (read) {
                                 trySeed(typed);
                             } else {
                                 emit workspace.message(tr("A seed is a whole number, from 0 up."));
                             }
                         });
        dialog->open();
    }

    void addSeed() const {
        const QList<QAction*> commands{
            panel.addCommand({"nextSeed", tr("Try another seed"), "dice", {Qt::CTRL | Qt::Key_R}},
                             [*this] { trySeed(seed() + 1); }),
            panel.addCommand({"typeSeed", tr("Try a seed by number…")}, [*this] { askForSeed(); }),
            panel.addCommand({"keepSeed", tr("Keep this seed in the project"), "check"},
                             [*this] { keepSeed(); }),
            panel.addCommand({"resetSeed", tr("Back to the project's seed"), "reset"},
                             [*this] { workspace.trySeed({}); })};
        commands.front()->setShortcutContext(Qt::WindowShortcut);
        QToolButton* button = addMenuButton(panel.toolBar(), "seedButton", "dice", tr("Seed"),
                                            [commands](QMenu& menu) { menu.addActions(commands); });
        const auto update = [*this, commands, button] {
            const bool trying = workspace.samplerOptions().seed.has_value();
            commands[2]->setEnabled(trying);
            commands[3]->setEnabled(trying);
            showState(*button, "dice", trying ? QString::number(seed()) : QString());
            button->setToolTip(
                tr("Seed %1. Try another to see other weather from the same climate.").arg(seed()));
        };
        QObject::connect(&workspace, &Workspace::packChanged, button, update);
        update();
    }

    void fillLockMenu(QMenu& menu, QAction* unlock) const {
        menu.addAction(unlock);
        menu.addSeparator();
        for (std::size_t index = 0; const Weather& weather : workspace.pack()->model().weathers) {
            const bool locked = weather.id == workspace.lockedWeather();
            menu.addAction(icon(locked ? "weather-lock" : "weather", colors::ofItem(index++)),
                           plainItem(QString::fromStdString(weather.id)),
                           [*this, id = weather.id] { workspace.lockWeather(id); });
        }
    }

    void addLock() const {
        QAction* unlock = panel.addCommand({"unlockWeather", tr("Unlock the weather"), "close"},
                                           [*this] { workspace.lockWeather({}); });
        QToolButton* button =
            addMenuButton(panel.toolBar(), "lockButton", "weather-lock",
                          tr("Lock a weather in the preview. The project does not change."),
                          [*this, unlock](QMenu& menu) { fillLockMenu(menu, unlock); });
        panel.addCommand({"lockWeather", tr("Lock a weather in the preview…"), "weather-lock"},
                         [button] { button->menu()->popup(button->mapToGlobal(QPoint())); });
        const auto update = [*this, unlock, button] {
            unlock->setEnabled(!workspace.lockedWeather().empty());
            showState(*button, "weather-lock", QString::fromStdString(workspace.lockedWeather()));
        };
        QObject::connect(&workspace, &Workspace::momentChanged, button, update);
        update();
    }

    /// The selected one, or else the one that is playing, or else the first.
    void fire() const {
        const doc::Timeline* chosen = nullptr;
        for (const doc::Timeline& timeline : workspace.document().timelines) {
            const Selection& selection = workspace.selection();
            if (!timeline.start.empty()) {
                continue;
            }
            if (selection.kind == Selection::Kind::Timeline && selection.id == timeline.id) {
                chosen = &timeline;
                break;
            }
            chosen = chosen == nullptr || workspace.timelineFired(timeline.id) ? &timeline : chosen;
        }
        if (chosen == nullptr) {
            emit workspace.message(tr("Only a timeline with no start date can be fired."));
        } else {
            fireOrRelease(workspace, chosen->id);
        }
    }
};

} // namespace

void addPreviewControls(GraphPanel& panel, Sheet& sheet) {
    const PreviewControls controls{panel, sheet.workspace()};
    controls.addLock();
    controls.addSeed();
    panel
        .addCommand({"fireTimeline",
                     PreviewControls::tr("Fire or release a gameplay timeline"),
                     "lightning",
                     {Qt::CTRL | Qt::Key_Return}},
                    [controls] { controls.fire(); })
        ->setShortcutContext(Qt::WindowShortcut);
}

void fireOrRelease(Workspace& workspace, const std::string& timeline) {
    if (workspace.timelineFired(timeline)) {
        workspace.releaseTimeline(timeline);
    } else {
        workspace.fireTimeline(timeline);
    }
    Playhead& playhead = workspace.playhead();
    playhead.setSpeed(std::abs(playhead.speed()));
    playhead.setPlaying(true);
}

} // namespace almanac::editor
