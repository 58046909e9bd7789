#include "editor_ui/timeline/clip_gesture.h"

#include "editor_ui/graph/timeline_times.h"
#include "editor_ui/timeline/lane.h"
#include "editor_ui/timeline/snapper.h"

namespace almanac::editor {

namespace {

ClipSet clipsOnAxis(const Sheet& sheet, const doc::Timeline& timeline) {
    ClipSet clips = sheet.clips();
    std::erase_if(clips, [&](const ClipId& id) {
        const auto* owner = doc::findById(sheet.workspace().document().timelines, id.timeline);
        return id.timeline != timeline.id && (timeline.start.empty() || owner->start.empty());
    });
    return clips;
}

/// The seconds into the timeline at which a part can catch on something.
std::vector<double> edgesOf(const doc::Clip& clip, ClipPart part) {
    const double end = clip.at + clip.length;
    const std::array<std::vector<double>, 5> edges{
        {{clip.at, end}, {clip.at}, {end}, {clip.at + clip.fadeIn}, {end - clip.fadeOut}}};
    return edges[static_cast<std::size_t>(part)];
}

QString dragLabel(ClipPart part) {
    if (part == ClipPart::Body) {
        return Sheet::tr("Move clips");
    }
    return part == ClipPart::Start || part == ClipPart::End ? Sheet::tr("Trim clips")
                                                            : Sheet::tr("Fade clips");
}

/// Gives what a click does, beyond what the press did.
std::function<void()> selectOnPress(Sheet& sheet, const ClipId& id, bool extends) {
    const bool wasSelected = sheet.clips().contains(id);
    ClipSet clips = wasSelected || extends ? sheet.clips() : ClipSet();
    clips.insert(id);
    sheet.selectClips(clips, id);
    if (!extends) {
        return [&sheet, id] { sheet.selectClips({id}); };
    }
    if (wasSelected) {
        clips.erase(id);
    }
    return [&sheet, clips] { sheet.selectClips(clips); };
}

} // namespace

Gesture clipGesture(Sheet& sheet, const doc::Timeline& timeline, const ClipBox& placed,
                    const Pointer& pressed) {
    const ClipId id{timeline.id, placed.index};
    const auto click = selectOnPress(sheet, id, pressed.shift());
    const ClipSet clips = clipsOnAxis(sheet, timeline);
    const ClipPart part = placed.partAt(pressed.at);
    const auto snapper = timeline.start.empty() ? std::make_shared<Snapper>(sheet, clips, timeline)
                                                : std::make_shared<Snapper>(sheet, clips);
    std::vector<double> edges = edgesOf(timeline.clips[id.index], part);
    for (double& edge : edges) {
        edge = placed.originMs + edge * trackMsPerSecond(sheet.workspace().document(), timeline);
    }

    Gesture gesture = editGesture(
        sheet.workspace(), dragLabel(part),
        [=, clock = sheet.clock()](doc::Document& document, const Pointer& pointer) {
            dragClips(document, clock, clips, part, snapper->shift(edges, pressed.at.x(), pointer));
        });
    gesture.click = click;
    // An axis of the timeline's own fits the clips again once they are let go.
    gesture.finish = [&sheet, finish = gesture.finish] {
        finish();
        sheet.refresh();
    };
    const auto startOf = [&sheet](const doc::Timeline& each) {
        return static_cast<double>(sheet.clock().fromStored(each.start).value_or(0));
    };
    gesture.paint = [&sheet, snapper, id, part, startOf,
                     repeatMs = placed.originMs - startOf(timeline)](QPainter& painter) {
        const auto* owner = doc::findById(sheet.workspace().document().timelines, id.timeline);
        if (owner != nullptr && id.index < owner->clips.size()) {
            snapper->paint(painter, clipReadout(sheet, *owner, owner->clips[id.index], part,
                                                startOf(*owner) + repeatMs));
        }
    };
    return gesture;
}

QString clipReadout(const Sheet& sheet, const doc::Timeline& timeline, const doc::Clip& clip,
                    ClipPart part, double originMs) {
    const auto duration = [&](double seconds) {
        return durationLabel(seconds, sheet.clock().daySeconds());
    };
    if (part == ClipPart::FadeIn) {
        return Sheet::tr("Fades in over %1").arg(duration(clip.fadeIn));
    }
    if (part == ClipPart::FadeOut) {
        return Sheet::tr("Fades out over %1").arg(duration(clip.fadeOut));
    }
    if (timeline.start.empty()) {
        return Sheet::tr("From %1, for %2").arg(duration(clip.at), duration(clip.length));
    }
    const double msPerSecond = trackMsPerSecond(sheet.workspace().document(), timeline);
    return spanLabel(sheet.clock(),
                     {std::llround(originMs + clip.at * msPerSecond),
                      std::llround(originMs + (clip.at + clip.length) * msPerSecond)});
}

} // namespace almanac::editor
