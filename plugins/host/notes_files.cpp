#include "plugins/host/notes_files.h"

#include "plugins/host/files.h"
#include "plugins/host/review_shell.h"

namespace almanac::host {

Result<doc::NotesFile> loadNotes(const QString& path) {
    const Result<QByteArray> bytes = readFile(path, doc::mostNotesFileBytes);
    if (!bytes) {
        return bytes.problems();
    }
    if (isReviewPage(*bytes)) {
        return Problem{"", "This is the review page itself, which holds no new notes."_msg,
                       "Ask the reviewer to save their notes from the page, and to send that "
                       "file."_msg};
    }
    return doc::readNotes(bytes->toStdString());
}

bool holdsNotes(const QString& path) {
    const Result<QByteArray> bytes = readFile(path, doc::mostNotesFileBytes);
    return bytes && doc::looksLikeNotes(bytes->toStdString());
}

} // namespace almanac::host
