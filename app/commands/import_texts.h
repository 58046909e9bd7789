#pragma once

#include "plugins/host/import_request.h"

/// What `almanac import` prints.
namespace almanac::app {

/// A line for each column, with what it was read as. Empty if the file has none.
std::string columnsText(const host::Imported& imported);
std::string comparisonText(const doc::Comparison& comparison);

/// For an import that gave a document.
Problems warningsOf(const host::Imported& imported);
/// For one that gave none: its errors and open questions, each with the option that answers it.
Problems whyNotImported(const host::Imported& imported, const host::ImportRequest& request);

} // namespace almanac::app
