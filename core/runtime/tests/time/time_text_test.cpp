#include "runtime/tests/worlds.h"
#include "testing/testing.h"

#include <rapidcheck.h>

using namespace almanac;
using namespace almanac::worlds;

class TimeTextTest : public QObject {
    Q_OBJECT

    template <class T>
    static bool refuses(const Result<T>& result, const char* text, const char* cause) {
        if (result) {
            return false;
        }
        const Problem& problem = result.problems().front();
        return problem.cause.text().find(text) != std::string::npos &&
               problem.cause.text().find(cause) != std::string::npos && !problem.remedy.empty();
    }

private slots:
    void readsWhatPeopleType() {
        constexpr GameTime expected = 1'793'484'000'000; // 2026-10-31T22:00Z
        for (const char* text :
             {"2026-10-31T18:00", "2026-10-31 18:00:00", " 2026-10-31t18:00:00.000\r\n",
              "2026-10-31T22:00z", "2026-10-31 22:00 UTC", "2026-11-01T03:30+0530",
              "2026-11-1 3:30 +05:30", "2026-10-31T17:00-05", "2026/10/31 18:00",
              "20261031T220000Z", "2026-10-31T18", "2026-10-31 6:00 PM", "2026.10.31 6pm",
              "2026-10-31 23:00 GMT+1", "2026-10-31T17:00−05:00", "+2026-10-31T24:00+02:00"}) {
            const Result<GameTime> time = parseTime(earth(), montreal(), text);
            QVERIFY2(time && *time == expected, text);
        }
        QCOMPARE(*parseTime(earth(), montreal(), "2026-10-31"), expected - 18 * hourMs);
        QCOMPARE(utc("2026-10-31 12:05 am"), expected - 22 * hourMs + 5 * minuteMs);
        QCOMPARE(utc("2026-10-31T22:00:00,25Z"), expected + 250);
    }

    void refusesWithACauseAndARemedy() {
        for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"", "a year, a month and a day"},
                 {"tomorrow", "a year, a month and a day"},
                 {"2026-10", "a year, a month and a day"},
                 {"10/11/2026", "order"},
                 {"26-10-31", "order"},
                 {"2026-31-10", "month 31"},
                 {"2026-02-29", "day 29 of February"},
                 {"2026-10-31T25:00", "end of the day"},
                 {"2026-10-31T18:60", "59"},
                 {"2026-10-31T18:5", "hours:minutes"},
                 {"2026-10-31T", "hours:minutes"},
                 {"2026-10-31 18.30", "cannot be read"},
                 {"2026-10-31-18:00", "cannot be read"},
                 {"2026-10-31T18:00 EST", "cannot be read"},
                 {"2026-10-31T18:00 05:00", "cannot be read"},
                 {"2026-10-31T18:00pm", "am or pm"},
                 {"2026-10-31T18:00+99:00", "offset"},
                 {"300000-01-01", "range"},
                 {"900000000-01-01", "range"},
                 {"99999999999999999999999-01-01", "range"}}) {
            QVERIFY2(refuses(parseTime(earth(), {}, text), text, cause), text);
        }
        QVERIFY(refuses(parseDate(earth(), "2026-10-31T18:00"), "2026", "cannot be read"));
        QVERIFY(
            parseTime(earth(), {}, std::string(1'000'000, '9')).problems()[0].cause.text().size() <
            200);
    }

    void inventedCalendarsUseTheirOwnMonthsAndDays() {
        const Calendar quick(quickPlanet());
        const Calendar slow(slowPlanet());
        QCOMPARE(utc("0002-01-01T00:12", quick), 28 * quick.dayMs() + 12 * minuteMs);
        QCOMPARE(utc("2-1-1", quick), 28 * quick.dayMs());
        QVERIFY(refuses(parseTime(quick, {}, "0001-01-01T12:00"), "12:00", "end of the day"));
        QVERIFY(refuses(parseTime(quick, {}, "0001-02-08"), "02-08", "day 8 of Blaze"));
        QVERIFY(refuses(parseTime(slow, {}, "900000000-01-01"), "900000000", "range"));
        QCOMPARE(formatTime(slow, {.utcOffsetHours = -40.25}, 150 * slow.dayMs() + 1500),
                 "0001-01-150T59:45:01.500-40:15");
        QCOMPARE(formatDate({-12, 3, 4}), "-0012-03-04");
    }

    void whatIsWrittenReadsBack() {
        QVERIFY(rc::check([] {
            const Calendar calendar =
                *rc::gen::element(0, 1) == 0
                    ? earth()
                    : Calendar(*rc::gen::element(0, 1) == 0 ? quickPlanet() : slowPlanet());
            Place place = calendar.planet() ? Place{} : sydney();
            place.utcOffsetHours =
                *rc::gen::inRange(-1000, 1000) * 1e-3 * calendar.dayMs() / hourMs;
            const GameTime time = *rc::gen::arbitrary<GameTime>() % maxGameTime;
            RC_ASSERT(*parseTime(calendar, {}, formatTime(calendar, {}, time)) == time);
            RC_ASSERT(*parseTime(calendar, place, formatTime(calendar, place, time)) == time);
        }));
    }

    void anyTextIsReadOrRefused() {
        QVERIFY(rc::check([] {
            std::string text = "2026-10-31T18:00:00.5-05:00";
            text.insert(
                *rc::gen::inRange<std::size_t>(0, text.size()),
                *rc::gen::container<std::string>(rc::gen::elementOf(std::string("0919-:+TZ. "))));
            const Result<GameTime> time = parseTime(earth(), montreal(), text);
            RC_ASSERT((time ? std::abs(*time) <= maxGameTime : !time.problems()[0].remedy.empty()));
        }));
    }

    void durations() {
        for (const char* text :
             {"5400s", "90m", "1.5h", "1.5 H", "1h30m", "1 hour 30 min", "0.0625d"}) {
            const Result<GameTime> duration = parseDuration(earth(), text);
            QVERIFY2(duration && *duration == 90 * minuteMs, text);
        }
        QCOMPARE(*parseDuration(Calendar(quickPlanet()), "1d"), 24 * minuteMs);
        for (const auto& [text, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"10", "no unit"},
                 {"-1h", "negative"},
                 {"1M", "months"},
                 {"1,5h", "not a duration"},
                 {"", "not a duration"},
                 {"1y", "not a duration"},
                 {"0.0001s", "shorter"},
                 {"99999999999999999999d", "longer"}}) {
            QVERIFY2(refuses(parseDuration(earth(), text), text, cause), text);
        }
    }
};

ALMANAC_TEST(TimeTextTest)
#include "time_text_test.moc"
