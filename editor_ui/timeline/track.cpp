#include "editor_ui/timeline/track.h"

#include "editor_ui/graph/drawing.h"
#include "editor_ui/graph/timeline_times.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/timeline/snapper.h"
#include "editor_ui/widgets/texts.h"

#include <QCoreApplication>
#include <QPainter>

#include <numeric>

namespace almanac::editor {

namespace {

constexpr std::size_t mostClipRows = 6;
constexpr double narrowestClip = 6;

/// The clip's strength over time, as the outline of the area under it.
QPolygonF strengthOutline(const ClipBox& placed, bool holds) {
    const QRectF& box = placed.box;
    const auto pointAt = [&](double x) {
        x = Interval{box.left(), box.right()}.clamp(x);
        const auto ramp = [](double into, double fade) { return into < fade ? into / fade : 1; };
        const double rise =
            ramp(std::max(x - placed.edges.from, 0.0), placed.full.from - placed.edges.from);
        const double fall =
            ramp(std::max(placed.edges.to - x, 0.0), placed.edges.to - placed.full.to);
        return QPointF(x, box.bottom() - box.height() * std::min(rise, holds ? 1 : fall));
    };
    return QPolygonF({box.bottomLeft(), pointAt(box.left()), pointAt(placed.full.from),
                      pointAt(placed.full.to), pointAt(box.right()), box.bottomRight()});
}

void drawHeld(QPainter& painter, const QRectF& box, const QColor& color, const QRectF& area) {
    const QRectF held(box.topRight(), QPointF(area.right(), box.bottom()));
    if (held.width() > 0) {
        QLinearGradient fading(held.topLeft(), held.topRight());
        fading.setColorAt(0, faded(color, 0.25));
        fading.setColorAt(1, faded(color, 0.04));
        painter.fillRect(held, fading);
        drawFitted(painter, held.adjusted(6, 0, -2, 0), Sheet::tr("holds until released"),
                   colors::dimText);
    }
}

void drawKeys(QPainter& painter, const ClipBox& placed, const doc::Clip& clip) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(Qt::white, 0.75));
    for (const auto& [name, keys] : keyedEffects(clip)) {
        if (static_cast<double>(keys->size()) * 6 > placed.edges.length()) {
            continue;
        }
        for (const doc::Key& key : *keys) {
            const QPointF at(placed.edges.from + key.x / clip.length * placed.edges.length(),
                             placed.box.bottom() - 1);
            if (at.x() >= placed.box.left() - 1 && at.x() <= placed.box.right() + 1) {
                painter.drawPolygon(
                    QPolygonF({at + QPointF(-3, 0), at + QPointF(0, -4), at + QPointF(3, 0)}));
            }
        }
    }
}

} // namespace

std::map<std::string, const doc::Track*> keyedEffects(const doc::Clip& clip) {
    std::map<std::string, const doc::Track*> keyed;
    for (const auto& [name, effect] : clip.effects) {
        for (const auto& [op, amount] : effect.steps) {
            if (const auto* keys = std::get_if<doc::Track>(&amount)) {
                keyed.emplace(name, keys);
            }
        }
    }
    return keyed;
}

QPointF ClipBox::fadeHandle(ClipPart part) const {
    return {Interval{box.left() + 3, box.right() - 3}.clamp(part == ClipPart::FadeIn ? full.from
                                                                                     : full.to),
            box.top() + 2};
}

ClipPart ClipBox::partAt(QPointF at) const {
    if (!hasHandles()) {
        return ClipPart::Body;
    }
    // Where the two handles meet, each has its own side.
    const ClipPart fade = at.x() < full.middle() ? ClipPart::FadeIn : ClipPart::FadeOut;
    if (std::abs(at.x() - fadeHandle(fade).x()) <= 5 && at.y() <= box.top() + 6) {
        return fade;
    }
    if (at.x() <= box.left() + 4) {
        return ClipPart::Start;
    }
    return at.x() >= box.right() - 4 ? ClipPart::End : ClipPart::Body;
}

TrackLayout::TrackLayout(Sheet& sheet, const doc::Timeline& timeline)
    : m_sheet(sheet), m_timeline(timeline), m_rows(timeline.clips.size()) {
    const std::vector<doc::Clip>& clips = timeline.clips;
    std::vector<std::size_t> order(clips.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return clips[index].at; });
    std::vector<double> ends;
    for (const std::size_t index : order) {
        const doc::Clip& clip = clips[index];
        auto row = std::ranges::find_if(ends, [&](double end) { return end <= clip.at + 1e-4; });
        if (row == ends.end()) {
            row = ends.size() < mostClipRows ? ends.insert(row, 0) : std::ranges::min_element(ends);
        }
        *row = clip.hold ? std::numeric_limits<double>::max() : clip.at + clip.length;
        m_rows[index] = static_cast<int>(row - ends.begin());
    }
    m_rowCount = std::max(static_cast<int>(ends.size()), 1);
}

Scale TrackLayout::scale() const {
    return m_timeline.start.empty() ? Scale{m_sheet.ownSpan(m_timeline), m_sheet.scale().pixels}
                                    : m_sheet.scale();
}

