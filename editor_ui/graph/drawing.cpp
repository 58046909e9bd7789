#include "editor_ui/graph/drawing.h"

#include "editor_ui/theme/colors.h"
#include "runtime/base/math.h"

#include <QCache>
#include <QCoreApplication>
#include <QPainter>
#include <QStaticText>

namespace almanac::editor {

namespace {

struct LineKey {
    QString text;
    int room = 0;
    QFont font;

    bool operator==(const LineKey&) const = default;
    friend std::size_t qHash(const LineKey& key, std::size_t seed) {
        return qHashMulti(seed, key.text, key.room);
    }
};

/// Shaping a label costs several times what drawing it does, and most outlast many frames.
const QStaticText& shapedLine(const QFont& font, const QString& text, int room = 1 << 20) {
    static QCache<LineKey, QStaticText> lines(2000);
    if (lines.isEmpty()) {
        qAddPostRoutine([] { lines.clear(); });
    }
    const LineKey key{text, room, font};
    QStaticText* line = lines.object(key);
    if (line == nullptr) {
        line = new QStaticText(
            QFontMetrics(font).elidedText(QString(text).replace('\n', ' '), Qt::ElideRight, room));
        line->setTextFormat(Qt::PlainText);
        line->prepare({}, key.font);
        lines.insert(key, line);
    }
    return *line;
}

} // namespace

double labelWidth(const QFont& font, const QString& text) {
    return shapedLine(font, text).size().width();
}

void drawLabel(QPainter& painter, QPointF baseline, const QString& text, const QColor& color) {
    painter.setPen(color);
    painter.drawStaticText(baseline - QPointF(0, painter.fontMetrics().ascent()),
                           shapedLine(painter.font(), text));
}

QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(math::saturate(color.alphaF() * opacity)));
    return color;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto part = [share](int a, int b) { return qRound(math::lerp(a, b, share)); };
    return {part(from.red(), to.red()), part(from.green(), to.green()),
            part(from.blue(), to.blue())};
}

void drawUpright(QPainter& painter, double x, const QRectF& area, const QColor& color) {
    if (x >= area.left() - 0.5 && x <= area.right() + 0.5) {
        painter.fillRect(QRect(qFloor(x), qRound(area.top()), 1, qRound(area.height())), color);
    }
}

void drawLevel(QPainter& painter, double y, const QRectF& area, const QColor& color) {
    if (y >= area.top() - 0.5 && y <= area.bottom() + 0.5) {
        painter.fillRect(QRect(qRound(area.left()), qFloor(y), qRound(area.width()), 1), color);
    }
}

void drawGraphLine(QPainter& painter, const QPolygonF& points, const QColor& color, double width) {
    // Hairlines take Qt's fast path, and a ring of them is as good as a wide pen.
    const double ratio = painter.device()->devicePixelRatioF();
    const double spread = std::max(width * ratio - 1, 0.0) / 2;
    painter.setPen(QPen(color, 0));
    painter.drawPolyline(points);
    for (int ring = 0; ring < std::ceil(spread); ++ring) {
        const double by = std::min(ring + 1.0, spread) / ratio;
        for (const QPointF offset : {QPointF(by, 0), {-by, 0}, {0, by}, {0, -by}}) {
            painter.drawPolyline(points.translated(offset));
        }
    }
}

void drawBand(QPainter& painter, const QPolygonF& low, const QPolygonF& high, const QBrush& brush) {
    QPolygonF outline = high;
    std::reverse_copy(low.begin(), low.end(), std::back_inserter(outline));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, outline.size() < 400);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawPolygon(outline);
    painter.restore();
}

