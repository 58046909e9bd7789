#pragma once

#include "authoring/document/document.h"

#include <set>

namespace almanac::doc {

/// A later version of a project, in which an item has the uid of the base's item that it is.
struct Matched {
    Document document;
    /// The uids that its file states. The rest are implied, or were found by matching.
    std::set<std::string> stated{};
    /// The base's items, by list and uid, whose id may have been given to another by hand.
    std::set<std::pair<std::string, std::string>> doubtful{};
};

/// The base must be identified. An item is the base's if its uid says so. One that states none was
/// written by hand, and is the base's if it has its id, or is alone in saying all that it said.
Matched matchItems(const Document& base, Document side);

} // namespace almanac::doc
