#pragma once

#include "authoring/document/document.h"
#include "runtime/base/result.h"

/// The file that a reviewer saves from a review page. plugins/review/page/src/data.ts describes it.
namespace almanac::doc {

constexpr std::size_t mostNotesInFile = 1000;
constexpr std::size_t mostNotesFileBytes = std::size_t{16} << 20U;

struct SavedNote {
    GameTime time = 0;
    std::string text{};
    ReviewNote review{}; ///< Its positions are in map space, and it is not resolved.
};

struct NotesFile {
    std::string title{}; ///< Of the page that it came from.
    std::vector<SavedNote> notes{};
};

/// Whether the text says that it is such a file, sound or not.
bool looksLikeNotes(std::string_view text);

/// All or nothing. Keys that it does not know are passed over, as a later page may add some.
Result<NotesFile> readNotes(std::string_view json);

/// A note's `edited`, in milliseconds since 1970.
Result<GameTime> editedTime(const std::string& text);

} // namespace almanac::doc
