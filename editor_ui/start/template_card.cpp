#include "editor_ui/start/template_card.h"

#include "authoring/compile/compile.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/widgets/texts.h"
#include "runtime/sampler/sampler.h"

#include <QPainter>
#include <QPainterPath>

namespace almanac::editor {

namespace {

using Slices = std::vector<TemplateCard::Slice>;

/// Means over some years of each day's extremes and of the precipitation.
Slices surveyYear(const doc::Template& source) {
    constexpr int slices = 24;
    constexpr int days = 90;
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

/// On one scale for all templates, so that they can be compared: a root, to fit desert and monsoon.
void paintYear(QPainter& painter, const QRectF& area, const Slices& year) {
    const auto level = [&](double celsius) {
        return area.bottom() - area.height() * std::clamp((celsius + 30) / 75, 0.0, 1.0);
    };
    const double width = area.width() / static_cast<double>(year.size());
    QPolygonF band;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::accent.darker(170));
    for (std::size_t index = 0; index < year.size(); ++index) {
        const double rain = area.height() * std::min(std::sqrt(year[index].precipitation), 1.0);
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
    : QAbstractButton(parent), m_summary(modelText(source.summary)),
      m_picture(":/editor_ui/start/pictures/" + QString::fromUtf8(source.name) + ".jpg") {
    setObjectName(QString::fromUtf8(source.name));
    setText(modelText(source.label));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    m_survey.start([source](const Job::Progress&) { return surveyYear(source); },
                   [this](Slices year) {
                       m_year = std::move(year);
                       update();
                   });
}

void TemplateCard::paintPicture(QPainter& painter, const QRectF& area) const {
    QRectF part({}, area.size().scaled(m_picture.size(), Qt::KeepAspectRatio));
    part.moveCenter(QRectF(m_picture.rect()).center());
    painter.drawPixmap(area, m_picture, part);
    QLinearGradient shade(0, area.bottom() - 48, 0, area.bottom());
    shade.setStops({{0, Qt::transparent}, {1, colors::canvas}});
    painter.fillRect(area.adjusted(0, 0, 0, 1), shade);
    QFont bold = font();
    bold.setPixelSize(15);
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(Qt::white);
    painter.drawText(area.adjusted(12, 0, -12, -2), Qt::AlignBottom, text());
    painter.setFont(font());
}

void TemplateCard::paintEvent(QPaintEvent* /*event*/) {
    constexpr double pictureHeight = 132;
    constexpr double yearHeight = 46;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.fillPath(outline, colors::canvas);
    painter.setClipPath(outline);
    paintPicture(painter, QRectF(0, 0, width(), pictureHeight));
    painter.setClipping(false);
    const QRectF inside = QRectF(rect()).adjusted(12, pictureHeight + 2, -12, -8);
    painter.setPen(colors::dimText);
    painter.drawText(inside, Qt::TextWordWrap, m_summary);
    if (!m_year.empty()) {
        paintYear(painter, inside.adjusted(0, inside.height() - yearHeight, 0, 0), m_year);
    }
    const bool lit = underMouse() || hasFocus();
    painter.strokePath(outline, QPen(lit ? colors::accent : colors::border, lit ? 1.5 : 1));
}

} // namespace almanac::editor
