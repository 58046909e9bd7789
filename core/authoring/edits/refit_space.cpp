#include "authoring/edits/refit.h"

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
    if (auto& map = document.preview.map) {
        restateLevel(map->center);
        map->width *= scale;
    }
    for (Bookmark& bookmark : document.preview.bookmarks) {
        bookmark.position = restate(bookmark.position);
    }
}

} // namespace almanac::doc
