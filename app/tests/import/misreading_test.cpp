#include "app/tests/import/station_reading.h"
#include "testing/testing.h"

#include <numeric>

namespace almanac::testing {

/// Tables whose numbers could pass for what they are not.
class MisreadingTest : public QObject, StationReading {
    Q_OBJECT

    using Cells = std::function<QString(Day)>;

    static QByteArray daily(const QString& head, const Cells& cells) {
        return stationTable("date,tmax (°C),tmin (°C)," + head, [&](Day day) {
            return iso(day) + numbers({day.high, day.low}) + ',' + cells(day);
        });
    }

    static Cells rainTimes(double scale) {
        return [=](Day day) { return QString::number(day.rain * scale); };
    }

    /// The day's rain falls in three hours, at a time that changes.
    static double rainAt(Day day, int hour) {
        const int since = hour - day.date.day() % 20;
        return day.rain * (since == 0 ? 0.2 : since == 1 ? 0.5 : since == 2 ? 0.3 : 0);
    }

    static double rainBy(Day day, int hour) {
        return hour < 0 ? 0 : rainAt(day, hour) + rainBy(day, hour - 1);
    }

    /// A row for each of those minutes of each hour, unless its value is negative.
    static QByteArray hourly(const QString& head, const std::vector<int>& minutes,
                             const std::function<double(Day, int, int)>& value) {
        return stationTable("time,temp (°C)," + head, [&](Day day) {
            QStringList lines;
            for (int hour = 0; hour < 24; ++hour) {
                for (const int minute : minutes) {
                    if (const double amount = value(day, hour, minute); amount >= 0) {
                        lines << iso(day) + QTime(hour, minute).toString(" hh:mm") +
                                     numbers({day.high, amount});
                    }
                }
            }
            return lines.join('\n');
        });
    }

    /// As a share of the truth, to three places.
    double rainOf(const QByteArray& bytes, const Answers& answers = {},
                  const std::function<bool(Day)>& counts = {}) const {
        const double rain = year(recordOf(read(bytes, answers)), Q::Precipitation);
        return std::round(1000 * rain / yearOf(&StationDay::rain, counts)) / 1000;
    }

    static bool isSound(Day day) { return day.date.day() != 9; }

private slots:
    void ratesAreNotAmounts() {
        QCOMPARE(rainOf(daily("precipitation (mm/h)", rainTimes(1.0 / 24))), 1.0);
        QCOMPARE(rainOf(daily("precipitation (kg m-2 s-1)", rainTimes(1.0 / 86400))), 1.0);
        QCOMPARE(rainOf(daily("precipitation (m)", rainTimes(0.001))), 1.0);
        QCOMPARE(rainOf(hourly("rain (mm/h)", {0, 30},
                               [](Day day, int hour, int) { return rainAt(day, hour); })),
                 1.0);
        QCOMPARE(rainOf(hourly("rain (in/hr)", {0},
                               [](Day day, int hour, int) {
                                   return hour % 3 == 0
                                              ? (rainBy(day, hour + 2) - rainBy(day, hour - 1)) /
                                                    3 / 25.4
                                              : -1;
                               })),
                 1.0);
        const auto chosen =
            read(daily("tp", rainTimes(0.001)), {}, true, {{"precipitation", "tp", "m"}});
        QNEAR(year(recordOf(chosen), Q::Precipitation), yearOf(&StationDay::rain), 1e-6);
    }

    void monthsMayGiveAmountsADay() {
        QByteArray dated = "year,month,temp (°C),precipitation (mm per day)\n";
        for (int month = 1; month <= 12; ++month) {
            dated += "2001," + QByteArray::number(month) + ",9,2\n2002," +
                     QByteArray::number(month) + ",9,3\n";
        }
        QNEAR(year(recordOf(read(dated)), Q::Precipitation), 2.5, 1e-9);
        const QByteArray across =
            "Month,Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec,Year\nRain (mm)" +
            QByteArray(",2.5").repeated(13);
        QCOMPARE(said(read(across)), "?amounts");
        QNEAR(year(recordOf(read(across, {{"amounts", "daily"}})), Q::Precipitation), 2.5, 1e-9);
    }

    void aStatedUnitIsNeverGuessedAt() {
        const auto windy = [](const QString& unit) {
            return daily("rain (mm),wind (" + unit + ')',
                         [](Day day) { return QString::number(day.rain) + ",4"; });
        };
        QNEAR(year(recordOf(read(windy("Bft"))), Q::Wind), 6.7, 0.02);
        QNEAR(year(recordOf(read(windy("ft/s"))), Q::Wind), 1.2192, 1e-6);
        QCOMPARE(said(read(windy("yd/s"))), "?unit-5");
        QVERIFY(!recordOf(read(windy("yd/s"), {{"unit-5", "none"}})).means[Q::Wind]);
    }

    void orderDoesNotChooseBetweenColumns() {
        const Cells two = [](Day day) {
            return QString::number(day.rain / 2) + numbers({day.rain});
        };
        QCOMPARE(rainOf(daily("Normal precipitation (mm),Precipitation (mm)", two)), 1.0);
        QCOMPARE(rainOf(daily("Precipitation (record) (mm),Precipitation (mm)", two)), 1.0);
        const QByteArray open = daily("Average precipitation (mm),prcp (mm)", two);
        QCOMPARE(said(read(open)), "?precipitation-column");
        QCOMPARE(rainOf(open, {{"precipitation-column", "5"}}), 1.0);
        QCOMPARE(rainOf(daily("precip (in),precip (mm)",
                              [](Day day) {
                                  return QString::number(day.rain / 25.4) + numbers({day.rain});
                              })),
                 1.0);
    }

