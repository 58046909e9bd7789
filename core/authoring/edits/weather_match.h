#pragma once

#include "authoring/edits/items.h"

#include <span>

namespace almanac::doc {

/// Puts the weathers of each layer together, and keeps the order of the layers and within each.
/// The climate stays as it is, whichever of them are then left out.
void groupByLayer(std::vector<Weather>& weathers);

/// Readies the weathers that the source's regions have for joining another project. One that the
/// project has too, alike in all but its spells, takes that one's id; any other, and any that is
/// `chosen`, gets a free id. Gives their layers' new names, in the order that they had.
std::vector<std::string> matchWeathers(Document& source, const Document& project,
                                       std::span<const Item> chosen);

/// Once they have joined: moves the new layers among those forward, so that they apply in that
/// order.
void orderLayers(std::vector<Weather>& weathers, const std::vector<std::string>& layers);

} // namespace almanac::doc
