#include "editor_ui/tests/timeline/timeline_fixture.h"

#include "editor_ui/timeline/forecast_paste.h"

#include <rapidcheck.h>

namespace almanac::testing {

namespace {

/// 4 June 2026, the valley's first day, is a Thursday.
constexpr auto cleanForecast = "Hour\t2026-06-04\t2026-06-05\n"
                               "00:00\tclear\train\n"
                               "06:00\tmist\train + thunder\n"
                               "12:00\tclear\theavy_snow\n"
                               "18:00\train\tclear\n";

QString forecastWith(const QStringList& days, const QStringList& hours) {
    return QString(cleanForecast)
        .replace("2026-06-04", days[0])
        .replace("2026-06-05", days[1])
        .replace("\n00:00\t", '\n' + hours[0] + '\t')
        .replace("\n06:00\t", '\n' + hours[1] + '\t')
        .replace("\n12:00\t", '\n' + hours[2] + '\t')
        .replace("\n18:00\t", '\n' + hours[3] + '\t');
}

QString forecastDays(const QStringList& days) {
    return forecastWith(days, {"00:00", "06:00", "12:00", "18:00"});
}

QString forecastHours(const QStringList& hours) { return forecastWith({"4 Jun", "5 Jun"}, hours); }

} // namespace

class ForecastPasteTest : public QObject {
    Q_OBJECT

private slots:
    void theWeatherIsAsPasted() {
        TimelineFixture f;
        f.paste(cleanForecast);
        QCOMPARE(f.message, "Pasted the weather, from 4 Jun 2026 00:00 to 6 Jun 2026 00:00.");
        const std::vector<std::vector<double>> expected{{0, 0, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 0},
                                                        {1, 0, 0, 0}, {1, 0, 0, 0}, {1, 0, 0, 1},
                                                        {0, 1, 0, 0}, {0, 0, 0, 0}};
        for (GameTime time = f.at("2026-06-04T03:00"); const auto& weathers : expected) {
            QCOMPARE(f.workspace.survey().sample({time}).weathers, weathers);
            time += 6 * hourMs;
        }
        QCOMPARE(f.timeline("forecast").clips.size(), 5);
        QCOMPARE(f.steps(), 1);
    }

    void asPeopleTypeIt_data() {
        QTest::addColumn<QString>("text");
        const QString clean = cleanForecast;
        const auto row = [](const char* name, const QString& text) { QTest::newRow(name) << text; };
        row("windows", u'\uFEFF' + QString(clean).replace("\n", "\r\n"));
        row("commas", QString(clean).replace('\t', ','));
        row("semicolons", QString(clean).replace('\t', "; "));
        row("title and gaps", "Act two, weather\n\n" + QString(clean).replace("\n", "\t\t\n\n"));
        row("no corner", QString(clean).remove("Hour\t"));
        row("empty corner", QString(clean).remove("Hour"));
        row("notes", QString(clean)
                         .replace("06-05\n", "06-05\tNotes\n")
                         .replace("thunder\n", "thunder\tboss\n"));
        row("spellings", QString(clean)
                             .replace("heavy_snow", " Heavy Snow")
                             .replace("clear", "Sunny")
                             .replace("rain + thunder", "\"Rain, thunder\"")
                             .replace("mist", "misty"));
        row("ditto", QString(clean).replace("clear\train\n", "clear\tsame\n"));
        row("weekdays", forecastDays({"Thu", "Friday"}));
        row("weekday and date", forecastDays({"Thu 4 Jun", "Friday, June 5, 2026"}));
        row("counted", forecastDays({"Day 1", "Day 2"}));
        row("numbered", forecastDays({"1", "2"}));
        row("month in the title", "June 2026\n" + forecastDays({"4", "5"}));
        row("month first", forecastDays({"6/4/26", "6/5/26"}));
        row("day first", forecastDays({"04/06/2026", "05/06/2026"}));
        row("excel", forecastDays({"4-Jun", "5-Jun"}));
        row("today", forecastDays({"Today", "Tomorrow"}));
        row("bare hours", forecastHours({"0", "6", "12", "18"}));
        row("twelve hours", forecastHours({"12:00:00 AM", "6am", "Noon", "6 p.m."}));
        row("military", forecastHours({"0000", "0600", "1200", "1800"}));
        row("ranges", forecastHours({"0-6", "06:00 – 11:59", "12-6pm", "18 to 24"}));
        row("quarters", forecastHours({"Night", "Morning", "Afternoon", "Evening"}));
        row("days down", "\t0\t6\t12\t18\nThu\tclear\tmist\tclear\train\nFri\train\train and "
                         "thunder\theavy snow\tclear");
        row("no days", clean.section('\n', 1));
        row("list", "Date,Time,Weather\n4 Jun,0:00,clear\n,6:00,mist\n,12:00,clear\n,18:00,rain\n"
                    "5 Jun,6:00,rain+thunder\n5 Jun,12:00,heavy_snow\n5 Jun,18:00,clear");
        row("fenced", "```\n" + clean + "```\n");
        row("list turned",
            "Weather,Time,Day\nclear,0:00,4 Jun\nmist,6:00,\nclear,12:00,\nrain,18:00,\n"
            "rain+thunder,6:00,5 Jun\nheavy_snow,12:00,\nclear,18:00,");
        row("moments", "2026-06-04 00:00\tclear\n2026-06-04 06:00\tmist\n2026-06-04 12:00\tclear\n"
                       "2026-06-04 18:00\train\n2026-06-05 06:00\train & thunder\n"
                       "2026-06-05 12:00\theavy_snow\n2026-06-05 18:00\tclear");
    }

