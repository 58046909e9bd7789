#include "render/overlay/sun_path.h"

#include "render/moment/read_moment.h"
#include "runtime/base/math.h"
#include "runtime/time/zone.h"

#include <QCoreApplication>

namespace almanac::render {

namespace {

constexpr int stepsInDay = 288;
constexpr int stepsInYear = 122;
constexpr double earthTiltDegrees = 23.44;
/// A day shorter than this is told in seconds.
constexpr GameTime shortDayMs = 4 * hourMs;

GameTime markStep(GameTime dayMs) {
    constexpr int mostMarks = 36;
    for (const GameTime unit : {secondMs, minuteMs}) {
        for (const int count : {2, 5, 10, 15, 30, 60}) {
            if (dayMs <= mostMarks * count * unit) {
                return count * unit;
            }
        }
    }
    GameTime step = 2 * hourMs;
    for (int turn = 0; dayMs > mostMarks * step; ++turn) {
        step = turn % 3 == 0 ? step * 5 / 2 : step * 2;
    }
    return step;
}

/// The sun's round at a declination, lifted by refraction as the sun itself is.
Line declinationCircle(double declination, const Place& place, double northOffset) {
    const vec3 pole = toGlm(mapDirection(0, place.latitude, 0));
    const vec3 east = toGlm(mapDirection(90, 0, 0)) * float(math::cos(declination));
    Line line =
        circle(pole * float(math::sin(declination)), glm::cross(pole, east), east, stepsInDay / 2);
    for (vec3& point : line) {
        point = toGlm(mapDirection(math::atan2(point.x, -point.z),
                                   apparentElevation(math::asin(point.y)), northOffset));
    }
    return line;
}

QString summaryOf(const Crossings& crossings, const std::function<QString(GameTime)>& text) {
    if (crossings.state != DayState::Normal) {
        return polarText(crossings.state);
    }
    QStringList parts;
    if (crossings.rise) {
        parts << "↑ " + text(*crossings.rise);
    }
    if (crossings.set) {
        parts << "↓ " + text(*crossings.set);
    }
    return parts.join("   ");
}

} // namespace

GameTime clockUnitOf(GameTime dayMs) { return dayMs < shortDayMs ? secondMs : minuteMs; }

QString clockTextOf(GameTime msOfDay, GameTime dayMs) {
    const QString text =
        QString::asprintf("%02d:%02d", int(msOfDay / hourMs), int(msOfDay / minuteMs % 60));
    return clockUnitOf(dayMs) == secondMs
               ? text + QString::asprintf(":%02d", int(msOfDay / secondMs % 60))
               : text;
}

QString polarText(DayState state) {
    return state == DayState::PolarDay ? QCoreApplication::translate("Viewport", "Polar day")
                                       : QCoreApplication::translate("Viewport", "Polar night");
}

double tropicDegrees(const Calendar& calendar) {
    const double tilt = calendar.planet() ? calendar.planet()->tiltDegrees : earthTiltDegrees;
    return std::abs(math::asin(math::sin(tilt)));
}

SunPath::SunPath(Coordinator& coordinator, Vec3 eye)
    : SunPath(Place(coordinator.sampler().placeAt(eye)), coordinator) {}

SunPath::SunPath(const Place& place, Coordinator& coordinator)
    : now(coordinator.time()), northOffset(coordinator.pack().model().northOffset) {
    const Calendar& calendar = coordinator.pack().calendar();
    const Place site = coordinator.sampler().site();
    Sky& sky = coordinator.sampler().sky();
    const auto sunAt = [&](GameTime time) {
        const Bearing seen = sky.sun(place, std::clamp(time, -maxGameTime, maxGameTime)).bearing;
        return toGlm(mapDirection(seen.azimuth, apparentElevation(seen.elevation), northOffset));
    };
    const auto onClock = [&](GameTime time) { return toWall(calendar, site, time).msOfDay; };
    const Date date = toWall(calendar, site, now).date;
    dayStart = fromWall(calendar, site, {date, 0});
    dayEnd = fromWall(calendar, site, {calendar.date(calendar.dayNumber(date) + 1), 0});
    dayEnd = std::max(dayEnd, dayStart + minuteMs);
    sun = {onClock(now), sunAt(now)};

    for (int step = 0; step <= stepsInDay; ++step) {
        today.push_back(sunAt(dayStart + (dayEnd - dayStart) * step / stepsInDay));
    }
    for (GameTime ms = 0; ms < calendar.dayMs(); ms += markStep(calendar.dayMs())) {
        // Daylight saving skips an hour.
        if (const GameTime time = fromWall(calendar, site, {date, ms}); onClock(time) == ms) {
            marks.push_back({ms, sunAt(time)});
        }
    }
    summary = summaryOf(sky.crossings(place, dayStart, dayEnd),
                        [&](GameTime time) { return clockText(onClock(time + clockUnit() / 2)); });

    const int days = calendar.commonYearDays();
    const int steps = std::min(days, stepsInYear);
    for (int step = 0; step <= steps; ++step) {
        analemma.push_back(sunAt(now + calendar.dayMs() * (days * (step % steps) / steps)));
    }
    if (const double reach = tropicDegrees(calendar); reach > 0.1) {
        summer = declinationCircle(place.latitude < 0 ? -reach : reach, place, northOffset);
        winter = declinationCircle(place.latitude < 0 ? reach : -reach, place, northOffset);
    }
}

GameTime SunPath::timeAt(double index) const {
    const GameTime length = dayEnd - dayStart;
    const GameTime unit = clockUnit();
    const GameTime units = std::llround(index / stepsInDay * double(length) / double(unit));
    return dayStart + std::min(units, (length - 1) / unit) * unit;
}

} // namespace almanac::render
