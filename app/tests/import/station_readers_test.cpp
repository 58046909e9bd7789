#include "app/tests/import/station_reading.h"
#include "authoring/json/project_json.h"
#include "plugins/host/files.h"
#include "testing/testing.h"

#include <rapidcheck.h>

namespace almanac::testing {

class StationReadersTest : public QObject, StationReading {
    Q_OBJECT

    static QString us(const StationDay& day) {
        return numbers({day.high * 1.8 + 32, day.low * 1.8 + 32, day.rain / 25.4});
    }

private slots:
    void everySpellingGivesTheSameRecord_data() {
        using Day = const StationDay&;
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QString& head,
                            const std::function<QString(Day)>& line) {
            QTest::newRow(name) << stationTable(head, line);
        };
        add("NOAA metric", "DATE,TMAX,TMIN,PRCP", metricLine);
        add("NOAA US", "DATE,TMAX,TMIN,PRCP", [](Day day) { return iso(day) + us(day); });
        add("NOAA tenths", "DATE,TMAX,TMIN,PRCP,PRCP_ATTRIBUTES", [](Day day) {
            return iso(day) + numbers({day.high * 10, day.low * 10, day.rain * 10}) + ",\",,7\"";
        });
        add("GHCN, a value a row", "", [](Day day) {
            return QString("XX1,%1,TMAX,%2,,,E,\nXX1,%1,TMIN,%3,,,E,\nXX1,%1,PRCP,%4,,,E,")
                .arg(day.date.toString("yyyyMMdd"))
                .arg(day.high * 10)
                .arg(day.low * 10)
                .arg(day.rain * 10);
        });
        add("Open-Meteo",
            "latitude,longitude,elevation\n52.5,13.4,38\n\ntime,temperature_2m_max (°F),"
            "temperature_2m_min (°F),precipitation_sum (inch),apparent_temperature_max (°F)",
            [](Day day) { return iso(day) + us(day) + ",5"; });
        add("Meteostat, bare", "", [](Day day) {
            return iso(day) + ',' + numbers({day.low, day.high, day.rain}) + ",,,,,,";
        });
        add("German", "Wetter\n\nDatum;Max. Temperatur;Min. Temperatur;Niederschlag\n;max;°C;mm",
            [](Day day) {
                return day.date.toString("dd.MM.yyyy") + metric(day, ";").replace('.', ',');
            });
        add("day first", "Day\tHigh\tLow\tRain",
            [](Day day) { return day.date.toString("d/M/yyyy") + metric(day, "\t"); });
        add("month first", "when,max_temp_f,min_temp_f,precip_in",
            [](Day day) { return day.date.toString("M/d/yy") + us(day); });
        add("named months", "Date,MaxTemp,MinTemp,Rainfall", [](Day day) {
            return day.date.toString("d MMM yyyy") + metric(day).replace('-', u'−');
        });
        add("three columns", "Year,Month,Day,Max Temp (°C),Min Temp (°C),Total Precip (mm)",
            [](Day day) { return day.date.toString("yyyy,M,d") + metric(day); });
        add("units in cells", "date,high,low,rain", [](Day day) {
            return QString("%1,%2 °C,%3°C,%4 mm")
                .arg(iso(day))
                .arg(day.high)
                .arg(day.low)
                .arg(day.rain);
        });
        add("twice a day", "time,temp (°C),rain (mm)", [](Day day) {
            return iso(day) + "T05:00" + numbers({day.low, day.rain}) + '\n' + iso(day) +
                   " 3:00 PM" + numbers({day.high, 0});
        });
    }

    void everySpellingGivesTheSameRecord() {
        QFETCH(QByteArray, bytes);
        const doc::Normals record = recordOf(read(bytes));
        double rain = 0;
        double high = 0;
        for (const StationDay& day : stationDays(1)) {
            rain += day.date.month() == 3 ? day.rain / 31 : 0;
            high += day.date.month() == 1 ? day.high / 31 : 0;
        }
        QNEAR((*record.means[Q::Precipitation])[2], rain, 1e-3);
        QNEAR((*record.means[Q::High])[0], high, 1e-3);
        QNEAR((*record.means[Q::Low])[0], high - 8, 1e-3);
        QNEAR(year(record, Q::Mean), 10, 0.3);
    }

