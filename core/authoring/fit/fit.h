#pragma once

#include "authoring/document/document.h"
#include "authoring/fit/normals.h"
#include "authoring/statistics/progress.h"
#include "runtime/base/result.h"

/// From a station's normals to a small climate that gives them back. The same normals give the
/// same project on every machine. No month of them may be `unmeasured`.
namespace almanac::doc {

struct FitOptions {
    /// Of the comparison. The simulations that tune the fit are in proportion, in other years.
    int years = 100;
    Progress progress{}; ///< Cancelling gives a problem.
    /// For a region: the station lies across the equator from the project, so its year is turned.
    bool otherHemisphere = false;
};

struct Fitted {
    Document document;
    std::string region;
    Comparison comparison;
};

/// A new project at the site.
Result<Fitted> fitProject(const Normals& record, const Site& site, const FitOptions& options = {});

/// The project with a new topmost region, under a free id like the name, and that region's own
/// weathers. It keeps the project's sun, and shuts out the project's other weathers.
Result<Fitted> fitRegion(const Normals& record, Document project, std::string_view name,
                         const Shape& shape, const FitOptions& options = {});

/// The same, but the climate goes to a region that the project has, which keeps its shape, priority
/// and limits.
Result<Fitted> refitRegion(const Normals& record, Document project, const std::string& id,
                           const FitOptions& options = {});

} // namespace almanac::doc
