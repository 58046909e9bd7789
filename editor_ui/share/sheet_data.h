#pragma once

#include "authoring/report/compare.h"
#include "authoring/report/report.h"
#include "editor_ui/share/two_languages.h"

/// A report and a comparison, worded in each language.
namespace almanac::editor::share {

/// `leftOut` counts the regions that it does not cover.
QJsonObject reportData(const doc::Report& report, std::size_t leftOut,
                       const TwoLanguages& languages);
QJsonObject comparisonData(const doc::ProjectDiff& comparison, const TwoLanguages& languages);

} // namespace almanac::editor::share
