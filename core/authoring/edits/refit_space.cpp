#include "authoring/edits/refit.h"

#include "authoring/document/level_placement.h"
#include "authoring/text/text.h"
#include "runtime/base/math.h"

#include <sstream>
#include <utility>

namespace almanac::doc {

namespace {

void restateWater(Water& water, const Space& before, const Space& space) {
    const double scale = before.metresPerUnit / space.metresPerUnit;
    const auto restate = [&](Vec2& point, double height = 0) {
        const Vec3 position = space.toEngine(before.toMap(before.join(point, height)));
        point = space.level(position);
        return space.upCoordinate(position);
    };
    for (WaterBody& body : water.bodies) {
        for (Vec2& point : body.outline) {
            restate(point);
        }
        for (RiverPoint& point : body.course) {
            point.height = restate(point.at, point.height);
            point.width *= scale;
        }
        Vec2 gauge = body.gauge;
        const double level = restate(gauge, body.level);
        body.gauge = appliesTo(body.kind, "gauge") ? gauge : body.gauge;
        body.level = appliesTo(body.kind, "level") ? level : body.level;
    }
    for (Whirlpool& whirlpool : water.whirlpools) {
        restate(whirlpool.center);
        whirlpool.radius *= scale;
    }
}

/// The same file stays where it is on the map, though the project's axes no longer imply that.
void restateOwnLevel(Preview& preview, const Space& before, const Space& space) {
    using enum Preview::LevelAxes;
    if (preview.level.empty()) {
        // One that is chosen later comes from the new engine.
        preview.levelShift = space.directionToEngine(before.directionToMap(preview.levelShift)) *
                             (before.metresPerUnit / space.metresPerUnit);
        return;
    }
    const LevelPlacement was = levelPlacement(preview, before);
    const auto exporter = preview.levelAxes == Automatic ? exporterFor(before) : preview.levelAxes;
    const auto plainest = exporter == exporterFor(space) ? Automatic : exporter;
    const auto keepsSize = [&](Preview::LevelAxes axes) {
        return levelPlacement({.levelAxes = axes}, space).scale == was.scale;
    };
    preview.levelAxes = !keepsSize(plainest) && keepsSize(Gltf) ? Gltf : plainest;
    const double turn = levelPlacement(preview, space).turnDegrees;
    if (turn != was.turnDegrees) {
        preview.levelTurn = math::turn(turn - preview.levelTurn, was.turnDegrees);
    }
    // No shift must stay none, whatever the rounding.
    const auto tidy = [](double number) { return std::abs(number) < 1e-6 ? 0 : number; };
    const Vec3 shift = space.toEngine(was.origin);
    preview.levelShift = {tidy(shift.x), tidy(shift.y), tidy(shift.z)};
}

/// From an export's option "at=X,Y,Z".
std::optional<Vec3> bakePosition(const std::string& option) {
    std::istringstream text(option.starts_with("at=") ? option.substr(3) : "");
    text.imbue(std::locale::classic());
    Vec3 at;
    char comma = 0;
    return text >> at.x >> comma >> at.y >> comma >> at.z ? std::optional(at) : std::nullopt;
}

} // namespace

bool isUsable(const Space& space) {
    const auto line = [](Axis axis) { return 1U << (static_cast<unsigned>(axis) / 2); };
    return space.metresPerUnit > 0 && (line(space.up) | line(space.north) | line(space.east)) == 7;
}

void changeSpace(Document& document, const Space& space) {
    const Space before = std::exchange(document.space, space);
    if (before == space || !isUsable(before) || !isUsable(space)) {
        return;
    }
    const double scale = before.metresPerUnit / space.metresPerUnit;
    const auto restate = [&](Vec3 position) { return space.toEngine(before.toMap(position)); };
    const auto restateLevel = [&](Vec2& point) {
        point = space.level(restate(before.join(point, 0)));
    };

    document.nature.frontWidth *= scale;
    for (Shared<Region>& shared : document.regions) {
        Region& region = shared.edit();
        region.shape = toEngine(toMap(region.shape, before), space);
        region.blendDistance *= scale;
    }
    for (Timeline& timeline : document.timelines) {
        for (Clip& clip : timeline.clips) {
            if (clip.storm) {
                clip.storm->radius *= scale;
                clip.storm->eyeRadius *= scale;
                for (Vec2& point : clip.storm->path) {
                    restateLevel(point);
                }
            }
        }
    }
    restateWater(document.water, before, space);
    for (Target& target : document.targets) {
        if (target.position) {
            restateLevel(*target.position);
        }
    }
    restateOwnLevel(document.preview, before, space);
    if (auto& map = document.preview.map) {
        restateLevel(map->center);
        map->width *= scale;
    }
    if (auto& terrain = document.preview.terrain) {
        const Vec3 low = restate(before.join(terrain->center, terrain->heights.low));
        const Vec3 high = restate(before.join(terrain->center, terrain->heights.high));
        terrain->center = space.level(low);
        terrain->width *= scale;
        terrain->heights = {std::min(space.upCoordinate(low), space.upCoordinate(high)),
                            std::max(space.upCoordinate(low), space.upCoordinate(high))};
    }
    for (Bookmark& bookmark : document.preview.bookmarks) {
        bookmark.position = restate(bookmark.position);
    }
    for (Marker& marker : document.preview.markers) {
        if (marker.review) {
            marker.review->place = restate(marker.review->place);
        }
        if (marker.review && marker.review->camera) {
            marker.review->camera->position = restate(marker.review->camera->position);
        }
    }
    for (ExportOutput& output : document.exports.outputs) {
        for (std::string& option : output.options) {
            if (const std::optional<Vec3> at = bakePosition(option)) {
                const auto [x, y, z] = restate(*at);
                option = "at=" + formatNumber(x + 0.0) + ',' + formatNumber(y + 0.0) + ',' +
                         formatNumber(z + 0.0);
            }
        }
    }
}

} // namespace almanac::doc
