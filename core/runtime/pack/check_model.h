#pragma once

#include "runtime/base/result.h"
#include "runtime/model/model.h"

namespace almanac {

/// The first few things that would make a model unsafe to run: an index, number, count or order
/// that its headers rule out. Whatever a valid project compiles to has none.
Problems checkModel(const Model& model);

/// These are for what a game passes to the runtime. A place in a problem is a field's name.
Problems checkPlace(const Place& place, const Calendar& calendar);
/// For a shape in map space.
Problems checkShape(const Shape& shape);

} // namespace almanac
