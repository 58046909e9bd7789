#include "authoring/document/project_calendar.h"
#include "authoring/edits/references.h"
#include "authoring/edits/refit.h"
#include "authoring/json/identity.h"
#include "authoring/merge/merge_json.h"
#include "authoring/merge/sides.h"
#include "authoring/text/text.h"

#include <algorithm>

namespace almanac::doc {

namespace {

/// One thing in the base, on the side that may have changed a meaning, and on the other.
template <class T> struct Three {
    const T& base;
    const T& side;
    const T& other;

    /// Whether the side has a new `frame`, which the other did not work in.
    template <class Read> bool shifts(Read frame) const {
        return std::invoke(frame, side) != std::invoke(frame, base) &&
               std::invoke(frame, side) != std::invoke(frame, other);
    }
    template <class Read> bool otherChanged(Read numbers) const {
        return std::invoke(numbers, other) != std::invoke(numbers, base);
    }
};

template <class Entry, class Visit>
void forEachInAll(const std::vector<Entry>& base, const std::vector<Entry>& side,
                  const std::vector<Entry>& other, Visit visit) {
    const auto sides = byUid(side);
    const auto others = byUid(other);
    for (const Entry& entry : base) {
        const auto* second = itemAt(sides, uidOf(entry));
        const auto* third = itemAt(others, uidOf(entry));
        if (second != nullptr && third != nullptr) {
            visit(Three<std::remove_cvref_t<decltype(*second)>>{viewed(entry), *second, *third});
        }
    }
}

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

/// Whether one of the two places lies in the other.
bool overlapsAny(const std::string& place, const std::set<std::string>& places) {
    for (std::size_t end = 0; end != std::string::npos;) {
        end = place.find_first_of(".[", end + 1);
        if (places.contains(place.substr(0, end))) {
            return true;
        }
    }
    return std::ranges::any_of(std::array{place + '.', place + '['}, [&](const auto& start) {
        const auto next = places.lower_bound(start);
        return next != places.end() && next->starts_with(start);
    });
}

/// Finds what one side did to the meaning of the other's edits.
class MeaningFinder {
public:
    MeaningFinder(Sides& sides, bool ours)
        : m_sides(sides), m_side(ours ? sides.ours : sides.theirs),
          m_all{sides.base, m_side.document, (ours ? sides.theirs : sides.ours).document},
          m_who(ours ? "Ours" : "Theirs"), m_whose(ours ? "theirs" : "ours") {}

    void run() {
        frames();
        layers();
        reusedIds();
        values();
        weathers();
        each(&Document::regions, [this](const Three<Region>& it) { region(it); });
        each(&Document::timelines, [this](const Three<Timeline>& it) { timeline(it); });
        smallItems();
    }

private:
    template <class ListIn, class Visit> void each(ListIn listIn, Visit visit) {
        forEachInAll(std::invoke(listIn, m_all.base), std::invoke(listIn, m_all.side),
                     std::invoke(listIn, m_all.other), visit);
    }

    /// The two versions of this place conflict.
    void keepWhole(const std::string& place, const std::string& did, const std::string& set) {
        m_sides.whole.emplace(place, m_who + ' ' + did + ", and " + m_whose + " set " + set + ".");
    }

    /// Doubts each of the other's edits that lies where `disturb` changes its project.
    void doubt(const std::string& did, const std::function<void(Document&)>& disturb) {
        Document disturbed = m_all.other;
        disturb(disturbed);
        std::set<std::string> places;
        for (const FileEdit& edit : editsOfMatched(m_all.other, disturbed)) {
            places.insert(edit.place);
        }
        for (const FileEdit& edit : editsOfMatched(m_all.base, m_all.other)) {
            const auto isWhole = [&](const auto& it) { return edit.place.starts_with(it.first); };
            if (edit.kind != FileEdit::Kind::Removed && overlapsAny(edit.place, places) &&
                std::ranges::none_of(m_sides.whole, isWhole)) {
                m_sides.doubts.push_back(
                    {edit.place, m_who + ' ' + did + ", and " + m_whose + " set this before that.",
                     "Check that it still says what was meant."});
            }
        }
    }

    void doubtMentions(const std::string& did, const std::vector<Item>& items) {
        if (!items.empty()) {
            doubt(did, [&](Document& document) { removeItems(document, items); });
        }
    }

    void frames() {
        if (m_all.shifts(&Document::space)) {
            doubt("changed the units, the axes or the origin",
                  [this](Document& document) { changeSpace(document, m_all.side.space); });
        }
        const auto calendar = [](const Document& document) {
            const std::optional<Planet> planet = completePlanet(document);
            return std::pair(daySeconds(document), planet ? planet->months : std::vector<Month>());
        };
        if (m_all.shifts(calendar)) {
            doubt("changed the calendar",
                  [this](Document& document) { changePlanet(document, m_all.side.planet); });
        }
    }

    void layers() {
        const auto others = layersMovedTo(m_all.base, m_all.other);
        for (const auto& [layer, now] : layersMovedTo(m_all.base, m_all.side)) {
            const auto other = others.find(layer);
            if (now.contains(layer) || (other != others.end() && other->second == now)) {
                continue;
            }
            doubt("renamed the layer " + inQuotes(layer), [&name = layer](Document& document) {
                relabelLayers(document, {{name, name + '?'}});
                for (Weather& weather : document.weathers) {
                    weather.layer += weather.layer == name ? "?" : "";
                }
            });
        }
    }

