#pragma once

#include "editor_ui/map/layer.h"

#include <QColor>

namespace almanac::editor::maps {

/// The paths of travelling storms, and the storms themselves where the playhead finds them.
class StormLayer : public Layer {
    Q_DECLARE_TR_FUNCTIONS(Map)

public:
    using Layer::Layer;

    /// Gives a path to the selected clip if it has none, or else starts a storm at the playhead.
    void addStorm(const std::vector<Vec2>& path) const;

    void refresh() override;
    void paint(QPainter& painter) override;
    void label(Labels& labels) const override;
    void highlight(QPainter& painter, const Selection& selection) const override;
    void pick(QPointF at, std::vector<Feature>& found) const override;
    std::vector<Grip> grips() const override;
    std::optional<Bounds> selectionBounds() const override;

private:
    struct Track {
        Selection clip;
        doc::Storm storm;
        std::vector<Vec2> path; ///< In map space.
        QColor color;

        QString name() const { return QString::fromStdString(clip.id); }
    };

    /// Of a timeline, its first.
    const Track* find(const Selection& selection) const;
    void paintTrack(QPainter& painter, const Track& track, bool selected) const;
    void labelTimes(Labels& labels, const Track& track) const;
    Grip radiusGrip(const Track& track, bool ofEye) const;

    std::vector<Track> m_tracks;
};

} // namespace almanac::editor::maps
