#include "editor_ui/graph/drawing.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/timeline/lanes.h"
#include "editor_ui/timeline/snapper.h"

#include <QCoreApplication>
#include <QMenu>
#include <QPainter>

namespace almanac::editor {

namespace {

/// Drags one end of the loop while the other stays.
Gesture loopGesture(Sheet& sheet, GameTime fixed, GameTime held, double fromX) {
    Playhead& playhead = sheet.workspace().playhead();
    const auto snapper = std::make_shared<Snapper>(sheet);
    Gesture gesture;
    gesture.drag = [&playhead, snapper, fixed, held, fromX](const Pointer& pointer) {
        const GameTime end =
            held + std::llround(snapper->shift({static_cast<double>(held)}, fromX, pointer));
        playhead.setLoop(TimeSpan{std::min(fixed, end), std::max(fixed, end)});
    };
    gesture.cancel = [&playhead, before = playhead.loop()] { playhead.setLoop(before); };
    gesture.paint = [&sheet, &playhead, snapper](QPainter& painter) {
        if (playhead.loop()) {
            snapper->paint(painter, spanLabel(sheet.clock(), *playhead.loop()));
        }
    };
    return gesture;
}

class RulerLane : public Lane {
    Q_DECLARE_TR_FUNCTIONS(RulerLane)

public:
    explicit RulerLane(Sheet& sheet) : Lane(sheet, "ruler", 24, 24) {}

    /// The view's own buttons cover it.
    void paintHeader(QPainter& /*painter*/) const override {}

    void paint(QPainter& painter) const override {
        painter.fillRect(area, colors::panel);
        if (const auto loop = workspace().playhead().loop()) {
            const QRectF box = boxOf(*loop);
            painter.fillRect(box, faded(colors::accent, 0.18));
            painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), 2)), colors::accent);
            for (const double x : {box.left(), box.right()}) {
                painter.fillRect(QRectF(x - 1.5, box.top(), 3, box.height()), colors::accent);
            }
        }
        const Ticks ticks = timeTicks(sheet().scale(), sheet().clock());
        double free = paintContext(painter, ticks);
        for (const Tick& tick : ticks) {
            const double x = sheet().scale().toPixel(tick.at);
            if (x < free - 4) {
                drawUpright(painter, x, area.adjusted(0, 20, 0, 0), faded(colors::dimText, 0.6));
                continue;
            }
            drawUpright(painter, x, area.adjusted(0, tick.major ? 6 : 16, 0, 0),
                        faded(colors::dimText, 0.6));
            drawLabel(painter, {x + 4, area.top() + 16}, tick.label,
                      tick.major ? colors::text : colors::dimText);
            free = x + 12 + labelWidth(painter.font(), tick.label);
        }
        paintPlayhead(painter);
    }

    void paintBehind(QPainter& painter, const QRectF& others) const override {
        for (const Tick& tick : timeTicks(sheet().scale(), sheet().clock())) {
            drawUpright(painter, sheet().scale().toPixel(tick.at), others,
                        mixed(colors::canvas, colors::border, tick.major ? 0.85 : 0.55));
        }
        if (const auto loop = workspace().playhead().loop()) {
            for (const GameTime end : {loop->from, loop->to}) {
                drawUpright(painter, sheet().xOf(end), others, faded(colors::accent, 0.5));
            }
        }
    }

    void paintHover(QPainter& painter, QPointF at) const override {
        if (area.contains(at)) {
            drawUpright(painter, at.x(), area, faded(colors::playhead, 0.45));
        }
    }

    std::optional<Gesture> press(const Pointer& pointer) const override {
        const double x = pointer.at.x();
        if (const auto end = loopEndAt(pointer.at)) {
            const TimeSpan loop = *workspace().playhead().loop();
            return loopGesture(sheet(), *end == loop.from ? loop.to : loop.from, *end, x);
        }
        if (pointer.shift() && area.contains(pointer.at)) {
            const GameTime start = sheet().clock().rounded(
                sheet().timeAt(x), Snapper::gridSeconds(sheet().scale(), sheet().clock()));
            return loopGesture(sheet(), start, start, sheet().xOf(start));
        }
        return Lane::press(pointer);
    }

    Hint hint(QPointF at) const override {
        if (loopEndAt(at)) {
            return {Qt::SplitHCursor, spanLabel(sheet().clock(), *workspace().playhead().loop())};
        }
        return {Qt::ArrowCursor, tr("Drag to scrub, Shift-drag to loop. The wheel zooms.")};
    }

    void fillMenu(QMenu& menu, QPointF /*at*/) const override {
        for (const char* name : {"loopFrom", "loopTo", "loop"}) {
            menu.addAction(sheet().command(name));
        }
        menu.addSeparator();
        for (const char* name : {"frameDay", "frameYear"}) {
            menu.addAction(sheet().command(name));
        }
    }

private:
    /// Ticks that are clock times do not say which day it is. Gives where their labels may begin.
    double paintContext(QPainter& painter, const Ticks& ticks) const {
        const WallClock clock = sheet().clock();
        const Date date = clock.wall(sheet().timeAt(area.left())).date;
        const QString label = dayLabel(clock.calendar(), date.month, date.day);
        const double end = area.left() + 14 + labelWidth(painter.font(), label);
        const bool dated = std::ranges::any_of(ticks, [&](const Tick& tick) {
            return tick.major &&
                   Interval{area.left(), end}.contains(sheet().scale().toPixel(tick.at));
        });
        if (dated || sheet().dayPixels() < area.width() / 2) {
            return area.left();
        }
        drawLabel(painter, {area.left() + 4, area.top() + 16}, label, colors::text);
        return end;
    }

    /// Out of view, it is an arrow at the edge that it lies beyond.
    void paintPlayhead(QPainter& painter) const {
        const double x = sheet().xOf(sheet().now());
        drawPlayhead(painter, x, area);
        if (x < area.left() || x > area.right()) {
            const QPointF tip(x < area.left() ? area.left() : area.right(), area.top() + 4);
            const double back = x < area.left() ? 6 : -6;
            painter.setPen(Qt::NoPen);
            painter.setBrush(colors::playhead);
            painter.drawPolygon(QPolygonF({tip, tip + QPointF(back, -4), tip + QPointF(back, 4)}));
        }
    }

    std::optional<GameTime> loopEndAt(QPointF at) const {
        const auto loop = workspace().playhead().loop();
        if (!loop || !area.contains(at)) {
            return std::nullopt;
        }
        const auto gap = [&](GameTime end) { return std::abs(sheet().xOf(end) - at.x()); };
        const GameTime end = gap(loop->from) < gap(loop->to) ? loop->from : loop->to;
        return gap(end) <= 4 ? std::optional(end) : std::nullopt;
    }
};

} // namespace

std::unique_ptr<Lane> makeRulerLane(Sheet& sheet) { return std::make_unique<RulerLane>(sheet); }

} // namespace almanac::editor
