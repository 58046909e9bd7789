#pragma once

#include "editor_ui/graph/canvas.h"
#include "editor_ui/graph/sample_job.h"
#include "editor_ui/graph/shown_value.h"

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

protected:
    void paint(QPainter& painter) override;
    Gesture press(const Pointer& pointer) override;
    Hint hint(QPointF /*at*/) const override { return {Qt::CrossCursor}; }
    void hideEvent(QHideEvent* /*event*/) override { m_job.cancel(); }

private:
    struct Picture {
        std::vector<double> readings; ///< Day by day.
        QImage image;
        Interval range;
    };

    Plot plot() const;
    int playheadYear() const;

    QString m_name;
    std::optional<ShownValue> m_value;
    int m_year = 0;
    Picture m_picture;
    SampleJob m_job;
};

} // namespace almanac::editor
