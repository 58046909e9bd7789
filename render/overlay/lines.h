#pragma once

#include "render/scene/view.h"

#include <QLineF>
#include <QPolygonF>

/// Lines in space, and what they become on the screen.
namespace almanac::render {

using Line = std::vector<vec3>;
using Lines = std::vector<Line>;
using Strokes = QList<QPolygonF>;

/// Closed. The two arms are at right angles and as long as the radius.
Line circle(vec3 center, vec3 firstArm, vec3 secondArm, int steps = 96);

/// The parts on the side that the normal points to, of a plane through the origin.
Lines clipped(const Lines& lines, vec3 normal);

/// The parts that are in view.
Strokes projected(const View& view, Lines lines);
std::optional<QPointF> projected(const View& view, vec3 point);

/// How far along a segment its nearest point to `point` lies, from 0 to 1.
double nearestAlong(const QLineF& segment, QPointF point);
double pixelsTo(const Strokes& strokes, QPointF point);
inline double pixelsBetween(QPointF a, QPointF b) { return QLineF(a, b).length(); }

} // namespace almanac::render
