#pragma once

#include "authoring/document/document.h"
#include "runtime/base/result.h"

#include <optional>

namespace almanac::doc {

/// What prevents a pack: values out of range, dangling or doubled ids, sizes past the limits.
/// A place is a path of the file's keys, with an item named by its id where it has one and by its
/// index where not: "regions[marsh].climate.humidity.year[0]", "timelines[siege].clips[0].length".
Problems validate(const Document& document);

/// Why a text cannot be an id, if it cannot. Ids are safe as CSV columns and in places.
std::optional<Problem> idProblem(std::string_view id);

} // namespace almanac::doc
