#pragma once

#include "editor_ui/film/film_choices.h"

#include <QObject>

class QAction;

namespace almanac::editor {

class Banners;
class ProjectFiles;
class ViewportArea;

/// The window's commands for pictures, films and contact sheets. Each asks in the dialog, and then
/// works in the background under a banner of its own. It belongs to the files' window.
class Filming : public QObject {
    Q_OBJECT

public:
    Filming(const ProjectFiles& files, ViewportArea& view);

    const QList<QAction*>& commands() const { return m_commands; }

protected:
    /// Asks before the window closes on work in hand.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    ShownView shownView() const;
    void ask(ShotKind kind);
    void start(const Order& order, const FilmChoices& choices, const QString& path);
    void announce(const QString& path, const Problems& problems, bool wasCancelled);

    const ProjectFiles& m_files;
    ViewportArea& m_view;
    Banners& m_banners;
    QList<QAction*> m_commands;
    int m_running = 0;
};

} // namespace almanac::editor
