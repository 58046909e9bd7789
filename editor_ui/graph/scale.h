#pragma once

#include <QRectF>

#include <algorithm>

namespace almanac::editor {

struct Interval {
    double from = 0;
    double to = 1;

    double length() const { return to - from; }
    double middle() const { return (from + to) / 2; }
    bool contains(double x) const { return x >= from && x <= to; }
    double clamp(double x) const { return std::max(from, std::min(x, to)); }
    Interval shifted(double by) const { return {from + by, to + by}; }
    Interval widened(double share) const {
        return {from - length() * share, to + length() * share};
    }
    Interval including(double x) const { return {std::min(from, x), std::max(to, x)}; }

    /// Magnified about a point that stays put, to a length within `lengths`.
    Interval zoomed(double about, double factor, Interval lengths) const {
        const double share = lengths.clamp(length() / factor) / length();
        return {about + (from - about) * share, about + (to - about) * share};
    }

    /// Moved, and cut if it must be, to lie within the bounds.
    Interval within(Interval bounds) const {
        if (length() >= bounds.length()) {
            return bounds;
        }
        return shifted(std::max(bounds.from - from, 0.0) + std::min(bounds.to - to, 0.0));
    }

    bool operator==(const Interval&) const = default;
};

/// One axis of a view: which values lie on which pixels. The pixels may run backwards.
struct Scale {
    Interval values;
    Interval pixels;

    double perPixel() const { return values.length() / pixels.length(); }
    double toPixel(double value) const { return pixels.from + (value - values.from) / perPixel(); }
    double toValue(double pixel) const { return values.from + (pixel - pixels.from) * perPixel(); }
    /// How much lies under some pixels, whichever way they run.
    double amount(double pixelCount) const { return std::abs(perPixel()) * pixelCount; }
    /// What is seen after dragging the picture by some pixels.
    Interval panned(double pixelCount) const { return values.shifted(-pixelCount * perPixel()); }
};

/// A graph's view transform: x runs to the right and y upward.
struct Plot {
    Plot(const QRectF& where, Interval xValues, Interval yValues)
        : area(where), x{xValues, {where.left(), where.right()}},
          y{yValues, {where.bottom(), where.top()}} {}

    QPointF toPixel(double xValue, double yValue) const {
        return {x.toPixel(xValue), y.toPixel(yValue)};
    }

    QRectF area;
    Scale x;
    Scale y;
};

} // namespace almanac::editor
