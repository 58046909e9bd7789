#pragma once

#include "editor_ui/workspace/workspace.h"
#include "render/stills.h"

class QMenu;
class QToolBar;

namespace almanac::editor {

class Banners;
class SeaTools;
struct Command;

/// The 3D viewport, wired to the workspace, with its switches and bookmarks laid over it. Where 3D
/// cannot start it says why, and has no commands. Like the viewport, it keeps its first parent.
class ViewportArea : public QWidget {
    Q_OBJECT

public:
    ViewportArea(Workspace& workspace, Banners& banners, QWidget* parent);

    render::CameraPose camera() const;
    void setCamera(const render::CameraPose& pose);
    Banners& banners() const { return m_banners; }
    bool has3d() const { return m_viewport != nullptr; }
    /// These two need 3D. The options have the view's size, cameras and switches, and nothing of
    /// the project.
    render::StillOptions stillOptions() const;
    const SeaTools& seaTools() const { return *m_seaTools; }
    QSize minimumSizeHint() const override { return {320, 160}; }

private:
    void followWorkspace();
    void followViewport();
    void addCommands();
    void addViewSwitch();
    void addGlobeCommands();
    /// Offers the command, in the bar and the menu, only while one of these views is chosen.
    QAction* offerIn(const QList<render::ViewKind>& views, QAction* action);
    /// A switch in the bar whose state is kept between runs.
    QAction* addKeptSwitch(const Command& command, bool atFirst,
                           const std::function<void(bool)>& apply);
    void fillBookmarks(QMenu& menu);
    void addBookmark();
    void chooseLevel();
    void goToFirstBookmark();
    void showSelection();
    void showTerrain();
    void showLevel();

    Workspace& m_workspace;
    Banners& m_banners;
    render::Viewport* m_viewport = nullptr; ///< Null without 3D.
    SeaTools* m_seaTools = nullptr;
    QToolBar* m_bar = nullptr;
    render::Level m_level;
    bool m_hasTerrain = false;
    bool m_movingRegion = false;
};

} // namespace almanac::editor
