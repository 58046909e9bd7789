#pragma once

#include "authoring/document/document.h"

namespace almanac::doc {

/// What follows from any edit of an identified document, whichever control made it. New items get
/// their uids, from `entropy`; see identifyNew(). A layer whose weathers all moved to a new name
/// takes its stretches along, and they fall as they did.
void finishEdit(const Document& before, Document& after, Hash entropy);

} // namespace almanac::doc
