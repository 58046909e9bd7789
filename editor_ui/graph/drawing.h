#pragma once

#include "editor_ui/graph/ticks.h"

#include <QColor>
#include <QPolygonF>

class QFont;
class QPainter;

/// The strokes that all graphs share.
namespace almanac::editor {

/// Daylight, and with it fair weather.
constexpr QColor daylightTint{0xf5, 0xcf, 0x7a};

QColor faded(QColor color, double opacity);
QColor mixed(const QColor& from, const QColor& to, double share);

/// Sharp lines, one pixel thick.
void drawUpright(QPainter& painter, double x, const QRectF& area, const QColor& color);
void drawLevel(QPainter& painter, double y, const QRectF& area, const QColor& color);

/// A long line of short pieces. Qt is many times slower to stroke it whole with a wide pen.
void drawGraphLine(QPainter& painter, const QPolygonF& points, const QColor& color, double width);
/// Fills between two lines that have the same, rising x.
void drawBand(QPainter& painter, const QPolygonF& low, const QPolygonF& high, const QBrush& brush);

/// Grid lines, with their labels under the plot and to its left.
void drawXAxis(QPainter& painter, const Plot& plot, const Ticks& ticks);
void drawYAxis(QPainter& painter, const Plot& plot, const Ticks& ticks);

void drawPlayhead(QPainter& painter, double x, const QRectF& area);
void drawHandle(QPainter& painter, QPointF at, const QColor& color, bool filled = false);
/// The mark by which a thing's colour is known; hollow if the thing is inherited.
void drawSwatch(QPainter& painter, QPointF at, const QColor& color, bool own);
void drawSelectionBox(QPainter& painter, const QRectF& box);
/// A small label on a dark plate, above and beside a point, kept within the bounds.
void drawReadout(QPainter& painter, QPointF at, const QString& text, const QRectF& bounds);
/// Labels are shaped once and kept, so these three are for the interface's thread only.
double labelWidth(const QFont& font, const QString& text);
void drawLabel(QPainter& painter, QPointF baseline, const QString& text, const QColor& color);
/// One line, cut short with an ellipsis if it must be.
void drawFitted(QPainter& painter, const QRectF& box, const QString& text, const QColor& color,
                Qt::Alignment alignment = Qt::AlignLeft);
/// What an empty view says to do next.
void drawAdvice(QPainter& painter, const QRectF& area, const QString& text);

} // namespace almanac::editor
