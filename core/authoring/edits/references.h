#pragma once

#include "authoring/edits/items.h"
#include "runtime/base/result.h"

/// Edits that follow the names by which items refer to each other. Items must exist.
namespace almanac::doc {

/// The items that this one names.
std::vector<Item> referencesOf(const Document& document, const Item& item);
/// The other items that name any of these, and the responses that read those among them that are
/// responses, however indirectly.
std::vector<Item> dependentsOf(const Document& document, const std::vector<Item>& items);

/// Whatever named the item follows, and a weather keeps its spells. An id that is taken or not
/// allowed gives the problem and changes nothing.
[[nodiscard]] std::optional<Problem> renameItem(Document& document, const Item& item,
                                                const std::string& id);

/// Also removes the curves, chances and effects on them, and the responses and targets that read
/// them. A timeline that loses its region is muted, as it would otherwise act everywhere.
void removeItems(Document& document, std::vector<Item> items);

} // namespace almanac::doc
