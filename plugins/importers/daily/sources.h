#pragma once

#include "plugins/importers/station/headings.h"

/// What weather services mean by their own headings, flags and codes.
namespace almanac::station {

enum class Source : std::uint8_t {
    Any,
    Cwa, ///< Taiwan's.
    Jma,
    Knmi,
    Lcd, ///< NOAA's Local Climatological Data.
    MetEireann,
    OpenMeteo,
    VisualCrossing,
};

/// By a table's headings.
Source sourceOf(const QStringList& headings);

/// Where the source's heading does not mean what it would elsewhere.
std::optional<Heading> headingOf(Source source, const QString& heading);

/// What a column of flags tells of its values.
enum class FlagKind : std::uint8_t {
    Mark,       ///< Anything but a blank or 0 is a fault.
    Attributes, ///< GHCN's flags, between commas.
    JmaQuality,
    Indicator, ///< Met Éireann's.
    Unknown,   ///< Its marks are no known service's.
};

bool flagFails(FlagKind kind, QStringView flag, Field field, bool monthly);
/// The cell itself says that its value is in doubt.
bool isMarkedDoubtful(Source source, QStringView cell);
/// What a source's code for a trace, a calm or the like stands for, which may be `unmeasured`.
std::optional<double> codedValue(Source source, Field field, Unit unit, QStringView cell);

/// Whether a WMO weather code, or a description, tells of fog, mist or thunder.
bool tellsOf(Quantity event, const QString& conditions);

} // namespace almanac::station
