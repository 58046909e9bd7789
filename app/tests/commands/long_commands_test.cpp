#include "app/tests/commands/program.h"
#include "testing/testing.h"

#include <QImage>
#include <QRegularExpression>

#include <pty.h>
#include <unistd.h>

#include <csignal>

namespace almanac::app::test {

class LongCommandsTest : public QObject {
    Q_OBJECT

    /// Reads a terminal until it has shown the pattern, or is closed.
    static QByteArray readUntil(int terminal, const QRegularExpression& pattern) {
        QByteArray shown;
        char letter = 0;
        while (!pattern.match(shown).hasMatch() && ::read(terminal, &letter, 1) == 1) {
            shown += letter;
        }
        return shown;
    }

private slots:
    void progressShowsOnATerminalAndCtrlCStops_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"report a.almanac --years 9000 -o out.html", "check a.almanac",
                                    "find a.almanac fog>900 --for 3000000d",
                                    "find a.almanac fog>900 --seeds --ever --tries 99999999",
                                    "diff a.almanac b.almanac --years 9000",
                                    "render a.almanac --size 32x32 --frames 9000 -o f.png"}) {
            QTest::newRow(command) << command;
        }
    }

    void progressShowsOnATerminalAndCtrlCStops() {
        QFETCH(QString, command);
        const Desk desk;
        desk.writeProject("a.almanac", "'targets': [{'id': 't', 'measure': 'highest', 'of': "
                                       "'snow_depth', 'at_most': 1, 'years': 1000}]");
        desk.writeProject("b.almanac", "'site': {'latitude': 3}");
        int terminal = -1;
        int device = -1;
        QCOMPARE(openpty(&terminal, &device, nullptr, nullptr, nullptr), 0);
        QProcess program;
        program.setWorkingDirectory(desk.path("."));
        program.setChildProcessModifier([device] { dup2(device, STDERR_FILENO); });
        program.start(ALMANAC_PROGRAM, command.split(' '));
        QVERIFY(program.waitForStarted());
        close(device);
        QVERIFY(readUntil(terminal, QRegularExpression(R"(\r[A-Z][a-z ]+: \d+%)")).endsWith('%'));
        kill(static_cast<pid_t>(program.processId()), SIGINT);
        const QByteArray rest = readUntil(terminal, QRegularExpression("\n"));
        QVERIFY(program.waitForFinished(600'000));
        close(terminal);
        QVERIFY2(rest.endsWith(" \ralmanac: stopped before it was done.\r\n"), rest);
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 130);
        QCOMPARE(program.readAllStandardOutput(), "");
        for (const QString& name : desk.files()) {
            QVERIFY2(name.endsWith(".almanac") || !QImage(desk.path(name)).isNull(),
                     qPrintable(name));
        }
    }

    void aNumberOutOfRangeFailsATargetButNoExport() {
        const Desk desk;
        desk.writeProject(
            "a.almanac",
            "'targets': [{'id': 'dry', 'of': 'humidity > 90', 'at_most': 5},"
            "{'id': 'when', 'of': 'fog > 1', 'among': 'not 25 < hour', 'at_most': 5},"
            "{'id': 'peak', 'measure': 'highest', 'of': 'cloud_cover', 'at_most': 80, 'years': 1},"
            "{'id': 'fine', 'of': 'humidity >= 100%', 'at_most': 5, 'years': 1}]");
        const Outcome checked = desk.run("almanac check a.almanac");
        QCOMPARE(checked.status, 1);
        QCOMPARE(checked.out.count("MISSED"), 3);
        QCOMPARE(checked.err, "a.almanac: error: targets[dry].of, column 12: \"humidity\" runs "
                              "from 0 to 1, so it is never 90. Did you mean 90%?\n"
                              "a.almanac: error: targets[when].among, column 5: \"hour\" runs from "
                              "0 to 24, so it is never 25. Use a number in that range.\n"
                              "a.almanac: error: targets[peak].at_most: \"cloud_cover\" runs from "
                              "0 to 1, so it is never 80. Did you mean 0.8?\n");
        QREFUSED(desk.run("almanac find a.almanac '0 < humidity < 90'"), 2, "Did you mean 90%?");
        QREFUSED(desk.run("almanac find a.almanac '22 < hour <= 4'"), 2, "the wrong way round");
        desk.writeProject(
            "b.almanac",
            "'responses': [{'id': 'sway', 'input': 'fog', 'keys': [[0, 0.1], [9, 3]]}]");
        QREFUSED(desk.run("almanac find b.almanac 'sway > 50'"), 2, "runs from 0 to 3");
        QCOMPARE(desk.run("almanac export a.almanac -o a.almpack").status, 0);
    }
};

ALMANAC_TEST(LongCommandsTest)

} // namespace almanac::app::test

#include "long_commands_test.moc"
