#pragma once

#include "runtime/c_api/objects.h"
#include "runtime/journal/world.h"

#include <cstddef>
#include <cstring>
#include <limits>
#include <new>

namespace almanac::c_api {

/// No forecast, and no override's past, is longer.
constexpr double longestSpanDays = 40'000;
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

inline Vec3 fromC(alm_vec3 vector) { return {vector.x, vector.y, vector.z}; }
inline alm_vec3 toC(Vec3 vector) { return {vector.x, vector.y, vector.z}; }

/// One call's checks of its arguments. Each says whether it held, and if not, reports why. None
/// allocates or throws, so refusals work where exceptions are switched off.
class Call {
public:
    explicit Call(alm_error* error) : m_error(error) {}

    alm_status status() const { return m_status; }

    /// Both give false.
    bool fail(alm_status status, const char* place, const char* cause, const char* remedy);
    bool fail(alm_status status, const Problem& problem);

    bool require(bool holds, const char* place, const char* cause, const char* remedy) {
        return holds || fail(ALM_ERROR_ARGUMENT, place, cause, remedy);
    }

    bool given(const char* place, const void* pointer) {
        if (!pointer) {
            fail(ALM_ERROR_ARGUMENT, place, "It is null.", "Pass a valid pointer.");
        }
        return pointer != nullptr;
    }

    /// A struct may be smaller than this library's, but not larger.
    template <class Struct> bool sized(const char* place, const Struct* pointer) {
        return given(place, pointer) &&
               ((pointer->size > sizeof pointer->size && pointer->size <= sizeof(Struct) &&
                 pointer->size % sizeof pointer->size == 0) ||
                wrongSize(place, pointer->size, sizeof(Struct)));
    }

    /// Copies the caller's struct over one that holds the defaults.
    template <class Struct> bool read(const char* place, const Struct* pointer, Struct& whole) {
        if (!sized(place, pointer)) {
            return false;
        }
        std::memcpy(&whole, pointer, pointer->size);
        return true;
    }

    bool range(const char* place, double value, double low, double high) {
        return (value >= low && value <= high) || outOfRange(place, value, low, high);
    }

    bool index(const char* place, std::int32_t value, std::size_t count);
    /// For the problems of checkPlace() and checkShape().
    bool sound(const char* place, const Problems& problems);

    /// An array that may be null when it is empty.
    bool array(const char* place, const void* items, std::int32_t count) {
        return require(count >= 0, place, "Its count is negative.", "Pass a count of 0 or more.") &&
               (count == 0 || given(place, items));
    }

    /// Where a list goes.
    template <class Struct> bool list(Struct* items, std::int32_t capacity, std::int32_t* count) {
        return given("count", count) && array("list", items, capacity) &&
               (capacity == 0 || sized("list[0]", items));
    }

    /// Hands over bytes as alm_save() does. `make` gives them.
    template <class Make>
    void deliver(void* buffer, std::size_t capacity, std::size_t* count, Make make) {
        if (!given("byte_count", count) || (capacity > 0 && !given("buffer", buffer))) {
            return;
        }
        const auto bytes = make();
        *count = bytes.size();
        if (buffer && bytes.size() > capacity) {
            fail(ALM_ERROR_FULL, "capacity", "The bytes do not fit in the buffer.",
                 "Pass a buffer of the size that byte_count now holds.");
        } else if (buffer && !bytes.empty()) {
            std::memcpy(buffer, bytes.data(), bytes.size());
        }
    }

    /// Passes on what was read from a text.
    void deliver(const Result<GameTime>& parsed, std::int64_t& out);

    /// Real seconds, as nanoseconds.
    bool seconds(const char* place, double value, RealTime& span);

private:
    bool wrongSize(const char* place, std::uint32_t size, std::size_t expected);
    bool outOfRange(const char* place, double value, double low, double high);

    alm_error* m_error;
    alm_status m_status = ALM_OK;
};

/// A call on a coordinator or a sampler. These checks also bring an argument into the runtime's
/// terms.
class WorldCall : public Call {
public:
    WorldCall(alm_error* error, const World* world) : Call(error), m_world(world) {}

    bool position(const char* place, alm_vec3 engine, Vec3& map);
    bool length(const char* place, double units, double& metres);
    /// Resolves ALM_NOW.
    bool time(const char* place, alm_time& time);
    bool span(alm_time& from, alm_time& to, double longestMs);

private:
    const Space& space() const { return m_world->pack->model().space; }

