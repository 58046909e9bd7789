#pragma once

#include "editor_ui/timeline/lane.h"
#include "editor_ui/timeline/track.h"

#include <QCoreApplication>

namespace almanac::editor {

/// "track.ID": a timeline's clips, on the calendar or, if the game starts it, on its own clock.
class TrackLane : public Lane {
    Q_DECLARE_TR_FUNCTIONS(TrackLane)

public:
    enum class Button : std::uint8_t { Mute, Solo, Fire };

    /// By its index in the document.
    TrackLane(Sheet& sheet, std::size_t index);

    std::vector<ClipBox> boxes() const { return m_layout.boxes(rows()); }
    /// Empty for Fire on the calendar.
    QRectF buttonBox(Button button) const;

    void paintHeader(QPainter& painter) const override;
    void paint(QPainter& painter) const override;
    void paintHover(QPainter& painter, QPointF at) const override;
    bool onCalendar() const override { return !m_timeline.start.empty(); }
    std::optional<Gesture> press(const Pointer& pointer) const override;
    Hint hint(QPointF at) const override;
    bool doubleClick(const Pointer& pointer) const override;
    void fillMenu(QMenu& menu, QPointF at) const override;
    void zoom(double x, double factor) const override;
    void pan(double pixels) const override;
    void collectClips(const QRectF& box, ClipSet& clips) const override;

private:
    QRectF rows() const;
    std::optional<ClipBox> clipAt(QPointF at) const;
    /// A link at either end of a track that has no clip in view.
    QRectF linkBox(int direction) const;
    std::optional<GameTime> linkAt(QPointF at) const;
    void paintLinks(QPainter& painter) const;
    void paintSideLabels(QPainter& painter, const std::vector<ClipBox>& boxes) const;
    std::optional<Button> buttonAt(QPointF at) const;
    bool isOn(Button button) const;
    bool silent() const;
    QColor colorOf(const doc::Clip& clip) const;
    void paintOwnRuler(QPainter& painter) const;
    void paintOwnPlayhead(QPainter& painter) const;

    /// A copy, as a handler that edits the project outlives the document that it began with.
    doc::Timeline m_timeline;
    QColor m_color;
    TrackLayout m_layout;
};

} // namespace almanac::editor
