#pragma once

#include "editor_ui/workspace/workspace.h"

class QWidget;

namespace almanac::editor {

/// How the project names a file: from its own folder, once it has one.
std::string companionName(const Workspace& workspace, const QString& file);

/// Asks for a file that the project is to name, such as a level. Gives it as counted from the
/// project's folder, or nothing if none was chosen.
std::string chooseCompanionFile(const Workspace& workspace, QWidget* parent, const QString& caption,
                                const QString& filter = {});

/// A path that was typed or pasted, as a project holds it: with the slashes that every system
/// reads, and without the quotation marks of Windows' "Copy as path".
std::string typedFileName(const QString& text);

} // namespace almanac::editor
