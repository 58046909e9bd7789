#include "editor_ui/timeline/track_lane.h"

#include "editor_ui/graph/drawing.h"
#include "editor_ui/graph/timeline_times.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/timeline/clip_commands.h"
#include "editor_ui/timeline/clip_gesture.h"
#include "editor_ui/timeline/preview_controls.h"
#include "editor_ui/widgets/texts.h"

#include <QMenu>

namespace almanac::editor {

namespace {

void pushButton(Sheet& sheet, const std::string& id, TrackLane::Button button) {
    Workspace& workspace = sheet.workspace();
    if (button == TrackLane::Button::Solo) {
        workspace.soloTimeline(workspace.soloedTimeline() == id ? std::string() : id);
    } else if (button == TrackLane::Button::Fire) {
        fireOrRelease(workspace, id);
    } else {
        const bool muted = doc::findById(workspace.document().timelines, id)->muted;
        const QString label = muted ? TrackLane::tr("Unmute %1") : TrackLane::tr("Mute %1");
        workspace.edit(label.arg(QString::fromStdString(id)), OnError::Refuse,
                       [&](doc::Document& document) {
                           doc::findById(document.timelines, id)->muted = !muted;
                       });
    }
}

} // namespace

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

std::optional<TrackLane::Button> TrackLane::buttonAt(QPointF at) const {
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
            sheet.workspace().edit(tr("Delete %1").arg(QString::fromStdString(id)), OnError::Refuse,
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
