#pragma once

#include "editor_ui/graph/text/labels.h"
#include "editor_ui/workspace/playhead.h"
#include "runtime/base/result.h"

#include <functional>

namespace almanac::editor {

struct ForecastCell {
    TimeSpan span;
    QString text;
};

struct ForecastTable {
    QString title;   ///< Without its date.
    QString heading; ///< The corner's or the entries'. Either may say what it holds.
    std::vector<ForecastCell> cells; ///< In the order of time, the empty ones too.
};

/// Reads pasted cells with hours down and days across, or the other way round, or as a list of
/// day, hour and entry. Days without a date count from the day of `now`. `isEntry` tells a cell
/// from a heading, for tables that lack one of the two.
Result<ForecastTable> readForecastTable(const QString& text, const WallClock& clock, GameTime now,
                                        const std::function<bool(const QString&)>& isEntry);

} // namespace almanac::editor
