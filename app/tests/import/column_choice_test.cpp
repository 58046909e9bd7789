#include "app/tests/import/station_reading.h"
#include "testing/testing.h"

#include <rapidcheck.h>

namespace almanac::testing {

class ColumnChoiceTest : public QObject, StationReading {
    Q_OBJECT

    static QByteArray withFifth(const QString& heading, const std::function<double(Day)>& value) {
        return stationTable("date,tmax (°C),tmin (°C),precipitation (mm)," + heading,
                            [&](Day day) { return metricLine(day) + numbers({value(day)}); });
    }

private slots:
    void implausibleValuesAreNotUsed() {
        const std::vector<std::pair<QString, std::function<double(Day)>>> wrong{
            {"RH", &StationDay::rain},
            {"T", &StationDay::rain},
            {"temperature (°C)", [](Day day) { return middle(day) * 1.8 + 50; }},
            {"temp (°C)", [](Day day) { return day.low - 6; }},
            {"wind (m/s)", [](Day) { return 240; }},
            {"cloud (%)", [](Day) { return 1500; }}};
        for (const auto& [heading, value] : wrong) {
            const auto result = read(withFifth(heading, value));
            QCOMPARE(mapping(result), "date high:C low:C precipitation:mm -");
            QVERIFY2(said(result).contains(u'“' + heading), qPrintable(said(result)));
            QNEAR(year(recordOf(result), Q::Mean), yearOf(middle), 1e-9);
        }
        const auto chosen = read(withFifth("x", &StationDay::rain), {}, true, {{"humidity", "x"}});
        QVERIFY(!chosen->document && said(chosen).contains("not plausible"));
        QCOMPARE(chosen->columns.size(), 5U);
    }

    void nothingIsInventedWhileNumbersLieUnused() {
        const auto asked = [&](const QString& head) {
            return said(read(stationTable(head, metricLine)));
        };
        QCOMPARE(asked("date,tmax (°C),tmin (°C),RH"), "?precipitation");
        QCOMPARE(asked("date,tmax (°C),tmin (°C),precipitation (%)"), "?precipitation");
        QCOMPARE(asked("date,tmax (°C),tmin (°C),snowfall (cm)"), "?precipitation");
        QCOMPARE(asked("date,tmax (°C),alin,rain (mm)"), "?temperature");
        QCOMPARE(asked("date,tmin (°C),tmax (°C),rain (mm)"), "?temperature");
        QCOMPARE(asked(""), "?temperature?precipitation");

        const QByteArray bytes = stationTable("date,tmax (°C),tmin (°C),sade", metricLine);
        QVERIFY(read(bytes)->columns.at(3).wanted);
        QVERIFY(!recordOf(read(bytes, {{"precipitation", "none"}})).means[Q::Precipitation]);
        QVERIFY(!recordOf(read(bytes, {}, true, {{"none", "sade"}})).means[Q::Precipitation]);
    }

    void aChoiceDisplacesTheGuess() {
        const QByteArray bytes = withFifth("gauge 2", [](Day day) { return day.rain / 12.7; });
        const auto result = read(bytes, {}, true, {{"precipitation", "Gauge_2", "inches"}});
        QCOMPARE(mapping(result), "date high:C low:C - precipitation:in");
        QNEAR(year(recordOf(result), Q::Precipitation), 2 * yearOf(&StationDay::rain), 1e-4);
    }

    void rowsOfNormalsCanBeNamedToo() {
        const QByteArray bytes =
            printedNormals().replace("Average precipitation mm", "Sademäärä mm");
        QCOMPARE(said(read(bytes)), "?precipitation");
        const auto result = read(bytes, {}, true, {{"precipitation", "Sademäärä mm"}});
        QCOMPARE((*recordOf(result).means[Q::Precipitation])[0], 2.0);
    }

    void aLogOfWetDaysAloneIsAskedAbout() {
        const QByteArray bytes = stationTable("date,temp (°C),rain (mm)", [](Day day) {
            return iso(day) + numbers({day.high}) + (day.rain > 0 ? numbers({day.rain}) : ",");
        });
        QCOMPARE(said(read(bytes)), "?blanks");
        QNEAR(year(recordOf(read(bytes, {{"blanks", "dry"}})), Q::Precipitation),
              yearOf(&StationDay::rain), 1e-9);
    }

    void runsOfNinesAreGaps() {
        const auto isMeasured = [](Day day) { return day.date.day() % 4 != 0; };
        for (const char* code : {"999", "99.9", "-99", "-9.9"}) {
            const QByteArray bytes =
                stationTable("date,tmax (°C),tmin (°C),rain (mm)", [&](Day day) {
                    return isMeasured(day) ? metricLine(day)
                                           : iso(day) + numbers({day.high, day.low}) + ',' + code;
                });
            QNEAR(year(recordOf(read(bytes)), Q::Precipitation),
                  yearOf(&StationDay::rain, isMeasured), 1e-9);
        }
    }

    void anEncodingIsAskedOnlyWhereHeadingsNeedIt() {
        const auto latin = [](const QString& head) {
            return QString(stationTable(head, metricLine)).toLatin1();
        };
        QVERIFY(read(latin("Météo\ndate,tmax (°C),tmin °C,rain (mm)"))->document);
        const QByteArray needed = latin("date,tmax (°C),tmin (°C),Précipitations");
        QCOMPARE(said(read(needed)), "?encoding");
        QCOMPARE(mapping(read(needed, {{"encoding", "ISO-8859-1"}})),
                 "date high:C low:C precipitation:mm");
        QVERIFY(read(needed, {}, true, {{"precipitation", "#4", "mm"}})->document);
    }

    void namedColumnsGiveTheRecordInAnyOrder() {
        int round = 0;
        QVERIFY(rc::check([&] {
            RC_SUCCEED_IF(++round > 10);
            std::array order{0, 1, 2, 3};
            for (int turns = *rc::gen::resize(100, rc::gen::inRange(0, 24)); turns > 0; --turns) {
                std::ranges::next_permutation(order);
            }
            const QString between = *rc::gen::element<const char*>(",", ";", "\t", " ", "   ");
            const auto shuffled = [&](const QString& line) {
                QStringList cells;
                for (const int index : order) {
                    cells << line.section(',', index, index);
                }
                return cells.join(between);
            };
            const doc::Normals record =
                recordOf(read(stationTable(shuffled("kun,ylin,alin,sade"),
                                           [&](Day day) { return shuffled(metricLine(day)); }),
                              {}, true,
                              {{"date", "kun"},
                               {"high", "ylin", "C"},
                               {"low", "alin", "C"},
                               {"precipitation", "sade", "mm"}}));
            RC_ASSERT(std::abs(year(record, Q::Precipitation) - yearOf(&StationDay::rain)) < 1e-9);
            RC_ASSERT(std::abs(year(record, Q::Low) - yearOf(&StationDay::low)) < 1e-9);
        }));
    }
};

ALMANAC_TEST(ColumnChoiceTest)

} // namespace almanac::testing

#include "column_choice_test.moc"