    void reusedIds() {
        const std::string did = "seems to have renamed it and given its id to another";
        std::vector<Item> items;
        forEachList([&](const char* list, auto listIn) {
            each(listIn, [&](const auto& it) {
                const std::string id(nameOf(it.other));
                if (!m_side.doubtful.contains({list, uidOf(it.base)})) {
                    return;
                }
                if (it.other != it.base && it.other != it.side) {
                    keepWhole(itemPlace(list, 0, id), did, "something in it");
                }
                if (const auto kind = kindListedAt(list); kind && it.other != it.side) {
                    items.push_back({*kind, id});
                }
            });
        });
        doubtMentions("seems to have given an id that this names to another item", items);
    }

    void values() {
        std::vector<Item> items;
        each(&Document::values, [&](const Three<CustomValue>& it) {
            if (it.shifts([](auto& of) { return std::tie(of.kind, of.unit, of.min, of.max); })) {
                items.push_back({ItemKind::CustomValue, it.other.id});
            }
        });
        doubtMentions("changed a value's kind, unit or range", items);
    }

    void weathers() {
        each(&Document::weathers, [&](const Three<Weather>& it) {
            if (it.shifts(&Weather::during)) {
                doubt("changed what " + inQuotes(it.other.id) + " comes during",
                      [&](Document& document) {
                          for (Shared<Region>& one : document.regions) {
                              one.edit().chances.erase(it.other.id);
                          }
                      });
            }
        });
    }

    void region(const Three<Region>& it) {
        for (const auto& [key, curves] :
             {std::pair("climate", &Region::climate), std::pair("chances", &Region::chances)}) {
            for (const auto& [name, old] : it.base.*curves) {
                if (!(it.side.*curves).contains(name) || !(it.other.*curves).contains(name)) {
                    continue;
                }
                const Three<Curve> curve{old, (it.side.*curves).at(name),
                                         (it.other.*curves).at(name)};
                if (curve.shifts([](const Curve& of) { return of.year.empty(); }) &&
                    curve.otherChanged([](auto& of) { return std::tie(of.day, of.daySize); })) {
                    keepWhole(
                        memberPlace(memberPlace(itemPlace("regions", 0, it.base.id), key), name),
                        "added or removed the year track, which changes what the day track means",
                        "the day track");
                }
            }
        }
    }

    void timeline(const Three<Timeline>& it) {
        const std::string place = itemPlace("timelines", 0, it.base.id);
        if (it.shifts(&Timeline::clock) &&
            (timedClips(it, secondsIn) || it.otherChanged(&Timeline::loopSeconds))) {
            keepWhole(place, "changed its clock", "times on the old one");
        }
        if (it.shifts(&Timeline::start) && timedClips(it, &Clip::at)) {
            keepWhole(place, "moved its start", "clips' times from the old one");
        }
        forEachInAll(it.base.clips, it.side.clips, it.other.clips, [&](const Three<Clip>& clip) {
            const Clip* next = &clip.side + 1;
            if (clip.side.length < clip.base.length && clip.other != clip.base &&
                next != std::to_address(it.side.clips.end()) &&
                next->uid.text.ends_with(besideOriginal) &&
                std::ranges::count(it.other.clips, next->uid.text, uidOf<Clip>) == 0) {
                keepWhole(place, "split a clip", "something for the whole of it");
            }
            if (clip.shifts(&Clip::force) && clip.otherChanged(&Clip::intensity)) {
                keepWhole(place, "changed the weather that a clip forces", "its intensity");
            }
        });
    }

    void smallItems() {
        each(&Document::responses, [this](const Three<Response>& it) {
            if (it.shifts(&Response::input) && it.otherChanged(&Response::keys)) {
                keepWhole(itemPlace("responses", 0, it.base.id), "changed what it reads",
                          "keys for the old input");
            }
        });
        each(&Document::targets, [this](const Three<Target>& it) {
            if (it.shifts([](auto& of) { return std::tie(of.measure, of.of, of.at, of.among); }) &&
                it.otherChanged([](auto& of) { return std::tie(of.atLeast, of.atMost); })) {
                keepWhole(itemPlace("targets", 0, it.base.id), "changed what it measures",
                          "bounds for the old figure");
            }
        });
        each([](const Document& of) -> auto& { return of.water.bodies; },
             [this](const Three<WaterBody>& it) {
                 if (it.shifts(&WaterBody::kind) && it.other != it.base) {
                     keepWhole(itemPlace("water.bodies", 0, it.base.id), "changed its kind",
                               "something for the old kind");
                 }
             });
    }

    Sides& m_sides;
    const Matched& m_side;
    Three<Document> m_all;
    std::string m_who;
    std::string m_whose;
};

/// Each reordering sets priorities that fit the old order, and two of them together give a third.
void doubtRegionOrder(Sides& sides) {
    std::array<std::vector<const Region*>, 3> orders;
    forEachInAll(sides.base.regions, sides.ours.document.regions, sides.theirs.document.regions,
                 [&](const Three<Region>& it) {
                     orders[0].push_back(&it.base);
                     orders[1].push_back(&it.side);
                     orders[2].push_back(&it.other);
                 });
    const auto priority = [](const Region* region) { return region->priority; };
    for (std::vector<const Region*>& order : orders) {
        std::ranges::stable_sort(order, {}, priority);
    }
    const auto differ = [&](std::size_t first, std::size_t second) {
        return !std::ranges::equal(orders[first], orders[second], {}, &Region::id, &Region::id);
    };
    if (differ(0, 1) && differ(0, 2) && differ(1, 2)) {
        sides.doubts.push_back({"regions", "Both changed which regions lie over which.",
                                "Each side's priorities are in: check the order that they give."});
    }
}

} // namespace

void findChangedMeanings(Sides& sides) {
    MeaningFinder(sides, true).run();
    MeaningFinder(sides, false).run();
    doubtRegionOrder(sides);
}

} // namespace almanac::doc
