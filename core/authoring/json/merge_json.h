#pragma once

#include "authoring/json/merge.h"

namespace almanac::doc {

/// The part of mergeProjects() that works on JSON. It has no doubts.
Result<Merged> mergeAsJson(const Document& base, const Document& ours, const Document& theirs,
                           Prefer prefer);

} // namespace almanac::doc
