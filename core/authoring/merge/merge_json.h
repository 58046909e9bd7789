#pragma once

#include "authoring/merge/sides.h"

/// The parts of merging and comparing that work on the projects' JSON, and so know of no field.
namespace almanac::doc {

Result<Merged> mergeAsJson(const Sides& sides);

/// For two documents in which an item has the same uid.
std::vector<FileEdit> editsOfMatched(const Document& before, const Document& after);

} // namespace almanac::doc
