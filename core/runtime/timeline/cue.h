#pragma once

#include "runtime/model/action.h"
#include "runtime/model/sample.h"
#include "runtime/pack/tables.h"

namespace almanac {

/// Where a cue comes from. A query takes a set of these.
enum CueOrigin : std::uint8_t {
    FromCalendar = 1,
    FromCalendarStorm = 2,
    FromGameEverywhere = 4,
    FromGameLocally = 8,
    FromAnywhere = 15,
};

/// A clip or a live override as it stands at one instant.
struct Cue {
    CueOrigin origin = FromCalendar;
    double weight = 0; ///< By its fades; where it counts is told by the next three.
    std::optional<std::uint32_t> climate{};
    std::optional<Sphere> sphere{};
    double sphereBlendMetres = 0;
    std::optional<ActiveStorm> storm{};

    std::size_t firstAction = 0;
    std::size_t actionCount = 0;
    bool ignoreLimits = false;
    std::optional<std::uint8_t> force{};
    double intensity = 1;
    WeatherSet forbid = 0;
    Hash draw = 0;

    const Timeline* timeline = nullptr; ///< Null for an override.
    std::size_t clip = 0;
    std::uint32_t handle = 0; ///< Of what the game pushed; 0 on the calendar.
    Hash patch = 0;           ///< Names its sphere or its storm, if it has one.
};

/// The cues of one instant, in the order in which they apply.
struct CueList {
    Vector<Cue> cues;
    Vector<Action> actions;
    StageSet stages = 0; ///< Those that the actions touch.

    void clear();
    /// Gives the last cue one more action.
    void addAction(const Action& action, const Tables& tables);
    std::span<const Action> actionsOf(const Cue& cue) const {
        return std::span(actions).subspan(cue.firstAction, cue.actionCount);
    }
};

/// For Cue::patch. The owner is a handle, or with `onCalendar` a timeline.
constexpr Hash patchOf(std::size_t owner, bool onCalendar, std::optional<std::size_t> stormClip) {
    return mix(mix(onCalendar ? 1 : 2, owner), stormClip ? *stormClip + 1 : 0);
}

/// How much a cue counts at one point.
struct Presence {
    double weight = 0;      ///< For its actions and the weather that it forces.
    double suppression = 0; ///< For what it forbids. In a storm's eye only this remains.
};

Presence presenceOf(const Cue& cue, Vec3 position, const Cover& cover);

} // namespace almanac
