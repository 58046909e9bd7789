#include "app/tests/import/station_reading.h"
#include "testing/testing.h"

#include <QStringEncoder>

namespace almanac::testing {

/// One record as each weather service would write it.
class StationSourcesTest : public QObject, StationReading {
    Q_OBJECT

    /// Where a source flags faults, these days have them.
    static bool isSound(Day day) { return day.date.day() != 9; }
    static double tenths(double value) { return std::round(value * 10); }
    static QString at(Day day, int hour, int minute = 0) {
        return iso(day) + 'T' + QTime(hour, minute).toString("HH:mm");
    }

    static void expectTheRecord(const Result<host::Imported>& result,
                                const std::function<bool(Day)>& counts = {}, double within = 0.01) {
        const doc::Normals record = recordOf(result);
        QNEAR(year(record, Q::Precipitation), yearOf(&StationDay::rain, counts), within);
        QNEAR(year(record, Q::High), yearOf(&StationDay::high, counts), within);
        QNEAR(year(record, Q::Mean), yearOf(middle, counts), within);
    }

    static void expectTheSite(const Result<host::Imported>& result, const std::string& name) {
        QCOMPARE(result->document->site.place, (Place{53.5, -7.25, 0}));
        QCOMPARE(result->document->site.elevation, 80.0);
        QCOMPARE(result->document->name, name);
    }

    static QString openMeteo() {
        return "latitude,longitude,elevation,timezone\n53.5,-7.25,80.0,GMT\n\n";
    }

private slots:
    void knmiWritesTenthsAndItsRhIsRain() {
        const QString places = "# STN   LON(east)  LAT(north)  ALT(m)  NAME\n"
                               "# 11:   3.000      50.000      1.00    Elders\n"
                               "# 12:   -7.250     53.500      80.00   Nor Haven\n";
        const auto days = read(
            stationTable(
                places + "# STN,YYYYMMDD,DDVEC,   FG,   TN,   TX,   RH,  RHX,   UG,   NG\n#",
                [](Day day) {
                    return "  12," + day.date.toString("yyyyMMdd") +
                           numbers({isSound(day) ? 200.0 : 0, 35, tenths(day.low), tenths(day.high),
                                    day.rain > 0 ? tenths(day.rain) : -1, 3, 81, 9},
                                   ",  ");
                }),
            {}, false);
        expectTheRecord(days);
        expectTheSite(days, "Nor Haven");
        QNEAR(year(recordOf(days), Q::Humidity), 0.81, 1e-9);
        QNEAR(year(recordOf(days), Q::Wind), 3.5, 1e-9);
        QNEAR(year(recordOf(days), Q::WindFrom), 200, 1e-6);
        QNEAR(year(recordOf(days), Q::Cloud), 1, 1e-9);

        expectTheRecord(read(stationTable("# STN,YYYYMMDD,HH,DD,T,RH,U", [](Day day) {
            return eightTimes(day, [&](int hour, double degrees) {
                return "12," + day.date.toString("yyyyMMdd") +
                       numbers({hour + 2.0, 990, tenths(degrees), hour == 4 ? tenths(day.rain) : -1,
                                81});
            });
        })));
    }

    void metEireannHasALegendAndIndicators() {
        const auto result =
            read(stationTable(
                     "Station Name: NORHAVEN\nStation Height: 80 M\nLatitude:53.500 ,Longitude: "
                     "-7.250\n\n"
                     "maxtp: -  Maximum Air  Temperature (C)\nwdsp:  -  Mean Wind Speed (knot)\n"
                     "rain:  -  Precipitation Amount "
                     "(mm)\n\ndate,ind,maxtp,ind,mintp,gmin,ind,rain,wdsp",
                     [](Day day) {
                         return day.date.toString("dd-MMM-yyyy").toLower() +
                                numbers({0, day.high, day.low < 0 ? 1.0 : 0, day.low, day.low - 3,
                                         4, day.rain, 10});
                     }),
                 {}, false);
        expectTheRecord(result);
        expectTheSite(result, "NORHAVEN");
        QCOMPARE(mapping(result), "date flag high:C flag low:C - flag precipitation:mm wind:knots");
    }

    void taiwanWritesTraditionalChineseOverEnglish() {
        expectTheRecord(
            read(stationTable("觀測時間(day),最高氣溫(℃),最高氣溫時間(LST),最低氣溫(℃),降水量(mm)\n"
                              "ObsTime,T Max,T Max Time,T Min,Precp",
                              [](Day day) {
                                  const QString trace = day.date.day() % 2 == 0 ? "T" : "-9.8";
                                  return !isSound(day) ? iso(day) + ",X,/,-99.5,&"
                                                       : iso(day) + numbers({day.high}) + ',' +
                                                             at(day, 14) + numbers({day.low}) +
                                                             (day.rain > 0 ? numbers({day.rain})
                                                                           : ',' + trace);
                              })),
            isSound);
    }