    void whatIsOpenIsAsked() {
        QCOMPARE(said(read(metricTable(), {}, false)), "?latitude?longitude");
        const QByteArray mild = stationTable("date,tmax,tmin", [](const StationDay& day) {
            return iso(day) + numbers({day.high + 18, day.low + 18});
        });
        QCOMPARE(said(read(mild)), "?units");
        QNEAR(year(recordOf(read(mild, {{"units", "metric"}})), Q::Mean), 28, 0.3);
        QNEAR(year(recordOf(read(mild, {{"units", "us"}})), Q::Mean), -2.2, 0.3);

        const QByteArray mixed = stationTable("date,tmax,tmin,prcp", [](const StationDay& day) {
            return iso(day) + numbers({day.high, day.low, day.rain / 25.4});
        });
        QCOMPARE(said(read(mixed)), "?rain-unit");
        QNEAR(year(recordOf(read(mixed, {{"rain-unit", "inches"}})), Q::Precipitation),
              year(recordOf(read(metricTable())), Q::Precipitation), 1e-3);
        QCOMPARE(said(read("date,tmax\n01/02/2001,5\n02/02/2001,6\n")), "?dates");
    }

    void aStationIsChosenByIdOrName() {
        const QByteArray two = stationTable(
            "STATION,NAME,LATITUDE,LONGITUDE,DATE,TAVG (C)", [](const StationDay& day) {
                return "A1,\"HILL, XX\",-33,151," + iso(day) + ",5\nB2,\"PORT, XX\",-34,150," +
                       iso(day) + ",15";
            });
        QCOMPARE(said(read(two, {}, false)), "?station");
        QCOMPARE(said(read(two, {{"station", "xx"}}, false)), "?station");
        QCOMPARE(year(recordOf(read(two, {{"station", "A1"}})), Q::Mean), 5.0);
        const doc::Document port = *read(two, {{"station", "port"}}, false)->document;
        QCOMPARE(port.name, "PORT, XX");
        QCOMPARE(port.site.place, (Place{-34, 150, 10}));
    }

