#pragma once

#include "plugins/host/importer.h"

/// EnergyPlus weather files: eight lines of header, and a year of hourly or shorter readings.
namespace almanac::station {

bool looksLikeEpw(const QByteArray& bytes);
Result<host::Imported> importEpw(const host::ImportRequest& request);

} // namespace almanac::station
