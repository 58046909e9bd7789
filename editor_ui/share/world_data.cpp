#include "editor_ui/share/world_data.h"

#include "authoring/compile/write_pack.h"
#include "authoring/report/report.h"
#include "authoring/statistics/ground_height.h"
#include "editor_ui/map/footprint.h"
#include "editor_ui/share/ground_data.h"
#include "editor_ui/share/item_data.h"
#include "editor_ui/share/json_parts.h"
#include "editor_ui/share/outlines.h"
#include "editor_ui/share/sheet_data.h"
#include "editor_ui/theme/region_color.h"

#include <algorithm>
#include <limits>
#include <map>

namespace almanac::editor::share {

namespace {

/// A model is in map space already, and only the C API reads its axes. So this is the same climate.
QString packInMapSpace(const Pack& pack) {
    Model model = pack.model();
    model.space = {};
    const std::vector<std::uint8_t> bytes = writePack(std::move(model));
    return QString::fromLatin1(QByteArrayView(bytes).toByteArray().toBase64());
}

QJsonObject axesData(const Space& space) {
    return {{"metresPerUnit", space.metresPerUnit},
            {"up", vectorOf(space.directionToEngine({0, 1, 0}))},
            {"north", vectorOf(space.directionToEngine({0, 0, -1}))},
            {"east", vectorOf(space.directionToEngine({1, 0, 0}))},
            {"origin", vectorOf(space.origin)}};
}

Bounds extentOf(const doc::Document& document, const Model& model) {
    constexpr double leastReach = 500;
    if (const std::optional<doc::Relief> relief = doc::reliefOf(document)) {
        return relief->bounds();
    }
    Vector<Vec2> points;
    for (const Region& region : model.regions) {
        if (const auto footprint = maps::Footprint::of(region.shape)) {
            points.insert(points.end(), {footprint->bounds.low, footprint->bounds.high});
        }
    }
    for (const WaterBody& body : model.water.bodies) {
        // An ocean's shore runs on to the horizon, far beyond what there is to review.
        if (body.kind != WaterKind::Ocean) {
            points.insert(points.end(), body.outline.begin(), body.outline.end());
        }
        std::ranges::transform(body.course, std::back_inserter(points), &RiverPoint::at);
    }
    for (const doc::Bookmark& bookmark : document.preview.bookmarks) {
        points.push_back(fromAbove(document.space.toMap(bookmark.position)));
    }
    const Bounds held = points.empty() ? Bounds{} : boundsOf(points);
    const Vec2 middle = (held.low + held.high) * 0.5;
    return held.united(Bounds{middle, middle}.grown(leastReach));
}

double floodOf(const Model& model) {
    double flood = 0;
    for (const WaterBody& body : model.water.bodies) {
        flood = std::max(flood, body.tideRange / 2);
    }
    return flood;
}

/// The enabled ones, from the largest.
std::vector<std::string> regionsBySize(const Model& model) {
    std::vector<std::pair<double, std::string>> sized;
    for (const Region& region : model.regions) {
        if (region.enabled) {
            const auto footprint = maps::Footprint::of(region.shape);
            sized.emplace_back(footprint ? footprint->area : std::numeric_limits<double>::max(),
                               region.id);
        }
    }
    std::ranges::stable_sort(sized, std::greater(), &std::pair<double, std::string>::first);
    std::vector<std::string> ids;
    std::ranges::transform(sized, std::back_inserter(ids), &std::pair<double, std::string>::second);
    return ids;
}

QJsonArray regionsData(const doc::Document& document, const doc::Report& report,
                       const doc::Progress& progress) {
    const Pack& pack = *report.pack;
    std::map<std::string, Vec3> spots;
    for (const doc::RegionReport& region : report.regions) {
        spots[region.spot.region] = region.spot.position;
    }
    const auto spotOf = [&](const Region& region) {
        if (const auto found = spots.find(region.id); found != spots.end()) {
            return found->second;
        }
        const Volume volume(region.shape, 0);
        const Vec3 inside = volume.insidePoint();
        const Vec3 ground = doc::onGround(pack, report.request.relief, fromAbove(inside));
        return volume.weight(ground) == 1 ? ground : inside;
    };
    const Vector<Region>& regions = pack.model().regions;
    QJsonArray data;
    for (std::size_t rank = 0;
         rank < regions.size() && doc::goOn(progress, 1.0 * rank / regions.size()); ++rank) {
        const Region& region = regions[rank];
        QJsonArray outline;
        for (const Ring& ring : ringsOf(region.shape)) {
            outline.append(lineOf(ring));
        }
        // A pack does not hold the colour that a mask was painted in.
        const QColor color = colors::ofRegion(doc::findRegion(document, region.id)->shape, rank);
        data.append(QJsonObject{{"name", textOf(region.id)},
                                {"color", color.name()},
                                {"enabled", region.enabled},
                                {"outline", outline},
                                {"blend", region.blendMetres},
                                {"spot", vectorOf(spotOf(region))}});
    }
    return data;
}

} // namespace

QJsonObject worldData(const doc::Document& document, const PackPtr& pack, int years,
                      const TwoLanguages& languages, const doc::Progress& progress) {
    doc::ReportRequest request{
        .years = years, .targets = document.targets, .relief = doc::reliefOf(document)};
    std::size_t leftOut = 0;
    if (std::vector<std::string> ids = regionsBySize(pack->model());
        ids.size() > mostReportedRegions) {
        leftOut = ids.size() - mostReportedRegions;
        ids.resize(mostReportedRegions);
        request.regions = std::move(ids);
    }
    const doc::Report report = doc::makeReport(pack, request, doc::partOf(progress, 0, 0.95));
    if (!doc::goOn(progress, 0.95)) {
        return {};
    }
    return {{"pack", packInMapSpace(*pack)},
            {"seed", QString::number(document.seed)},
            {"axes", axesData(document.space)},
            {"bounds", rectangleOf(extentOf(document, pack->model()))},
            {"biome", biomeData(pack)},
            {"flood", floodOf(pack->model())},
            {"values", valuesData(*pack, languages)},
            {"weathers", weathersData(document)},
            {"regions", regionsData(document, report, doc::partOf(progress, 0.95, 1))},
            {"timelines", timelinesData(document, *pack, languages)},
            {"markers", markersData(document, *pack)},
            {"bookmarks", bookmarksData(document)},
            {"report", reportData(report, leftOut, languages)}};
}

} // namespace almanac::editor::share
