#pragma once

#include "editor_ui/curves/key_edits.h"
#include "editor_ui/curves/spread.h"

#include <QLineF>

namespace almanac::editor {

/// What part of a track is in view.
struct CurveWindow {
    Interval x;
    Interval y;

    bool operator==(const CurveWindow&) const = default;
};

/// Frames the selected keys, or with `all` the whole track and what lies behind it.
CurveWindow frameKeys(const EditedTrack& track, const KeySet& keys, bool all,
                      const std::vector<Ghost>& ghosts, const Spread& spread);

struct CurveHit {
    enum class Kind : std::uint8_t { Nothing, Key, Tangent, ScaleHandle, Box, Line, Ruler };

    Kind kind = Kind::Nothing;
    std::size_t key = 0;
    int side = 0;                ///< Of a tangent: -1 before the key, 1 after.
    Qt::Edge edge = Qt::TopEdge; ///< Of the box around the selection.
};

/// Where a track's parts lie on screen, and what is under the pointer. A snapshot.
struct CurveLayout {
    CurveLayout(const EditedTrack& edited, const KeySet& keySet, const CurveWindow& window,
                QSizeF size);

    QPointF keyPoint(std::size_t key) const;
    /// The end of a selected key's tangent handle, if it has one on that side.
    std::optional<QPointF> tangentPoint(std::size_t key, int side) const;
    /// Around two or more selected keys.
    std::optional<QRectF> selectionBox() const;
    /// The edges of that box by which it can be scaled, each with its handle.
    std::vector<std::pair<Qt::Edge, QPointF>> scaleHandles() const;
    CurveHit hit(QPointF at) const;

    /// What a drag rounds to: a pixel's worth, or when snapping a round step of about ten.
    double xStep(bool snapping) const;
    double roundX(double x, bool snapping) const;
    double yStep(bool snapping) const;
    double roundY(double y, bool snapping) const;

    EditedTrack track;
    KeySet keys;
    PlacedKeys placed;
    Plot plot;
};

} // namespace almanac::editor
