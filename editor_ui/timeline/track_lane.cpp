#include "editor_ui/timeline/track_lane.h"

#include "editor_ui/graph/drawing.h"
#include "editor_ui/graph/timeline_times.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/timeline/clip_commands.h"
#include "editor_ui/timeline/clip_gesture.h"
#include "editor_ui/widgets/texts.h"

#include <QPainter>

namespace almanac::editor {

namespace {

constexpr int ownRulerHeight = 15;
constexpr int titleHeight = 21;

void drawTrackButton(QPainter& painter, const QRectF& box, const QString& text, bool on,
                     const QColor& color) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(on ? color : colors::raised);
    painter.drawRoundedRect(box, 3, 3);
    drawFitted(painter, box, text, on ? colors::canvas : colors::dimText.lighter(115),
               Qt::AlignHCenter);
}

} // namespace

TrackLane::TrackLane(Sheet& sheet, std::size_t index)
    : Lane(sheet,
           "track." + QString::fromStdString(sheet.workspace().document().timelines[index].id), 0,
           0),
      m_timeline(sheet.workspace().document().timelines[index]), m_color(colors::ofItem(index)),
      m_layout(sheet, m_timeline) {
    const int rest = m_timeline.start.empty() ? ownRulerHeight + 3 : 3;
    least = std::max(rest + 18 * m_layout.rowCount(), m_timeline.start.empty() ? 42 : titleHeight);
    most = least + 5 * m_layout.rowCount();
}

QRectF TrackLane::rows() const {
    return area.adjusted(0, onCalendar() ? 1 : ownRulerHeight, 0, -2);
}

QRectF TrackLane::buttonBox(Button button) const {
    if (button == Button::Fire) {
        return onCalendar() ? QRectF()
                            : QRectF(header.left() + 8, header.top() + titleHeight, 62, 17);
    }
    return {header.right() - (button == Button::Mute ? 37 : 20), header.top() + 3, 15, 15};
}

bool TrackLane::isOn(Button button) const {
    if (button == Button::Fire) {
        return workspace().timelineFired(m_timeline.id);
    }
    return button == Button::Mute ? m_timeline.muted
                                  : workspace().soloedTimeline() == m_timeline.id;
}

bool TrackLane::silent() const {
    return workspace().soloedTimeline().empty() ? m_timeline.muted : !isOn(Button::Solo);
}

QColor TrackLane::colorOf(const doc::Clip& clip) const {
    if (clip.muted || silent()) {
        return colors::dimText.darker(140);
    }
    const auto weather = workspace().pack()->findWeather(clip.force);
    return weather ? colors::ofItem(*weather) : m_color;
}

void TrackLane::paintHeader(QPainter& painter) const {
    if (std::ranges::any_of(workspace().selections(), [this](const Selection& selection) {
            return selection.kind == Selection::Kind::Timeline && selection.id == m_timeline.id;
        })) {
        painter.fillRect(header, faded(colors::accent, 0.14));
    }
    painter.fillRect(QRectF(header.left(), header.top(), 3, header.height() - 1),
                     faded(m_color, silent() ? 0.3 : 1));
    const QRectF title(header.left() + 8, header.top(), header.width() - 47, titleHeight);
    drawFitted(painter, title, QString::fromStdString(m_timeline.id),
               silent() ? colors::dimText : colors::text);
    drawTrackButton(painter, buttonBox(Button::Mute), tr("M", "mute"), isOn(Button::Mute),
                    colors::error);
    drawTrackButton(painter, buttonBox(Button::Solo), tr("S", "solo"), isOn(Button::Solo),
                    colors::warning);
    if (!onCalendar()) {
        const QRectF fire = buttonBox(Button::Fire);
        drawTrackButton(painter, fire, isOn(Button::Fire) ? tr("Release") : tr("Fire"),
                        isOn(Button::Fire), colors::playhead);
        drawFitted(painter, QRectF(fire.topRight(), QPointF(header.right() - 6, fire.bottom())),
                   m_timeline.clock == TimelineClock::Real ? tr("real time") : tr("game time"),
                   colors::dimText, Qt::AlignRight);
    }
}

void TrackLane::paint(QPainter& painter) const {
    if (!onCalendar()) {
        paintOwnRuler(painter);
    }
    const std::vector<ClipBox> inView = boxes();
    paintSideLabels(painter, inView);
    if (inView.empty() && onCalendar()) {
        paintLinks(painter);
    }
    for (const ClipBox& placed : inView) {
        const doc::Clip& clip = m_timeline.clips[placed.index];
        drawClip(painter, placed, clip, colorOf(clip),
                 sheet().clips().contains({m_timeline.id, placed.index}), area);
    }
    if (m_timeline.clips.empty()) {
        drawFitted(painter, rows(), tr("Double-click to add a clip"), faded(colors::dimText, 0.7),
                   Qt::AlignHCenter);
    }
    if (!onCalendar()) {
        paintOwnPlayhead(painter);
    }
}

