#include "app/tests/films/film_probe.h"
#include "testing/input.h"
#include "testing/testing.h"

#include <csignal>

namespace almanac::app::test {

class FilmCommandTest : public QObject {
    Q_OBJECT

    static void writeWorld(const Desk& desk) {
        desk.writeProject("a", "'site': {'latitude': 45}, 'clock': {'start': '2026-06-21T12:00'}, "
                               "'weathers': [{'id': 'rain', 'effects': {'precipitation': {'set': "
                               "20}}}], 'regions': [{'id': 'all'}]");
    }

    static QString film(const Desk& desk, const QString& options) {
        const Outcome made = desk.run("almanac render a " + options, true);
        return made.status == 0 ? made.err : "failed: " + made.err;
    }

private slots:
    void aFilmHasTheFramesOfASequence() {
        const Desk desk;
        writeWorld(desk);
        const QString day = "--size 96x48 --lapse day --frames 2 --caption -o ";
        QCOMPARE(film(desk, day + "day.png"), "");
        QCOMPARE(film(desk, day + "day.WEBM"), "");
        const ProbedFilm made(desk.path("day.WEBM"));
        QVERIFY(made.audio.isEmpty());
        const QList<QImage> frames = made.frames();
        QCOMPARE(frames.size(), 2);
        QNEAR(unlikeness(frames[0], QImage(desk.path("day_0000.png"))), 0, 5);
        QNEAR(unlikeness(frames[1], QImage(desk.path("day_0001.png"))), 0, 5);
        QVERIFY(meanGray(frames[0]) > meanGray(frames[1]) + 20);

        QCOMPARE(film(desk, "--size 96x48 -o bare.png"), "");
        const QImage bare(desk.path("bare.png"));
        const QImage captioned(desk.path("day_0000.png"));
        QCOMPARE(captioned.copy(0, 0, 96, 8), bare.copy(0, 0, 96, 8));
        QVERIFY(unlikeness(captioned.copy(0, 30, 96, 18), bare.copy(0, 30, 96, 18)) > 15);
    }

    void aRangeAtTheUsualPaceHasItsSoundAndAnyNameWillDo() {
        const Desk desk;
        writeWorld(desk);
        const QString name = "-y pipe:雨 100%d $(x).mp4";
        QVERIFY(film(desk, "--size 33x17 --weather rain --to 2026-06-21T12:01 --fps 3 '--output=" +
                               name + "'")
                    .contains("warning: --size: Players need even sides, so the film is 34x18."));
        QCOMPARE(entriesOf(desk), QStringList({name, "a"}));
        const ProbedFilm made(desk.path(name));
        QCOMPARE(made.size(), QSize(34, 18));
        QCOMPARE(made.frameCount(), 3);
        QNEAR(secondsOfSound(made.sound()), 1, 0.03);
        QVERIFY(onsetOf(made.sound(), 1000) < 0.5);

        QCOMPARE(film(desk, "--size 16x16 --frames 1 --no-sound '--output=" + name + "'"), "");
        QVERIFY(ProbedFilm(desk.path(name)).audio.isEmpty());
    }

    void aYearDissolvesThroughTheSeasonsWithNoNight() {
        const Desk desk;
        desk.writeProject("a", "'site': {'latitude': 45}, 'clock': {'start': '2026-06-21T12:00'}, "
                               "'regions': [{'id': 'all', 'climate': {'cloud_cover': 0}}]");
        QCOMPARE(film(desk, "--size 32x32 --lapse year --frames 111 -o year.gif"), "");
        const QList<QImage> frames = ProbedFilm(desk.path("year.gif")).frames();
        QCOMPARE(frames.size(), 111);
        const double seasons = unlikeness(frames[0], frames[60]);
        QVERIFY(seasons > 5);
        for (qsizetype at = 1; at < frames.size(); ++at) {
            QNEAR(meanGray(frames[at]), meanGray(frames[at - 1]), 4);
            QVERIFY(meanGray(frames[at]) > meanGray(frames[0]) / 2);
        }
    }

    void aStoppedFilmLeavesNothingBehind_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl+C") << SIGINT;
        QTest::newRow("kill") << SIGTERM;
    }

    void aStoppedFilmLeavesNothingBehind() {
        QFETCH(int, signal);
        const Desk desk;
        writeWorld(desk);
        desk.write("old.mp4", "old");
        QProcess program;
        program.setWorkingDirectory(desk.path("."));
        program.start(
            ALMANAC_PROGRAM,
            QString("render a --size 32x32 --frames 90000 -o old.mp4 --force").split(' '));
        testing::waitFor("the first frame", [&] {
            return QFileInfo(desk.path(entriesOf(desk).front() + "/sound.raw")).size() > 0;
        });
        kill(static_cast<pid_t>(program.processId()), signal);
        QVERIFY(program.waitForFinished(600'000));
        QCOMPARE(program.readAllStandardError(), "almanac: stopped before it was done.\n");
        QCOMPARE(program.exitCode(), 130);
        QCOMPARE(entriesOf(desk), QStringList({"a", "old.mp4"}));
        QCOMPARE(desk.read("old.mp4"), "old");
    }

    void whatCannotBeFilmedIsRefusedAndLeavesNothing() {
        const Desk desk;
        writeWorld(desk);
        desk.write("theirs.mp4", "a holiday");
        const auto run = [&](const QString& options) {
            return desk.run("almanac render a " + options);
        };
        QREFUSED(run("-o b.mp4"), 2, "--frames, --to or --lapse");
        QREFUSED(run("-o b.png --fps 3"), 2, "needs a length");
        QREFUSED(run("-o b.mp4 --sheet hours"), 2, "as PNG");
        QREFUSED(run("-o b.avi --frames 3"), 2, "another format's ending");
        QREFUSED(run("-o b.mp4 --frames 100001"), 2, "100000");
        QREFUSED(run("-o b.png --frames 10001"), 2, "at most 10000");
        QREFUSED(run("-o b.mp4 --to 2027-01-01"), 2, "over 100000 frames");
        QREFUSED(run("-o b.mp4 --to 2026-01-01"), 2, "not after the first frame");
        QREFUSED(run("-o b.mp4 --to 9000-01-01 --frames 1"), 2, "Too much time");
        QREFUSED(run("-o b.mp4 --lapse day --step 1h --frames 3"), 2, "excludes");
        QREFUSED(run("-o b.mp4 --frames 3 --size 5000x100"), 2, "4096");
        QREFUSED(run("-o b.gif --frames 3 --fps 60"), 2, "over 50 frames");
        QREFUSED(run("-o theirs.mp4 --frames 3"), 1, "--force");

        const QString bare = "PATH=/nowhere " ALMANAC_PROGRAM " render a --frames 90000 -o b.gif";
        for (const char* way : {"winget install", "brew install", "apt install"}) {
            QREFUSED(desk.run(bare, true), 1, way);
        }
        desk.writeProject("b", "'preview': {'level': 'lost.glb'}");
        QREFUSED(desk.run("almanac render b --frames 2 -o b.gif", true), 1, "lost.glb");
        QCOMPARE(entriesOf(desk), QStringList({"a", "b", "theirs.mp4"}));
        QCOMPARE(desk.read("theirs.mp4"), "a holiday");
    }
};

ALMANAC_TEST(FilmCommandTest)

} // namespace almanac::app::test

#include "film_command_test.moc"
