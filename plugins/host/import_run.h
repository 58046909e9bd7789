#pragma once

#include "plugins/host/import_request.h"
#include "plugins/host/plugin_registry.h"

namespace almanac::host {

/// An import as the dialog and the command do it. The bytes may be packed with gzip, and the answer
/// "encoding" names that of their text. With no reader given, the surest one reads them.
Result<Imported> runImport(const PluginRegistry& plugins, ImportRequest request,
                           const plugin::records::Reader* reader = nullptr);

/// For ImportRequest::name: "Port Hope" for "data/Port Hope.csv.gz".
QString importName(const QString& path);

} // namespace almanac::host
