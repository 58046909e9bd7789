#pragma once

#include "plugins/exporters/standard/bake.h"

/// Ids hold no commas, quotes or line breaks, and never start as a formula does, so they are safe
/// as CSV cells as they are.
namespace almanac::exporters {

plugin::Outcome writePack(const plugin::Request& request);

/// `stem` names the file.
plugin::Outcome writeCsv(const Bake& baked, const QString& stem);
plugin::Outcome writeJson(const Bake& baked, const QString& stem);
plugin::Outcome writeCurveTable(const Bake& baked, const QString& stem);
plugin::Outcome writeDataTable(const Bake& baked, const QString& stem);

} // namespace almanac::exporters
