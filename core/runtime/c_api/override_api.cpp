#include "runtime/base/ranges.h"
#include "runtime/c_api/call.h"
#include "runtime/pack/checker.h"

#include <algorithm>

namespace almanac::c_api {

static_assert(ALM_MAX_OVERRIDES == Journal::maxLive);
static_assert(ALM_OVERRIDE_TIMELINE == static_cast<int>(Override::Kind::Timeline));
static_assert(ALM_OP_AT_MOST == static_cast<int>(Op::AtMost));

namespace {

bool readValueChange(Call& call, const ValueTable& values, const alm_override& given,
                     Override& what, const char* amountPlace) {
    if (!call.index("what.target", given.target, values.channelCount()) ||
        !call.range("what.op", given.op, ALM_OP_SET, ALM_OP_AT_MOST)) {
        return false;
    }
    const ValueInfo& value = values.owner(static_cast<Channel>(given.target));
    if (!call.require(value.stage != Stage::ReadOnly, "what.target", "The value is read-only.",
                      "Change the time or the site instead, or the value that a response reads.") ||
        !call.require(value.channel == given.target, "what.target", "It is a part of a colour.",
                      "Target the whole colour, and give three amounts.")) {
        return false;
    }
    what.op = static_cast<Op>(given.op);
    const bool isLevel =
        what.op != Op::Add && what.op != Op::Scale && value.kind != ValueKind::Angle;
    for (std::size_t part = 0; part < channelWidth(value.kind); ++part) {
        what.amount[part] = given.amount[part];
        if (!call.range(amountPlace, given.amount[part],
                        isLevel ? value.min : -Checker::largestAmount,
                        isLevel ? value.max : Checker::largestAmount)) {
            return false;
        }
    }
    return true;
}

bool readTarget(Call& call, const Pack& pack, const alm_override& given, Override& what,
                const char* amountPlace) {
    const Model& model = pack.model();
    switch (what.kind) {
    case Override::Kind::Value:
        return readValueChange(call, pack.values(), given, what, amountPlace);
    case Override::Kind::Force:
        what.amount[0] = given.amount[0];
        return call.index("what.target", given.target, model.weathers.size()) &&
               call.range(amountPlace, given.amount[0], 0, 1);
    case Override::Kind::Forbid:
        return call.index("what.target", given.target, model.weathers.size());
    default:
        return call.index("what.target", given.target, model.timelines.size());
    }
}

bool readSphere(WorldCall& call, const alm_override& given, OverrideSphere& sphere) {
    return call.position("what.center", given.center, sphere.center) &&
           call.length("what.radius", given.radius, sphere.radius) &&
           call.length("what.blend_distance", given.blend_distance, sphere.blendMetres);
}

bool readOverride(WorldCall& call, const Pack& pack, const alm_override& given, Override& what) {
    if (!call.range("what.kind", given.kind, ALM_OVERRIDE_VALUE, ALM_OVERRIDE_TIMELINE)) {
        return false;
    }
    what = {.kind = static_cast<Override::Kind>(given.kind),
            .target = static_cast<std::size_t>(given.target),
            .priority = given.priority,
            .owner = given.owner,
            .alreadyMs = given.already_ms,
            .ignoreLimits = given.ignore_limits,
            .weight = given.has_weight ? given.weight : 1};
    return call.range("what.weight", what.weight, 0, 1) &&
           readTarget(call, pack, given, what, "what.amount") &&
           call.seconds("what.fade_in_seconds", given.fade_in_seconds, what.fadeIn) &&
           call.seconds("what.fade_out_seconds", given.fade_out_seconds, what.fadeOut) &&
           call.seconds("what.lifetime_seconds", given.lifetime_seconds, what.lifetime) &&
           call.range("what.already_ms", static_cast<double>(given.already_ms), 0,
                      longestSpanDays * static_cast<double>(pack.calendar().dayMs())) &&
           (!given.has_sphere || readSphere(call, given, what.sphere.emplace()));
}

alm_override overrideToC(const Episode& episode, const alm_coordinator& world) {
    const Override& what = episode.what;
    const auto seconds = [](RealTime span) { return static_cast<double>(span) / realSecondNs; };
    const OverrideSphere sphere = what.sphere.value_or(OverrideSphere{});
    return {.size = sizeof(alm_override),
            .kind = static_cast<std::int32_t>(what.kind),
            .target = static_cast<std::int32_t>(what.target),
            .op = static_cast<std::int32_t>(what.op),
            .amount = {what.amount[0], what.amount[1], what.amount[2]},
            .owner = what.owner,
            .fade_in_seconds = seconds(what.fadeIn),
            .fade_out_seconds = seconds(what.fadeOut),
            .lifetime_seconds = seconds(what.lifetime),
            .already_ms = what.alreadyMs,
            .priority = what.priority,
            .ignore_limits = what.ignoreLimits,
            .has_sphere = what.sphere.has_value(),
            .center = world.enginePosition(sphere.center),
            .radius = sphere.radius / world.space().metresPerUnit,
            .blend_distance = sphere.blendMetres / world.space().metresPerUnit,
            .weight = what.weight,
            .has_weight = what.weight != 1,
            .from_server = episode.onServer != 0};
}

/// The body gets the override, and runs only if that is live and the game's own.
template <class Body>
alm_status withOverride(alm_coordinator* world, Handle handle, alm_error* error, Body body) {
    return withWorld(world, error, [&](WorldCall& call) {
        const Episode* episode = world->shared->world->journal.find(handle);
        if (episode == nullptr) {
            call.fail(ALM_ERROR_STALE, "handle", "No live override has this handle.",
                      "It may have ended by itself; alm_get_overrides() lists the live ones.");
        } else if (call.require(episode->onServer == 0, "handle", "The override is the server's.",
                                "Change it there, or push one of your own over it.")) {
            body(call, *episode);
        }
    });
}

alm_status setAmount(alm_coordinator* world, Handle handle, const Rgb& amount, bool isColor,
                     alm_error* error) {
    return withOverride(world, handle, error, [&](WorldCall& call, const Episode& episode) {
        const Pack& pack = world->core.pack();
        Override what = episode.what;
        const bool ofValue = what.kind == Override::Kind::Value;
        const bool ofColor =
            ofValue &&
            pack.values().owner(static_cast<Channel>(what.target)).kind == ValueKind::Color;
        alm_override given = overrideToC(episode, *world);
        ranges::copy(amount, given.amount);
        if (call.require(ofValue || what.kind == Override::Kind::Force, "handle",
                         "The override has no amount.", "Change its weight instead.") &&
            call.require(ofColor == isColor, "handle",
                         ofColor ? "The override is of a colour."
                                 : "The override is not of a colour.",
                         "Use alm_set_override_color() for a colour, and alm_set_override_amount() "
                         "for the rest.") &&
            readTarget(call, pack, given, what, isColor ? "red, green, blue" : "amount")) {
            world->core.adjustOverride(handle, what.amount, what.weight);
        }
    });
}

} // namespace

extern "C" {

void alm_override_defaults(alm_override* what, size_t size) {
    writeDefaults(what, size, {.target = ALM_NONE, .amount = {1, 1, 1}, .weight = 1});
}

alm_status alm_push_override(alm_coordinator* coordinator, const alm_override* what,
                             alm_handle* handle, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        Override read;
        alm_override given = defaultsOf(alm_override_defaults);
        if (!call.read("what", what, given) ||
            !readOverride(call, coordinator->core.pack(), given, read)) {
            return;
        }
        const Handle pushed = coordinator->core.push(read);
        if (pushed == 0) {
            call.fail(ALM_ERROR_FULL, "coordinator", "ALM_MAX_OVERRIDES are live already.",
                      "Release overrides that are no longer needed, or give them a lifetime.");
        } else if (handle) {
            *handle = pushed;
        }
    });
}

