#pragma once

#include "authoring/edits/references.h"
#include "authoring/json/identity.h"

#include <set>

namespace almanac::doc {

/// A later version of a project, in which an item has the uid of the base's item that it is.
struct Matched {
    Document document;
    /// The uids that its file states. The rest are implied, or were found by matching.
    std::set<std::string> stated{};
    /// The base's items, by list and uid, that another may have been mistaken for.
    /// The list of any timeline is "clips".
    std::set<std::pair<Location, std::string>> doubtful{};
};

/// The base must be identified. An item is the base's if its uid says so. One that states none was
/// written by hand, and is the base's if it has its id, or is alone in saying all that it said.
Matched matchItems(Document base, Document side);

/// The ids that changed between two matched versions of the list at a place.
template <class T>
Relabelling newIds(const Location& place, const std::vector<T>& before,
                   const std::vector<T>& after) {
    const std::optional<ItemKind> kind = kindListedAt(place);
    const auto survivors = byUid(after);
    Relabelling ids;
    for (const T& item : before) {
        const auto* found = itemAt(survivors, uidOf(item));
        if (kind && found != nullptr && nameOf(*found) != nameOf(item)) {
            ids[{*kind, std::string(nameOf(item))}] = nameOf(*found);
        }
    }
    return ids;
}

} // namespace almanac::doc
