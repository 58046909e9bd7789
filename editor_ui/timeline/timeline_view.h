#pragma once

#include "editor_ui/timeline/track_lane.h"

class QLineEdit;
class QScrollBar;
class QToolBar;

namespace almanac::editor {

/// The lanes, stacked. The year, the ruler and the markers stay in place while the rest scrolls.
class TimelineView : public Canvas {
    Q_OBJECT

public:
    TimelineView(Sheet& sheet, QWidget* parent);

    /// The buttons beside the ruler.
    QToolBar& corner() const { return *m_corner; }

    /// By a name from lanes.h; null if there is none. Valid until the next change.
    const Lane* lane(const QString& name) const;
    const TrackLane* track(const std::string& timeline) const;
    void scrollTo(const QString& name);
    /// Where a time on the calendar lies in a lane.
    QPoint pointAt(const QString& name, GameTime time) const;
    /// Where a clip's first playing in view lies, if it has one.
    std::optional<ClipBox> clipBox(const ClipId& id) const;

    QSize minimumSizeHint() const override { return {360, 90}; }

protected:
    void paint(QPainter& painter) override;
    Gesture press(const Pointer& pointer) override;
    Hint hint(QPointF at) const override;
    bool doubleClick(const Pointer& pointer) override;
    void fillMenu(QMenu& menu, QPointF at) override;
    void pan(QPointF pixels) override;
    void zoom(const Pointer& pointer, double factor) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    static constexpr int headerWidth = 156;

    /// What the lanes other than the weather's and the graphs' are drawn from.
    struct Setting {
        std::vector<doc::Timeline> timelines;
        Place place;
        SurveyCells cells;
        GameTime now = 0;

        bool operator==(const Setting&) const = default;
    };

    void makeLanes();
    QRect changedArea();
    void placeLanes();
    void updateWithSurvey();
    /// Shared, as a lane's handler may edit the project, which replaces the lanes.
    std::shared_ptr<const Lane> laneAt(QPointF at) const;
    QRectF scrolled() const;

    void paintLane(QPainter& painter, const Lane& lane, const QRectF& bounds) const;
    Gesture boxGesture(const Pointer& pressed);
    void editNote(std::size_t marker);

    Sheet& m_sheet;
    std::vector<std::shared_ptr<Lane>> m_lanes;
    QPointF m_grabbed;       ///< Where the last press was: a pan keeps to that lane.
    bool m_pressing = false; ///< The lanes must not scroll away from under a press.
    Setting m_setting;
    QRectF m_painting;
    QTimer m_patience; ///< For a survey that is late.
    QToolBar* m_corner;
    QScrollBar* m_scroll;
};

} // namespace almanac::editor
