#pragma once

#include "editor_ui/graph/graph_panel.h"
#include "editor_ui/graph/scale.h"
#include "editor_ui/units/preferences.h"

#include <QColor>

class QPainter;

namespace almanac::editor {

/// A value, or a weather's strength, as a picture reads and colours it. Safe to copy to a worker.
class ShownValue {
public:
    /// Takes a value's name or "weather.ID"; nothing if the pack has no such thing.
    static std::optional<ShownValue> find(Workspace& workspace, const QString& name);
    /// Everything that find() takes, by group.
    static std::vector<Choice> choices(const Pack& pack);

    const QString& title() const { return m_title; }
    const ShownUnit& unit() const { return m_unit; }
    bool isColor() const { return m_info.kind == ValueKind::Color; }
    bool isAngle() const { return m_info.kind == ValueKind::Angle; }
    /// The colour by which its graph is known.
    QColor tint() const { return m_tint; }

    /// A colour comes packed as a QRgb.
    double read(Sampler& sampler, GameTime time, Vec3 position) const;
    /// For reading several at once: what to add to a batch, and the reading in its part of a row.
    void addTo(std::vector<std::int32_t>& channels, std::vector<std::int32_t>& weathers) const;
    double take(const double*& channels, const double*& weathers) const;
    /// Round bounds for readings, which lie within the value's own.
    Interval rangeOf(const std::vector<double>& readings) const;
    QRgb color(double reading, Interval range) const;
    QString label(double reading) const;

    /// A strip of the colours, between the labels of its ends.
    void drawLegend(QPainter& painter, const QRectF& box, Interval range) const;

private:
    ValueInfo m_info;
    std::optional<std::size_t> m_weather;
    QString m_title;
    ShownUnit m_unit;
    QColor m_tint;
    std::vector<QRgb> m_ramp;
};

QColor valueTint(const ValueInfo& value);
QColor toQColor(doc::Color color);

} // namespace almanac::editor
