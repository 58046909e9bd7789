#include "editor_ui/timeline/clip_edits.h"

#include "authoring/document/project_calendar.h"
#include "editor_ui/graph/ticks.h"
#include "editor_ui/graph/timeline_times.h"

namespace almanac::editor {

namespace {

constexpr double clipGrain = 0.001;

double wholeMs(double seconds) { return roundTo(seconds, clipGrain); }

void shiftKeys(doc::Clip& clip, double seconds) {
    for (auto& [name, effect] : clip.effects) {
        for (auto& [op, amount] : effect.steps) {
            if (auto* keys = std::get_if<doc::Track>(&amount)) {
                for (doc::Key& key : *keys) {
                    key.x = wholeMs(key.x + seconds);
                }
            }
        }
    }
}

/// Fades that no longer fit give way in proportion.
void resizeClip(doc::Clip& clip, double length) {
    clip.length = wholeMs(length);
    if (const double fades = clip.fadeIn + clip.fadeOut; fades > clip.length) {
        clip.fadeIn = wholeMs(clip.fadeIn * clip.length / fades);
        clip.fadeOut = wholeMs(clip.length - clip.fadeIn);
    }
}

void trimStart(doc::Clip& clip, double seconds) {
    clip.at = wholeMs(clip.at + seconds);
    resizeClip(clip, clip.length - seconds);
    shiftKeys(clip, -seconds);
}

void dragPart(doc::Clip& clip, ClipPart part, double seconds) {
    const double mostTrimmed = clip.length - std::max(clip.length / 50, clipGrain);
    switch (part) {
    case ClipPart::Body:
        clip.at = wholeMs(clip.at + seconds);
        break;
    case ClipPart::Start:
        trimStart(clip, std::min(seconds, mostTrimmed));
        break;
    case ClipPart::End:
        resizeClip(clip, clip.length + std::max(seconds, -mostTrimmed));
        break;
    case ClipPart::FadeIn:
        clip.fadeIn = wholeMs(Interval{0, clip.length - clip.fadeOut}.clamp(clip.fadeIn + seconds));
        break;
    case ClipPart::FadeOut:
        clip.fadeOut =
            wholeMs(Interval{0, clip.length - clip.fadeIn}.clamp(clip.fadeOut - seconds));
        break;
    }
}

double firstClipAt(const doc::Timeline& timeline) {
    return std::ranges::min(timeline.clips, {}, &doc::Clip::at).at;
}

/// Moves the start to the first clip, and leaves every clip where it is on the calendar.
void startAtFirstClip(doc::Timeline& timeline, const WallClock& clock, double msPerSecond) {
    const double first = firstClipAt(timeline);
    const auto start = clock.fromStored(timeline.start);
    if (start && first != 0) {
        timeline.start = clock.stored(*start + std::llround(first * msPerSecond));
        for (doc::Clip& clip : timeline.clips) {
            clip.at = wholeMs(clip.at - first);
        }
    }
}

bool isPlain(const doc::Timeline& timeline) {
    return !timeline.start.empty() && timeline.clock == TimelineClock::Game && !timeline.yearly &&
           timeline.everyDays == 0 && timeline.region.empty() && !timeline.muted;
}

} // namespace

double trackMsPerSecond(const doc::Document& document, const doc::Timeline& timeline) {
    const bool paced = !timeline.start.empty() && timeline.clock == TimelineClock::Real;
    return paced ? 1000 * doc::usualPace(document) : 1000;
}

void dragClips(doc::Document& document, const WallClock& clock, const ClipSet& clips, ClipPart part,
               double byMs) {
    std::map<std::string, std::vector<std::size_t>> byTimeline;
    for (const ClipId& id : clips) {
        if (findClip(document, id.timeline, id.index) != nullptr) {
            byTimeline[id.timeline].push_back(id.index);
        }
    }
    for (const auto& [id, indices] : byTimeline) {
        doc::Timeline& timeline = *doc::findById(document.timelines, id);
        const double msPerSecond = trackMsPerSecond(document, timeline);
        const bool startedWithClip = firstClipAt(timeline) == 0;
        double seconds = byMs / msPerSecond;
        if (timeline.start.empty() && (part == ClipPart::Body || part == ClipPart::Start)) {
            for (const std::size_t index : indices) {
                seconds = std::max(seconds, -timeline.clips[index].at);
            }
        }
        for (const std::size_t index : indices) {
            dragPart(timeline.clips[index], part, seconds);
        }
        if (startedWithClip || firstClipAt(timeline) < 0) {
            startAtFirstClip(timeline, clock, msPerSecond);
        }
    }
}

ClipId insertClip(doc::Document& document, const WallClock& clock, const std::string& timeline,
                  doc::Clip clip) {
    doc::Timeline& owner = *doc::findById(document.timelines, timeline);
    clip.at = wholeMs(owner.start.empty() ? std::max(clip.at, 0.0) : clip.at);
    owner.clips.push_back(std::move(clip));
    if (owner.clips.back().at < 0) {
        startAtFirstClip(owner, clock, trackMsPerSecond(document, owner));
    }
    return {timeline, owner.clips.size() - 1};
}

ClipId placeClip(doc::Document& document, const WallClock& clock, const std::string& timeline,
                 GameTime time, doc::Clip clip) {
    const doc::Timeline* owner = doc::findById(document.timelines, timeline);
    if (owner == nullptr || !isPlain(*owner) || !clock.fromStored(owner->start)) {
        owner = &addTimeline(document, timeline, clock.stored(time));
    }
    clip.at = static_cast<double>(time - *clock.fromStored(owner->start)) / 1000;
    return insertClip(document, clock, owner->id, std::move(clip));
}

void eraseClips(doc::Document& document, const ClipSet& clips) {
    for (const ClipId& id : lastFirst(clips)) {
        auto& list = doc::findById(document.timelines, id.timeline)->clips;
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(id.index));
    }
}

doc::Clip splitClip(doc::Clip& clip, double seconds) {
    doc::Clip second = clip;
    second.fadeIn = 0;
    trimStart(second, wholeMs(seconds));
    clip.fadeOut = 0;
    clip.hold = false;
    resizeClip(clip, seconds);
    return second;
}

} // namespace almanac::editor