    void ghcnsFailedValuesDoNotCount() {
        const auto flagOf = [](Day day) {
            return isSound(day) ? QString() : QString("DGIKLMNORSTX").mid(day.date.month() - 1, 1);
        };
        const auto valuesOf = [](Day day) {
            return isSound(day) ? std::array{day.high, day.low, day.rain}
                                : std::array{39.0, -31.0, 310.0};
        };
        const auto wide = [&](const QString& head, const QString& flags) {
            return stationTable(head, [&](Day day) {
                QString line = iso(day);
                for (const double value : valuesOf(day)) {
                    line += numbers({value}) + flags.arg(flagOf(day));
                }
                return line;
            });
        };
        const auto result =
            read(wide("DATE,TMAX,TMAX_ATTRIBUTES,TMIN,TMIN_ATTRIBUTES,PRCP,PRCP_ATTRIBUTES",
                      ",\"H,%1,W,2400\""));
        expectTheRecord(result, isSound);
        QVERIFY(said(result).contains("“PRCP” that are flagged as faulty: 12"));
        expectTheRecord(
            read(wide(
                "Date,Tmax (C),Tmax Attributes,Tmin (C),Tmin Attributes,Prcp (mm),Prcp Attributes",
                ",\",%1,7\"")),
            isSound);
        const QString flags = ",Measurement Flag,Quality Flag,Source Flag";
        expectTheRecord(
            read(wide("DATE,TMAX" + flags + ",TMIN" + flags + ",PRCP" + flags, ",H,%1,W")),
            isSound);
        for (const char* head : {"", "ID,DATE,ELEMENT,DATA_VALUE,M_FLAG,Q_FLAG,S_FLAG,OBS_TIME"}) {
            expectTheRecord(
                read(stationTable(head,
                                  [&](Day day) {
                                      QStringList lines;
                                      for (const char* element : {"TMAX", "TMIN", "PRCP"}) {
                                          lines << QString("XX1,%1,%2,%3,,%4,E,")
                                                       .arg(day.date.toString("yyyyMMdd"), element,
                                                            QString::number(tenths(
                                                                valuesOf(day).at(lines.size()))),
                                                            flagOf(day));
                                      }
                                      return lines.join('\n');
                                  })),
                isSound);
        }
    }

    void ghcnAlsoWritesAMonthOnALine() {
        std::map<QString, QString> lines;
        for (Day day : stationDays(1)) {
            for (const auto& [element, value] :
                 {std::pair("TMAX", day.high), {"TMIN", day.low}, {"PRCP", day.rain}}) {
                lines["XXC00000001" + day.date.toString("yyyyMM") + element] +=
                    QString("%1 %2E").arg(tenths(value), 5).arg(isSound(day) ? ' ' : 'X');
            }
        }
        QString text;
        for (const auto& [start, days] : lines) {
            text += start + days + QString("-9999   ").repeated(31 - days.size() / 8) + '\n';
        }
        expectTheRecord(read(text.toUtf8()), isSound);
    }

    void snowIsAddedToRainButNotToATotal() {
        const auto snowy = [&](const QString& head, double cmOfAMm, double total) {
            return read(stationTable(head, [=](Day day) {
                const double snow = day.low < 0 ? day.rain : 0;
                return iso(day) +
                       numbers({day.high, day.low, (day.rain - snow) * 0.75,
                                (day.rain - snow) * 0.25, snow * cmOfAMm, day.rain * total});
            }));
        };
        const QString daily =
            "time,temperature_2m_max (°C),temperature_2m_min (°C),rain_sum (mm),showers_sum (mm),";
        expectTheRecord(
            snowy(openMeteo() + daily + "snowfall_sum (cm),precipitation_hours (h)", 0.7, 0.1));
        expectTheRecord(snowy(daily + "snowfall_sum (inch),et0 (mm)", 0.7 / 2.54, 0.1));
        expectTheRecord(snowy(daily + "snowfall_sum (cm),precipitation_sum (mm)", 0.7, 1));
        expectTheRecord(
            snowy("Date,High (C),Low (C),Total Rain (mm),Showers,Total Snow (cm),Snow on Grnd (cm)",
                  1, 3));
    }

    void tablesOfHoursAndOfDaysAreJoined() {
        const auto result =
            read(stationTable(
                     openMeteo() +
                         "time,temperature_2m (°C)\n2024-05-05T10:15,30\n\n"
                         "time,temperature_2m (°C),relative_humidity_2m (%),wind_speed_10m (km/h)",
                     [](Day day) {
                         return eightTimes(day, [&](int hour, double degrees) {
                             return at(day, hour) + numbers({degrees, 64, 18});
                         });
                     }) +
                     '\n' +
                     stationTable("time,precipitation_sum (inch)",
                                  [](Day day) { return iso(day) + numbers({day.rain / 25.4}); }),
                 {}, false);
        expectTheRecord(result);
        expectTheSite(result, "Imported climate");
        QCOMPARE(mapping(result), "date temperature:C humidity:% wind:km/h date precipitation:in");
    }

