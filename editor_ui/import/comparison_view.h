#pragma once

#include "authoring/fit/normals.h"
#include "editor_ui/units/preferences.h"

#include <QWidget>

namespace almanac::editor {

/// The record against the simulation: three charts over the year, and the year's figures.
class ComparisonView : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonView(const Preferences& preferences);

    void compare(const doc::Comparison& comparison);
    /// Shows this instead.
    void advise(const QString& advice);
    const std::optional<doc::Comparison>& comparison() const { return m_comparison; }

    QSize minimumSizeHint() const override { return {600, 380}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QRectF chartArea(int index) const;
    void paintTemperature(QPainter& painter) const;
    void paintBars(QPainter& painter, int chart, std::size_t figure, const QColor& color) const;
    void paintFigures(QPainter& painter) const;

    const Preferences& m_preferences;
    std::optional<doc::Comparison> m_comparison;
    QString m_advice;
    std::optional<std::size_t> m_month; ///< Under the pointer.
};

} // namespace almanac::editor
