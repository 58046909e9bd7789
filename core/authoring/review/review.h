#pragma once

#include "authoring/document/document.h"
#include "runtime/base/result.h"

#include <functional>

namespace almanac::doc {

/// Warnings about a valid document, such as chances past 100% and weather that can never happen.
/// `goOn` is told the share that is done, for each region. If it says no, there are no warnings.
Problems review(const Document& document, const std::function<bool(double)>& goOn = {});

} // namespace almanac::doc
