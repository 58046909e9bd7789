#pragma once

#include "plugins/host/importer.h"

/// A table of twelve months, across or down, as encyclopedias and weather services print it.
namespace almanac::station {

bool looksLikeNormals(const QByteArray& bytes);
Result<host::Imported> importNormals(const host::ImportRequest& request);

} // namespace almanac::station
