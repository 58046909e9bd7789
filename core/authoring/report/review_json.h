#pragma once

#include "authoring/merge/merge.h"
#include "authoring/report/compare.h"
#include "authoring/report/report.h"
#include "authoring/statistics/find.h"

/// What the review commands print for programs. Figures are in the project's units, shares run
/// from 0 to 1, and times are the site's wall clock.
namespace almanac::doc {

std::string reportJson(const Report& report);
std::string checkJson(const Problems& problems, std::span<const TargetResult> targets);
std::string matchesJson(const Pack& pack, const Condition& condition,
                        std::span<const Match> matches);
std::string seedsJson(const Pack& pack, std::span<const SeedMatch> matches);
std::string comparisonJson(const ProjectDiff& comparison);
std::string conflictsJson(const Problems& conflicts);

} // namespace almanac::doc
