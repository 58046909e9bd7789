#include "runtime/c_api/call.h"

#include "runtime/model/limits.h"

#include <cmath>
#include <cstdio>

namespace almanac::c_api {

static_assert(ALM_MAX_TIME == maxGameTime);

namespace {

struct LogHook {
    alm_log_fn* function = nullptr;
    void* user = nullptr;
};

LogHook logHook;

using MessageBuffer = std::array<char, 160>;

template <std::size_t Capacity> void copyText(char (&to)[Capacity], std::string_view text) {
    to[cutText(text, Capacity - 1).copy(to, Capacity - 1)] = '\0';
}

} // namespace

bool Call::fail(alm_status status, const char* place, const char* cause, const char* remedy) {
    m_status = status;
    if (m_error) {
        m_error->status = status;
        copyText(m_error->place, place);
        copyText(m_error->cause, cause);
        copyText(m_error->remedy, remedy);
    }
    if (logHook.function) {
        std::array<char, sizeof(alm_error)> line{};
        std::snprintf(line.data(), line.size(), "%s: %s %s", place, cause, remedy);
        logHook.function(status, line.data(), logHook.user);
    }
    return false;
}

bool Call::fail(alm_status status, const Problem& problem) {
    return fail(status, problem.place.empty() ? "data" : problem.place.text().c_str(),
                problem.cause.text().c_str(), problem.remedy.text().c_str());
}

bool Call::wrongSize(const char* place, std::uint32_t size, std::size_t expected) {
    MessageBuffer cause{};
    std::snprintf(cause.data(), cause.size(), "Its size is %u, and this library takes up to %u.",
                  static_cast<unsigned>(size), static_cast<unsigned>(expected));
    return fail(ALM_ERROR_ARGUMENT, place, cause.data(),
                "Start the struct with its alm_*_defaults() or ALM_STRUCT(), and use no almanac.h "
                "that is newer than the library.");
}

bool Call::outOfRange(const char* place, double value, double low, double high) {
    MessageBuffer cause{};
    MessageBuffer remedy{};
    std::snprintf(cause.data(), cause.size(), "%.16g is out of range.", value);
    std::snprintf(remedy.data(), remedy.size(), "Pass a number from %.16g to %.16g.", low, high);
    return fail(ALM_ERROR_ARGUMENT, place, cause.data(), remedy.data());
}

bool Call::index(const char* place, std::int32_t value, std::size_t count) {
    return require(value != ALM_NONE, place, "It is ALM_NONE, which an unknown name gives.",
                   "Check the spelling of the name that was looked up.") &&
           require(count > 0, place, "There are none to choose from.", "Check the count first.") &&
           range(place, value, 0, static_cast<double>(count) - 1);
}

bool Call::sound(const char* place, const Problems& problems) {
    if (problems.empty()) {
        return true;
    }
    MessageBuffer field{};
    std::snprintf(field.data(), field.size(), "%s.%s", place,
                  problems.front().place.text().c_str());
    return fail(ALM_ERROR_ARGUMENT, field.data(), problems.front().cause.text().c_str(),
                "Keep the field within that range; lengths there are in metres.");
}

void Call::deliver(const Result<GameTime>& parsed, std::int64_t& out) {
    if (parsed) {
        out = *parsed;
    } else {
        const Problem& problem = parsed.problems().front();
        fail(ALM_ERROR_DATA, "text", problem.cause.text().c_str(), problem.remedy.text().c_str());
    }
}

bool Call::seconds(const char* place, double value, RealTime& span) {
    if (!range(place, value, 0, 1e8)) {
        return false;
    }
    span = std::llround(value * realSecondNs);
    return true;
}

bool WorldCall::position(const char* place, alm_vec3 engine, Vec3& map) {
    map = space().toMap(fromC(engine));
    if (std::abs(map.x) <= limits::metres && std::abs(map.y) <= limits::metres &&
        std::abs(map.z) <= limits::metres) {
        return true;
    }
    MessageBuffer cause{};
    std::snprintf(cause.data(), cause.size(), "(%g, %g, %g) is not a position on the map.",
                  engine.x, engine.y, engine.z);
    return fail(ALM_ERROR_ARGUMENT, place, cause.data(),
                "Pass finite coordinates within 100,000 km of the site.");
}

bool WorldCall::length(const char* place, double units, double& metres) {
    metres = units * space().metresPerUnit;
    return range(place, units, 0, limits::metres / space().metresPerUnit);
}

bool WorldCall::time(const char* place, alm_time& time) {
    if (time == ALM_NOW) {
        time = m_world->clocks.game.time;
    }
    return require(time != ALM_NO_TIME, place, "It is ALM_NO_TIME.",
                   "Check that a time exists before passing it on.") &&
           range(place, static_cast<double>(time), -maxGameTime, maxGameTime);
}

bool WorldCall::span(alm_time& from, alm_time& to, double longestMs) {
    return time("from", from) && time("to", to) &&
           range("to", static_cast<double>(to), static_cast<double>(from),
                 static_cast<double>(from) + longestMs);
}

alm_vec3 Catalog::direction(Bearing bearing) const {
    return toC(model().space.directionToEngine(
        mapDirection(bearing.azimuth, bearing.elevation, model().northOffset)));
}

alm_vec3 Catalog::enginePosition(Vec3 mapPosition) const {
    return toC(model().space.toEngine(mapPosition));
}

} // namespace almanac::c_api

void alm_set_log(alm_log_fn* log, void* user) { almanac::c_api::logHook = {log, user}; }

void alm_coordinator::keepWarnings(almanac::Vector<almanac::String> warnings, std::int32_t* count) {
    loadWarnings = std::move(warnings);
    if (count) {
        *count = static_cast<std::int32_t>(loadWarnings.size());
    }
    if (const auto [log, user] = almanac::c_api::logHook; log) {
        for (const almanac::String& warning : loadWarnings) {
            log(ALM_OK, warning.c_str(), user);
        }
    }
}
