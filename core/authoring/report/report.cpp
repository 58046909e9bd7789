#include "authoring/report/report.h"

#include "authoring/review/chance_survey.h"
#include "runtime/pack/tables.h"

namespace almanac::doc {

namespace {

std::vector<double> authoredSharesAt(const Spot& spot) {
    const Model& model = spot.pack->model();
    Cover cover;
    RegionSet(spot.pack->tables().regions).cover(spot.position, cover);
    Conditions conditions(model);
    for (const Covering& part : cover) {
        if (part.weight > 0.5) {
            conditions.cover(model.climates[part.climate]);
        }
    }
    return ChanceSurveyor(model).authoredShares(conditions);
}

RegionReport reportOn(const Spot& spot, const ReportRequest& request, const Progress& progress) {
    const Period period = yearsAt(spot, request.years);
    return {
        spot,
        gatherClimate(spot, period, partOf(progress, 0, 0.8)),
        authoredSharesAt(spot),
        gatherSpells(spot, period, partOf(progress, 0.8, 0.9)),
        gatherSessions(spot, request.playMinutes, request.seeds, false,
                       partOf(progress, 0.9, 0.95)),
        gatherSessions(spot, request.playMinutes, request.seeds, true, partOf(progress, 0.95, 1))};
}

} // namespace

Report makeReport(const PackPtr& pack, const ReportRequest& request, const Progress& progress) {
    std::vector<std::string> ids = request.regions;
    for (const almanac::Region& region : pack->model().regions) {
        if (request.regions.empty() && region.enabled) {
            ids.push_back(region.id);
        }
    }
    ids.resize(std::max<std::size_t>(ids.size(), 1));
    const std::size_t parts = ids.size() + (request.targets.empty() ? 0 : 1);
    Report report{pack, request};
    for (std::size_t index = 0; index < ids.size() && goOn(progress, 1.0 * index / parts);
         ++index) {
        Spot spot = spotIn(pack, ids[index]);
        spot.seed = request.seed;
        report.regions.push_back(reportOn(spot, request, nthOf(progress, index, parts)));
    }
    report.targets = measureTargets(pack, request.targets, nthOf(progress, parts - 1, parts));
    return report;
}

} // namespace almanac::doc
