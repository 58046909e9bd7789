#include "editor_ui/import/comparison_view.h"

#include "authoring/fit/figures.h"
#include "editor_ui/graph/drawing.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/widgets/texts.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace almanac::editor {

namespace {

constexpr int figuresWidth = 300;
constexpr int figureRowHeight = 22;
constexpr Interval monthAxis{0, 12};

ShownUnit unitOf(const doc::Figure& figure, const Preferences& preferences) {
    ShownUnit unit = preferences.shown(figure.unit);
    unit.symbol = modelText(unit.symbol.toStdString());
    return figure.isDifference ? unit.difference() : unit;
}

void drawMonthChart(QPainter& painter, const Plot& plot, const QString& title,
                    const ShownUnit& unit) {
    const Calendar earth;
    drawYAxis(painter, plot, numberTicks(plot.y, unit, 26));
    const double width = plot.area.width() / 12;
    for (int month = 0; month < 12; ++month) {
        drawFitted(painter, {plot.x.toPixel(month), plot.area.bottom() + 2, width, 16},
                   monthLabel(earth, month + 1), colors::dimText, Qt::AlignHCenter);
    }
    drawFitted(painter, {plot.area.left(), plot.area.top() - 24, plot.area.width(), 18},
               titleWithUnit(title, unit), colors::text);
}

/// The record's mark, in every chart.
void drawRecorded(QPainter& painter, QPointF at) {
    if (!std::isnan(at.y())) {
        painter.setPen(QPen(colors::canvas, 1.5));
        painter.setBrush(colors::text);
        painter.drawEllipse(at, 3.5, 3.5);
    }
}

} // namespace

ComparisonView::ComparisonView(const Preferences& preferences) : m_preferences(preferences) {
    setMouseTracking(true);
}

void ComparisonView::compare(const doc::Comparison& comparison) {
    m_comparison = comparison;
    update();
}

void ComparisonView::advise(const QString& advice) {
    m_comparison.reset();
    m_advice = advice;
    update();
}

QRectF ComparisonView::chartArea(int index) const {
    constexpr std::array edges{0.0, 0.42, 0.72, 1.0};
    const double all = height() - 12;
    return {QPointF(48, 38 + all * edges.at(index)),
            QPointF(width() - figuresWidth - 16, all * edges.at(index + 1) - 12)};
}

void ComparisonView::mouseMoveEvent(QMouseEvent* event) {
    const double month = Plot(chartArea(0), monthAxis, {}).x.toValue(event->position().x());
    m_month =
        month >= 0 && month < 12 ? std::optional(static_cast<std::size_t>(month)) : std::nullopt;
    update();
}

void ComparisonView::leaveEvent(QEvent* /*event*/) {
    m_month.reset();
    update();
}

void ComparisonView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::canvas);
    painter.drawRoundedRect(rect(), 6, 6);
    if (!m_comparison) {
        drawAdvice(painter, rect(), m_advice);
        return;
    }
    if (m_month) {
        const QRectF all = chartArea(0).united(chartArea(2));
        const double width = all.width() / 12;
        painter.fillRect(QRectF(all.left() + *m_month * width, all.top(), width, all.height()),
                         colors::panel);
    }
    paintTemperature(painter);
    paintBars(painter, 1, 2, colors::accent.darker(125));
    paintBars(painter, 2, 3, colors::accent.darker(190));
    paintFigures(painter);
}

void ComparisonView::paintTemperature(QPainter& painter) const {
    using enum doc::Quantity;
    const auto& simulated = m_comparison->simulated.means;
    const Interval degrees{std::ranges::min(*simulated[Low]) - 2,
                           std::ranges::max(*simulated[High]) + 2};
    const Plot plot(chartArea(0), monthAxis, degrees);
    drawMonthChart(painter, plot, tr("Low, mean and high"), m_preferences.shown("°C"));
    const auto line = [&](const doc::Monthly& months) {
        const double newYear = (months.front() + months.back()) / 2;
        QPolygonF points{plot.toPixel(0, newYear)};
        for (std::size_t month = 0; month < 12; ++month) {
            points << plot.toPixel(month + 0.5, months[month]);
        }
        points << plot.toPixel(12, newYear);
        return points;
    };
    drawBand(painter, line(*simulated[Low]), line(*simulated[High]), faded(colors::playhead, 0.25));
    drawGraphLine(painter, line(*simulated[Mean]), colors::playhead, 2);
    for (const doc::Quantity quantity : {Low, Mean, High}) {
        if (const auto& months = m_comparison->record.means[quantity]) {
            for (const QPointF point : line(*months).mid(1, 12)) {
                drawRecorded(painter, point);
            }
        }
    }
}

void ComparisonView::paintBars(QPainter& painter, int chart, std::size_t figure,
                               const QColor& color) const {
    std::array<doc::Figure, 12> months;
    double most = 1;
    for (std::size_t month = 0; month < 12; ++month) {
        months[month] = doc::monthFigures(*m_comparison, month).at(figure);
        most = std::fmax(most, std::fmax(months[month].record, months[month].simulated));
    }
    const Plot plot(chartArea(chart), monthAxis, {0, most * 1.08});
    drawMonthChart(painter, plot, modelText(months[0].label), unitOf(months[0], m_preferences));
    for (std::size_t month = 0; month < 12; ++month) {
        painter.fillRect(QRectF(plot.toPixel(month + 0.15, months[month].simulated),
                                plot.toPixel(month + 0.85, 0)),
                         color);
        drawRecorded(painter, plot.toPixel(month + 0.5, months[month].record));
    }
}

void ComparisonView::paintFigures(QPainter& painter) const {
    QRectF row(width() - figuresWidth + 4, 12, figuresWidth - 20, figureRowHeight);
    const auto cells = [&](const QString& label, const QString& record, const QString& simulated,
                           const QColor& numbers) {
        drawFitted(painter, row.adjusted(0, 0, -120, 0), label, colors::dimText);
        drawFitted(painter, row.adjusted(0, 0, -70, 0), record, numbers, Qt::AlignRight);
        drawFitted(painter, row, simulated, numbers, Qt::AlignRight);
        drawLevel(painter, row.bottom(), row, colors::grid);
        row.translate(0, figureRowHeight);
    };
    std::vector<doc::Figure> figures = doc::yearFigures(*m_comparison);
    if (m_month) {
        const auto own = doc::monthFigures(*m_comparison, *m_month);
        figures.assign(own.begin(), own.end());
    }
    cells(m_month ? monthLabel(Calendar(), static_cast<int>(*m_month) + 1) : tr("A year"),
          tr("Record"), tr("Simulated"), colors::dimText);
    for (const doc::Figure& figure : figures) {
        const ShownUnit unit = unitOf(figure, m_preferences);
        const auto text = [&](double stored) {
            const int decimals = figure.decimals + (unit.factor < 0.1 ? 1 : 0);
            return std::isnan(stored) ? QStringLiteral("–")
                                      : QString::number(unit.show(stored), 'f', decimals);
        };
        cells(titleWithUnit(modelText(figure.label), unit), text(figure.record),
              text(figure.simulated), colors::text);
    }
    painter.setPen(colors::dimText);
    painter.drawText(
        QRectF(row.left(), row.top(), row.width(), height() - row.top() - 12),
        Qt::AlignBottom | Qt::TextWordWrap,
        tr("Dots are the record. Colours are %1 years of the fitted climate, played by "
           "the runtime. A dash was not measured.")
            .arg(m_comparison->years));
}

} // namespace almanac::editor
