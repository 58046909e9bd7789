#pragma once

#include "render/stage/camera_pose.h"
#include "runtime/coordinator/coordinator.h"

#include <QQuickWidget>

namespace almanac::render {

/// The viewport as its parts know it: the widget that they draw on and speak through.
class Screen : public QQuickWidget {
    Q_OBJECT

public:
    using QQuickWidget::QQuickWidget;

    /// Null shows no climate.
    virtual Coordinator* coordinator() const = 0;
    /// Call when the coordinator's clocks or overrides have changed. Calls that come quickly draw
    /// at draft quality, and the picture refines once they stop.
    virtual void refresh() = 0;
    virtual CameraPose camera() const = 0;
    virtual void setCamera(const CameraPose& pose) = 0;
    static CameraPose defaultCamera() { return {{46, 11, 22}, 276, 5}; }

signals:
    /// The sun is being dragged along its arc.
    void timeDragged(qint64 gameTime);
    void regionPicked(const QString& id);
    /// The gizmo has moved the selected region this far, in map space, since the drag began.
    void regionDragged(const QString& id, almanac::Vec3 offset);
    void regionDragEnded(bool cancelled);
};

} // namespace almanac::render
