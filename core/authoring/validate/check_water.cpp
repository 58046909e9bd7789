#include "authoring/document/outline.h"
#include "authoring/json/project_json.h"
#include "authoring/validate/checker.h"
#include "runtime/model/limits.h"

#include <algorithm>
#include <utility>

namespace almanac::doc {

namespace {

/// The designer's own points that begin the first and the last span to touch two crossing edges.
std::pair<Vec2, Vec2> spansAt(const std::vector<Vec2>& points, const std::vector<Vec2>& spline,
                              std::pair<Vec2, Vec2> edges) {
    const auto isEither = [&](Vec2 point) { return point == edges.first || point == edges.second; };
    const auto first = std::ranges::find_if(spline, isEither) - spline.begin();
    const auto last = spline.rend() - std::find_if(spline.rbegin(), spline.rend(), isEither) - 1;
    return {points[first / splinePieces], points[last / splinePieces]};
}

void checkShoreline(Checker& check, const std::string& place, const WaterBody& body) {
    if ((body.kind == WaterKind::Ocean && body.outline.empty()) ||
        !check.points(place, body.outline, 3)) {
        return;
    }
    const std::vector<Vec2> points = withoutRepeats(body.outline);
    const std::vector<Vec2> spline = closedSpline(points);
    if (points.size() < 3) {
        check.fail(place, "It has fewer than three different points.", "Move them apart.");
    } else if (const auto edges = findCrossing(withoutRepeats(spline))) {
        const auto [first, second] = spansAt(points, spline, *edges);
        check.fail(place,
                   "The shore crosses itself: the curves from " + fieldText(first) + " and from " +
                       fieldText(second) + " meet.",
                   "Move them apart, and keep the points in order along the shore.");
    }
}

void checkCourse(Checker& check, const std::string& place, const std::vector<RiverPoint>& course) {
    if (!check.count(place, course.size(), 2, limits::polygonPoints)) {
        return;
    }
    check.items(place, course, limits::polygonPoints,
                [&](const std::string& pointPlace, const RiverPoint& point) {
                    if (&point != course.data() && point.at == (&point - 1)->at) {
                        check.fail(pointPlace + ".at", "It lies on the point before it.",
                                   "Move it, or remove one of the two.");
                    }
                });
}

void checkKeysApply(Checker& check, const std::string& place, const WaterBody& body) {
    const auto refuse = [&](std::string_view key, bool given) {
        if (given && !appliesTo(body.kind, key)) {
            check.fail(memberPlace(place, key),
                       "The kind " + inQuotes(waterKindNames[static_cast<std::size_t>(body.kind)]) +
                           " has no " + inQuotes(key) + ".",
                       "Remove it, or change the kind.");
        }
    };
    for (const Field<WaterBody>& field : fieldsOf<WaterBody>()) {
        refuse(field.key, field.get(body) != field.fallback());
    }
    refuse("outline", !body.outline.empty());
    refuse("course", !body.course.empty());
}

} // namespace

void checkWater(Checker& check) {
    const Water& water = check.document().water;
    check.fields("water", water);
    std::size_t points = 0;
    for (const WaterBody& body : water.bodies) {
        points += body.outline.size() + body.course.size();
    }
    if (points > limits::waterPoints) {
        check.fail("water.bodies", "They have " + std::to_string(points) + " points in all.",
                   "Keep to " + std::to_string(limits::waterPoints) + ".");
        return;
    }
    bool hasOcean = false;
    check.items("water.bodies", water.bodies, limits::waterBodies,
                [&](const std::string& place, const WaterBody& body) {
                    checkKeysApply(check, place, body);
                    check.level(place + ".color", body.color, {{}, false, true});
                    if (body.kind == WaterKind::Ocean && std::exchange(hasOcean, true)) {
                        check.fail(place + ".kind", "There is an ocean already, and it has no end.",
                                   "Make this an island for more land, or a lake for more water.");
                    }
                    if (body.kind == WaterKind::River) {
                        checkCourse(check, place + ".course", body.course);
                    } else {
                        checkShoreline(check, place + ".outline", body);
                    }
                });
    check.items("water.whirlpools", water.whirlpools, limits::whirlpools);
}

} // namespace almanac::doc
