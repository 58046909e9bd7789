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

void checkShoreline(Checker& check, const Location& place, const WaterBody& body) {
    if ((body.kind == WaterKind::Ocean && body.outline.empty()) ||
        !check.points(place, body.outline, 3)) {
        return;
    }
    const std::vector<Vec2> points = withoutRepeats(body.outline);
    const std::vector<Vec2> spline = closedSpline(points);
    if (points.size() < 3) {
        check.fail(place, "It has fewer than three different points."_msg, "Move them apart."_msg);
    } else if (const auto edges = findCrossing(withoutRepeats(spline))) {
        const auto [first, second] = spansAt(points, spline, *edges);
        check.fail(place,
                   "The shore crosses itself: the curves from %1 and from %2 meet."_msg(
                       fieldText(first), fieldText(second)),
                   "Move them apart, and keep the points in order along the shore."_msg);
    }
}

void checkCourse(Checker& check, const Location& place, const std::vector<RiverPoint>& course) {
    if (!check.count(place, course.size(), 2, limits::polygonPoints)) {
        return;
    }
    check.items(place, course, limits::polygonPoints,
                [&](const Location& pointPlace, const RiverPoint& point) {
                    if (&point != course.data() && point.at == (&point - 1)->at) {
                        check.fail(pointPlace / "at", "It lies on the point before it."_msg,
                                   "Move it, or remove one of the two."_msg);
                    }
                });
}

void checkKeysApply(Checker& check, const Location& place, const WaterBody& body) {
    const auto refuse = [&](std::string_view key, bool given) {
        if (given && !appliesTo(body.kind, key)) {
            check.fail(
                place / key,
                "The kind %1 has no %2."_msg(
                    inQuotes(waterKindNames[static_cast<std::size_t>(body.kind)]), inQuotes(key)),
                "Remove it, or change the kind."_msg);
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
        check.fail({"water", "bodies"}, "They have %1 points in all."_msg(points),
                   "Keep to %1."_msg(limits::waterPoints));
        return;
    }
    bool hasOcean = false;
    check.items({"water", "bodies"}, water.bodies, limits::waterBodies,
                [&](const Location& place, const WaterBody& body) {
                    checkKeysApply(check, place, body);
                    check.level(place / "color", body.color, {{}, false, true});
                    if (body.kind == WaterKind::Ocean && std::exchange(hasOcean, true)) {
                        check.fail(
                            place / "kind", "There is an ocean already, and it has no end."_msg,
                            "Make this an island for more land, or a lake for more water."_msg);
                    }
                    if (body.kind == WaterKind::River) {
                        checkCourse(check, place / "course", body.course);
                    } else {
                        checkShoreline(check, place / "outline", body);
                    }
                });
    check.items({"water", "whirlpools"}, water.whirlpools, limits::whirlpools);
}

} // namespace almanac::doc
