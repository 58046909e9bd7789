#pragma once

#include "almanac/plugin.h"

/// EnergyPlus weather files: eight lines of header, and a year of hourly or shorter readings.
namespace almanac::station {

bool looksLikeEpw(const QByteArray& bytes);
plugin::records::Reading importEpw(const plugin::records::Source& source);

} // namespace almanac::station