    void theMetOfficeWritesMonthsInColumnsOfSpaces() {
        QString text = "Norhaven\nLocation: 1000E 2000N, Lat 53.500 Lon -7.250, 80 metres amsl\n"
                       "Up to 2 days may be missing.\n"
                       "   yyyy  mm   tmax    tmin      af    rain     sun\n"
                       "              degC    degC    days      mm   hours\n";
        for (int index = 0; index < 36; ++index) {
            const int month = index % 12 + 1;
            const QString frost = index == 4 ? "" : "3";
            const QString rain = index == 14 ? "--- "
                                             : QString::number(month * 10 + (index == 2    ? 1
                                                                             : index == 26 ? -1
                                                                                           : 0)) +
                                                   ".0*";
            text += QString("%1%2%3.0 %4.0*%5 %6%7%8\n")
                        .arg(2001 + index / 12, 7)
                        .arg(month, 4)
                        .arg(month + 8, 5)
                        .arg(month, 5)
                        .arg(frost, 7)
                        .arg(rain, 8)
                        .arg(QString("93.0#"), 8)
                        .arg(index > 30 ? "  Provisional" : "");
        }
        const auto result = read((text + "Site closed\n").toUtf8(), {}, false);
        const doc::Normals record = recordOf(result);
        expectTheSite(result, "Norhaven");
        QCOMPARE(mapping(result), "year month high:C low:C - precipitation:mm sunshine");
        QNEAR(year(record, Q::Precipitation) * 365.25, 780, 1e-9);
        QCOMPARE((*record.means[Q::Mean])[2], 7.0);
        QCOMPARE((*record.sunHours)[0], 3.0);
    }

    void visualCrossingListsTheSourcesOfOnePlace() {
        for (const char* heading : {"stations", "station"}) {
            const auto result = read(stationTable(
                QString("name,datetime,tempmax,tempmin,precip,precipprob,snow,windspeed,") +
                    heading,
                [](Day day) {
                    return "\"Nor, Haven\"," + iso(day) + metric(day) + ",100,2,31," +
                           (day.date.day() % 2 == 0 ? "\"71,XN\"" : "XN");
                }));
            expectTheRecord(result);
            QCOMPARE(mapping(result), "name date high:C low:C precipitation:mm - - - -");
        }
    }

    void japanRepeatsHeadingsOverQualitiesInShiftJis() {
        QStringEncoder shiftJis("Shift_JIS");
        if (!shiftJis.isValid()) {
            QSKIP("This Qt was built without ICU.");
        }
        const QString each = ",最高気温(℃),最高気温(℃),最低気温(℃),最低気温(℃),降水量の合計(mm),"
                             "降水量の合計(mm),降水量の合計(mm)";
        const QByteArray bytes = shiftJis(QString(stationTable(
            "時刻：2024/03/01 09:00:00\n\n" + QString(",山").repeated(7) +
                QString(",港").repeated(7) + "\n年月日" + each + each + '\n' +
                QString(",,品質情報,,品質情報,,現象なし情報,品質情報").repeated(2),
            [](Day day) {
                const double quality = !isSound(day)         ? (day.date.month() % 2 == 0 ? 4 : 2)
                                       : day.date.day() == 5 ? 5
                                                             : 8;
                return day.date.toString("yyyy/M/d") + ",9,8,1,8,1,0,8" +
                       numbers({isSound(day) ? day.high : 35, quality, day.low, quality,
                                isSound(day) ? day.rain : 90, day.rain > 0 ? 0.0 : 1, quality});
            })));
        QCOMPARE(said(read(bytes)), "?encoding");
        QCOMPARE(said(read(bytes, {{"encoding", "Shift_JIS"}})), "?station");
        const auto result = read(bytes, {{"encoding", "Shift_JIS"}, {"station", "港"}});
        expectTheRecord(result, isSound);
        QCOMPARE(result->document->name, "港");
        QVERIFY(said(read(bytes, {{"encoding", "UTF-8"}})).contains("not in the encoding"));
    }

    void noaasLocalDataMixesKindsOfReport() {
        for (const bool summed : {true, false}) {
            const auto result = read(stationTable(
                "DATE,REPORT_TYPE,HourlyDryBulbTemperature,HourlyPrecipitation,DailyPrecipitation,"
                "MonthlyMeanTemperature",
                [=](Day day) {
                    const QString inches = day.rain > 0 ? QString::number(day.rain / 25.4) : "T";
                    return at(day, 4, 20) + ",FM-16,100," + inches + ",,\n" +
                           eightTimes(day,
                                      [&](int hour, double degrees) {
                                          return at(day, hour, 51) + ",FM-15" +
                                                 numbers({degrees * 1.8 + 32}) + ',' +
                                                 (hour == 4   ? inches
                                                  : hour == 7 ? "1.50s"
                                                              : "0.00") +
                                                 ",,";
                                      }) +
                           '\n' + at(day, 23, 59) + ",SOD  ,,," +
                           (!summed        ? ""
                            : isSound(day) ? inches
                                           : "9.00s") +
                           ',';
                }));
            expectTheRecord(result);
        }
    }
};

ALMANAC_TEST(StationSourcesTest)

} // namespace almanac::testing

#include "station_sources_test.moc"
