#include "runtime/base/math.h"
#include "runtime/model/space.h"
#include "runtime/sky/sky.h"
#include "runtime/tests/worlds.h"
#include "testing/testing.h"

#include <QDateTime>
#include <QFile>

using namespace almanac;
using namespace almanac::worlds;

/// The sky against published tables. Each test prints the worst error that it met.
class AlmanacTablesTest : public QObject {
    Q_OBJECT

    static QList<QByteArray> linesOf(const QString& name) {
        QFile file(testing::sharedFile("data/sun/" + name));
        QList<QByteArray> lines;
        if (file.open(QIODevice::ReadOnly)) {
            lines = file.readAll().split('\n');
            lines.removeIf([](const QByteArray& line) { return line.isEmpty() || line[0] == '#'; });
        }
        return lines;
    }

    static double degreesApart(Bearing a, Bearing b) {
        const Vec3 chord =
            mapDirection(a.azimuth, a.elevation, 0) - mapDirection(b.azimuth, b.elevation, 0);
        return 2 * math::asin(std::sqrt(dot(chord, chord)) / 2);
    }

    static double minutesApart(GameTime a, GameTime b) { return std::abs(a - b) / 60'000.0; }

    /// A missing crossing where there should be one, or the reverse, is a whole day's error.
    static double crossingError(std::optional<GameTime> found, const QByteArray& day,
                                const QByteArray& clock) {
        if (!found || clock.trimmed().isEmpty()) {
            return found.has_value() == clock.trimmed().isEmpty() ? 1440 : 0;
        }
        return minutesApart(*found, utc((day + 'T' + clock).toStdString()));
    }

    double minutesFromQuarter(GameTime time, int quarter) {
        const double phase = m_sky.moon({}, time).phase;
        const double perMinute =
            math::turn(360 * phase, 360 * m_sky.moon({}, time + minuteMs).phase);
        return std::abs(math::turn(360 * phase, 90 * quarter)) / perMinute;
    }

    /// The tables of the Solar Position Algorithm are refracted, at 1000 hPa, while any of the
    /// sun's disc is up.
    double sunError(const Place& place, const char* time, double azimuth, double zenith) {
        Bearing sun = m_sky.sun(place, utc(time)).bearing;
        if (sun.elevation >= horizonElevation) {
            sun.elevation =
                math::lerp(sun.elevation, apparentElevation(sun.elevation), 1000.0 / 1010);
        }
        return degreesApart(sun, {90 - zenith, azimuth});
    }

    Crossings crossingsOn(const Place& place, const char* day,
                          double elevation = horizonElevation) {
        return m_sky.crossings(place, utc(day), utc(day) + earthDayMs, elevation);
    }

    Sky m_sky{earth()};

private slots:
    /// Reda and Andreas, NREL/TP-560-34302.
    void theWorkedExampleOfTheSolarPositionAlgorithm() {
        const Place golden{39.742476, -105.1786, -7};
        const GameTime time = utc("2003-10-17T12:30:30-07:00");
        const SunView sun = m_sky.sun(golden, time);
        QNEAR(sun.bearing.elevation, 39.872046, 0.005);
        QNEAR(sun.bearing.azimuth, 194.340241, 0.005);
        QNEAR(1 / std::sqrt(sun.intensity), 0.996542, 1e-4);
        QNEAR(m_sky.subsolarPoint(time).latitude, -9.31434, 0.005);
        QNEAR(m_sky.subsolarPoint(time).longitude, -105.1786 - 11.105902, 0.005);
        QNEAR(m_sky.siderealAngle(golden, time), 202.227408 + 11.105902, 0.005);
        QNEAR(minutesApart(m_sky.noon(golden, time), utc("2003-10-17T11:46:05-07:00")), 0, 0.05);
        const Crossings day = m_sky.crossings(golden, time - 12 * hourMs, time);
        QNEAR(minutesApart(*day.rise, utc("2003-10-17T06:12:43-07:00")), 0, 0.1);
    }

    /// From NREL's reference implementation of that algorithm.
    void somePositionsOfTheSun() {
        QNEAR(sunError({-36.840556, 174.74}, "2210-03-15T21:30", 60.795366, 53.963193), 0, 0.02);
        QNEAR(sunError({-15.793889, -47.882778}, "2110-09-15T12:30", 67.521501, 43.10312), 0, 0.02);
        QNEAR(sunError({78.22, 15.65}, "2110-03-15T03:30", 66.785442, 97.049108), 0, 0.02);
        QNEAR(sunError({1.283333, 103.833333}, "2010-06-15T18:30", 38.666742, 147.890426), 0, 0.02);
    }

    /// From the US Naval Observatory's tables, in UT.
    void someRisesAndSets() {
        const auto error = [&](const Place& place, const char* day, const char* rise,
                               const char* set, double elevation = horizonElevation) {
            const Crossings found = crossingsOn(place, day, elevation);
            return std::max(crossingError(found.rise, day, rise),
                            crossingError(found.set, day, set));
        };
        const Place anchorage{61.216667, -149.866667};
        const Place auckland{-36.833333, 174.8};
        const Place longyearbyen{78.216667, 15.633333};
        const Place mcMurdo{-77.85, 166.666667};
        QNEAR(crossingError(crossingsOn(anchorage, "2020-01-05").rise, "2020-01-05", "19:11"), 0,
              1);
        QNEAR(crossingError(crossingsOn(anchorage, "2020-01-05", civilTwilightElevation).set,
                            "2020-01-05", "01:58"),
              0, 1);
        QNEAR(error(anchorage, "2020-02-25", "17:13", "03:10"), 0, 1);
        QNEAR(error(auckland, "2020-11-05", "17:10", "06:58"), 0, 1);
        QNEAR(error(anchorage, "2020-04-15", "13:48", "06:10", civilTwilightElevation), 0, 1);
        QNEAR(error(auckland, "2023-12-25", "16:30", "08:12", civilTwilightElevation), 0, 1);
        QNEAR(error(longyearbyen, "2020-04-15", "00:38", "21:33"), 0, 10);
        QNEAR(error(mcMurdo, "2020-09-05", "20:39", "04:59"), 0, 10);
        QCOMPARE(crossingsOn(longyearbyen, "2020-11-05").state, DayState::PolarNight);
        QCOMPARE(crossingsOn(mcMurdo, "2020-10-25").state, DayState::PolarDay);
    }

    /// The quarters are the US Naval Observatory's, and the positions are from NASA JPL's Horizons.
    void someFiguresOfTheMoon() {
        QNEAR(minutesFromQuarter(utc("1800-01-02T22:57"), 1), 0, 30);
        QNEAR(minutesFromQuarter(utc("1800-01-11T02:20"), 2), 0, 30);
        QNEAR(minutesFromQuarter(utc("2100-12-24T08:47"), 3), 0, 30);
        QNEAR(minutesFromQuarter(utc("2100-12-30T23:58"), 0), 0, 30);
        const auto error = [&](const char* day, Bearing expected) {
            return degreesApart(m_sky.moon({29, -81}, utc(day)).bearing, expected);
        };
        QNEAR(error("1900-01-11", {67.6014, 105.6825}), 0, 0.3);
        QNEAR(error("1973-11-24", {-30.2829, 260.5302}), 0, 0.3);
        QNEAR(error("2072-06-17", {7.624, 286.65}), 0, 0.3);
    }

    void sunPositions() {
        const QList<QByteArray> lines = linesOf("spa_positions.csv");
        if (lines.isEmpty()) {
            QSKIP("The reference data is absent.");
        }
        double worst = 0;
        for (const QByteArray& line : lines) {
            const QList<QByteArray> row = line.split(',');
            worst = std::max(worst, sunError({row[1].toDouble(), row[2].toDouble()}, row[0].data(),
                                             row[3].toDouble(), row[4].toDouble()));
        }
        qInfo("%lld positions, worst %.4f degrees", lines.size(), worst);
        QNEAR(worst, 0, 0.02);
    }

    void risesAndSets_data() {
        QTest::addColumn<double>("elevation");
        QTest::addColumn<double>("minutes");
        QTest::newRow("usno_rise_set.csv") << horizonElevation << 1.0;
        QTest::newRow("usno_civil_twilight.csv") << civilTwilightElevation << 1.0;
        QTest::newRow("usno_rise_set_polar.csv") << horizonElevation << 10.0;
    }

    void risesAndSets() {
        QFETCH(double, elevation);
        QFETCH(double, minutes);
        const QList<QByteArray> lines = linesOf(QTest::currentDataTag());
        if (lines.isEmpty()) {
            QSKIP("The reference data is absent.");
        }
        double worst = 0;
        for (const QByteArray& line : lines) {
            const QList<QByteArray> row = line.split(',');
            const QByteArray day = row[0].left(10);
            const Crossings found =
                crossingsOn({row[1].toDouble(), row[2].toDouble()}, day.data(), elevation);
            QVERIFY2((found.state == DayState::PolarDay) == (row[3] == "ALL_DAY"), line);
            QVERIFY2((found.state == DayState::PolarNight) == (row[3] == "ALL_NIGHT"), line);
            worst = std::max({worst, crossingError(found.rise, day, row[4]),
                              crossingError(found.set, day, row[5])});
            QVERIFY2(worst <= minutes, line);
        }
        qInfo("%lld days, worst %.2f minutes", lines.size(), worst);
    }

    void moonPositions() {
        const QList<QByteArray> lines = linesOf("horizons_airless_moon.txt");
        if (lines.isEmpty()) {
            QSKIP("The reference data is absent.");
        }
        double worst = 0;
        int count = 0;
        for (const QByteArray& line : lines) {
            const QDate date = QLocale::c().toDate(line.mid(1, 11), "yyyy-MMM-dd");
            if (date.isValid()) {
                const QList<QByteArray> row = line.simplified().split(' ');
                const GameTime time =
                    utc((date.toString(Qt::ISODate) + 'T' + row[1]).toStdString());
                const Bearing expected{row.back().toDouble(), row[row.size() - 2].toDouble()};
                worst =
                    std::max(worst, degreesApart(m_sky.moon({29, -81}, time).bearing, expected));
                ++count;
            }
        }
        qInfo("%d positions, worst %.3f degrees", count, worst);
        QVERIFY(count > 7000);
        QNEAR(worst, 0, 0.3);
    }

    void moonPhases() {
        const QList<QByteArray> lines = linesOf("usno_moon_phases.txt");
        if (lines.isEmpty()) {
            QSKIP("The reference data is absent.");
        }
        double worst = 0;
        for (const QByteArray& line : lines) {
            worst = std::max(worst, minutesFromQuarter(utc(line.mid(2).data()), line[0] - '0'));
        }
        qInfo("%lld quarters, worst %.1f minutes", lines.size(), worst);
        QNEAR(worst, 0, 30);
    }
};

ALMANAC_TEST(AlmanacTablesTest)
#include "almanac_tables_test.moc"
