#pragma once

#include "editor_ui/map/tool.h"

namespace almanac::editor::maps {

/// Selects what the layers offer, and drags it by its body or its grips. Bare ground pans.
class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Map)

public:
    SelectTool(Sheet& sheet, Layers layers, QString advice = {})
        : Tool(sheet, std::move(layers)), m_advice(std::move(advice)) {}

    Gesture press(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override;
    void fillMenu(QMenu& menu, QPointF at) override;
    bool claims(QPointF at) const override { return gripAt(at).has_value(); }
    Qt::CursorShape cursor(QPointF at) const override;
    QString tip(QPointF at) const override;
    QString advice() const override { return m_advice; }
    void paint(QPainter& painter, const std::optional<Pointer>& hover) const override;
    void keepClear(Labels& labels) const override;

private:
    std::vector<Grip> grips() const;
    std::optional<Grip> gripAt(QPointF at) const;
    /// The one that a click takes comes first.
    std::vector<Feature> featuresAt(QPointF at) const;
    Gesture dragGrip(const Grip& grip, QPointF from) const;
    Gesture dragGround(QPointF from) const;

    QString m_advice;
};

} // namespace almanac::editor::maps
