#pragma once

#include "authoring/merge/match_items.h"
#include "authoring/merge/merge.h"

namespace almanac::doc {

/// A merge on its way. An item has one uid in all three documents.
struct Sides {
    Document base;
    Matched ours;
    Matched theirs;
    Prefer prefer = Prefer::Neither;
    /// The places whose two versions cannot be mixed, each with the reason.
    std::map<Location, Message> whole{};
    /// By list and uid, the old id of each item that one side renamed and the other removed.
    std::map<std::pair<Location, std::string>, std::string> renamedAndRemoved{};
    Problems conflicts{};
    Problems doubts{};
};

/// Gives each item one id in all three documents, and no two items the same one. What names an item
/// follows, so that an edit finds an item that the other side renamed.
void alignNames(Sides& sides);

/// These two find where one side changed what the other's numbers or names mean, once names are
/// aligned. Within an item, that is a conflict. Across the project, it is a doubt.
void findChangedItems(Sides& sides);
void findChangedMeanings(Sides& sides);

} // namespace almanac::doc
