#include "editor_ui/timeline/track_lane.h"

#include "editor_ui/graph/drawing.h"
#include "editor_ui/graph/timeline_times.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/timeline/clip_commands.h"
#include "editor_ui/timeline/clip_gesture.h"
#include "editor_ui/timeline/preview_controls.h"
#include "editor_ui/widgets/texts.h"

#include <QMenu>
#include <QPainter>

namespace almanac::editor {

namespace {

constexpr int ownRulerHeight = 15;
constexpr int titleHeight = 21;
using TrackButton = TrackLane::Button;

void pushButton(Sheet& sheet, const std::string& id, TrackButton button) {
    Workspace& workspace = sheet.workspace();
    if (button == TrackButton::Solo) {
        workspace.soloTimeline(workspace.soloedTimeline() == id ? std::string() : id);
    } else if (button == TrackButton::Fire) {
        fireOrRelease(workspace, id);
    } else {
        const bool muted = doc::findById(workspace.document().timelines, id)->muted;
        const QString label = muted ? TrackLane::tr("Unmute %1") : TrackLane::tr("Mute %1");
        workspace.edit(label.arg(QString::fromStdString(id)), [&](doc::Document& document) {
            doc::findById(document.timelines, id)->muted = !muted;
        });
    }
}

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
    const Selection& selection = workspace().selection();
    if (selection.kind == Selection::Kind::Timeline && selection.id == m_timeline.id) {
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
                label += ' ' + QString::number(date.year);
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

std::optional<ClipBox> TrackLane::clipAt(QPointF at) const {
    std::optional<ClipBox> found;
    for (const ClipBox& placed : area.contains(at) ? boxes() : std::vector<ClipBox>()) {
        const double slack = found ? 0 : 2;
        if (placed.box.adjusted(-slack, -slack, slack, 1).contains(at)) {
            found = placed;
        }
    }
    return found;
}

std::optional<TrackButton> TrackLane::buttonAt(QPointF at) const {
    for (const Button button : {Button::Mute, Button::Solo, Button::Fire}) {
        if (buttonBox(button).contains(at)) {
            return button;
        }
    }
    return std::nullopt;
}

std::optional<Gesture> TrackLane::press(const Pointer& pointer) const {
    if (const auto button = buttonAt(pointer.at)) {
        const auto push = [&sheet = sheet(), id = m_timeline.id, button] {
            pushButton(sheet, id, *button);
        };
        return Gesture{.click = push};
    }
    if (const auto time = linkAt(pointer.at)) {
        return Gesture{.click = [&sheet = sheet(), time] {
            const Interval seen = sheet.scale().values;
            sheet.show(seen.shifted(static_cast<double>(*time) - seen.widened(-0.3).from));
            sheet.workspace().playhead().seek(*time);
        }};
    }
    if (header.contains(pointer.at)) {
        workspace().select({Selection::Kind::Timeline, m_timeline.id});
        return Gesture{};
    }
    const auto placed = clipAt(pointer.at);
    return placed ? std::optional(clipGesture(sheet(), m_timeline, *placed, pointer))
                  : std::nullopt;
}

Lane::Hint TrackLane::hint(QPointF at) const {
    if (const auto button = buttonAt(at)) {
        const std::array texts{tr("Mute: it plays nothing, in the game too."),
                               tr("Solo: the preview plays no other timeline."),
                               tr("Start or release it in the preview, as the game would.")};
        return {Qt::PointingHandCursor, texts[static_cast<std::size_t>(*button)]};
    }
    if (linkAt(at)) {
        return {Qt::PointingHandCursor, tr("Go to the nearest clip that way")};
    }
    const auto placed = clipAt(at);
    if (!placed) {
        return {Qt::ArrowCursor, header.contains(at) ? QString::fromStdString(m_timeline.id)
                                                     : tr("Double-click to add a clip")};
    }
    constexpr std::array cursors{Qt::OpenHandCursor, Qt::SplitHCursor, Qt::SplitHCursor,
                                 Qt::SizeHorCursor, Qt::SizeHorCursor};
    const doc::Clip& clip = m_timeline.clips[placed->index];
    const ClipPart part = placed->partAt(at);
    return {cursors[static_cast<std::size_t>(part)],
            clipLabel(clip) + '\n' +
                clipReadout(sheet(), m_timeline, clip, part, placed->originMs)};
}

bool TrackLane::doubleClick(const Pointer& pointer) const {
    if (buttonAt(pointer.at)) {
        return false;
    }
    if (header.contains(pointer.at)) {
        frameTimeline(sheet(), m_timeline.id);
    } else if (const auto placed = clipAt(pointer.at)) {
        workspace().showPlace(placeOf({Selection::Kind::Timeline, m_timeline.id, placed->index}));
    } else {
        addClip(sheet(), {m_timeline.id, m_layout.secondsAt(pointer.at.x())}, {});
    }
    return true;
}

void TrackLane::fillMenu(QMenu& menu, QPointF at) const {
    Sheet& sheet = this->sheet();
    if (header.contains(at)) {
        menu.addAction(icon("frame"), tr("Frame its clips"),
                       [&sheet, id = m_timeline.id] { frameTimeline(sheet, id); });
        menu.addAction(icon("delete"), tr("Delete timeline"), [&sheet, id = m_timeline.id] {
            sheet.workspace().edit(tr("Delete %1").arg(QString::fromStdString(id)),
                                   [&](doc::Document& document) {
                                       doc::eraseItem(document, {doc::ItemKind::Timeline, id});
                                   });
        });
    } else if (const auto placed = clipAt(at)) {
        if (const ClipId id{m_timeline.id, placed->index}; !sheet.clips().contains(id)) {
            sheet.selectClips({id});
        }
        for (const auto& [name, keys] : keyedEffects(m_timeline.clips[placed->index])) {
            const CurveFocus focus{CurveFocus::Kind::ClipAmount, m_timeline.id, name,
                                   placed->index};
            menu.addAction(icon("curve"),
                           tr("Edit the keys of %1").arg(plainItem(valueLabel(name))),
                           [&sheet, focus] { sheet.workspace().focusCurve(focus); });
        }
        for (const char* name : {"muteClips", "splitClips", "duplicateClips", "cutClips",
                                 "copyClips", "deleteClips"}) {
            menu.addAction(sheet.command(name));
        }
    } else {
        fillAddMenu(menu, sheet, ClipSpot{m_timeline.id, m_layout.secondsAt(at.x())});
    }
}

void TrackLane::zoom(double x, double factor) const {
    if (onCalendar()) {
        Lane::zoom(x, factor);
        return;
    }
    const Scale scale = m_layout.scale();
    const Interval span = scale.values.zoomed(scale.toValue(x), factor, {100, 1e13});
    sheet().setOwnSpan(m_timeline.id, span.within({-span.length() / 75, 2e13}));
}

void TrackLane::pan(double pixels) const {
    if (onCalendar()) {
        Lane::pan(pixels);
        return;
    }
    const Interval span = m_layout.scale().panned(pixels);
    sheet().setOwnSpan(m_timeline.id, span.within({-span.length() / 75, 2e13}));
}

void TrackLane::collectClips(const QRectF& box, ClipSet& clips) const {
    for (const ClipBox& placed : box.intersects(area) ? boxes() : std::vector<ClipBox>()) {
        if (placed.box.intersects(box)) {
            clips.insert({m_timeline.id, placed.index});
        }
    }
}

} // namespace almanac::editor
