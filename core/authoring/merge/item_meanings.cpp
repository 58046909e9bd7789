#include "authoring/merge/viewpoint.h"
#include "authoring/text/text.h"

#include <algorithm>

namespace almanac::doc {

namespace {

/// Whether the other has a new clip, or one whose `times` it changed.
template <class Read> bool timedClips(const Three<Timeline>& timeline, Read times) {
    const auto old = byUid(timeline.base.clips);
    return std::ranges::any_of(timeline.other.clips, [&](const Clip& clip) {
        const Clip* was = itemAt(old, clip.uid.text);
        return was == nullptr || std::invoke(times, *was) != std::invoke(times, clip);
    });
}

std::vector<double> secondsIn(const Clip& clip) {
    std::vector<double> seconds{clip.at, clip.length, clip.fadeIn, clip.fadeOut};
    for (const auto& [value, effect] : clip.effects) {
        for (const auto& [op, amount] : effect.steps) {
            if (const auto* keys = std::get_if<Track>(&amount)) {
                std::ranges::transform(*keys, std::back_inserter(seconds), &Key::x);
            }
        }
    }
    return seconds;
}

class ItemMeanings : Viewpoint {
public:
    using Viewpoint::Viewpoint;

    void run() {
        each(&Document::regions, [this](const Three<Region>& it) { region(it); });
        each(&Document::timelines, [this](const Three<Timeline>& it) { timeline(it); });
        smallItems();
    }

private:
    void region(const Three<Region>& it) {
        for (const auto& [key, curves] :
             {std::pair("climate", &Region::climate), std::pair("chances", &Region::chances)}) {
            for (const auto& [name, old] : it.base.*curves) {
                if (!(it.side.*curves).contains(name) || !(it.other.*curves).contains(name)) {
                    continue;
                }
                const Three<Curve> curve{old, (it.side.*curves).at(name),
                                         (it.other.*curves).at(name)};
                const Location place = Location("regions").item(0, it.base.id) / key / name;
                if (curve.shifts([](const Curve& of) { return of.year.empty(); }) &&
                    curve.otherChanged([](auto& of) { return std::tie(of.day, of.daySize); })) {
                    keepWhole(
                        place,
                        "%1 added or removed the year track, which changes what the day track "
                        "means, and %2 set the day track."_msg);
                }
                if (curve.shifts(&Curve::daySize) && curve.side.day != old.day &&
                    curve.otherChanged(&Curve::day)) {
                    keepWhole(place,
                              "%1 rescaled the day track, and %2 set a key on the old scale."_msg);
                }
            }
        }
    }

    void timeline(const Three<Timeline>& it) {
        const Location place = Location("timelines").item(0, it.base.id);
        if (it.shifts(&Timeline::clock) &&
            (timedClips(it, secondsIn) || it.otherChanged(&Timeline::loopSeconds))) {
            keepWhole(place, "%1 changed its clock, and %2 set times on the old one."_msg);
        }
        if (it.shifts(&Timeline::start) && timedClips(it, &Clip::at)) {
            keepWhole(place, "%1 moved its start, and %2 set clips' times from the old one."_msg);
        }
        const auto others = byUid(it.other.clips);
        for (const Clip& clip : it.base.clips) {
            const Clip* other = itemAt(others, clip.uid.text);
            if (m_side.doubtful.contains({"clips", clip.uid.text}) &&
                (other == nullptr || *other != clip)) {
                keepWhole(place,
                          "%1 changed clips that nothing tells apart, and %2 set something in "
                          "one of them."_msg);
            }
        }
        forEachInAll(it.base.clips, it.side.clips, it.other.clips, [&](const Three<Clip>& clip) {
            const Clip* next = &clip.side + 1;
            if (clip.side.length < clip.base.length && clip.other != clip.base &&
                next != std::to_address(it.side.clips.end()) &&
                next->uid.text.ends_with(besideOriginal) &&
                std::ranges::count(it.other.clips, next->uid.text, uidOf<Clip>) == 0) {
                keepWhole(place, "%1 split a clip, and %2 set something for the whole of it."_msg);
            }
            if (clip.shifts(&Clip::force) && clip.otherChanged(&Clip::intensity)) {
                keepWhole(
                    place,
                    "%1 changed the weather that a clip forces, and %2 set its intensity."_msg);
            }
        });
    }

    void smallItems() {
        each(&Document::responses, [this](const Three<Response>& it) {
            if (it.shifts(&Response::input) && it.otherChanged(&Response::keys)) {
                keepWhole(Location("responses").item(0, it.base.id),
                          "%1 changed what it reads, and %2 set keys for the old input."_msg);
            }
        });
        each(&Document::targets, [this](const Three<Target>& it) {
            if (it.shifts([](auto& of) { return std::tie(of.measure, of.of, of.at, of.among); }) &&
                it.otherChanged([](auto& of) { return std::tie(of.atLeast, of.atMost); })) {
                keepWhole(Location("targets").item(0, it.base.id),
                          "%1 changed what it measures, and %2 set bounds for the old figure."_msg);
            }
        });
        each([](const Document& of) -> auto& { return of.water.bodies; },
             [this](const Three<WaterBody>& it) {
                 if (it.shifts(&WaterBody::kind) && it.other != it.base) {
                     keepWhole(Location{"water", "bodies"}.item(0, it.base.id),
                               "%1 changed its kind, and %2 set something for the old kind."_msg);
                 }
             });
    }
};

} // namespace

void findChangedItems(Sides& sides) {
    ItemMeanings(sides, true).run();
    ItemMeanings(sides, false).run();
}

} // namespace almanac::doc