alm_status alm_play_timeline(alm_coordinator* coordinator, int32_t timeline, alm_handle* handle,
                             alm_error* error) {
    Call call(error);
    if (coordinator && !call.index("timeline", timeline, coordinator->model().timelines.size())) {
        return call.status();
    }
    const alm_override what{.size = sizeof what, .kind = ALM_OVERRIDE_TIMELINE, .target = timeline};
    return alm_push_override(coordinator, &what, handle, error);
}

alm_status alm_release_override(alm_coordinator* coordinator, alm_handle handle, alm_error* error) {
    return withOverride(coordinator, handle, error,
                        [&](WorldCall&, const Episode&) { coordinator->core.release(handle); });
}

alm_status alm_release_owner(alm_coordinator* coordinator, uint64_t owner, alm_error* error) {
    return withWorld(coordinator, error,
                     [&](WorldCall&) { coordinator->core.releaseOwner(owner); });
}

alm_status alm_move_override(alm_coordinator* coordinator, alm_handle handle, alm_vec3 center,
                             alm_error* error) {
    return withOverride(coordinator, handle, error, [&](WorldCall& call, const Episode&) {
        if (Vec3 onMap; call.position("center", center, onMap)) {
            call.require(coordinator->core.moveOverride(handle, onMap), "handle",
                         "The override has no sphere to move.", "Push it with has_sphere set.");
        }
    });
}

alm_status alm_set_override_amount(alm_coordinator* coordinator, alm_handle handle, double amount,
                                   alm_error* error) {
    return setAmount(coordinator, handle, {amount}, false, error);
}

alm_status alm_set_override_color(alm_coordinator* coordinator, alm_handle handle, double red,
                                  double green, double blue, alm_error* error) {
    return setAmount(coordinator, handle, {red, green, blue}, true, error);
}

alm_status alm_set_override_weight(alm_coordinator* coordinator, alm_handle handle, double weight,
                                   alm_error* error) {
    return withOverride(coordinator, handle, error, [&](WorldCall& call, const Episode& episode) {
        if (call.range("weight", weight, 0, 1)) {
            coordinator->core.adjustOverride(handle, episode.what.amount, weight);
        }
    });
}

alm_status alm_forget_past(alm_coordinator* coordinator, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall&) { coordinator->core.forgetPast(); });
}

alm_status alm_get_overrides(const alm_coordinator* coordinator, alm_live_override* overrides,
                             int32_t capacity, int32_t* count, alm_error* error) {
    return withWorld(coordinator, error, [&](WorldCall& call) {
        if (call.list(overrides, capacity, count)) {
            writeList(coordinator->core.overrides(), overrides, capacity, count,
                      [&](const Episode& live) {
                          return alm_live_override{
                              sizeof(alm_live_override), live.handle, live.started,
                              live.released.value_or(ALM_NO_TIME), overrideToC(live, *coordinator)};
                      });
        }
    });
}

} // extern "C"

} // namespace almanac::c_api
