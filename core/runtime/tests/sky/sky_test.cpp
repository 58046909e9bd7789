#include "runtime/base/hash.h"
#include "runtime/base/math.h"
#include "runtime/sky/sky.h"
#include "runtime/tests/worlds.h"
#include "testing/testing.h"

#include <span>

using namespace almanac;
using namespace almanac::worlds;

class SkyTest : public QObject {
    Q_OBJECT

    static Planet harshPlanet() {
        return {.dayHours = 1.0 / 60,
                .months = {{"Only", 1}},
                .tiltDegrees = 90,
                .eccentricity = 0.9,
                .moons = {{"Blur", 0.1, 0, 90}}};
    }

    const std::array<Calendar, 4> m_calendars{earth(), Calendar(quickPlanet()),
                                              Calendar(slowPlanet()), Calendar(harshPlanet())};
    Sky m_sky{earth()};

private slots:
    void theMidnightSunAndThePolarNight() {
        const Place tromso{69.65, 18.96, 1};
        const GameTime june = utc("2026-06-21");
        const GameTime december = utc("2026-12-21");
        QCOMPARE(m_sky.crossings(tromso, june, june + earthDayMs).state, DayState::PolarDay);
        QCOMPARE(m_sky.crossings(tromso, december, december + earthDayMs).state,
                 DayState::PolarNight);
        QNEAR(m_sky.sun(tromso, m_sky.noon(tromso, june) + 12 * hourMs).bearing.elevation, 3.1,
              0.05);
        QNEAR(m_sky.sun(tromso, m_sky.noon(tromso, december)).bearing.elevation, -3.1, 0.05);
        QCOMPARE(
            m_sky.crossings(tromso, december, december + earthDayMs, civilTwilightElevation).state,
            DayState::Normal);
    }

    void theEquinoxSunRisesDueEast() {
        const GameTime day = utc("2026-03-20");
        const GameTime rise = *m_sky.crossings({0, 0}, day, day + earthDayMs).rise;
        QNEAR(rise - day, 6 * hourMs, 5 * minuteMs);
        QNEAR(m_sky.sun({0, 0}, rise).bearing.azimuth, 90, 0.3);
    }

    void thePoleHasOneSunriseAYear() {
        const GameTime start = utc("2026-01-01");
        const Crossings year = m_sky.crossings({90, 0}, start, maxGameTime);
        QVERIFY(toWall(earth(), {}, *year.rise).date == (Date{2026, 3, 18}));
        QVERIFY(toWall(earth(), {}, *year.set).date == (Date{2026, 9, 25}));
        QCOMPARE(m_sky.crossings({90, 0}, start, maxGameTime, 30).state, DayState::PolarNight);
    }

    void aCrossingIsFoundHoweverTheDayIsDivided() {
        // The sun dips below the horizon here for only some minutes, between two whole hours.
        const Place edge{65.715, 7.5};
        const GameTime from = utc("2026-06-21T22:00");
        const Crossings whole = m_sky.crossings(edge, from, from + 4 * hourMs);
        QVERIFY(whole.set && whole.rise && *whole.rise - *whole.set < 30 * minuteMs);
        std::vector<GameTime> stepped;
        for (GameTime time = from; time < from + 4 * hourMs; time += 7777) {
            const Crossings step = m_sky.crossings(edge, time, time + 7777);
            if (step.state == DayState::Normal) {
                stepped.push_back(step.rise ? *step.rise : *step.set);
            }
        }
        QVERIFY(stepped == (std::vector{*whole.set, *whole.rise}));
        QVERIFY(m_sky.crossings(edge, *whole.rise, *whole.rise + 1).rise == whole.rise);
        QVERIFY(!m_sky.crossings(edge, from, *whole.rise).rise);
    }

    void anchorsAreTheTrueTimes() {
        for (const Calendar& calendar : std::span(m_calendars).first(3)) {
            Sky sky(calendar);
            const double day = calendar.dayMs() / 1000.0;
            const Place place{50, -40, -0.1 * day / 3600};
            for (int number = 0; number < calendar.commonYearDays(); ++number) {
                const SunAnchors anchors = sky.anchors(place, number);
                const GameTime midnight = number * calendar.dayMs() - standardOffsetMs(place);
                const GameTime noon = sky.noon(place, midnight + calendar.dayMs() / 2);
                const Crossings found =
                    sky.crossings(place, noon - calendar.dayMs() / 2, noon + calendar.dayMs() / 2);
                QNEAR(anchors.noon, (noon - midnight) / 1000.0, day / 2880);
                QNEAR(anchors.sunrise, (*found.rise - midnight) / 1000.0, day / 1440);
                QNEAR(anchors.sunset, (*found.set - midnight) / 1000.0, day / 1440);
            }
        }
    }

    void anchorsNeverJumpWithLatitude() {
        for (const std::int64_t day : {78, 171, 354}) {
            SunAnchors last = m_sky.anchors({-90, 100}, day);
            for (int hundredths = -9000; hundredths <= 9000; ++hundredths) {
                const SunAnchors next = m_sky.anchors({hundredths / 100.0, 100}, day);
                QNEAR(next.sunrise, last.sunrise, 200);
                QNEAR(next.sunset, last.sunset, 200);
                last = next;
            }
            QNEAR(last.sunrise, 6 * 3600, 1e-6);
            QNEAR(last.sunset, 18 * 3600, 1e-6);
        }
    }

