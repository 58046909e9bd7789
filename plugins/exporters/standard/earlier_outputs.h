#pragma once

#include "almanac/plugin.h"

namespace almanac::exporters {

/// See plugin::OutputRecognizer. A bake may take the place of any other of the same suffix.
bool isEarlierOutput(const plugin::Earlier& file);

} // namespace almanac::exporters