/// A clip that is too narrow for its label has it alongside, if there is room.
void TrackLane::paintSideLabels(QPainter& painter, const std::vector<ClipBox>& boxes) const {
    if (boxes.size() > 40) {
        return;
    }
    for (const ClipBox& placed : boxes) {
        QRectF room(placed.box.topRight() + QPointF(4, 0),
                    QPointF(area.right(), placed.box.bottom()));
        for (const ClipBox& other : boxes) {
            if (&other != &placed && other.box.intersects(room)) {
                room.setRight(std::max(other.box.left() - 4, room.left()));
            }
        }
        const doc::Clip& clip = m_timeline.clips[placed.index];
        if (placed.box.width() <= 28 && placed.box.left() >= area.left() && room.width() > 30 &&
            !clip.hold) {
            drawFitted(painter, room, clipLabel(clip), colors::dimText);
        }
    }
}

QRectF TrackLane::linkBox(int direction) const {
    constexpr int width = 96;
    return {direction < 0 ? area.left() + 5 : area.right() - width - 5, area.top(), width,
            titleHeight};
}

std::optional<GameTime> TrackLane::linkAt(QPointF at) const {
    const int direction = at.x() < area.center().x() ? -1 : 1;
    return onCalendar() && linkBox(direction).contains(at) && boxes().empty()
               ? m_layout.neighbour(direction)
               : std::nullopt;
}

void TrackLane::paintLinks(QPainter& painter) const {
    const WallClock clock = sheet().clock();
    for (const int direction : {-1, 1}) {
        if (const auto time = m_layout.neighbour(direction)) {
            const Date date = clock.wall(*time).date;
            QString label = dayLabel(clock.calendar(), date.month, date.day);
            if (date.year != clock.wall(sheet().timeAt(area.center().x())).date.year) {
                label = withYear(label, date.year);
            }
            drawFitted(painter, linkBox(direction), direction < 0 ? "‹ " + label : label + " ›",
                       faded(m_color, 0.85), direction < 0 ? Qt::AlignLeft : Qt::AlignRight);
        }
    }
}

void TrackLane::paintOwnRuler(QPainter& painter) const {
    const Scale scale = m_layout.scale();
    painter.fillRect(area, mixed(colors::canvas, colors::panel, 0.6));
    const Scale seconds{{std::max(scale.values.from, 0.0) / 1000, scale.values.to / 1000},
                        {std::max(scale.toPixel(0), scale.pixels.from), scale.pixels.to}};
    for (const Tick& tick : durationTicks(seconds, sheet().clock().daySeconds())) {
        const double x = seconds.toPixel(tick.at);
        drawUpright(painter, x, area.adjusted(0, 3, 0, 0), colors::border);
        drawLabel(painter, {x + 4, area.top() + 12}, tick.label, colors::dimText);
    }
    if (m_timeline.loopSeconds > 0) {
        drawUpright(painter, scale.toPixel(m_timeline.loopSeconds * 1000), area, colors::accent);
    }
}

void TrackLane::paintOwnPlayhead(QPainter& painter) const {
    if (isOn(Button::Fire)) {
        const TimelineTimes times(workspace(), m_timeline);
        const double ms = 1000 * times.seconds(sheet().now() - times.startUpTo(sheet().now()));
        drawPlayhead(painter, std::min(m_layout.scale().toPixel(ms), area.right() - 6), area);
    }
}

void TrackLane::paintHover(QPainter& painter, QPointF at) const {
    if (const auto button = buttonAt(at)) {
        painter.fillRect(buttonBox(*button), faded(Qt::white, 0.1));
    }
    const auto placed = clipAt(at);
    if (!placed || !placed->hasHandles()) {
        return;
    }
    painter.setClipRect(area.adjusted(0, -3, 0, 0));
    const ClipPart part = placed->partAt(at);
    const QRectF& box = placed->box;
    if (part == ClipPart::Start || part == ClipPart::End) {
        const double x = part == ClipPart::Start ? box.left() : box.right() - 3;
        painter.fillRect(QRectF(x, box.top(), 3, box.height()), Qt::white);
    }
    for (const ClipPart fade : {ClipPart::FadeIn, ClipPart::FadeOut}) {
        drawHandle(painter, placed->fadeHandle(fade), Qt::white, part == fade);
    }
}

} // namespace almanac::editor
