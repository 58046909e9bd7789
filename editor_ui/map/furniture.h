#pragma once

#include "editor_ui/map/layer.h"

/// What every map has around its subject. Those that give a rectangle give the room they took.
namespace almanac::editor::maps {

/// The lines that things snap to, in the engine's coordinates.
class GridLayer : public Layer {
public:
    using Layer::Layer;

    void paint(QPainter& painter) override;
    /// Along the top and left edges, with the letters of the engine's axes.
    void label(Labels& labels) const override;
};

/// In metres and kilometres, or feet and miles; its lower left corner is given.
QRectF paintScaleBar(QPainter& painter, const Sheet& sheet, QPointF corner);
/// Points to true north; its upper right corner is given.
QRectF paintNorthArrow(QPainter& painter, double northOffset, QPointF corner);
QRectF paintProbe(QPainter& painter, QPointF at);

} // namespace almanac::editor::maps
