#include "editor_ui/tests/timeline/timeline_fixture.h"
#include "runtime/sky/sky.h"

#include <QLineEdit>

namespace almanac::testing {

class TransportTest : public QObject {
    Q_OBJECT

private slots:
    void theRulerScrubsAndEscapePutsBack() {
        TimelineFixture f;
        const GameTime before = f.sheet.now();
        pressAndMove(&f.view, f.point("ruler", "2026-06-05T00:00"),
                     f.point("ruler", "2026-06-07T06:00"));
        QNEAR(f.sheet.now(), f.at("2026-06-07T06:00"), 20 * minuteMs);
        QCOMPARE(f.workspace.coordinator()->time(), f.sheet.now());
        f.key(Qt::Key_Escape);
        mouse(QTest::MouseRelease, &f.view, {300, 30});
        QCOMPARE(f.sheet.now(), before);
    }

    void aDragAcrossTheYearKeepsTheTimeOfDay() {
        TimelineFixture f(summerWorld());
        const QRect bar = f.view.lane("year")->area.toRect();
        drag(&f.view, {bar.left(), bar.center().y()}, {bar.right() + 5, bar.center().y()});
        QCOMPARE(f.nowText(), "2026-12-31T19:50");
        QVERIFY(f.sheet.scale().values.contains(static_cast<double>(f.sheet.now())));

        f.key(Qt::Key_A);
        drag(&f.view, f.point("ruler", "2026-01-10"), f.point("ruler", "2026-07-15T19:50"));
        QNEAR(f.sheet.now(), f.at("2026-07-15T19:50"), earthDayMs);
        QVERIFY(f.nowText().ends_with("T19:50"));
        QCOMPARE(f.steps(), 0);
    }

    void theWheelZoomsFromYearsToSecondsAtThePointer() {
        TimelineFixture f;
        const QPoint where = f.point("ruler", "2026-06-06T00:00");
        const GameTime under = f.sheet.timeAt(where.x());
        turnWheel(&f.view, where, 60);
        QNEAR(f.sheet.scale().values.length(), 2000, 1);
        QNEAR(f.sheet.timeAt(where.x()), under, 10);
        f.settle();
        QVERIFY(!f.view.grab().isNull());
        turnWheel(&f.view, where, -100);
        QNEAR(f.sheet.scale().values.length() / earthDayMs, 12 * 365, 1);
        f.settle();
        QVERIFY(f.sheet.survey().cells.to() >= f.sheet.scale().values.to);
    }

    void stepsKeepTheWallClockOverDaylightSaving() {
        TimelineFixture f(summerWorld());
        f.playhead.seek(f.at("2026-03-07T12:00"));
        f.clickButton("nextDay");
        QCOMPARE(f.nowText(), "2026-03-08T12:00");
        f.key(Qt::Key_Period);
        f.clickButton("nextHour");
        f.key(Qt::Key_Comma);
        f.key(Qt::Key_BracketLeft, Qt::ControlModifier);
        QCOMPARE(f.nowText(), "2026-03-07T13:00");
    }

    void playsAtAnySpeedEitherWay() {
        TimelineFixture f;
        const GameTime start = f.sheet.now();
        typeInto(f.child<QLineEdit>("speedField"), "2 h/s");
        QCOMPARE(f.playhead.speed(), 7200);
        f.key(Qt::Key_Space);
        waitFor("time to pass", [&] { return f.sheet.now() > start; });
        f.clickButton("playBackwards");
        waitFor("time to run back", [&] { return f.sheet.now() < start; });
        f.key(Qt::Key_J);
        QCOMPARE(f.playhead.speed(), -14400);
        f.key(Qt::Key_Space);
        QVERIFY(!f.playhead.playing());

        typeInto(f.child<QLineEdit>("speedField"), "fast");
        QVERIFY(f.message.contains("fast"));
        QCOMPARE(f.child<QLineEdit>("speedField")->text(), "-4 h/s");
    }

