#pragma once

#include "runtime/regions/volume.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>
#include <span>
#include <string_view>

/// The small types of plugins/review/page/src/data.ts, which describes all that this folder writes.
namespace almanac::editor::share {

inline QString textOf(std::string_view text) { return QString::fromUtf8(text); }

inline QJsonObject vectorOf(Vec3 vector) {
    return {{"x", vector.x + 0.0}, {"y", vector.y + 0.0}, {"z", vector.z + 0.0}};
}

inline QJsonArray pointOf(Vec2 point) { return {point.x + 0.0, point.z + 0.0}; }

/// To the centimetre, as they are only drawn.
inline QJsonArray lineOf(std::span<const Vec2> points) {
    QJsonArray line;
    for (const Vec2 point : points) {
        line.append(pointOf({std::round(point.x * 100) / 100, std::round(point.z * 100) / 100}));
    }
    return line;
}

inline QJsonObject rectangleOf(const Bounds& bounds) {
    return {{"low", pointOf(bounds.low)}, {"high", pointOf(bounds.high)}};
}

inline QJsonObject viewOf(Vec3 position, double heading, double pitch) {
    return {{"position", vectorOf(position)}, {"heading", heading}, {"pitch", pitch}};
}

} // namespace almanac::editor::share
