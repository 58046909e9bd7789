#pragma once

#include "editor_ui/graph/canvas.h"
#include "editor_ui/timeline/sheet.h"

namespace almanac::editor {

/// One row of the timeline: a header, and beside it an area over time. Lanes are made afresh at
/// each change, during a drag too, so no gesture or menu may keep hold of one.
class Lane {
public:
    using Hint = Canvas::Hint;

    /// It is `least` pixels high, and grows up to `most` if there is room.
    Lane(Sheet& sheet, QString name, int least, int most)
        : name(std::move(name)), least(least), most(most), m_sheet(sheet) {}
    virtual ~Lane() = default;

    virtual void paintHeader(QPainter& painter) const = 0;
    virtual void paint(QPainter& painter) const = 0;
    /// What a lane that stays in place draws behind those that scroll.
    virtual void paintBehind(QPainter& /*painter*/, const QRectF& /*others*/) const {}
    /// Drawn last, and free to reach over the other lanes.
    virtual void paintHover(QPainter& /*painter*/, QPointF /*at*/) const {}
    /// False if its area has an axis of its own, which the playhead does not cross.
    virtual bool onCalendar() const { return true; }

    /// None draws a box around clips. By default, a press drags the playhead.
    virtual std::optional<Gesture> press(const Pointer& pointer) const;
    virtual Hint hint(QPointF /*at*/) const { return {}; }
    virtual bool doubleClick(const Pointer& /*pointer*/) const { return false; }
    virtual void fillMenu(QMenu& /*menu*/, QPointF /*at*/) const {}
    virtual void zoom(double x, double factor) const { m_sheet.zoom(x, factor); }
    virtual void pan(double pixels) const { m_sheet.show(m_sheet.scale().panned(pixels)); }
    virtual void collectClips(const QRectF& /*box*/, ClipSet& /*clips*/) const {}

    const QString name;
    int least;
    int most;
    QRectF header;
    QRectF area;

protected:
    Sheet& sheet() const { return m_sheet; }
    Workspace& workspace() const { return m_sheet.workspace(); }
    QRectF boxOf(TimeSpan span) const;
    /// The header, less its margins.
    QRectF titleBox() const { return header.adjusted(8, 0, -6, 0); }

private:
    Sheet& m_sheet;
};

/// Drags the playhead to wherever `timeAt` says. Escape puts it back.
Gesture scrubGesture(Sheet& sheet, const Pointer& pressed,
                     const std::function<GameTime(const Pointer&)>& timeAt);
/// The same along the sheet's own scale. Where days are narrow, it keeps the time of day.
Gesture scrubGesture(Sheet& sheet, const Pointer& pressed);

/// "4 Jun 2026 18:00 – 21:30 (3 h 30 min)", which no tooltip wraps.
QString spanLabel(const WallClock& clock, TimeSpan span);

} // namespace almanac::editor
