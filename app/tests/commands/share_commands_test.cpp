#include "app/tests/commands/program.h"
#include "testing/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace almanac::app::test {

class ShareCommandsTest : public QObject {
    Q_OBJECT

    static void writeNotes(const Desk& desk) {
        QByteArray notes = "{'almanac_notes': 1, 'notes': [{'id': '00000000000000a1', "
                           "'author': 'Mei', 'text': 'Too wet\\n\\u001b[2J', 'time': 3600000, "
                           "'edited': '2026-12-01T10:00:00.000Z', "
                           "'place': {'x': 1, 'y': 2, 'z': 3}}]}";
        desk.write("n.json", notes.replace('\'', '"'));
    }

private slots:
    void aPageReplacesOnlyAPage() {
        const Desk desk;
        desk.writeProject("a.almanac", "'name': 'First'");
        desk.writeProject("b.almanac", "'name': 'Second'");
        const QString share = "almanac export --format review --option years=1 ";
        QCOMPARE(desk.run(share + "a.almanac -o p.html").status, 0);
        QCOMPARE(desk.run(share + "b.almanac --before a.almanac -o p.html").err, "");
        const QByteArray page = desk.read("p.html");
        QVERIFY(page.contains("<title>Second</title>"));
        QREFUSED(desk.run("almanac report a.almanac --years 1 -o p.html"), 1, "no earlier output");

        desk.write("mine.html", "<!DOCTYPE html><p>Mine</p></html>");
        QREFUSED(desk.run(share + "a.almanac -o mine.html"), 1, "--force");
        QREFUSED(desk.run(share + "a.almanac -o b.almanac"), 1, "A project by this name");
        QCOMPARE(desk.run(share + "a.almanac -o mine.html --force").status, 0);
        QCOMPARE(desk.run("almanac export a.almanac --option years=1 -o named.html").status, 0);
        QCOMPARE(desk.read("named.html"), desk.read("mine.html"));
    }

    void whatCannotBeSharedIsNamed() {
        const Desk desk;
        desk.writeProject("a.almanac", "'name': 'A'");
        desk.writeProject("bad.almanac", "'clock': {'pace': -1}");
        desk.write("hills.almanac",
                   "{\"format\": 2, \"preview\": {\"terrain\": {\"file\": \"h.png\"}}}");
        const QString share = "almanac export --format review -o p.html ";
        QREFUSED(desk.run(share + "a.almanac --before bad.almanac"), 1, "bad.almanac");
        QREFUSED(desk.run(share + "hills.almanac"), 1, "preview.terrain.file");
        QREFUSED(desk.run(share + "a.almanac --option years=0"), 2, "years=N");
        QREFUSED(desk.run("almanac export a.almanac --format review -o p.png"), 2, ".html");
        QREFUSED(desk.run("almanac export a.almanac --before a.almanac -o p.almpack"), 2,
                 "--before");
        QCOMPARE(desk.files().size(), 3);
        QVERIFY(desk.run("almanac export --list").out.contains("\nreview "));
    }

    void notesAreImportedListedAndResolved() {
        const Desk desk;
        desk.writeProject("a.almanac", "'name': 'A'");
        writeNotes(desk);
        QCOMPARE(desk.run("almanac notes a.almanac --import n.json").out,
                 "New notes: 1. Updated: 0. Here already: 0.\n");
        const Outcome listed = desk.run("almanac notes a.almanac --resolve 00000000000000a1");
        QVERIFY2(listed.out.startsWith("00000000000000a1  resolved  1970-01-01T01:00:00"),
                 qPrintable(listed.out + listed.err));
        QVERIFY(listed.out.contains("Mei\n    Too wet\n") && !listed.out.contains('\x1b'));

        const QByteArray resolved = desk.read("a.almanac");
        QCOMPARE(desk.run("almanac import n.json --into a.almanac -o a.almanac").out,
                 "New notes: 0. Updated: 0. Here already: 1.\n");
        const Outcome reopened =
            desk.run("almanac notes a.almanac --reopen 00000000000000a1 -o b.almanac --json");
        const QJsonValue note = QJsonDocument::fromJson(reopened.out.toUtf8())["notes"][0];
        QCOMPARE(note["resolved"], false);
        QCOMPARE(note["place"].toArray(), (QJsonArray{1, 2, 3}));
        QCOMPARE(desk.read("a.almanac"), resolved);
        QVERIFY(
            desk.run("almanac diff a.almanac b.almanac --years 1").out.contains("review.resolved"));
    }

    void oneBadFileStopsThemAll() {
        const Desk desk;
        desk.writeProject("a.almanac", "'name': 'A'");
        writeNotes(desk);
        const QByteArray before = desk.read("a.almanac");
        desk.write("huge.json", QByteArray(17 << 20, ' '));
        const QString both = "almanac notes a.almanac --import n.json ";
        QREFUSED(desk.run(both + "--import a.almanac"), 1, "not a file of notes");
        QREFUSED(desk.run(both + "--import huge.json"), 1, "16 MB");
        QREFUSED(desk.run(both + "--resolve b2"), 2, "no note \"b2\"");
        QREFUSED(desk.run("almanac import n.json -o new.almanac"), 2, "--into");
        QCOMPARE(desk.read("a.almanac"), before);
    }
};

ALMANAC_TEST(ShareCommandsTest)

} // namespace almanac::app::test

#include "share_commands_test.moc"
