#pragma once

#include "authoring/document/document.h"
#include "authoring/statistics/progress.h"
#include "editor_ui/share/two_languages.h"
#include "runtime/pack/pack.h"

namespace almanac::editor::share {

/// The report covers the largest of a project's regions, up to this many.
constexpr std::size_t mostReportedRegions = 64;

/// All of a world but its label, its terrain and its picture. The project is valid, has its
/// terrain's heights, and made the pack.
QJsonObject worldData(const doc::Document& document, const PackPtr& pack, int years,
                      const TwoLanguages& languages, const doc::Progress& progress);

} // namespace almanac::editor::share
