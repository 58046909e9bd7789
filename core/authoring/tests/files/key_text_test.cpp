#include "authoring/json/key_text.h"
#include "authoring/tests/projects.h"
#include "authoring/text/text.h"
#include "testing/testing.h"

#include <rapidcheck.h>

using namespace almanac;
using namespace almanac::doc::test;

class KeyTextTest : public QObject {
    Q_OBJECT

private slots:
    void yearPositions() {
        const Calendar earth;
        for (const auto& [text, days] : {std::pair("01-01", 0.0),
                                         {"01-15", 14},
                                         {"12-31T18:00", 364.75},
                                         {"02-29", 58.5},
                                         {"03-01", 59},
                                         {"+400d", 400}}) {
            QCOMPARE(must(doc::parseYearPosition(earth, text)), days);
            QCOMPARE(doc::formatYearPosition(earth, days), text);
        }
        QCOMPARE(must(doc::parseYearPosition(earth, "1-5 6:00")), 4.25);
        for (const char* text :
             {"", "15-01", "04-31", "01-00", "01-01T24:00", "2026-01-15", "01/15"}) {
            QVERIFY2(!doc::parseYearPosition(earth, text), text);
        }
    }

    void inventedMonths() {
        const Calendar calendar(Planet{.dayHours = 0.4, .months = {{"A", 7}, {"B", 40}}});
        QCOMPARE(must(doc::parseYearPosition(calendar, "02-29")), 35);
        QCOMPARE(must(doc::parseYearPosition(calendar, "02-01T00:12")), 7.5);
        QVERIFY(!doc::parseYearPosition(calendar, "01-08"));
    }

    void dayPositions() {
        for (const auto& [text, position] :
             {std::pair("15:00", doc::DayPosition{Anchor::Midnight, 54000}),
              {"00:00:10.1", {Anchor::Midnight, 10.1}},
              {"noon", {Anchor::Noon, 0}},
              {"sunrise+00:30", {Anchor::Sunrise, 1800}},
              {"sunset-01:00:05", {Anchor::Sunset, -3605}}}) {
            QCOMPARE(must(doc::parseDayPosition(text)), position);
            QCOMPARE(doc::formatDayPosition(position), text);
        }
        for (const char* text :
             {"", "15", "15:60", "3:00pm", "sunrise00:30", "sunrise+30", "dawn"}) {
            QVERIFY2(!doc::parseDayPosition(text), text);
        }
    }

    void colors() {
        QCOMPARE(must(doc::parseColor("#0aFf80")), (doc::Color{10, 255, 128}));
        QCOMPARE(doc::formatColor({10, 255, 128}), "#0aff80");
        for (const char* text : {"#fff", "0aff80", "#0aff8g", "#-aff80", "red"}) {
            QVERIFY2(!doc::parseColor(text), text);
        }
    }

    void everySecondOfTheYearIsSavedAsADate() {
        QVERIFY(rc::check([] {
            const int second = *rc::gen::resize(100, rc::gen::inRange(0, 86400));
            const double days = *rc::gen::resize(100, rc::gen::inRange(0, 365)) + second / 86400.0;
            const std::string text = doc::formatYearPosition(Calendar(), days);
            RC_ASSERT(text[2] == '-');
            RC_ASSERT(must(doc::parseYearPosition(Calendar(), text)) == days);
        }));
    }

    void numbersAreShortAndExact() {
        QCOMPARE(doc::formatNumber(0.1), "0.1");
        QCOMPARE(doc::formatNumber(100000), "100000");
        QCOMPARE(doc::formatNumber(-0.0), "0");
        QCOMPARE(doc::formatNumber(0.1 + 0.2), "0.30000000000000004");
    }

    void csvCellsStayText() {
        QCOMPARE(doc::csvCell("weather.rain"), "weather.rain");
        QCOMPARE(doc::csvCell("a,\"b\""), "\"a,\"\"b\"\"\"");
        QCOMPARE(doc::csvCell("=1+1"), "'=1+1");
    }
};

ALMANAC_TEST(KeyTextTest)
#include "key_text_test.moc"