void drawXAxis(QPainter& painter, const Plot& plot, const Ticks& ticks) {
    double free = plot.area.left() - 4;
    for (std::size_t index = 0; index < ticks.size(); ++index) {
        const Tick& tick = ticks[index];
        const double x = plot.x.toPixel(tick.at);
        drawUpright(painter, x, plot.area, tick.major ? colors::border : colors::grid);
        const double next =
            index + 1 < ticks.size() ? plot.x.toPixel(ticks[index + 1].at) : plot.area.right();
        const bool whole =
            tick.brief.isEmpty() || x + 4 + labelWidth(painter.font(), tick.label) <= next;
        const QString& label = whole ? tick.label : tick.brief;
        const double end = x + 2 + labelWidth(painter.font(), label);
        if (x >= free && end <= plot.area.right() + 8) {
            drawLabel(painter, {x + 2, plot.area.bottom() + 14}, label, colors::dimText);
            free = end + 2;
        }
    }
}

void drawYAxis(QPainter& painter, const Plot& plot, const Ticks& ticks) {
    for (const Tick& tick : ticks) {
        const double y = plot.y.toPixel(tick.at);
        drawLevel(painter, y, plot.area, tick.major ? colors::border : colors::grid);
        drawFitted(painter, {plot.area.left() - 86, y - 8, 80, 16}, tick.label, colors::dimText,
                   Qt::AlignRight);
    }
}

void drawPlayhead(QPainter& painter, double x, const QRectF& area) {
    if (x < area.left() || x > area.right()) {
        return;
    }
    drawUpright(painter, x, area, colors::playhead);
    const QPointF top(std::floor(x) + 0.5, area.top());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::playhead);
    painter.drawPolygon(
        QPolygonF({top + QPointF(-5, 0), top + QPointF(5, 0), top + QPointF(0, 7)}));
}

void drawHandle(QPainter& painter, QPointF at, const QColor& color, bool filled) {
    painter.setPen(QPen(color, 1.4));
    painter.setBrush(filled ? color : colors::canvas);
    painter.drawRoundedRect(QRectF(at - QPointF(3.5, 3.5), QSizeF(7, 7)), 1.5, 1.5);
}

void drawSwatch(QPainter& painter, QPointF at, const QColor& color, bool own) {
    painter.setPen(QPen(color, 1.4));
    painter.setBrush(own ? QBrush(color) : QBrush());
    painter.drawEllipse(at, 3.3, 3.3);
}

void drawSelectionBox(QPainter& painter, const QRectF& box) {
    painter.setPen(QPen(faded(colors::accent, 0.7), 1));
    painter.setBrush(faded(colors::accent, 0.08));
    painter.drawRect(QRectF(box.toRect()).translated(0.5, 0.5));
}

void drawReadout(QPainter& painter, QPointF at, const QString& text, const QRectF& bounds) {
    const QSizeF size = painter.fontMetrics().size(0, text) + QSize(14, 6);
    QRectF plate(at + QPointF(12, -10 - size.height()), size);
    if (plate.right() > bounds.right()) {
        plate.moveRight(at.x() - 12);
    }
    plate.moveLeft(std::max(plate.left(), bounds.left()));
    plate.moveTop(std::max(std::min(plate.top(), bounds.bottom() - size.height()), bounds.top()));
    painter.setPen(colors::border);
    painter.setBrush(faded(colors::raised, 0.95));
    painter.drawRoundedRect(QRectF(plate.toRect()).translated(0.5, 0.5), 4, 4);
    painter.setPen(colors::text);
    painter.drawText(plate, Qt::AlignCenter, text);
}

void drawFitted(QPainter& painter, const QRectF& box, const QString& text, const QColor& color,
                Qt::Alignment alignment) {
    painter.setPen(color);
    const QStaticText& line = shapedLine(painter.font(), text, qCeil(box.width()));
    const QSizeF spare = box.size() - line.size();
    const double along = alignment.testFlag(Qt::AlignRight)     ? 1
                         : alignment.testFlag(Qt::AlignHCenter) ? 0.5
                                                                : 0;
    painter.drawStaticText(box.topLeft() + QPointF(along * spare.width(), spare.height() / 2),
                           line);
}

void drawAdvice(QPainter& painter, const QRectF& area, const QString& text) {
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(13);
    painter.setFont(font);
    painter.setPen(colors::dimText);
    painter.drawText(area.adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
    painter.restore();
}

} // namespace almanac::editor
