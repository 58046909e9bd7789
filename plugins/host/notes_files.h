#pragma once

#include "authoring/notes/notes_file.h"

#include <QString>

namespace almanac::host {

/// Problems do not name the file.
Result<doc::NotesFile> loadNotes(const QString& path);

/// Whether the file says that it holds a reviewer's notes, sound or not.
bool holdsNotes(const QString& path);

} // namespace almanac::host
