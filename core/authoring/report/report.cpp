#include "authoring/report/report.h"

#include "authoring/review/chance_survey.h"
#include "authoring/statistics/parallel.h"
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
    RegionReport report{spot};
    const auto sessions = [&](bool anyDate, const Progress& own) {
        return gatherSessions(spot, request.playMinutes, request.seeds, anyDate, own);
    };
    // Spells are found in order by one thread, which the others need not wait for.
    sideBySide(progress,
               {[&](const Progress& own) { report.climate = gatherClimate(spot, period, own); },
                [&](const Progress& own) {
                    report.authoredShares = authoredSharesAt(spot);
                    report.spells = gatherSpells(spot, period, partOf(own, 0, 0.5));
                    report.firstSession = sessions(false, partOf(own, 0.5, 0.75));
                    report.anySession = sessions(true, partOf(own, 0.75, 1));
                }});
    return report;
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
    const auto measure = [&](std::size_t index, const Progress& own) {
        Spot spot = spotIn(pack, ids[index]);
        spot.seed = request.seed;
        return reportOn(spot, request, own);
    };
    shareOut(ids.size(), partOf(progress, 0, 1.0 * ids.size() / parts), measure,
             [&](RegionReport region) { report.regions.push_back(std::move(region)); });
    report.targets = measureTargets(pack, request.targets, nthOf(progress, parts - 1, parts));
    return report;
}

} // namespace almanac::doc