    const World* m_world;
};

/// Runs the body of a C function, and lets no exception out.
template <class SomeCall, class Body> alm_status guard(SomeCall call, Body body) noexcept {
#if __cpp_exceptions
    try {
        body(call);
    } catch (const std::bad_alloc&) {
        call.fail(ALM_ERROR_MEMORY, "memory", "Memory ran out.", "Free some, and start afresh.");
    } catch (...) {
        call.fail(ALM_ERROR_INTERNAL, "runtime", "The runtime failed.",
                  "Report this, with the pack and the call.");
    }
#else
    body(call);
#endif
    return call.status();
}

/// The body runs only if the pack is not null.
template <class Body> alm_status withPack(const alm_pack* pack, alm_error* error, Body body) {
    return guard(Call(error), [&](Call& call) {
        if (call.given("pack", pack)) {
            body(call);
        }
    });
}

/// The body runs only if the coordinator is not null.
template <class Body>
alm_status withWorld(const alm_coordinator* coordinator, alm_error* error, Body body) {
    return guard(WorldCall(error, coordinator ? coordinator->shared->world.get() : nullptr),
                 [&](WorldCall& call) {
                     if (call.given("coordinator", coordinator)) {
                         body(call);
                     }
                 });
}

/// The body gets the reader of a coordinator or of a sampler, and runs only if that is not null.
template <class Owner, class Body>
alm_status withReader(Owner* owner, alm_error* error, Body body) {
    return guard(
        WorldCall(error, owner ? owner->shared->world.get() : nullptr), [&](WorldCall& call) {
            if (call.given(std::is_same_v<Owner, alm_sampler> ? "sampler" : "coordinator", owner)) {
                body(call, owner->reader());
            }
        });
}

/// Says that a struct is only so long. One that it ends with is then shorter too.
template <class Struct> void cutTo(Struct& value, std::uint32_t size) {
    const auto cutInner = [=](auto& inner, std::size_t offset) {
        inner.size =
            std::min(inner.size, size - std::min(size, static_cast<std::uint32_t>(offset)));
    };
    value.size = size;
    if constexpr (std::is_same_v<Struct, alm_event>) {
        cutInner(value.strike, offsetof(alm_event, strike));
    } else if constexpr (std::is_same_v<Struct, alm_live_override>) {
        cutInner(value.what, offsetof(alm_live_override, what));
    }
}

/// Writes as much as the caller's struct holds, to an item of an array that starts with one that
/// has passed Call::sized().
template <class Struct>
void put(Struct* out, std::type_identity_t<Struct> value, std::int32_t index = 0) {
    cutTo(value, out->size);
    std::memcpy(reinterpret_cast<char*>(out) + static_cast<std::size_t>(index) * value.size, &value,
                value.size);
}

/// For a list that has passed Call::list().
template <class Items, class Struct, class Convert>
void writeList(const Items& items, Struct* out, std::int32_t capacity, std::int32_t* count,
               Convert convert) {
    *count = static_cast<std::int32_t>(items.size());
    for (std::int32_t index = 0; index < capacity && index < *count; ++index) {
        put(out, convert(items[static_cast<std::size_t>(index)]), index);
    }
}

template <class Struct> Struct defaultsOf(void (*fill)(Struct*, std::size_t)) {
    Struct defaults;
    fill(&defaults, sizeof defaults);
    return defaults;
}

/// For null, the defaults.
bool readOptions(Call& call, const alm_options* given, SamplerOptions& options);
/// Copies the sample to where no other call will overwrite it.
alm_climate keepClimate(const Catalog& catalog, const Sample& sample, Sample& kept);
alm_event eventToC(const Event& event, const alm_coordinator& world);

/// Fills no more than the caller's struct holds. A wrong size is refused when the struct is used.
template <class Struct> void writeDefaults(Struct* out, std::size_t size, Struct defaults) {
    if (out) {
        defaults.size = static_cast<std::uint32_t>(size);
        std::memcpy(out, &defaults, std::min(size, sizeof defaults));
    }
}

inline std::int32_t indexOrNone(std::optional<std::size_t> index) {
    return index ? static_cast<std::int32_t>(*index) : ALM_NONE;
}

} // namespace almanac::c_api
