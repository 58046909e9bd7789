#include "editor_ui/curves/heat_map.h"

#include "editor_ui/graph/drawing.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/workspace/playhead.h"

#include <QPainter>

namespace almanac::editor {

namespace {

constexpr int heatRows = 48;
constexpr int mostHeatColumns = 730;

/// In standard time, as curves are, and on the common year.
GameTime heatTime(const WallClock& clock, int year, double yearDays, double daySeconds) {
    const Calendar& calendar = clock.calendar();
    const int day = std::clamp(static_cast<int>(yearDays), 0, calendar.commonYearDays() - 1);
    std::int64_t number = calendar.dayNumber({year, 1, 1}) + day;
    number += calendar.span(number).commonStart < day ? 1 : 0;
    return number * calendar.dayMs() + std::llround(daySeconds) * secondMs -
           standardOffsetMs(clock.site());
}

} // namespace

HeatMap::HeatMap(Workspace& workspace, QWidget* parent)
    : Canvas(workspace, parent), m_job(workspace) {
    setObjectName("heatMap");
    const auto resample = [this] {
        if (isVisible()) {
            show(m_name);
        }
    };
    connect(&workspace, &Workspace::probeChanged, this, resample);
    connect(&workspace.playhead(), &Playhead::moved, this, [this, resample] {
        if (playheadYear() != m_year) {
            resample();
        }
        update();
    });
}

int HeatMap::playheadYear() const {
    return WallClock(workspace().pack()).wall(workspace().playhead().time()).date.year;
}

void HeatMap::show(const QString& name) {
    if (std::exchange(m_name, name) != name) {
        m_picture = {};
    }
    m_value = ShownValue::find(workspace(), name);
    m_year = playheadYear();
    m_job.cancel();
    update();
    if (!m_value) {
        return;
    }
    m_job.start(
        [value = *m_value, clock = WallClock(workspace().pack()), year = m_year,
         probe = workspace().probe()](Sampler& sampler, const SampleJob::Stopped& stopped) {
            const double days = clock.calendar().commonYearDays();
            const int columns = std::min(static_cast<int>(days), mostHeatColumns);
            Picture picture{{}, QImage(columns, heatRows, QImage::Format_RGB32), {}};
            for (int cell = 0; cell < columns * heatRows && !stopped(); ++cell) {
                const int column = cell / heatRows;
                const double seconds = (cell % heatRows + 0.5) / heatRows * clock.daySeconds();
                const GameTime time =
                    heatTime(clock, year, (column + 0.5) * days / columns, seconds);
                picture.readings.push_back(value.read(sampler, time, probe));
            }
            picture.range = value.rangeOf(picture.readings);
            for (int cell = 0; cell < std::ssize(picture.readings); ++cell) {
                picture.image.setPixel(cell / heatRows, heatRows - 1 - cell % heatRows,
                                       value.color(picture.readings[cell], picture.range));
            }
            return picture;
        },
        [this](Picture picture) {
            m_picture = std::move(picture);
            update();
        });
}

Plot HeatMap::plot() const {
    const WallClock clock(workspace().pack());
    return {QRectF(rect()).adjusted(44, 24, -8, -20),
            {0, static_cast<double>(clock.calendar().commonYearDays())},
            {0, clock.daySeconds()}};
}

GameTime HeatMap::timeAt(QPointF at) const {
    const Plot view = plot();
    const double seconds = std::clamp(view.y.toValue(at.y()), 0.0, view.y.values.to - 1);
    return heatTime(WallClock(workspace().pack()), m_year, view.x.toValue(at.x()),
                    std::floor(seconds / 60) * 60);
}

std::optional<double> HeatMap::readingAt(QPointF at) const {
    const QRectF area = plot().area;
    const int column = qFloor((at.x() - area.left()) / area.width() * m_picture.image.width());
    const int row = qFloor((area.bottom() - at.y()) / area.height() * heatRows);
    if (!m_picture.image.valid(column, row)) {
        return std::nullopt;
    }
    return m_picture.readings[column * heatRows + row];
}

void HeatMap::paint(QPainter& painter) {
    if (!m_value) {
        drawAdvice(painter, rect(), tr("Choose a value above."));
        return;
    }
    const WallClock clock(workspace().pack());
    const Plot view = plot();
    drawXAxis(painter, view, yearTicks(view.x, clock.calendar()));
    const Scale roomy{view.y.values, {0, view.area.height() * 2}};
    drawYAxis(painter, view, dayTicks(roomy, clock.daySeconds()));
    const double legend = std::min(200.0, view.area.width() / 2);
    drawFitted(painter, {view.area.left(), 3, view.area.width() - legend - 8, 18},
               tr("%1 at the probe in year %2, by standard time").arg(m_value->title()).arg(m_year),
               colors::text);
    if (!m_picture.image.isNull()) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(view.area, m_picture.image);
        m_value->drawLegend(painter, {view.area.right() - legend, 3, legend, 18}, m_picture.range);
    }
    const CurveTime now = curveTime(clock.calendar(), clock.site(), workspace().playhead().time());
    const QPointF mark = view.toPixel(now.yearDays, now.daySeconds);
    drawPlayhead(painter, mark.x(), view.area);
    drawHandle(painter, mark + QPointF(0.5, 0), colors::playhead);
    if (const auto reading = pointer() ? readingAt(*pointer()) : std::nullopt) {
        drawReadout(painter, *pointer(),
                    clock.label(timeAt(*pointer())) + "   " + m_value->label(*reading), view.area);
    }
}

Gesture HeatMap::press(const Pointer& pointer) {
    Playhead& playhead = workspace().playhead();
    Gesture gesture;
    gesture.drag = [this, &playhead](const Pointer& to) { playhead.seek(timeAt(to.at)); };
    gesture.cancel = [&playhead, start = playhead.time()] { playhead.seek(start); };
    gesture.drag(pointer);
    return gesture;
}

} // namespace almanac::editor
