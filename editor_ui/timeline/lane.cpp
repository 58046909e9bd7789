#include "editor_ui/timeline/lane.h"

#include "editor_ui/graph/ticks.h"

namespace almanac::editor {

std::optional<Gesture> Lane::press(const Pointer& pointer) const {
    return area.contains(pointer.at) ? scrubGesture(m_sheet, pointer) : Gesture{};
}

QRectF Lane::boxOf(TimeSpan span) const {
    // Qt's rasterizer overflows on coordinates that lie millions of pixels away.
    const Interval near{area.left() - 20, area.right() + 20};
    return {QPointF(near.clamp(m_sheet.xOf(span.from)), area.top()),
            QPointF(near.clamp(m_sheet.xOf(span.to)), area.bottom())};
}

Gesture scrubGesture(Sheet& sheet, const Pointer& pressed,
                     const std::function<GameTime(const Pointer&)>& timeAt) {
    Playhead& playhead = sheet.workspace().playhead();
    const auto resume = [&playhead, played = playhead.playing()] { playhead.setPlaying(played); };
    Gesture gesture{.click = resume, .finish = resume};
    gesture.drag = [&playhead, timeAt](const Pointer& pointer) { playhead.seek(timeAt(pointer)); };
    gesture.cancel = [&playhead, resume, before = playhead.time()] {
        playhead.seek(before);
        resume();
    };
    playhead.setPlaying(false);
    gesture.drag(pressed);
    return gesture;
}

Gesture scrubGesture(Sheet& sheet, const Pointer& pressed) {
    return scrubGesture(sheet, pressed, [&sheet, before = sheet.now()](const Pointer& pointer) {
        const WallClock clock = sheet.clock();
        const Interval inner{sheet.scale().pixels.from + 4, sheet.scale().pixels.to - 4};
        const double x = inner.clamp(pointer.at.x());
        sheet.show(sheet.scale().panned((x - pointer.at.x()) / 4));
        const GameTime time = sheet.timeAt(x);
        // The viewport would flicker between day and night.
        if (sheet.dayPixels() < 8 && pointer.snaps(sheet.snapping())) {
            const double days = static_cast<double>(time - before) / 1000 / clock.daySeconds();
            return clock.daysLater(before, std::llround(days));
        }
        return clock.rounded(time, clockStep(sheet.scale().amount(0.5) / 1000, clock.daySeconds()));
    });
}

QString spanLabel(const WallClock& clock, TimeSpan span) {
    const double length = static_cast<double>(span.to - span.from) / 1000;
    const double grain = length > 600 ? 60 : 1;
    const GameTime from = clock.rounded(span.from, grain);
    const GameTime to = clock.rounded(span.to, grain);
    const WallTime end = clock.wall(to);
    return QStringLiteral("%1 – %2 (%3)")
        .arg(clock.label(from),
             end.date == clock.wall(from).date ? clockLabel(static_cast<double>(end.msOfDay) / 1000)
                                               : clock.label(to),
             durationLabel(length, clock.daySeconds()))
        .replace(' ', QChar::Nbsp);
}

} // namespace almanac::editor
