#include "app/tests/import/station_reading.h"
#include "testing/testing.h"

namespace almanac::testing {

class EpwTest : public QObject, StationReading {
    Q_OBJECT

    struct Reading {
        QString rain = "0,1"; ///< And its hours.
        QString wind = "200,4";
        QString codes = "999999999";
    };

    static QByteArray epw(const std::function<Reading(Day, int)>& readingAt,
                          const QString& location = "Nor.haven,,NOR,test,0,6.05E+01,-3.25,5.5,12") {
        return stationTable(
            "LOCATION," + location + "\nDESIGN CONDITIONS,0\nDATA PERIODS,1,1,Data", [&](Day day) {
                return eightTimes(day, [&](int hour, double degrees) {
                    const Reading now = readingAt(day, hour);
                    return QString(
                               "1990,%1,%2,60,?,%3,0,80,99000,0,0,0,0,0,0,0,0,0,0,%4,99,0,9000,0,0,"
                               "%5,0,0,0,0,0,%6")
                        .arg(day.date.toString("M,d"), QString::number(hour),
                             QString::number(degrees), now.wind, now.codes, now.rain);
                });
            });
    }

    static Reading morningRain(Day day, int hour) {
        return {.rain = QString("%1,1").arg(hour == 4 ? day.rain : 0)};
    }

private slots:
    void itCountsNoRainTwice() {
        const doc::Normals record = recordOf(read(epw([](Day day, int hour) {
            return Reading{
                QString("%1,%2").arg(hour == 4 || hour == 7 ? day.rain : 0).arg(hour == 7 ? 6 : 0)};
        })));
        QNEAR(year(record, Q::Precipitation), yearOf(&StationDay::rain), 1e-9);
        QNEAR(year(record, Q::Mean), yearOf(middle), 1e-9);
        QNEAR(year(record, Q::Humidity), 0.8, 1e-9);
        QVERIFY(!record.means[Q::Cloud]);
    }

    void theSiteIsFoundAmongOtherFields() {
        for (const char* location :
             {"Nor.haven,,NOR,test,0,6.05E+01,-3.25,5.5,12",
              "Norhaven,,NOR,test,123456,60.5,-3.25,5.5,12,Cfb",
              "Norhaven,,NOR,test,123456,60.5,-3.25,5.5,12,7,2020",
              "Norhaven,,NOR,test,XN1,60.5,-3.25,5.5,12,,",
              "Norhaven, the pier,,NOR,test,0,60.5,-3.25,5.5,12",
              "Norhaven, the pier, east,,NOR,test 1.2,012340,60.5,-3.25,5.5,12,Cfb"}) {
            const auto result = read(epw(morningRain, location), {}, false);
            QVERIFY2(result->document, location);
            QCOMPARE(result->document->site.place, (Place{60.5, -3.25, 5.5}));
            QCOMPARE(result->document->site.elevation, 12.0);
        }
        QCOMPARE(said(read(epw(morningRain, "Norhaven,,NOR,test,0,95.5,-3.25,5.5,12"), {}, false)),
                 "?latitude?longitude");
    }

    void aCalmHasNoDirection() {
        const doc::Normals record = recordOf(read(
            epw([](Day, int hour) { return Reading{.wind = hour < 14 ? "0,0.0" : "200,4"}; })));
        QNEAR(year(record, Q::WindFrom), 200, 1e-6);
        QNEAR(year(record, Q::Wind), 1.5, 1e-9);
    }

    void onlyFogIsFog() {
        for (const QChar code : QString("012345678")) {
            const doc::Normals record = recordOf(read(epw([&](Day day, int) {
                return Reading{.codes = day.date.day() == 3 ? "499999" + QString(code) + "99"
                                                            : "999999999"};
            })));
            QCOMPARE(record.means[Q::Fog].has_value(), !QString("346").contains(code));
            QVERIFY(!record.means[Q::Thunder]);
        }
    }

    void tooMuchRainIsCalledSoAndCanBeMended() {
        const QByteArray bytes = epw([](Day day, int hour) {
            return morningRain({.rain = day.date.month() == 7 ? 0 : day.rain * 10}, hour);
        });
        const QString notes = said(read(bytes));
        QVERIFY2(notes.contains("looks too high") && !notes.contains("too low"), qPrintable(notes));
        const auto mended = read(bytes, {}, true, {{"precipitation", "34", "0.1mm"}});
        QVERIFY(!said(mended).contains("too high"));
        QCOMPARE(mapping(mended),
                 "temperature:C humidity:% wind_direction wind:m/s - precipitation:0.1mm");
    }

    void missingRainIsNotDry() {
        const QByteArray bytes =
            epw([](Day, int hour) { return Reading{hour == 1 ? "2,6" : "999,99"}; });
        const auto result = read(bytes);
        QVERIFY2(said(result).contains("missing from 87% of the readings"),
                 qPrintable(said(result)));
        QVERIFY(!recordOf(result).means[Q::Precipitation]);
        QVERIFY(result->document->weathers.empty());
        QVERIFY(said(read(bytes.chopped(40))).contains("line 2923: The reading has"));
    }
};

ALMANAC_TEST(EpwTest)

} // namespace almanac::testing

#include "epw_test.moc"
