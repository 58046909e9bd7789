#include "editor_ui/map/sheet.h"

#include "authoring/fields/fields.h"
#include "editor_ui/graph/ticks.h"
#include "editor_ui/units/number_text.h"
#include "editor_ui/widgets/texts.h"

namespace almanac::editor::maps {

std::vector<Vec2> Sheet::toMap(std::vector<Vec2> levels) const {
    for (Vec2& point : levels) {
        point = toMap(point);
    }
    return levels;
}

double Sheet::gridStep() const { return roundStep(units(9 * view.metresPerPixel)); }

double Sheet::fineStep() const {
    return std::pow(10, std::floor(std::log10(units(view.metresPerPixel))));
}

QChar Sheet::axisName(int direction) const {
    return QLatin1Char("XYZ"[static_cast<int>(direction == 0 ? space.east : space.north) / 2]);
}

QString Sheet::lengthText(double units) const {
    return withUnit(numberText(roundTo(units, fineStep()), 9),
                    modelText(doc::unitOf({.role = doc::Role::Length}, workspace.document())));
}

QString Sheet::placeText(Vec2 level) const {
    const auto [first, second] = std::minmax({axisName(0), axisName(1)});
    return QStringLiteral("%1 %2   %3 %4")
        .arg(first, numberText(roundTo(level.x, fineStep()), 9), second,
             numberText(roundTo(level.z, fineStep()), 9));
}

double tidied(double units) { return std::round(units * 1e7) / 1e7 + 0.0; }

Vec2 tidied(Vec2 level) { return {tidied(level.x), tidied(level.z)}; }

Vec2 Aim::level() const {
    const Vec2 exact = sheet.toLevel(point);
    const auto distance = [exact](Vec2 corner) { return dot(corner - exact, corner - exact); };
    if (snaps && !corners.empty()) {
        const Vec2 nearest = std::ranges::min(corners, {}, distance);
        if (withinReach(sheet.toPixel(nearest), sheet.view.toPixel(point))) {
            return nearest;
        }
    }
    const double step = snaps ? sheet.gridStep() : sheet.fineStep();
    return tidied(Vec2{roundTo(exact.x, step), roundTo(exact.z, step)});
}

double Aim::length(double metres, bool mayVanish) const {
    // Half a square, so that a radius can be half of any snapped distance.
    const double step = snaps ? sheet.gridStep() / 2 : sheet.fineStep();
    return tidied(std::max(std::round(sheet.units(metres) / step), mayVanish ? 0.0 : 1.0) * step);
}

double Aim::angle(double degrees) const {
    const double step = snaps ? 15 : 0.5;
    return std::round(degrees / step) * step + 0.0;
}

} // namespace almanac::editor::maps
