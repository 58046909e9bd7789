#include "editor_ui/film/filming.h"

#include "editor_ui/files/project_files.h"
#include "editor_ui/film/film_dialog.h"
#include "editor_ui/film/saving.h"
#include "editor_ui/film/shoot_strip.h"
#include "editor_ui/film/studio_process.h"
#include "editor_ui/view/sea_tools.h"
#include "editor_ui/view/viewport_area.h"
#include "editor_ui/widgets/banners.h"
#include "editor_ui/widgets/commands.h"
#include "editor_ui/widgets/texts.h"
#include "plugins/host/ffmpeg.h"
#include "render/sea/sea_view.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QLayout>
#include <QMessageBox>
#include <QPushButton>
#include <QUrl>

namespace almanac::editor {

Filming::Filming(const ProjectFiles& files, ViewportArea& view)
    : QObject(files.window()), m_files(files), m_view(view), m_banners(view.banners()) {
    const std::pair<ShotKind, Command> commands[] = {
        {ShotKind::Picture, {"savePicture", tr("Save or copy a picture…"), "image", {Qt::Key_F12}}},
        {ShotKind::Film, {"exportFilm", tr("Export a film…"), "film", {Qt::SHIFT | Qt::Key_F12}}},
        {ShotKind::Sheet, {"exportSheet", tr("Export a contact sheet…")}}};
    for (const auto& [kind, command] : commands) {
        m_commands << addCommand(files.window(), command, [this, kind = kind] { ask(kind); });
        m_commands.back()->setEnabled(view.has3d());
    }
    files.window()->installEventFilter(this);
}

ShownView Filming::shownView() const {
    Workspace& workspace = m_files.workspace();
    Coordinator& coordinator = *workspace.coordinator();
    Order order;
    order.still = m_view.stillOptions();
    order.takeWorld(coordinator);
    order.takePreview(workspace.document(), workspace.path());
    order.locksWeather = !workspace.lockedWeather().empty();
    order.still.fahrenheit = workspace.preferences().usUnits();
    // The source is the window's own, and must not outlive this instant.
    if (const render::BoatSource afloat = std::exchange(order.still.sea.boats, {});
        afloat && order.still.view == render::ViewKind::Sea &&
        render::SeaView::hasWater(order.pack->model().water)) {
        order.boats.moored = afloat(coordinator, {0, 0});
        order.boats.count = static_cast<int>(order.boats.moored.size());
        order.boats.speedLimit = m_view.seaTools().speedLimit();
    }
    return {order, workspace.playhead().loop()};
}

void Filming::ask(ShotKind kind) {
    Workspace& workspace = m_files.workspace();
    finishTyping();
    workspace.endDrag();
    workspace.playhead().setPlaying(false);
    workspace.waitForPictures();
    if (!m_files.report(tr("Nothing can be drawn until the project's errors are put right."),
                        workspace.errors())) {
        return;
    }
    FilmDialog dialog(shownView(), kind, m_files);
    if (dialog.exec() == QDialog::Accepted) {
        start(dialog.order(), dialog.choices(), dialog.path());
    }
}

void Filming::start(const Order& order, const FilmChoices& choices, const QString& path) {
    const auto copied = std::make_shared<QImage>();
    const auto work = [=](const doc::Progress& progress) -> Problems {
        if (choices.kind == ShotKind::Film) {
            return saveFilm(order, choices.format, path, host::Consent::Named, progress);
        }
        const Result<QImage> picture = pictureApart(order, progress);
        if (!picture || !progress(1)) {
            return picture ? Problems{host::stoppedEarly()} : picture.problems();
        }
        *copied = *picture;
        return path.isEmpty() ? Problems() : savePicture(*picture, path, host::Consent::Named);
    };
    auto* strip = new ShootStrip(path.isEmpty() ? tr("Drawing for the clipboard")
                                                : tr("Drawing %1").arg(QFileInfo(path).fileName()),
                                 work);
    m_banners.dismiss("filmed");
    m_banners.layout()->addWidget(strip);
    ++m_running;
    connect(strip, &ShootStrip::ended, this,
            [this, path, copied](const Problems& problems, bool wasCancelled) {
                --m_running;
                if (path.isEmpty() && problems.empty()) {
                    QApplication::clipboard()->setImage(*copied);
                }
                announce(path, problems, wasCancelled);
            });
}

void Filming::announce(const QString& path, const Problems& problems, bool wasCancelled) {
    const QFileInfo file(path);
    const auto opener = [](const QString& opened) {
        return [opened] { QDesktopServices::openUrl(QUrl::fromLocalFile(opened)); };
    };
    if (!problems.empty() && wasCancelled) {
        emit m_files.workspace().message(tr("Cancelled. Nothing was changed."));
    } else if (!problems.empty()) {
        const QString headline = path.isEmpty() ? tr("The picture was not copied.")
                                                : tr("%1 was not saved.").arg(file.fileName());
        // A name of its own, so that no later success hides it.
        m_banners.post("unfilmed " + path, "warning", headline + ' ' + problemLines(problems));
    } else if (path.isEmpty()) {
        emit m_files.workspace().message(tr("The picture is on the clipboard."));
    } else {
        m_banners.dismiss("unfilmed " + path);
        m_banners.post("filmed", "check", tr("Saved %1").arg(file.fileName()),
                       {{tr("Open"), opener(path)}, {tr("Show its folder"), opener(file.path())}});
    }
}

bool Filming::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close || m_running == 0) {
        return false;
    }
    QMessageBox question(QMessageBox::NoIcon, QApplication::applicationDisplayName(),
                         tr("A picture or a film is still being drawn. If you quit, it is lost."),
                         QMessageBox::Cancel, m_files.window());
    const QPushButton* quit = question.addButton(tr("Quit anyway"), QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    event->setAccepted(question.clickedButton() == quit);
    return !event->isAccepted();
}

} // namespace almanac::editor
