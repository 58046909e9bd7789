#include "editor_ui/curves/curve_gestures.h"

#include "editor_ui/graph/ticks.h"

namespace almanac::editor {

KeyDrag moveKeysDrag(const CurveLayout& layout, std::size_t grabbed, QPointF from, bool snapping) {
    return [=](const Pointer& pointer) {
        QPointF by = pointer.at - from;
        if (pointer.shift()) {
            (std::abs(by.x()) > std::abs(by.y()) ? by.ry() : by.rx()) = 0;
        }
        const bool snaps = pointer.snaps(snapping);
        const doc::Key& key = layout.keys[grabbed];
        const double x = layout.roundX(key.x + by.x() * layout.plot.x.perPixel(), snaps);
        const double y = layout.roundY(numberOf(key) + by.y() * layout.plot.y.perPixel(), snaps);
        // A lone key is a flat curve, wherever it lies.
        const bool flat = layout.keys.size() == 1 && layout.track.wraps() && std::abs(by.x()) < 20;
        return moveSelected(layout.track, layout.keys, by.x() == 0 || flat ? 0 : x - key.x,
                            by.y() == 0 ? 0 : y - numberOf(key));
    };
}

KeyDrag scaleKeysDrag(const CurveLayout& layout, Qt::Edge edge, QPointF from, bool snapping) {
    const bool sideways = edge == Qt::LeftEdge || edge == Qt::RightEdge;
    const auto place = [=](std::size_t key) {
        return sideways ? layout.placed.position(key) : numberOf(layout.keys[key]);
    };
    Interval span{1e300, -1e300};
    for (const std::size_t key : selectedIndices(layout.keys)) {
        span = span.including(place(key));
    }
    const bool upper = edge == Qt::RightEdge || edge == Qt::TopEdge;
    const double fixed = upper ? span.from : span.to;
    const double moving = upper ? span.to : span.from;

    return [=](const Pointer& pointer) {
        const QPointF by = pointer.at - from;
        const bool snaps = pointer.snaps(snapping);
        const double to = sideways
                              ? layout.roundX(moving + by.x() * layout.plot.x.perPixel(), snaps)
                              : layout.roundY(moving + by.y() * layout.plot.y.perPixel(), snaps);
        const double factor = std::max((to - fixed) / (moving - fixed), sideways ? 0.01 : -1e9);
        return changeSelected(layout.track, layout.keys, [&](doc::Key& key, std::size_t index) {
            const double change = (place(index) - fixed) * (factor - 1);
            if (change != 0 && sideways) {
                key.x = layout.roundX(key.x + change, false);
            } else if (change != 0) {
                key.level = layout.roundY(numberOf(key) + change, false);
            }
            key.slopeIn *= sideways ? 1 / factor : factor;
            key.slopeOut *= sideways ? 1 / factor : factor;
        });
    };
}

KeyDrag tangentDrag(const CurveLayout& layout, std::size_t key, int side) {
    const KeySet freed = setInterpolation(layout.track, layout.keys, Interpolation::Free);
    const bool parted = layout.keys[key].slopeIn != layout.keys[key].slopeOut;
    return [=](const Pointer& pointer) {
        const QPointF way = (pointer.at - layout.keyPoint(key)) * side;
        const double pixelSlope = layout.plot.y.perPixel() / layout.plot.x.perPixel();
        const double slope = roundTo(way.y() / std::max(way.x(), 1.0) * pixelSlope,
                                     roundStep(std::abs(pixelSlope) / 200));
        return changeSelected(layout.track, freed, [&](doc::Key& changed, std::size_t) {
            (side < 0 ? changed.slopeIn : changed.slopeOut) = slope;
            if (!parted && !pointer.alt()) {
                (side < 0 ? changed.slopeOut : changed.slopeIn) = slope;
            }
        });
    };
}

KeySet selectWithin(const CurveLayout& layout, const QRectF& box) {
    KeySet keys = layout.keys;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const QPointF point = layout.keyPoint(index);
        const double y = layout.track.isColor() ? box.center().y() : point.y();
        keys[index].selected |= box.adjusted(-1, -1, 1, 1).contains(point.x(), y);
    }
    return keys;
}

} // namespace almanac::editor
