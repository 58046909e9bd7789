#pragma once

#include "app/commands/output_file.h"

namespace almanac::app {

/// For `almanac import`, when it is given a reviewer's notes.
void importNotesInto(const QString& project, const QString& notes, const OutputFile& output);

} // namespace almanac::app
