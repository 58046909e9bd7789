#pragma once

#include "authoring/edits/references.h"
#include "runtime/base/result.h"

#include <span>

namespace almanac::doc {

/// Whose change stands in a conflict. With neither it is ours, but an edit outlives a removal.
enum class Prefer : std::uint8_t { Neither, Ours, Theirs };

struct Merged {
    Document document;
    Problems conflicts; ///< Both changed the same thing, and the preference decided.
    Problems doubts;    ///< Every change is in, but together they need a look.

    bool clean() const { return conflicts.empty() && doubts.empty(); }
};

/// Both sides' changes to a base, item by item and key by key. A clean result is what making the
/// one side's edits and then the other's gives. The projects need not be valid. It fails only where
/// the result would be too large to open.
Result<Merged> mergeProjects(const Document& base, const Document& ours, const Document& theirs,
                             Prefer prefer = Prefer::Neither);

/// For a base that may be any of several, as where two common ancestors conflict. Wherever the
/// choice of base would matter, there is a doubt.
Result<Merged> mergeOverBases(std::span<const Document> bases, const Document& ours,
                              const Document& theirs, Prefer prefer = Prefer::Neither);

struct FileEdit {
    enum class Kind : std::uint8_t { Added, Removed, Changed };
    Kind kind = Kind::Changed;
    Location place;

    bool operator==(const FileEdit&) const = default;
};

/// Where two projects' files differ.
std::vector<FileEdit> editsBetween(Document before, const Document& after);

/// The new id of each item that was renamed, and a free one for a removed item whose id was reused.
Relabelling renamesBetween(Document before, const Document& after);

} // namespace almanac::doc
