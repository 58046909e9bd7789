#include "runtime/pipeline/local_time.h"

#include "runtime/base/math.h"
#include "runtime/sky/sunlight.h"
#include "runtime/time/zone.h"

namespace almanac {

LocalTime::LocalTime(const Pack& pack)
    : m_pack(&pack), m_blank(pack.tables().defaults),
      m_daySeconds(static_cast<double>(pack.calendar().dayMs()) / secondMs) {}

void LocalTime::moveTo(const Place& place, GameTime time, GameTime skyTime, Depth depth, Sky& sky) {
    if (m_place != &place) {
        m_anchorDay.reset();
    }
    m_place = &place;
    m_skyTime = skyTime;

    const GameTime dayMs = m_pack->calendar().dayMs();
    const GameTime offset = standardOffsetMs(place);
    const std::int64_t day = math::floorDiv(time + offset, dayMs);
    if (m_spanDay != day) {
        m_spanDay = day;
        m_span = m_pack->calendar().span(day);
    }
    const double intoDay =
        static_cast<double>(time + offset - day * dayMs) / static_cast<double>(dayMs);
    m_yearPosition = m_span.commonStart + m_span.commonLength * intoDay;
    m_blank[channel::YearFraction] = (m_span.dayOfYear + intoDay) / m_span.daysInYear;

    const std::int64_t skyDay = skyTime == time ? day : math::floorDiv(skyTime + offset, dayMs);
    m_seconds = static_cast<double>(skyTime + offset - skyDay * dayMs) / secondMs;
    m_blank[channel::DayFraction] = m_seconds / m_daySeconds;
    if (m_pack->tables().followsSun) {
        followSun(skyDay, m_blank[channel::DayFraction], sky);
    }
    lookUp(depth, sky);
}

// Each anchor glides from one day's time to the next, so that no curve jumps at midnight.
void LocalTime::followSun(std::int64_t day, double dayFraction, Sky& sky) {
    if (m_anchorDay == day - 1) {
        m_anchors = {m_anchors[1], m_anchors[2], sky.anchors(*m_place, day + 1)};
    } else if (m_anchorDay != day) {
        m_anchors = {sky.anchors(*m_place, day - 1), sky.anchors(*m_place, day),
                     sky.anchors(*m_place, day + 1)};
    }
    m_anchorDay = day;
    for (const auto anchor : {&SunAnchors::sunrise, &SunAnchors::noon, &SunAnchors::sunset}) {
        const double today = m_anchors[1].*anchor;
        const double since = dayFraction - math::saturate(today / m_daySeconds);
        m_sun.*anchor = math::lerp(today, m_anchors[since < 0 ? 0 : 2].*anchor, std::abs(since));
    }
}

void LocalTime::lookUp(Depth depth, Sky& sky) {
    if (depth == Depth::Falling) {
        return;
    }
    const SunView sun = sky.sun(*m_place, m_skyTime);
    const Sunlight light = clearSunlight(sun, m_pack->model().elevationMetres);
    m_blank[channel::SunElevation] = sun.bearing.elevation;
    m_blank[channel::SunAzimuth] = sun.bearing.azimuth;
    m_blank[channel::Sunlight] = light.lux;
    std::ranges::copy(light.color, m_blank.begin() + channel::SunlightColor);
    if (depth == Depth::Whole) {
        const MoonView moon = sky.moon(*m_place, m_skyTime);
        m_blank[channel::SunApparentElevation] = apparentElevation(sun.bearing.elevation);
        m_blank[channel::MoonElevation] = moon.bearing.elevation;
        m_blank[channel::MoonAzimuth] = moon.bearing.azimuth;
        m_blank[channel::MoonPhase] = moon.phase;
    }
}

double LocalTime::read(const Track& yearTrack, double yPeriod) const {
    if (yearTrack.size() < 2) {
        return yearTrack.empty() ? 0 : yearTrack.front().y;
    }
    return evaluate(yearTrack, m_yearPosition,
                    {static_cast<double>(m_pack->calendar().commonYearDays()), yPeriod});
}

double LocalTime::read(const Curve& curve, double yPeriod) const {
    const double year = read(curve.year, yPeriod);
    if (curve.day.empty()) {
        return year;
    }
    std::array<double, maxDayKeys> positions; // Filled before it is read.
    placeDayKeys(curve.day, m_sun, m_daySeconds, positions);
    double day = evaluate(curve.day, positions, m_seconds, {m_daySeconds, yPeriod});
    if (curve.daySize.empty()) {
        return year + day;
    }
    if (yPeriod > 0) {
        day = math::wrap(day + yPeriod / 2, yPeriod) - yPeriod / 2;
    }
    return year + day * read(curve.daySize);
}

} // namespace almanac
