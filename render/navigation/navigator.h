#pragma once

#include "render/navigation/camera_moves.h"
#include "render/scene/screen.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace almanac::render {

/// The camera, moved by the mouse and keys as in Unreal's level editor.
class Navigator : public QObject {
    Q_OBJECT

public:
    /// A press that strays less than this many pixels is a click.
    static constexpr double clickSlack = 4;

    Navigator(QWidget& widget, std::shared_ptr<const Scenery> scenery);

    const CameraPose& pose() const { return m_pose; }
    /// Does not signal.
    void setPose(const CameraPose& pose);
    void setScenery(std::shared_ptr<const Scenery> scenery) { m_scenery = std::move(scenery); }
    /// Looks down on a ball from the present heading, and orbits it from then on.
    void frame(Vec3 center, double radius);

    /// Takes the widget's events. True if it has used this one.
    bool handle(QEvent& event);

signals:
    void moved();
    void speedChanged(double metresPerSecond);

private:
    enum class Gesture : std::uint8_t { None, Walk, Look, Pan, Orbit, Dolly, Track };

    void changeButtons(const QMouseEvent& event);
    void setGesture(Gesture gesture);
    QPointF travelTo(QPointF global);
    void drag(QPointF pixels);
    void scroll(const QWheelEvent& event);
    void dolly(double metresAway, double notches);
    bool changeKey(QKeyEvent& event);
    void fly();
    double metresUnder(QPointF point) const;
    void moveTo(const CameraPose& pose);
    View view() const { return {m_pose, m_widget.size()}; }

    QWidget& m_widget;
    std::shared_ptr<const Scenery> m_scenery;
    CameraPose m_pose = Screen::defaultCamera();
    std::optional<double> m_pivotMetres; ///< Ahead, to what was framed or orbited last.
    double m_speed = 16;

    Gesture m_gesture = Gesture::None;
    bool m_isClick = false;
    double m_subjectMetres = 0; ///< To what the gesture is about, which sets its scale.
    QPointF m_pointer;
    std::optional<QPointF> m_wrappedPointer;

    QSet<int> m_keys;
    QTimer m_flight;
    QElapsedTimer m_sinceStep;
};

} // namespace almanac::render
