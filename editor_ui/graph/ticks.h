#pragma once

#include "editor_ui/graph/scale.h"
#include "editor_ui/graph/text/labels.h"
#include "editor_ui/units/preferences.h"

namespace almanac::editor {

struct Tick {
    double at = 0;
    QString label{};
    bool major = false; ///< It begins a larger unit, such as a year or a day.
    QString brief{};    ///< If not empty, for where the label has no room.
};

using Ticks = std::vector<Tick>;

/// The first of 1, 2, 5, 10, 20 and so on, up or down, that is no less than the given amount.
double roundStep(double least);
/// Likewise among the spans that clocks have (15 s, 10 min, 6 h, a day); in seconds.
double clockStep(double leastSeconds, double daySeconds);
/// The nearest multiple, without the noise of binary fractions: 0.3, not 0.30000000000000004.
double roundTo(double value, double step);

/// Round numbers of the shown unit, at least `spacing` pixels apart.
Ticks numberTicks(const Scale& scale, const ShownUnit& unit, double spacing);
/// For days of the common year; they repeat beyond its ends.
Ticks yearTicks(const Scale& scale, const Calendar& calendar);
/// For seconds of a day; they repeat beyond its ends.
Ticks dayTicks(const Scale& scale, double daySeconds);
/// For seconds from a start.
Ticks durationTicks(const Scale& scale, double daySeconds);
/// For game times, on the wall clock.
Ticks timeTicks(const Scale& scale, const WallClock& clock);

} // namespace almanac::editor
