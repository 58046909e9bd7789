#pragma once

#include "editor_ui/timeline/sheet.h"

namespace almanac::editor {

/// A pasted forecast as clips, whose times count from the start of `span`.
struct Forecast {
    TimeSpan span;
    std::vector<doc::Clip> clips;
    QString summary; ///< What was understood, for the designer to check.
};

/// Takes a table (see forecast_table.h) of weathers, or of one value that its heading names. A cell
/// that names weathers has those and no others; an empty one is left to nature.
Result<Forecast> readForecast(Workspace& workspace, const QString& text);

/// Makes a timeline of it and shows it, or says why not.
void pasteForecast(Sheet& sheet, const QString& text);

} // namespace almanac::editor