    void aLoopIsDrawnOnTheRulerAndHoldsThePlayhead() {
        TimelineFixture f;
        drag(&f.view, f.point("ruler", "2026-06-06T00:00"), f.point("ruler", "2026-06-07T00:00"),
             Qt::LeftButton, Qt::ShiftModifier);
        const editor::TimeSpan loop{f.at("2026-06-06"), f.at("2026-06-07")};
        QCOMPARE(f.playhead.loop(), loop);
        drag(&f.view, f.point("ruler", "2026-06-07T00:00"), f.point("ruler", "2026-06-06T12:00"));
        QCOMPARE(f.playhead.loop()->to, f.at("2026-06-06T12:00"));

        std::vector<GameTime> seen;
        connect(&f.playhead, &editor::Playhead::moved, [&] { seen.push_back(f.sheet.now()); });
        f.playhead.setSpeed(400'000);
        f.clickButton("play");
        waitFor("the loop to wrap", [&] { return !std::ranges::is_sorted(seen); });
        f.clickButton("play");
        QVERIFY(std::ranges::min(seen) >= loop.from &&
                std::ranges::max(seen) < f.playhead.loop()->to);
        f.clickButton("loop");
        QVERIFY(!f.playhead.loop());
    }

    void typedDates_data() {
        QTest::addColumn<QByteArray>("typed");
        QTest::addColumn<QString>("time");
        QTest::newRow("date") << QByteArray("31 Oct") << "2026-10-31T12:00";
        QTest::newRow("whole") << QByteArray("March 3, 2031 6 pm") << "2031-03-03T18:00";
        QTest::newRow("hour") << QByteArray("22:00") << "2026-06-04T22:00";
        QTest::newRow("step") << QByteArray("+3d") << "2026-06-07T12:00";
        QTest::newRow("two ways") << QByteArray("3/4/2027") << "";
        QTest::newRow("no such day") << QByteArray("30 Feb") << "";
    }

    void typedDates() {
        QFETCH(QByteArray, typed);
        QFETCH(QString, time);
        TimelineFixture f;
        f.key(Qt::Key_G, Qt::ControlModifier);
        f.type(typed);
        QCOMPARE(QString::fromStdString(f.nowText()), time.isEmpty() ? "2026-06-04T12:00" : time);
        QCOMPARE(f.message.contains(typed), time.isEmpty());
        QVERIFY(f.sheet.scale().values.contains(static_cast<double>(f.sheet.now())));
    }

    void jumpsToEachSunriseInTurn() {
        TimelineFixture f;
        f.clickButton("nextSunrise");
        const GameTime first = f.sheet.now();
        QVERIFY(f.nowText().starts_with("2026-06-05T04:"));
        QNEAR(f.workspace.survey().sample({first})[channel::SunElevation], horizonElevation, 0.01);
        f.key(Qt::Key_U);
        QNEAR(f.sheet.now() - first, earthDayMs, 2 * minuteMs);
        f.key(Qt::Key_U, Qt::ShiftModifier);
        QNEAR(f.sheet.now(), first, secondMs);
    }

    void theNextSunriseEndsThePolarNight() {
        doc::Document world = valleyWorld();
        world.site.place.latitude = 69.65;
        world.clock.start = "2026-12-21T12:00";
        TimelineFixture f(world);
        f.key(Qt::Key_U);
        QVERIFY2(f.nowText().starts_with("2027-01-1"), f.nowText().c_str());
    }

    void jumpsToStormsAndBack() {
        TimelineFixture f(summerWorld());
        const auto jump = [&](Qt::KeyboardModifiers keys) {
            const GameTime before = f.sheet.now();
            f.key(Qt::Key_N, keys);
            waitFor("the storm", [&] { return f.sheet.now() != before; });
            return f.sheet.now();
        };
        const GameTime first = jump({});
        QVERIFY2(f.strength(qPrintable(f.message.section(' ', 0, 0)), first) > 0.5,
                 qPrintable(f.message));
        QVERIFY(jump({}) > first);
        QCOMPARE(jump(Qt::ShiftModifier), first);

        f.chooseFrom("jumpButton", {"Next spell of", "hurricane"});
        waitFor("the hurricane", [&] { return f.nowText().starts_with("2026-09-19"); });
    }

    void saysWhenNoWeatherIsAStorm() {
        TimelineFixture f;
        f.clickButton("nextStorm");
        QVERIFY(f.message.contains("thunder or a gale"));
    }

    void worksOnAnInventedCalendar() {
        TimelineFixture f(templateWorld("alien"));
        typeInto(f.child<QLineEdit>("dateField"), "3 Ashfall 2 00:10");
        QCOMPARE(f.nowText(), "0002-03-03T00:10");
        f.clickButton("nextDay");
        f.clickButton("nextHour");
        QCOMPARE(f.nowText(), "0002-03-04T00:11");
        QCOMPARE(f.child<QLineEdit>("dateField")->text(), "4 Ashfall 2 00:11");
        const GameTime before = f.sheet.now();
        f.clickButton("nextSunrise");
        QVERIFY(f.sheet.now() > before && f.sheet.now() - before < 24 * minuteMs);
        f.view.setFocus();
        f.key(Qt::Key_A);
        f.settle();
        QNEAR(f.sheet.scale().values.length() / (24 * minuteMs), 28, 2);
        QVERIFY(f.sheet.survey().natural.size() > 10);
    }

    void markersTakeNotesMoveAndGo() {
        TimelineFixture f;
        const auto markers = [&] { return f.workspace.document().preview.markers; };
        f.key(Qt::Key_M);
        f.type("Fog <b>too</b> thick");
        QCOMPARE(markers(),
                 (std::vector<doc::Marker>{{"2026-06-04T12:00", "Fog <b>too</b> thick"}}));

        const QPoint hold(8, 0);
        drag(&f.view, f.point("markers", "2026-06-04T12:00") + hold,
             f.point("markers", "2026-06-06T09:00") + hold);
        QCOMPARE(markers().at(0).time, "2026-06-06T09:00");
        f.key(Qt::Key_G);
        QCOMPARE(f.nowText(), "2026-06-06T09:00");
        QCOMPARE(f.message, "Fog <b>too</b> thick");

        f.doubleClick(f.point("markers", "2026-06-06T09:00") + hold);
        f.type("Better");
        QCOMPARE(markers().at(0).note, "Better");
        f.chooseAt(f.point("markers", "2026-06-06T09:00") + hold, {"Delete marker"});
        QCOMPARE(f.bytes(), f.original);
    }
};

ALMANAC_TEST(TransportTest)

} // namespace almanac::testing

#include "transport_test.moc"
