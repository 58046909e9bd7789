#pragma once

class QMainWindow;

namespace almanac::editor {

class Docks;
class Layouts;
class ProjectFiles;
class ViewportArea;
class Workspace;

/// Fills the window's menu bar. The commands belong to the window.
void addMenus(QMainWindow& window, Workspace& workspace, ProjectFiles& files, Docks& docks,
              Layouts& layouts, ViewportArea& view);

} // namespace almanac::editor
