#include "editor_ui/start/template_card.h"

#include "authoring/compile/compile.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/widgets/texts.h"
#include "runtime/sampler/sampler.h"

#include <QPainter>
#include <QtConcurrentRun>

namespace almanac::editor {

namespace {

using Slices = std::vector<TemplateCard::Slice>;

/// Means over some years of each day's extremes and of the precipitation.
Slices surveyYear(const doc::Template& source) {
    constexpr int slices = 24;
    constexpr int days = 60;
    constexpr int hours = 6;
    const PackPtr pack = *doc::buildPack(doc::documentFrom(source));
    const Calendar& calendar = pack->calendar();
    const int firstYear = calendar.date(pack->model().start / calendar.dayMs()).year;
    Sampler sampler(pack);
    Slices year(slices);
    for (int draw = 0; draw < slices * days; ++draw) {
        const int dayOfYear = (draw * 2 + 1) * calendar.commonYearDays() / (slices * days * 2);
        const std::int64_t day = calendar.dayNumber({firstYear + draw % days, 1, 1}) + dayOfYear;
        TemplateCard::Slice& slice = year[draw / days];
        std::array<double, hours> temperatures{};
        for (int hour = 0; hour < hours; ++hour) {
            const Sample& sample =
                sampler.sample({.time = day * calendar.dayMs() + hour * calendar.dayMs() / hours,
                                .ground = false});
            temperatures[hour] = sample[channel::Temperature];
            slice.precipitation += sample[channel::Precipitation] / (days * hours);
        }
        slice.coldest += std::ranges::min(temperatures) / days;
        slice.warmest += std::ranges::max(temperatures) / days;
    }
    return year;
}

/// On one scale for all templates, so that they can be compared.
void paintYear(QPainter& painter, const QRectF& area, const Slices& year) {
    const auto level = [&](double celsius) {
        return area.bottom() - area.height() * std::clamp((celsius + 30) / 75, 0.0, 1.0);
    };
    const double width = area.width() / static_cast<double>(year.size());
    QPolygonF band;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::accent.darker(170));
    for (std::size_t index = 0; index < year.size(); ++index) {
        const double rain = area.height() * std::min(year[index].precipitation * 1.2, 0.9);
        painter.drawRect(
            QRectF(area.left() + index * width + 1, area.bottom() - rain, width - 2, rain));
        const double x = area.left() + area.width() * index / (year.size() - 1);
        band.append({x, level(year[index].warmest)});
        band.prepend({x, level(year[index].coldest)});
    }
    QLinearGradient warmth(0, level(-10), 0, level(32));
    warmth.setStops({{0, colors::ofItem(4)}, {0.55, colors::playhead}, {1, colors::error}});
    painter.setPen(QPen(colors::border, 1, Qt::DashLine));
    painter.drawLine(QLineF(area.left(), level(0), area.right(), level(0)));
    painter.setPen(QPen(warmth, 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(warmth);
    painter.drawPolygon(band);
}

} // namespace

TemplateCard::TemplateCard(const doc::Template& source, QWidget* parent)
    : QAbstractButton(parent), m_summary(modelText(source.summary)) {
    setObjectName(QString::fromUtf8(source.name));
    setText(keyLabel(source.name));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    connect(&m_year, &QFutureWatcherBase::finished, this, qOverload<>(&QWidget::update));
    m_year.setFuture(QtConcurrent::run(surveyYear, source));
}

void TemplateCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(underMouse() || hasFocus() ? colors::accent : colors::border);
    painter.setBrush(colors::canvas);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    const QRect inside = rect().adjusted(12, 10, -12, -8);
    if (m_year.isFinished()) {
        paintYear(painter, QRectF(inside.topLeft(), QSizeF(inside.width(), 92)), m_year.result());
    }
    painter.setPen(colors::dimText);
    painter.drawText(inside.adjusted(0, 123, 0, 0), Qt::TextWordWrap, m_summary);
    QFont bold = font();
    bold.setPixelSize(14);
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(colors::text);
    painter.drawText(inside.adjusted(0, 102, 0, 0), Qt::AlignLeft, text());
}

} // namespace almanac::editor
