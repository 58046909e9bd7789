#pragma once

#include "editor_ui/graph/canvas.h"
#include "editor_ui/graph/shown_value.h"
#include "editor_ui/graph/worker_sampler.h"

#include <QImage>
#include <QPolygonF>

namespace almanac::editor {

/// One value at the probe through the playhead's year: days across, hours up. A click goes there.
class HeatMap : public Canvas {
    Q_OBJECT

public:
    HeatMap(Workspace& workspace, QWidget* parent);

    /// Takes a name as ShownValue does.
    void show(const QString& name);
    const QString& shown() const { return m_name; }
    /// What is drawn at a point, once it has been sampled.
    std::optional<double> readingAt(QPointF at) const;
    GameTime timeAt(QPointF at) const;
    /// Shows the whole year.
    void frame();
    Plot plot() const;

protected:
    void paint(QPainter& painter) override;
    Gesture press(const Pointer& pointer) override;
    Hint hint(QPointF /*at*/) const override { return {Qt::CrossCursor}; }
    void pan(QPointF pixels) override;
    void zoom(const Pointer& pointer, double factor) override;
    void hideEvent(QHideEvent* /*event*/) override { m_job.cancel(); }

private:
    struct Picture {
        std::vector<double> readings; ///< Day by day.
        QImage image;
        Interval range;
        std::array<QPolygonF, 2> sun{}; ///< Sunrise and sunset, in days and seconds.
    };

    void paintPicture(QPainter& painter, const Plot& view) const;
    int playheadYear() const;

    QString m_name;
    std::optional<ShownValue> m_value;
    int m_year = 0;
    Interval m_seen; ///< In years.
    Picture m_picture;
    WorkerSampler m_sampler;
    Job m_job;
};

} // namespace almanac::editor
