#include "runtime/timeline/playing.h"

#include "runtime/base/math.h"
#include "runtime/timeline/storm.h"

namespace almanac {

namespace {

CueOrigin originOf(const Timeline& timeline, const Clip& clip, bool live) {
    if (!live) {
        return clip.storm ? FromCalendarStorm : FromCalendar;
    }
    return clip.storm || timeline.region ? FromGameLocally : FromGameEverywhere;
}

} // namespace

double fadeRamp(double time, double fade) {
    if (time < 0) {
        return 0;
    }
    return time < fade ? time / fade : 1;
}

double clipWeight(const Clip& clip, const Playing& playing) {
    const double into = playing.ms - static_cast<double>(clip.atMs);
    const auto length = static_cast<double>(clip.lengthMs);
    const auto fadeIn = static_cast<double>(clip.fadeInMs);
    const auto fadeOut = static_cast<double>(clip.fadeOutMs);
    if (playing.smearMs > 0) {
        const double overlap = std::min(into + playing.smearMs, length - fadeOut / 2) -
                               std::max(into - playing.smearMs, fadeIn / 2);
        return math::saturate(overlap / (2 * playing.smearMs));
    }
    double weight = fadeRamp(into, fadeIn);
    if (!clip.hold) {
        weight *= 1 - fadeRamp(into - (length - fadeOut), fadeOut);
    }
    if (playing.releasedMs) {
        const bool begun = static_cast<double>(clip.atMs) <= *playing.releasedMs;
        weight *= begun ? 1 - fadeRamp(playing.ms - *playing.releasedMs, fadeOut) : 0;
    }
    return weight;
}

void addClipCues(const Pack& pack, const Playing& playing, CueList& list) {
    const Tables& tables = pack.tables();
    const Timeline& timeline = pack.model().timelines[playing.timeline];
    for (std::size_t index = 0; index < timeline.clips.size(); ++index) {
        const Clip& clip = timeline.clips[index];
        const double weight = clipWeight(clip, playing);
        if (weight <= 0) {
            continue;
        }
        const double msIntoClip = playing.ms - static_cast<double>(clip.atMs);
        Cue cue{.origin = originOf(timeline, clip, playing.handle != 0),
                .weight = weight,
                .ignoreLimits = clip.ignoreLimits,
                .force = clip.force,
                .intensity = clip.intensity,
                .forbid = clip.forbid,
                .draw = mix(playing.draw, index),
                .timeline = &timeline,
                .clip = index,
                .handle = playing.handle};
        if (timeline.region) {
            cue.climate = pack.model().regions[*timeline.region].climate;
        }
        if (clip.storm) {
            cue.storm =
                placeStorm(clip, stormOf(tables.timelines[playing.timeline], index), msIntoClip);
            cue.storm->timeline = playing.timeline;
            cue.storm->strength = weight;
            const bool onCalendar = playing.handle == 0;
            cue.patch = patchOf(onCalendar ? playing.timeline : playing.handle, onCalendar, index);
        }
        list.cues.push_back(cue);
        for (const Effect& effect : clip.effects) {
            const ChannelInfo& channel = tables.channels[effect.channel];
            list.addAction(actionOf(effect, channel, {cue.draw, msIntoClip}), tables);
        }
    }
}

} // namespace almanac
