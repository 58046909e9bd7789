#pragma once

#include "almanac/plugin.h"

/// A table of twelve months, across or down, as encyclopedias and weather services print it.
namespace almanac::station {

bool looksLikeNormals(const QByteArray& bytes);
plugin::records::Reading importNormals(const plugin::records::Source& source);

} // namespace almanac::station
