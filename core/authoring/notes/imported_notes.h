#pragma once

#include "authoring/notes/notes_file.h"

/// Reviewers' notes as a project's markers.
namespace almanac::doc {

/// A project, with what files of notes have made of it.
struct NotesImport {
    Document document;
    std::size_t added = 0;
    std::size_t updated = 0;
    std::size_t known = 0; ///< The project had them as they are, or in a later wording.
    Problems warnings{};

    /// A note that the project has is replaced only by a later edit of it, and stays resolved if it
    /// was. If the project's calendar or axes are in error, or cannot hold a note, this changes
    /// nothing and says why.
    [[nodiscard]] Problems add(const NotesFile& file);
    /// "New notes: 3. Updated: 1. Here already: 2."
    Message summary() const;
};

/// Null if no marker is that note.
const Marker* findNote(const Document& document, std::string_view id);
Marker* findNote(Document& document, std::string_view id);

} // namespace almanac::doc
