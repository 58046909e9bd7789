#include "app/tests/commands/program.h"
#include "testing/testing.h"

#include <QImage>
#include <QRegularExpression>

namespace almanac::app::test {

/// Almanac replaces only what it could have written.
class ReplacingTest : public QObject {
    Q_OBJECT

    static void writeWorld(const Desk& desk, const QString& name, const QByteArray& more = {}) {
        desk.writeProject(
            name,
            "'weathers': [{'id': 'rain'}], 'regions': [{'id': 'land', 'chances': {'rain': 0.2}}]" +
                more);
    }

    static void writeRecord(const Desk& desk) {
        QByteArray table = "month,temperature (°C),precipitation (mm)\n";
        for (int month = 1; month <= 12; ++month) {
            table += QLocale::c().monthName(month).toUtf8() + ",10,50\n";
        }
        desk.write("record.csv", table);
    }

private slots:
    void aProjectStaysUnlessForced_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"new blank", "import record.csv --latitude 50 --longitude 0 --years 2",
              "export a.almanac", "report a.almanac --years 1 --seeds 1",
              "render a.almanac --size 32x32", "merge a.almanac a.almanac a.almanac"}) {
            QTest::newRow(command) << command;
        }
    }

    void aProjectStaysUnlessForced() {
        QFETCH(QString, command);
        const Desk desk;
        writeWorld(desk, "a.almanac");
        writeRecord(desk);
        desk.writeProject("mine.almanac", "'name': 'Mine'");
        desk.writeProject("mine", "'name': 'Mine'");
        const QByteArray mine = desk.read("mine");
        for (const char* name : {"mine.almanac", "mine"}) {
            const QString line = "almanac " + command + " -o " + name;
            QREFUSED(desk.run(line, true), 1,
                     QRegularExpression(
                         name + QString(": error: A project by this name exists.*--force")));
            QCOMPARE(desk.read(name), mine);
            QCOMPARE(desk.run(line + " --force", true).err.count("error"), 0);
            QVERIFY(desk.read(name) != mine);
        }
    }

    void anEarlierOutputIsReplacedAndNothingElse_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("foreign");
        const auto row = [](const char* command, const char* file, const QByteArray& foreign) {
            QTest::addRow("%s, %s", command, file) << command << file << foreign;
        };
        row("export -o w.almpack", "w.almpack", "My notes\n");
        row("export -o w.almpack", "w_ids.h", "#pragma once\n#define W_VALUE_MINE \"mine\"\n");
        row("export -o w.csv", "w.csv", "time,sales\n2026-01-01T00:00:00Z,3\n");
        row("export --option columns=fog -o w.csv", "w.csv", "time,temperature\n2026-01-01,3.0\n");
        row("export -o ./w.csv", "w.csv",
            "time,temperature,humidity\n2026-01-01T00:00:00-05:00,3.5,80\n2026-01-01T01:00:00-05:"
            "00,3.1,82\n");
        row("export -o w.json", "w.json", R"({"name": "my-game", "version": "1.0"})");
        row("export --format unreal-curves -o w.csv", "w.csv", "Name,0,1,2\nDamage,10,20,30\n");
        row("export --format unreal-table -o w.csv", "w.csv", "Name,Hours,Time,Pay\n0,8,9:00,5\n");
        row("export --format unreal-table -o w.csv", "WRow.h", "struct FWRow {};\n");
        row("report --years 1 --seeds 1 -o w.html", "w.html", "<!DOCTYPE html>\n<p>Almanac</p>");
        row("report --years 1 --seeds 1 -o w.json", "w.json", "{}");
        row("report --years 1 --seeds 1 -o w.txt", "w.txt", "The climate is mild.\n");
        row("render --size 64x48 -o w.png", "w.png", "\x89PNG\r\n\x1a\n");
        row("render --size 64x48 --frames 2 -o w.png", "w_0001.png", "A drawing");
    }

    void anEarlierOutputIsReplacedAndNothingElse() {
        QFETCH(QString, command);
        QFETCH(QString, file);
        QFETCH(QByteArray, foreign);
        const Desk desk;
        writeWorld(desk, "a.almanac", ", 'values': [{'id': 'pollen'}]");
        writeWorld(desk, "b.almanac", ", 'site': {'latitude': -70}");
        desk.write(file, foreign);
        QREFUSED(desk.run("almanac " + command + " a.almanac", true), 1, "--force");
        QCOMPARE(desk.read(file), foreign);
        QCOMPARE(desk.files().size(), 3);

        QCOMPARE(desk.run("almanac " + command + " --force a.almanac", true).status, 0);
        // As git checks a text file out on Windows.
        const bool text = !file.endsWith(".png") && !file.endsWith(".almpack");
        const QByteArray first = text ? desk.read(file).replace("\n", "\r\n") : desk.read(file);
        desk.write(file, first);
        QCOMPARE(desk.run("almanac " + command + " b.almanac", true).err, "");
        QVERIFY(desk.read(file) != first);
    }

    void theFirstReleasesOutputsAreReplaced() {
        const Desk desk;
        writeWorld(desk, "a.almanac");
        const QDir kept(QFINDTESTDATA("released_outputs"));
        for (const QString& name : kept.entryList(QDir::Files)) {
            QVERIFY(QFile::copy(kept.filePath(name), desk.path(name)));
        }
        for (const char* command :
             {"export -o old.almpack", "export -o bake.csv", "export -o bake.json",
              "export --format unreal-curves -o curves.csv",
              "export --format unreal-table -o table.csv", "report --years 1 -o report.txt",
              "report --years 1 -o report.json", "report --years 1 -o report.html",
              "render --size 32x32 -o picture.png"}) {
            QCOMPARE(desk.run(QString("almanac %1 a.almanac").arg(command), true).err, "");
        }
        QCOMPARE(kept.entryList(QDir::Files).size(), 11);
        for (const QString& name : kept.entryList(QDir::Files)) {
            QVERIFY2(desk.run("cmp -s " + name + " '" + kept.filePath(name) + "'").status == 1,
                     qPrintable(name));
        }
    }

    void whatSomebodyAddedToOrPaintedIsTheirs() {
        const Desk desk;
        writeWorld(desk, "a.almanac");
        QCOMPARE(
            desk.run("almanac export a.almanac -o w.almpack && echo 'int mine;' >> w_ids.h").status,
            0);
        QREFUSED(desk.run("almanac export a.almanac -o w.almpack"), 1, "w_ids.h: error");
        QREFUSED(
            desk.run(
                "almanac export a.almanac -o w.almpack --force && echo '#define W_WEATHER_USUAL "
                "\"rain\"' >> w_ids.h && almanac export a.almanac -o w.almpack"),
            1, "w_ids.h: error");
        QImage sprite(16, 16, QImage::Format_ARGB32);
        sprite.fill(Qt::transparent);
        QVERIFY(sprite.save(desk.path("sprite.png")));
        QREFUSED(desk.run("almanac render a.almanac -o sprite.png", true), 1, "sprite.png: error");
    }

    void aStrangersProjectHarmsNothing_data() {
        QTest::addColumn<QString>("setUp");
        QTest::addColumn<QByteArray>("path");
        QTest::newRow("a path out of its folder") << "true" << QByteArray("../victim.csv");
        QTest::newRow("an empty file") << "true" << QByteArray("../empty.csv");
        QTest::newRow("a link") << "ln -s ../victim.csv theirs/w.csv" << QByteArray("w.csv");
        QTest::newRow("a link to nothing")
            << "ln -s ../.profile theirs/w.csv" << QByteArray("w.csv");
        QTest::newRow("a linked folder") << "ln -s .. theirs/out" << QByteArray("out/victim.csv");
    }

    void aStrangersProjectHarmsNothing() {
        QFETCH(QString, setUp);
        QFETCH(QByteArray, path);
        const Desk desk;
        QCOMPARE(desk.run("mkdir theirs && touch empty.csv && " + setUp).status, 0);
        desk.write("victim.csv", "a,b\n1,2\n");
        writeWorld(desk, "theirs/a.almanac",
                   ", 'export': {'outputs': [{'format': 'pack', 'path': '../w.almpack'}, "
                   "{'format': 'csv', 'path': '" +
                       path + "'}]}");
        QREFUSED(desk.run("almanac export theirs/a.almanac"), 1, ".csv: error");
        QCOMPARE(desk.files(), (QStringList{"empty.csv", "victim.csv"}));
        QCOMPARE(desk.read("victim.csv") + desk.read("empty.csv"), "a,b\n1,2\n");
    }

    void twoExportsCannotShareAFile() {
        const Desk desk;
        writeWorld(desk, "a.almanac",
                   ", 'export': {'outputs': [{'format': 'csv', 'path': 'w.csv'}, {'format': "
                   "'unreal-curves', 'path': './w.csv'}]}");
        QREFUSED(desk.run("almanac export a.almanac"), 1, "Two of the exports");
        QCOMPARE(desk.files().size(), 1);
    }

    void aNameAndItsFormatAgree() {
        const Desk desk;
        writeWorld(desk, "a.almanac");
        for (const char* command :
             {"export a.almanac --format pack -o w.csv", "export a.almanac -o w.xlsx",
              "export a.almanac -o w.almanac", "render a.almanac -o clip.avi",
              "render a.almanac --frames 2 -o clip.avi --force", "render a.almanac -o w.jpg",
              "report a.almanac --json -o w.html", "report a.almanac -o w.pdf",
              "new blank -o w.almpack"}) {
            QREFUSED(desk.run(QString("almanac ") + command, true), 2,
                     "has another format's ending");
        }
        QCOMPARE(desk.files().size(), 1);
        QCOMPARE(
            desk.run("almanac export a.almanac -o W.CSV && almanac export a.almanac -o w.bytes")
                .status,
            0);
        QVERIFY(desk.read("W.CSV").startsWith("time,temperature"));
        QCOMPARE(desk.read("w.bytes").mid(4, 4), "ALMP");
    }

    void whatGitLeftInPlaceOfAProjectIsNamed() {
        const Desk desk;
        desk.write("merged.almanac",
                   "{\n<<<<<<< HEAD\n\"seed\": 1,\n=======\n>>>>>>> b\n\"format\": 1}");
        QREFUSED(desk.run("almanac check merged.almanac"), 1,
                 "line 2: The file has git's conflict");
        desk.write("big.almpack", "version https://git-lfs.github.com/spec/v1\noid sha256:" +
                                      QByteArray(64, 'a') + "\nsize 9\n");
        QREFUSED(desk.run("almanac check big.almpack"), 1, "git lfs pull");
    }
};

ALMANAC_TEST(ReplacingTest)

} // namespace almanac::app::test

#include "replacing_test.moc"
