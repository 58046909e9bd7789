#pragma once

#include <QString>

namespace almanac::editor {

/// Opens the editor on a project, or on the sample world, and gives the exit status once its window
/// has closed. Needs a QApplication.
int runEditor(const QString& fileOrEmpty);

} // namespace almanac::editor
