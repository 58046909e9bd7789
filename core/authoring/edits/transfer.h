#pragma once

#include "authoring/edits/items.h"

#include <span>

/// Copy and paste between projects.
namespace almanac::doc {

/// A project that holds only these items and what they name, on the same calendar and axes.
Document extractItems(const Document& document, std::span<const Item> items);

/// Adds the chosen items of such a project under free ids, and gives those. What they name comes
/// along where the document has nothing of that id. Keys and positions are fitted to the document's
/// calendar and axes.
std::vector<Item> pasteItems(Document& document, Document source, std::span<const Item> chosen);

/// One region takes on another's curves, chances and settings, and the other is removed. It keeps
/// its id, shape, priority and limits, and whatever the other does not set.
void absorbRegion(Document& document, const std::string& id, const std::string& otherId);

} // namespace almanac::doc