    void aZoneAcrossTheDateLineKeepsNoonInItsDay() {
        QNEAR(m_sky.anchors({1.87, -157.4, 14}, 105).noon / 3600, 12.5, 0.05);
    }

    void theCacheChangesNoAnswerAndAllIsFinite() {
        for (const Calendar& calendar : m_calendars) {
            Sky used(calendar);
            for (std::uint64_t draw = 0; draw < 600; ++draw) {
                const Place place{std::clamp(100 * signedUniform(mix(1, draw)), -90.0, 90.0),
                                  180 * signedUniform(mix(2, draw))};
                const auto time = static_cast<GameTime>(signedUniform(mix(3, draw)) *
                                                        (draw % 2 == 0 ? maxGameTime : 1e8));
                Sky fresh(calendar);
                const SunView sun = used.sun(place, time);
                const MoonView moon = used.moon(place, time);
                QVERIFY(sun.bearing.elevation == fresh.sun(place, time).bearing.elevation);
                QVERIFY(moon.bearing.azimuth == fresh.moon(place, time).bearing.azimuth);
                QVERIFY(std::abs(sun.bearing.elevation) <= 90 && sun.bearing.azimuth >= 0 &&
                        sun.bearing.azimuth < 360);
                QVERIFY(sun.intensity > 0.2 && sun.intensity <= 100.001 && moon.phase >= 0 &&
                        moon.phase < 1);
                QNEAR(sun.sinElevation, math::sin(sun.bearing.elevation), 1e-12);
                const SunAnchors anchors = used.anchors(place, time / calendar.dayMs());
                QVERIFY(anchors.sunrise < anchors.noon && anchors.noon < anchors.sunset);
                QVERIFY(anchors.sunset - anchors.sunrise < calendar.dayMs() / 1000.0);
            }
        }
    }

    void juneIsSummerInAnyYear() {
        for (const char* day : {"2500-06-21", "100000-06-21", "-200000-06-21"}) {
            QNEAR(m_sky.subsolarPoint(utc(day)).latitude, 23.4, 0.7);
            QNEAR(m_sky.noon({}, utc(day) + 12 * hourMs) - utc(day), 12 * hourMs, 10 * minuteMs);
        }
    }

    void aQuickPlanetHasItsSeasonsAndMoons() {
        const Calendar& calendar = m_calendars[1];
        Sky sky(calendar);
        const GameTime week = 7 * calendar.dayMs();
        for (const GameTime year : {GameTime{0}, 100'000 * 4 * week}) {
            QNEAR(sky.subsolarPoint(year).latitude, 0, 1e-6);
            QNEAR(sky.subsolarPoint(year + week).latitude, 23.44, 1e-6);
            QNEAR(sky.subsolarPoint(year + 3 * week).latitude, -23.44, 1e-6);
            QNEAR(sky.moon({}, year + week / 4).phase, 0.5, 1e-6);
        }
        const Bearing sun = sky.sun({}, week / 4).bearing;
        const Bearing fullMoon = sky.moon({}, week / 4).bearing;
        QNEAR(fullMoon.elevation, -sun.elevation, 0.01);
        QNEAR(std::abs(math::turn(sun.azimuth, fullMoon.azimuth)), 180, 0.01);
        QNEAR(sky.moon({}, calendar.dayMs() / 10, 1).phase, 0.25, 1e-9);
        QVERIFY(sky.moonCount() == 2 && sky.moon({}, 0, 2).bearing.elevation == -90);
    }

    void anEccentricOrbitFollowsKepler() {
        const Calendar& calendar = m_calendars[2];
        Sky sky(calendar);
        QNEAR(sky.sun({}, 70 * calendar.dayMs()).intensity, 1 / (0.7 * 0.7), 1e-6);
        QNEAR(sky.sun({}, 170 * calendar.dayMs()).intensity, 1 / (1.3 * 1.3), 1e-6);
        QNEAR(sky.subsolarPoint(40 * calendar.dayMs()).latitude, 0, 1e-6);
        const Season autumn = calendar.seasons(45)[2];
        QVERIFY(autumn.name == "Autumn" && autumn.firstDay < 110);
        QVERIFY(sky.subsolarPoint(autumn.firstDay * calendar.dayMs()).latitude > 0);
        QVERIFY(sky.subsolarPoint((autumn.firstDay + 1) * calendar.dayMs()).latitude < 0);
    }

    void earthsElementsGiveEarthsEquationOfTime() {
        const Calendar calendar(Planet{.months = {{"Year", 365}},
                                       .eccentricity = 0.0167,
                                       .equinoxDay = 78.6,
                                       .periapsisDay = 2.7});
        Sky sky(calendar);
        for (int day = 0; day < 365; ++day) {
            QNEAR(sky.anchors({}, day).noon,
                  m_sky.anchors({}, earth().dayNumber({2026, 1, 1}) + day).noon, 30);
        }
    }
};

ALMANAC_TEST(SkyTest)
#include "sky_test.moc"
