#include "editor_ui/graph/drawing.h"
#include "editor_ui/graph/timeline_times.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/timeline/lanes.h"

#include <QCoreApplication>
#include <QPainter>

namespace almanac::editor {

namespace {

class YearLane : public Lane {
    Q_DECLARE_TR_FUNCTIONS(YearLane)

public:
    explicit YearLane(Sheet& sheet) : Lane(sheet, "year", 17, 17) {}

    bool onCalendar() const override { return false; }

    void paintHeader(QPainter& painter) const override {
        drawFitted(painter, arrow(-1), QStringLiteral("‹"), colors::text, Qt::AlignHCenter);
        drawFitted(painter, arrow(1), QStringLiteral("›"), colors::text, Qt::AlignHCenter);
        const int year = sheet().clock().wall(sheet().now()).date.year;
        drawFitted(painter, header, year < 1000 ? tr("Year %1").arg(year) : QString::number(year),
                   colors::text, Qt::AlignHCenter);
    }

    void paint(QPainter& painter) const override {
        const Scale scale = yearScale();
        painter.fillRect(area, colors::canvas);
        const Interval seen = sheet().scale().values;
        const Interval near{area.left() - 4, area.right() + 4};
        const double left = near.clamp(scale.toPixel(seen.from));
        const double width = std::max(near.clamp(scale.toPixel(seen.to)) - left, 3.0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(colors::accent, width > area.width() / 2 ? 0.1 : 0.35));
        painter.drawRoundedRect(QRectF(left, area.top() + 1, width, area.height() - 2), 2, 2);
        paintMonths(painter, scale);
        paintEvents(painter, scale);
        const double x = scale.toPixel(static_cast<double>(sheet().now()));
        painter.fillRect(QRectF(x - 1, area.top() + 1, 2, area.height() - 2), colors::playhead);
    }

    std::optional<Gesture> press(const Pointer& pointer) const override {
        if (area.contains(pointer.at)) {
            return scrubYear(pointer);
        }
        for (const int step : {-1, 1}) {
            if (arrow(step).contains(pointer.at)) {
                sheet().command(step < 0 ? "previousYear" : "nextYear")->trigger();
            }
        }
        return Gesture{};
    }

    bool doubleClick(const Pointer& pointer) const override {
        if (area.contains(pointer.at)) {
            sheet().frame(sheet().year());
        }
        return area.contains(pointer.at);
    }

    Hint hint(QPointF at) const override {
        if (area.contains(at)) {
            return {Qt::SizeHorCursor, tr("Drag through the year at the same time of day. "
                                          "Double-click to see all of it below.")};
        }
        if (arrow(-1).contains(at) || arrow(1).contains(at)) {
            return {Qt::PointingHandCursor,
                    sheet().command(arrow(1).contains(at) ? "nextYear" : "previousYear")->text()};
        }
        return {};
    }

    void zoom(double /*x*/, double factor) const override {
        sheet().zoom(sheet().scale().pixels.clamp(sheet().xOf(sheet().now())), factor);
    }

private:
    QRectF arrow(int step) const {
        return {header.center().x() - 12 + step * 36, header.top(), 24, header.height()};
    }

    Scale yearScale() const {
        const TimeSpan year = sheet().year();
        return {{static_cast<double>(year.from), static_cast<double>(year.to)},
                sheet().scale().pixels};
    }

    void paintMonths(QPainter& painter, const Scale& scale) const {
        const WallClock clock = sheet().clock();
        const Date today = clock.wall(sheet().now()).date;
        double right = area.right();
        for (int month = clock.calendar().monthCount(); month >= 1; --month) {
            const double left =
                scale.toPixel(static_cast<double>(clock.at({today.year, month, 1})));
            drawUpright(painter, left, area.adjusted(0, 4, 0, -4), colors::border);
            if (right - left > 24) {
                const QString name = monthLabel(clock.calendar(), month);
                const bool whole = labelWidth(painter.font(), name) + 4 <= right - left;
                drawFitted(painter, QRectF(left, area.top(), right - left, area.height() - 1),
                           whole ? name : briefMonthLabel(clock.calendar(), month),
                           month == today.month ? colors::text : colors::dimText, Qt::AlignHCenter);
            }
            right = left;
        }
    }

    /// Where the timelines play.
    void paintEvents(QPainter& painter, const Scale& scale) const {
        const TimeSpan year = sheet().year();
        for (std::size_t index = 0;
             const doc::Timeline& timeline : workspace().document().timelines) {
            const QColor color = colors::ofItem(index++);
            if (timeline.start.empty() || timeline.muted || timeline.clips.size() > 200) {
                continue;
            }
            const TimelineTimes times(workspace(), timeline);
            for (const GameTime start : times.starts(year.from, year.to)) {
                for (const doc::Clip& clip : timeline.clips) {
                    const auto x = [&](double seconds) {
                        return scale.pixels.widened(0.1).clamp(
                            scale.toPixel(static_cast<double>(start + times.gameMs(seconds))));
                    };
                    painter.fillRect(
                        QRectF(QPointF(x(clip.at) - 1, area.bottom() - 3),
                               QPointF(x(clip.at + clip.length) + 1, area.bottom() - 1)),
                        color);
                }
            }
        }
    }

    Gesture scrubYear(const Pointer& pressed) const {
        const GameTime msOfDay = sheet().clock().wall(sheet().now()).msOfDay;
        return scrubGesture(
            sheet(), pressed,
            [&sheet = sheet(), scale = yearScale(), msOfDay](const Pointer& pointer) {
                const Interval year{scale.values.from, scale.values.to - 1};
                const GameTime under = std::llround(year.clamp(scale.toValue(pointer.at.x())));
                const GameTime time = sheet.clock().at(sheet.clock().wall(under).date, msOfDay);
                const Interval seen = sheet.scale().values;
                if (seen.length() < year.length() / 2) {
                    sheet.show(seen.shifted(static_cast<double>(time - sheet.now())));
                }
                return time;
            });
    }
};

} // namespace

std::unique_ptr<Lane> makeYearLane(Sheet& sheet) { return std::make_unique<YearLane>(sheet); }

} // namespace almanac::editor