    void faultsAreNamed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("imports");
        QTest::addColumn<QString>("words");
        const QByteArray good = metricTable();
        const QByteArray fifth = metricLine(stationDays(1)[4]).toUtf8();
        const auto with = [&](const QByteArray& line) {
            return QByteArray(good).replace(fifth, line);
        };
        QTest::newRow("gap") << with("2001-01-05,,,-9999") << true
                             << "precipitation is missing on 1 of 365 days";
        QTest::newRow("word") << with("2001-01-05,about 3,1,0") << true
                              << "line 6: “about 3” is not a number";
        QTest::newRow("hot") << with("2001-01-05,85,1,0") << true
                             << "impossible daily high: 1, the first on 2001-01-05";
        QTest::newRow("swapped") << with("2001-01-05,1,9,0") << true << "a low above the high";
        QTest::newRow("total") << good + "Total,1,1,900\n"
                               << true << "line 367: “Total” is not a date";
        QTest::newRow("no November")
            << good.left(good.indexOf("2001-11-01")) << true << "for Nov, Dec. It is filled in";
        QTest::newRow("never wet")
            << stationTable("date,temp °C,rain mm",
                            [](const StationDay& day) { return iso(day) + ",9,0"; })
            << true << "zero all year";
        QTest::newRow("spring only")
            << good.left(good.indexOf("2001-05-01")) << false << "covers a year";
        QTest::newRow("twice") << good + "2001-01-05,20,1,0\n"
                               << false << "line 367: 2001-01-05 comes twice";
        QTest::newRow("no such day") << with("2001-02-30,3,1,0") << false << "no day 30 in month 2";
        QTest::newRow("decimal commas")
            << with("2001-01-05,3,5,1,5,0") << false << "6 cells under 4 headings";
        QTest::newRow("months")
            << QByteArray("date,rain mm\n2001-01-15,80\n2001-02-15,70\n2001-03-15,60\n") << false
            << "not days that follow";
        QTest::newRow("too many rows")
            << good + QByteArray(2'000'000, '\n') << false << "more than 2000000 rows";
        QTest::newRow("prices") << QByteArray("date,price\n2001-01-01,80\n") << false
                                << "?temperature?precipitation";
        QTest::newRow("no table") << QByteArray("Dear reader,\nit rained.\n") << false
                                  << "no table with rows";
        QTest::newRow("normals") << printedNormals().replace("\t24\n", "\t2x4\n") << false
                                 << "for July is “2x4”";
    }

    void faultsAreNamed() {
        QFETCH(QByteArray, bytes);
        QFETCH(bool, imports);
        QFETCH(QString, words);
        const auto result = read(bytes);
        QVERIFY2(said(result).contains(words), qPrintable(said(result)));
        QCOMPARE(result && result->document, imports);
    }

    void anEstimateIsNeverShownAsMeasured() {
        const auto result = read(metricTable());
        QVERIFY(said(result).contains("Estimated, not measured: humidity, cloud, wind speed"));
        QVERIFY(!recordOf(result).means[Q::Humidity]);
        QVERIFY(result->document->preview.markers.at(0).note.starts_with("Estimated"));
    }

    void normalsAreReadAsPrinted() {
        const auto result = read(printedNormals());
        const doc::Normals record = recordOf(result);
        QCOMPARE(result->document->name, "Norhaven");
        QCOMPARE((*record.means[Q::High])[0], -2.5);
        QCOMPARE((*record.means[Q::Mean])[11], -3.5);
        QCOMPARE((*record.means[Q::Precipitation])[0], 2.0);
        QCOMPARE((*record.means[Q::Wet])[0], 0.5);
        QCOMPARE(record.wetMm, 0.2);

        const QByteArray oneLine = printedNormals().replace("\n(", " (");
        for (const QByteArray& other : {oneLine, QByteArray(oneLine).replace('\t', ' '),
                                        QByteArray(oneLine).replace('\t', " | ")}) {
            QVERIFY(read(other)->document == result->document);
        }
    }

    void normalsMayRunDownFromAnyMonth() {
        QString table = "Month;Rainfall (in);Average high (°F)\n";
        for (int month = 6; month < 18; ++month) {
            table += QString("%1;%2,5;68\n")
                         .arg(QDate(2001, month % 12 + 1, 1).toString("MMMM"))
                         .arg(month % 12);
        }
        const doc::Normals record = recordOf(read(table.toUtf8()));
        QNEAR((*record.means[Q::Precipitation])[2] * 31, 2.5 * 25.4, 1e-9);
        QNEAR(year(record, Q::High), 20, 1e-9);
    }

    void damageNeverGivesAnInvalidProject() {
        const std::array sources{metricTable(), printedNormals()};
        std::size_t round = 0;
        QVERIFY(rc::check([&] {
            RC_SUCCEED_IF(++round > 16);
            QByteArray bytes = sources[round % 2];
            for (int cut = 0; cut < 3; ++cut) {
                bytes.replace(
                    *rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, bytes.size())), 1,
                    *rc::gen::element<QByteArray>("", "9999", "\"", ",", "\n", "-", "e99"));
            }
            const auto result = read(bytes);
            RC_ASSERT(!said(result).contains("regions["));
        }));
    }

    /// Of every eight days, three are wet and one has too little rain to count as wet.
    void aTableLikeSeattlesGivesItsMeansAndSpells() {
        const auto rain = [](Day day) {
            return std::array{6.0, 6.0, 6.0, 0.5, 0.0, 0.0, 0.0, 0.0}.at(day.date.toJulianDay() %
                                                                         8);
        };
        const doc::Normals record = recordOf(
            read(stationTable("date,precipitation,temp_max,temp_min,wind,weather", [&](Day day) {
                return iso(day) + numbers({rain(day), day.high, day.low, 3.5}) +
                       (rain(day) > 0 ? ",rain" : ",sun");
            })));
        QNEAR(year(record, Q::Mean), yearOf(middle), 0.05);
        QNEAR(year(record, Q::Precipitation), yearOf(rain), 0.003);
        QNEAR(year(record, Q::Wet), 3.0 / 8, 0.005);
        QNEAR(*record.wetSpell, 3, 0.1);
        QNEAR(*record.drySpell, 5, 0.1);
    }

    void seattleIsReadAsItsNotesSay() {
        const QString path = sharedFile("data/daily/vega_seattle-weather.csv");
        if (path.isEmpty()) {
            QSKIP("The reference data is absent.");
        }
        const doc::Normals record = recordOf(read(*host::readFile(path)));
        QNEAR(year(record, Q::Mean), 12.3, 0.05);
        QNEAR(year(record, Q::Precipitation) * 365.25, 1106, 1);
        QNEAR(year(record, Q::Wet), 0.346, 0.001);
        QNEAR(*record.wetSpell, 2.54, 0.02);
        QNEAR(*record.drySpell, 4.78, 0.03);
    }
};

ALMANAC_TEST(StationReadersTest)

} // namespace almanac::testing

#include "station_readers_test.moc"
