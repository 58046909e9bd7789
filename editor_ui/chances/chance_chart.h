#pragma once

#include "editor_ui/chances/chance_sheet.h"
#include "editor_ui/graph/canvas.h"
#include "editor_ui/graph/scale.h"

namespace almanac::editor {

/// One layer's chances, stacked for each month under what they leave for fair weather. Dragging a
/// block sets its chance.
class ChanceChart : public Canvas {
    Q_OBJECT

public:
    /// The sheet must outlive it.
    ChanceChart(Workspace& workspace, const ChanceSheet& sheet, QWidget* parent);

    /// Shows that weather's layer. A drag above a stack goes to it, even while it has no block.
    /// Call it whenever the sheet changes.
    void setWeather(std::size_t weather);
    /// Fits the scale to the tallest stack.
    void frame();
    /// Of a weather of the layer shown. Months count from 0.
    QRectF blockRect(std::size_t weather, int month) const;
    QRectF legendRect(std::size_t weather) const;
    Plot plot() const;

signals:
    void weatherPicked(std::size_t weather);
    void menuWanted(QMenu& menu);

protected:
    void paint(QPainter& painter) override;
    Gesture press(const Pointer& pointer) override;
    Hint hint(QPointF at) const override;
    void fillMenu(QMenu& menu, QPointF /*at*/) override { emit menuWanted(menu); }
    void zoom(const Pointer& pointer, double factor) override;

private:
    const ChanceSheet::Layer& layer() const {
        return m_sheet.layers[m_sheet.rows[m_weather].layer];
    }
    /// The sum of the layer's weathers that come before this one.
    double stackedBelow(std::size_t weather, int month) const;
    double tallestStack() const;
    QRectF columnRect(int month) const;
    std::optional<ChanceCell> cellAt(QPointF at) const;
    std::optional<std::size_t> legendAt(QPointF at) const;
    void paintLegend(QPainter& painter) const;
    void paintMonth(QPainter& painter, int month, const std::optional<ChanceCell>& hovered) const;

    const ChanceSheet& m_sheet;
    std::size_t m_weather = 0;
    QString m_framed;                 ///< The region and the layer that the scale was fitted to.
    std::vector<double> m_nameWidths; ///< By weather.
    double m_top = 1;
    std::optional<ChanceCell> m_held;
};

} // namespace almanac::editor
