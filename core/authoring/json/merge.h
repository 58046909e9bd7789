#pragma once

#include "authoring/edits/items.h"
#include "runtime/base/result.h"

namespace almanac::doc {

/// Whose change stands in a conflict. With neither it is ours, but an edit outlives a removal.
enum class Prefer : std::uint8_t { Neither, Ours, Theirs };

struct Merged {
    Document document;
    Problems conflicts; ///< Both changed the same thing, and the preference decided.
    Problems doubts;    ///< Every change is in, but together they need a look.
};

/// Both sides' changes to a base, by id and by key. It works on the projects' JSON, and so knows
/// of no field. Renames are followed. The projects need not be valid. It fails only where the
/// result would be too large to open.
Result<Merged> mergeProjects(Document base, Document ours, Document theirs,
                             Prefer prefer = Prefer::Neither);

struct FileEdit {
    enum class Kind : std::uint8_t { Added, Removed, Changed };
    Kind kind = Kind::Changed;
    std::string place;

    bool operator==(const FileEdit&) const = default;
};

/// Where two projects' files differ.
std::vector<FileEdit> editsBetween(const Document& before, const Document& after);

/// The items that seem to have been renamed, with their new ids.
std::vector<std::pair<Item, std::string>> renamesBetween(const Document& before,
                                                         const Document& after);

} // namespace almanac::doc