    void waterIsCountedOnce() {
        QCOMPARE(rainOf(hourly("rain (mm)", {0},
                               [](Day day, int hour, int) { return rainBy(day, hour); })),
                 1.0);
        QCOMPARE(rainOf(hourly("rain (mm)", {0},
                               [](Day day, int hour, int) {
                                   return hour % 6 == 5 ? rainBy(day, hour) : -1;
                               })),
                 1.0);
        QCOMPARE(rainOf(hourly("rain (mm)", {0, 0},
                               [](Day day, int hour, int) { return rainAt(day, hour); })),
                 1.0);
        double total = 0;
        QCOMPARE(rainOf(hourly("rain (mm)", {0},
                               [&](Day day, int hour, int) { return total += rainAt(day, hour); })),
                 1.0);
        QCOMPARE(rainOf(hourly("rain (mm)", {20, 53},
                               [](Day day, int hour, int minute) {
                                   const double rain = rainAt(day, hour);
                                   return minute == 53 ? rain : rain > 0 ? rain / 2 : -1;
                               })),
                 1.0);
        std::vector<double> past(24);
        const QByteArray rolling = hourly("rain (mm)", {0}, [&](Day day, int hour, int) {
            past.at(hour) = rainAt(day, hour);
            return std::reduce(past.begin(), past.end());
        });
        QCOMPARE(said(read(rolling)), "?amounts-3");
        const auto whole = [](Day day, int, int) { return day.rain; };
        QCOMPARE(rainOf(hourly("daily rain (mm)", {0}, whole)), 1.0);
        const QByteArray open = hourly("rain (mm)", {0}, whole);
        QCOMPARE(said(read(open)), "?amounts-3");
        QCOMPARE(rainOf(open, {{"amounts-3", "daily"}}), 1.0);
    }

    void aRepeatedValueFarOutsideIsACode() {
        for (const char* code : {"9.99", "8888", "7.5"}) {
            const QByteArray bytes = daily("rain (in)", [&](Day day) {
                return isSound(day) ? QString::number(day.rain / 25.4) : code;
            });
            QCOMPARE(rainOf(bytes, {}, isSound), 1.0);
        }
        const QByteArray warm = stationTable("date,temp (°F)", [](Day day) {
            return iso(day) + numbers({isSound(day) ? day.high * 1.8 + 35.6 : 99.9});
        });
        QNEAR(year(recordOf(read(warm)), Q::Mean), yearOf(&StationDay::high, isSound) + 2, 1e-6);
    }

    void marksForDryDaysAreAskedAbout() {
        for (const char* mark : {"-", "-1", ""}) {
            const QByteArray bytes = daily("rain (mm)", [&](Day day) {
                return day.rain > 0 || day.date.day() % 3 == 0 ? QString::number(day.rain) : mark;
            });
            QCOMPARE(said(read(bytes)), "?blanks");
            QCOMPARE(rainOf(bytes, {{"blanks", "dry"}}), 1.0);
        }
        for (const char* trace : {"<0.1", "Ip", "32700"}) {
            QCOMPARE(rainOf(daily("rain (mm)",
                                  [&](Day day) {
                                      return day.rain > 0 ? QString::number(day.rain) : trace;
                                  })),
                     1.0);
        }
    }

    void flagsOfNoKnownServiceCount() {
        const auto flagged = [](const QString& heading, const QString& mark) {
            return daily("rain (mm)," + heading, [&](Day day) {
                return isSound(day) ? QString::number(day.rain) + ','
                                    : QString::number(20 + day.date.month()) + ',' + mark;
            });
        };
        QCOMPARE(rainOf(flagged("flag", "X"), {}, isSound), 1.0);
        QCOMPARE(rainOf(flagged("rainfall QC", "bad"), {}, isSound), 1.0);
        QCOMPARE(said(read(flagged("flag", "7"))), "?flags-5");
        QCOMPARE(rainOf(flagged("flag", "7"), {{"flags-5", "faulty"}}, isSound), 1.0);
        QVERIFY(rainOf(flagged("flag", "7"), {{"flags-5", "sound"}}) > 1.2);
    }

    void snowIsNotDropped() {
        const Cells parted = [](Day day) {
            return day.low < -2 ? '0' + numbers({day.rain}) : QString::number(day.rain) + ",0";
        };
        const QByteArray unnamed = daily("rain (mm),kar (cm)", parted);
        QCOMPARE(said(read(unnamed)), "?snowfall");
        QNEAR(year(recordOf(read(unnamed, {}, true, {{"snowfall", "kar"}})), Q::Precipitation),
              yearOf(&StationDay::rain), 1e-9);
        const QByteArray open = daily("rain (mm),snow (mm)", parted);
        QCOMPARE(said(read(open)), "?snow");
        QCOMPARE(rainOf(open, {{"snow", "water"}}), 1.0);
    }

    void aRefusalHasTheRightReason() {
        QCOMPARE(rainOf(stationTable("Log\n\tHi\tLow\t\nDate\tTemp\tTemp\tRain",
                                     [](Day day) { return iso(day) + metric(day, "\t"); }),
                        {{"units", "metric"}}),
                 1.0);
        QCOMPARE(rainOf(stationTable(
                     "date,tmax (°C),tmin (°C),rain (mm)",
                     [](Day day) { return iso(day) + " 00:00:00 +0000 UTC" + metric(day); })),
                 1.0);
        const auto weeks = read(stationTable("date,temp (°C),rain (mm)", [](Day day) {
            return day.date.dayOfWeek() == 1 ? iso(day) + numbers({day.high, day.rain + 3})
                                             : QString();
        }));
        QVERIFY2(said(weeks).contains("not days that follow"), qPrintable(said(weeks)));
    }
};

ALMANAC_TEST(MisreadingTest)

} // namespace almanac::testing

#include "misreading_test.moc"
