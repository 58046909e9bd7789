#pragma once

#include "plugins/host/import_request.h"

namespace almanac::host {

/// Asks for the site if it is needed, names what the normals lack, and fits a climate to them.
/// While a question is waiting, it only asks.
Problems fitStation(plugin::records::Station station, const ImportRequest& request,
                    Imported& imported);

} // namespace almanac::host
