#include "runtime/tests/worlds.h"
#include "testing/testing.h"

#include <QDate>

using namespace almanac;
using namespace almanac::worlds;

class CalendarTest : public QObject {
    Q_OBJECT

private slots:
    void gregorianDatesMatchQt() {
        const QDate epoch(1970, 1, 1);
        for (std::int64_t day = -700'000; day < 104'000'000; day += day < 200'000 ? 37 : 99'991) {
            const QDate expected = epoch.addDays(day);
            const Date date{expected.year(), expected.month(), expected.day()};
            QVERIFY(earth().date(day) == date);
            QCOMPARE(earth().dayNumber(date), day);
            QCOMPARE(earth().weekday(day), expected.dayOfWeek() % 7);
            QCOMPARE(earth().span(day).dayOfYear, expected.dayOfYear() - 1);
            QCOMPARE(earth().span(day).daysInYear, expected.daysInYear());
            QCOMPARE(earth().daysInMonth(date.year, date.month), expected.daysInMonth());
        }
    }

    void everyDayHasOneDate() {
        for (const Calendar& calendar :
             {earth(), Calendar(quickPlanet()), Calendar(slowPlanet())}) {
            const std::int64_t last = maxGameTime / calendar.dayMs();
            for (std::int64_t day = -last; day <= last; day += last / 997) {
                QVERIFY(calendar.exists(calendar.date(day)));
                QCOMPARE(calendar.dayNumber(calendar.date(day)), day);
            }
        }
    }

    void leapDaysShareTheCommonDay() {
        double reached = 0;
        const std::int64_t first = earth().dayNumber({2024, 1, 1});
        for (std::int64_t day = first; day < first + 366; ++day) {
            QCOMPARE(earth().span(day).commonStart, reached);
            reached += earth().span(day).commonLength;
        }
        QCOMPARE(reached, 365);
        QCOMPARE(earth().span(earth().dayNumber({2024, 7, 15})).commonStart, 195);
        QCOMPARE(earth().span(earth().dayNumber({2025, 7, 15})).commonStart, 195);
        QVERIFY(earth().exists({2000, 2, 29}) && !earth().exists({2100, 2, 29}));
    }

    void anInventedYearStartsOnAMonday() {
        const Calendar calendar(quickPlanet());
        QCOMPARE(calendar.dayMs(), 24 * minuteMs);
        QVERIFY(calendar.date(0) == (Date{1, 1, 1}) && calendar.date(-1) == (Date{0, 4, 7}));
        QVERIFY(calendar.date(36) == (Date{2, 2, 2}));
        QCOMPARE(calendar.weekday(0), 1);
        QVERIFY(calendar.monthName(2) == "Blaze" && !calendar.exists({1, 2, 8}));
    }

    void seasonsFollowTheHemisphere() {
        QVERIFY(earth().seasons(45)[1] == (Season{"Summer", 171}));
        QVERIFY(earth().seasons(-45)[1] == (Season{"Winter", 171}));
        const std::vector<Season> weeks{
            {"Spring", 0}, {"Summer", 7}, {"Autumn", 14}, {"Winter", 21}};
        QVERIFY(Calendar(quickPlanet()).seasons(45) == weeks);

        Planet named = quickPlanet();
        named.seasons = {{"Wet", 3}, {"Dry", 20}};
        QVERIFY(Calendar(named).seasons(-45) == named.seasons);
    }

    void daylightSavingChangesOnTime_data() {
        QTest::addColumn<bool>("south");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](bool south, const char* before, const char* after) {
            QTest::newRow(after) << south << QByteArray(before) << QByteArray(after);
        };
        row(false, "2026-03-08T01:59:59-05:00", "2026-03-08T03:00:00-04:00");
        row(false, "2026-11-01T01:59:59-04:00", "2026-11-01T01:00:00-05:00");
        row(false, "2027-03-14T01:59:59-05:00", "2027-03-14T03:00:00-04:00");
        row(true, "2026-04-05T02:59:59+11:00", "2026-04-05T02:00:00+10:00");
        row(true, "2026-10-04T01:59:59+10:00", "2026-10-04T03:00:00+11:00");
        row(true, "2026-12-31T23:59:59+11:00", "2027-01-01T00:00:00+11:00");
    }

    void daylightSavingChangesOnTime() {
        QFETCH(bool, south);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const Place place = south ? sydney() : montreal();
        const GameTime change = utc(after.data());
        QCOMPARE(formatTime(earth(), place, change - secondMs), before.toStdString());
        QCOMPARE(formatTime(earth(), place, change), after.toStdString());
    }

    void theMissingAndTheDoubledHour() {
        const GameTime halfPastTwo = 150 * minuteMs;
        QCOMPARE(fromWall(earth(), montreal(), {{2026, 3, 8}, halfPastTwo}),
                 utc("2026-03-08T03:30-04:00"));
        QCOMPARE(fromWall(earth(), montreal(), {{2026, 11, 1}, 90 * minuteMs}),
                 utc("2026-11-01T01:30-04:00"));
        QCOMPARE(fromWall(earth(), sydney(), {{2026, 10, 4}, halfPastTwo}),
                 utc("2026-10-04T03:30+11:00"));
        QCOMPARE(fromWall(earth(), sydney(), {{2026, 4, 5}, halfPastTwo}),
                 utc("2026-04-05T02:30+11:00"));
    }

    void lastWeekdaysAndFixedDates() {
        const Place place{.utcOffsetHours = 3.5,
                          .daylightSaving = DaylightSaving{
                              {.month = 3, .week = -1}, {.month = 12, .day = 31, .hour = 24}, 0.5}};
        const auto offsetAt = [&](const char* text) {
            return wallOffsetMs(earth(), place, utc(text));
        };
        QCOMPARE(offsetAt("2026-03-29T01:59+03:30"), 210 * minuteMs);
        QCOMPARE(offsetAt("2026-03-29T02:00+03:30"), 240 * minuteMs);
        QCOMPARE(offsetAt("2026-12-31T23:59+04:00"), 240 * minuteMs);
        QCOMPARE(offsetAt("2027-01-01T00:00+04:00"), 210 * minuteMs);
        QCOMPARE(standardOffsetMs(place), 210 * minuteMs);
    }

    void aShortMonthChangesOnItsLastSuchDay() {
        const Calendar calendar(quickPlanet());
        const Place place{.daylightSaving = DaylightSaving{{.month = 1, .week = 3, .hour = 0},
                                                           {.month = 3, .day = 20, .hour = 0.1},
                                                           0.05}};
        const GameTime day = calendar.dayMs();
        QCOMPARE(wallOffsetMs(calendar, place, 6 * day - 1), 0);
        QCOMPARE(wallOffsetMs(calendar, place, 6 * day), 3 * minuteMs);
        QCOMPARE(wallOffsetMs(calendar, place, 20 * day + 3 * minuteMs - 1), 3 * minuteMs);
        QCOMPARE(wallOffsetMs(calendar, place, 20 * day + 3 * minuteMs), 0);
    }
};

ALMANAC_TEST(CalendarTest)
#include "calendar_test.moc"
