#pragma once

#include "runtime/model/limits.h"
#include "runtime/regions/volume.h"

#include <QPolygonF>

#include <algorithm>
#include <cmath>

namespace almanac::editor::maps {

inline double lengthOf(Vec2 vector) { return std::hypot(vector.x, vector.z); }
inline Vec2 middleOf(const Bounds& bounds) { return (bounds.low + bounds.high) * 0.5; }

/// Which part of map space lies on which pixels. The map's north is up.
struct MapTransform {
    Vec2 center;
    double metresPerPixel = 10;
    QSizeF size;

    QRectF area() const { return {{}, size}; }
    double pixels(double metres) const { return metres / metresPerPixel; }

    QPointF toPixel(Vec2 point) const {
        return area().center() + QPointF(point.x - center.x, point.z - center.z) / metresPerPixel;
    }
    QRectF toPixels(const Bounds& bounds) const {
        return {toPixel(bounds.low), toPixel(bounds.high)};
    }
    QPolygonF toPixels(const std::vector<Vec2>& points) const {
        QPolygonF line(std::ssize(points));
        std::ranges::transform(points, line.begin(), [this](Vec2 point) { return toPixel(point); });
        return line;
    }
    Vec2 toMap(QPointF pixel) const {
        const QPointF offset = (pixel - area().center()) * metresPerPixel;
        return center + Vec2{offset.x(), offset.y()};
    }
    Bounds visible() const { return {toMap({}), toMap(area().bottomRight())}; }

    void pan(QPointF by) {
        const Vec2 to = toMap(area().center() - by);
        center = {std::clamp(to.x, -limits::metres, limits::metres),
                  std::clamp(to.z, -limits::metres, limits::metres)};
    }
    /// What lies under the pixel stays there.
    void zoom(QPointF about, double factor) {
        const Vec2 held = toMap(about);
        metresPerPixel = std::clamp(metresPerPixel / factor, 0.005, limits::metres / 100);
        pan(about - toPixel(held));
    }
    void frame(const Bounds& bounds) {
        constexpr double margin = 44;
        const Vec2 extent = bounds.high - bounds.low;
        center = middleOf(bounds);
        metresPerPixel = std::max({extent.x / std::max(size.width() - margin, margin),
                                   extent.z / std::max(size.height() - margin, margin), 0.005});
        zoom(area().center(), 1);
    }

    bool operator==(const MapTransform&) const = default;
};

} // namespace almanac::editor::maps