    void asPeopleTypeIt() {
        QFETCH(QString, text);
        editor::Workspace workspace(valleyWorld());
        const auto clean = editor::readForecast(workspace, cleanForecast);
        const auto typed = editor::readForecast(workspace, text);
        QVERIFY2(typed, typed ? "" : typed.problems().front().cause.text().c_str());
        QCOMPARE(typed->summary, clean->summary);
        QCOMPARE(typed->clips, clean->clips);
    }

    void whatIsUnclearIsRefused_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QString& text, const QString& cause) {
            QTest::newRow(name) << text << cause;
        };
        const QString clean = cleanForecast;
        QString fromOne = "Hour\tMon\n";
        for (int hour = 1; hour <= 24; ++hour) {
            fromOne += QString::number(hour) + "\train\n";
        }
        row("misspelt", QString(clean).replace("mist", "msit"),
            "At 4 Jun 2026 06:00: the project has no weather called “msit”");
        row("odds", QString(clean).replace("mist", "rain 40%"), "“rain 40%”");
        row("one layer", QString(clean).replace("mist", "rain/heavy snow"),
            "two weathers of one layer");
        row("either month", forecastDays({"3/4/2026", "5/6/2026"}),
            "either number could be the month");
        row("which month", forecastDays({"14", "15"}), "“14” is not a day");
        row("no such day", forecastDays({"30 Jun", "31 Jun"}), "“31 Jun” is not a day");
        row("day twice", forecastDays({"4 Jun", "4 Jun"}), "does not come after");
        row("no am or pm", forecastHours({"9", "12", "3", "6"}), "“3” is out of order");
        row("not an hour", forecastHours({"0:00", "6:00", "lunch", "18:00"}),
            "“lunch” is not a time");
        row("hours from one", fromOne, "when each begins or when it ends");
        row("either way", "\t1\t2\n1\train\tmist\n2\tmist\train", "rows or the columns");
        row("days or hours", "\t1\t2\n14\train\tmist\n15\tmist\train", "rows or the columns");
        row("no headings", "rain\tmist\nmist\train", "no headings");
        row("unnamed numbers", "\tMon\n06:00\t12\n12:00\t18", "not what of");
        row("other kind", "Temp (mph)\tMon\n06:00\t50\n12:00\t68", "is no unit of");
        row("minus behind", "Temp\tMon\n06:00\t5\n12:00\t2-", "“2-” is not a number");
        row("failed formula", "Act two\nTemp\tMon\n06:00\t#DIV/0!\n12:00\t2",
            "“#DIV/0!” is not a number");
        row("unit in the title", "All in °F\nTemp\tMon\n06:00\t50\n12:00\t68", "not what of");
        row("out of range", "Humidity\tMon\n06:00\t80\n12:00\t60", "“80” is not between 0 and 1");
        row("prose", "It rains.", "A forecast is a table");
        row("nothing", "", "no table");
        row("huge", QString("rain\t").repeated(300'000), "too large");
    }

    void whatIsUnclearIsRefused() {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        editor::Workspace workspace(valleyWorld());
        const auto forecast = editor::readForecast(workspace, text);
        QVERIFY(!forecast);
        const QString said = QString::fromStdString(forecast.problems().front().cause.text());
        QVERIFY2(said.contains(cause), qPrintable(said));
    }

    void numbersMayBeInAnyUnitOfTheirKind() {
        editor::Workspace workspace(valleyWorld());
        const auto metric = editor::readForecast(workspace, "Temp\tMon\n06:00\t10\n12:00\t20");
        const auto other = editor::readForecast(workspace, "Temp (°F)\tMon\n06:00\t50\n12:00\t68");
        QVERIFY(metric && other);
        QCOMPARE(other->clips, metric->clips);
    }

    void aRefusalChangesNothing() {
        TimelineFixture f;
        f.paste(QString(cleanForecast).replace("mist", "msit"));
        QVERIFY2(f.message.startsWith("Nothing was pasted.") && f.message.contains("mist"),
                 qPrintable(f.message));
        QCOMPARE(f.bytes(), f.original);
    }

    void emptyCellsAreLeftToNatureAndNightsRunOn() {
        TimelineFixture f;
        const auto natural =
            f.workspace.survey().forecast({}, f.at("2027-01-01T07:00"), f.at("2027-01-01T17:00"));
        f.paste("\t31 Dec\t1 Jan\n6\t\t\n18\tclear\tclear\n0\tmist\tclear");
        QVERIFY2(f.message.endsWith("to 2 Jan 2027 06:00. Empty cells, left to nature: 2."),
                 qPrintable(f.message));
        QCOMPARE(f.strength("mist", f.at("2027-01-01T03:00")), 1);
        QCOMPARE(
            f.workspace.survey().forecast({}, f.at("2027-01-01T07:00"), f.at("2027-01-01T17:00")),
            natural);
    }

    void numbersSetTheValueThatTheCornerNames() {
        TimelineFixture f;
        f.paste("Temperature (°C)\tFri\tSat\n00:00\t-2,5\t4\n12:00\t31 °C\t12°");
        f.paste("Cloud cover by hour\n\tFri\n00:00\t20%\n12:00\t85%");
        const auto reading = [&](const char* time) {
            return f.workspace.survey().sample({f.at(time)});
        };
        QNEAR(reading("2026-06-05T00:00")[channel::Temperature], -2.5, 1e-6);
        QNEAR(reading("2026-06-05T12:00")[channel::Temperature], 31, 1e-6);
        QNEAR(reading("2026-06-06T12:00")[channel::Temperature], 12, 1e-6);
        QNEAR(reading("2026-06-05T12:00")[channel::CloudCover], 0.85, 1e-6);
    }

    void takesInventedMonthsAndHours() {
        TimelineFixture f(templateWorld("alien"));
        f.paste("\t7 Blaze\t1 Ashfall\n00:00\tash storm\tclear\n00:12\tclear\tspore mist");
        QCOMPARE(f.strength("ash_storm", f.at("0001-02-07T00:06")), 1);
        QCOMPARE(f.strength("spore_mist", f.at("0001-03-01T00:18")), 1);
        f.paste("\tDay 1\n06:00\train");
        QVERIFY2(f.message.contains("“06:00” is not a time of day"), qPrintable(f.message));
    }

    void aDayOnWhichTheClocksChangeKeepsItsHours() {
        TimelineFixture f(summerWorld());
        f.paste("\t8 Mar\n1:00\train\n2:00\tshowers\n3:00\tdrizzle\n4:00\tclear");
        QCOMPARE(f.strength("rain", f.at("2026-03-08T01:30")), 1);
        QCOMPARE(f.strength("drizzle", f.at("2026-03-08T03:30")), 1);
    }

    void anyTableIsReadOrRefused() {
        editor::Workspace workspace(valleyWorld());
        QVERIFY(rc::check([&] {
            const auto cell = rc::gen::element<std::string>(
                "", "rain", "clear", "Mon", "4 Jun", "1", "2", "24", "06:00", "6-9", "same", "Temp",
                "Notes", "4 Jun 06:00", "Day 9", "night");
            QString text;
            for (int row = *rc::gen::inRange(0, 5); row > 0; --row) {
                for (int column = *rc::gen::inRange(1, 5); column > 0; --column) {
                    text += QString::fromStdString(*cell) + (column > 1 ? '\t' : '\n');
                }
            }
            const auto forecast = editor::readForecast(workspace, text);
            RC_ASSERT(
                (forecast ? !forecast->clips.empty() : !forecast.problems()[0].cause.empty()));
        }));
    }
};

ALMANAC_TEST(ForecastPasteTest)

} // namespace almanac::testing

#include "forecast_paste_test.moc"