std::vector<ClipBox> TrackLayout::boxes(const QRectF& rows) const {
    const Scale scale = this->scale();
    const double msPerSecond = trackMsPerSecond(m_sheet.workspace().document(), m_timeline);
    const std::vector<GameTime> starts =
        m_timeline.start.empty()
            ? std::vector<GameTime>{0}
            : TimelineTimes(m_sheet.workspace(), m_timeline)
                  .starts(std::llround(scale.values.from), std::llround(scale.values.to));
    const Interval near{rows.left() - 20, rows.right() + 20};
    const double height = std::floor(rows.height() / m_rowCount);
    std::vector<ClipBox> boxes;
    std::vector<QRect> lastInRow(m_rowCount);
    for (const GameTime start : starts) {
        const auto origin = static_cast<double>(start);
        const auto x = [&](double seconds) {
            return scale.toPixel(origin + seconds * msPerSecond);
        };
        for (std::size_t index = 0; index < m_timeline.clips.size(); ++index) {
            const doc::Clip& clip = m_timeline.clips[index];
            const Interval edges{x(clip.at), x(clip.at + clip.length)};
            const double pad = std::max(narrowestClip - edges.length(), 0.0) / 2;
            const QRectF box(
                QPointF(near.clamp(edges.from - pad), rows.top() + m_rows[index] * height + 1),
                QPointF(near.clamp(edges.to + pad), rows.top() + (m_rows[index] + 1) * height - 1));
            // Thousands of clips on the same pixels would take long to draw, and show no more.
            const bool covered =
                pad > 0 && std::exchange(lastInRow[m_rows[index]], box.toRect()) == box.toRect();
            if ((box.width() > 0 || clip.hold) && !covered) {
                boxes.push_back(
                    {index,
                     box,
                     edges,
                     {x(clip.at + clip.fadeIn), x(clip.at + clip.length - clip.fadeOut)},
                     origin});
            }
        }
    }
    return boxes;
}

std::optional<GameTime> TrackLayout::neighbour(int direction) const {
    const Calendar& calendar = m_sheet.workspace().pack()->calendar();
    const double days = m_timeline.yearly ? calendar.commonYearDays() + 2 : m_timeline.everyDays;
    const GameTime period = std::llround(days * static_cast<double>(calendar.dayMs()));
    const GameTime edge = std::llround(direction < 0 ? scale().values.from : scale().values.to);
    const TimelineTimes times(m_sheet.workspace(), m_timeline);
    std::optional<GameTime> nearest;
    for (const GameTime start : times.starts(edge - period, edge + period)) {
        for (const doc::Clip& clip : m_timeline.clips) {
            const GameTime time = start + times.gameMs(clip.at);
            if ((time - edge) * direction > 0 && (!nearest || (*nearest - time) * direction > 0)) {
                nearest = time;
            }
        }
    }
    return nearest;
}

double TrackLayout::secondsAt(double x) const {
    const WallClock clock = m_sheet.clock();
    const double step = Snapper::gridSeconds(scale(), clock);
    if (m_timeline.start.empty()) {
        return roundTo(scale().toValue(x) / 1000, step);
    }
    const GameTime time = clock.rounded(m_sheet.timeAt(x), step);
    const TimelineTimes times(m_sheet.workspace(), m_timeline);
    return times.seconds(time - times.startUpTo(time));
}

QString clipLabel(const doc::Clip& clip) {
    return clipLabel(clip, [](const char* context, const char* english) {
        return QCoreApplication::translate(context, english);
    });
}

QString clipLabel(const doc::Clip& clip,
                  const std::function<QString(const char*, const char*)>& words) {
    if (!clip.name.empty() || !clip.force.empty()) {
        return QString::fromStdString(clip.name.empty() ? clip.force : clip.name);
    }
    const auto own = [&](const char* english) { return words("ClipLabel", english); };
    QStringList parts;
    if (clip.forbidAll) {
        parts << own(QT_TRANSLATE_NOOP("ClipLabel", "no weather"));
    }
    for (const std::string& weather : clip.forbid) {
        parts << own(QT_TRANSLATE_NOOP("ClipLabel", "no %1")).arg(QString::fromStdString(weather));
    }
    if (!clip.season.empty()) {
        parts << own(QT_TRANSLATE_NOOP("ClipLabel", "season %1"))
                     .arg(QString::fromStdString(clip.season));
    }
    for (const auto& [name, effect] : clip.effects) {
        const auto* value = std::ranges::find(builtInValues, name, &BuiltInValue::name);
        parts << (value != builtInValues.end() ? words("Model", std::string(value->label).c_str())
                                               : QString::fromStdString(name));
    }
    return parts.empty() ? own(QT_TRANSLATE_NOOP("ClipLabel", "Empty clip")) : parts.join(", ");
}

void drawClip(QPainter& painter, const ClipBox& placed, const doc::Clip& clip, const QColor& color,
              bool selected, const QRectF& area) {
    const QRectF& box = placed.box;
    if (clip.hold) {
        drawHeld(painter, box, color, area);
    }
    const bool wide = box.width() > 2 * narrowestClip;
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(colors::canvas, color, wide ? 0.2 : 0.8));
    painter.drawRoundedRect(box, 3, 3);
    if (wide) {
        painter.setBrush(mixed(colors::canvas, color, selected ? 0.6 : 0.48));
        painter.drawPolygon(strengthOutline(placed, clip.hold));
        drawKeys(painter, placed, clip);
    }
    painter.setPen(selected ? QPen(Qt::white, 1.2) : QPen(faded(color, 0.9), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    if (const QRectF room = box.intersected(area).adjusted(6, 0, -4, 0); room.width() > 18) {
        drawFitted(painter, room, clipLabel(clip), clip.muted ? colors::dimText : Qt::white);
    }
}

} // namespace almanac::editor
