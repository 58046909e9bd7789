#include "authoring/compile/compile.h"
#include "authoring/edits/items.h"
#include "authoring/edits/refit.h"
#include "authoring/merge/merge.h"
#include "authoring/notes/imported_notes.h"
#include "authoring/tests/projects.h"
#include "authoring/validate/validate.h"
#include "runtime/time/time_text.h"
#include "testing/testing.h"

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

namespace almanac::doc {

using namespace test;

namespace {

using Tree = nlohmann::json;

constexpr const char* firstId = "00000000000000a1";
constexpr GameTime halloween = 1'793'469'600'000; // 2026-10-31T18:00Z

Tree position(double x, double y, double z) { return {{"x", x}, {"y", y}, {"z", z}}; }

Tree noteTree(const char* id = firstId) {
    return {{"id", id},
            {"author", "Mei"},
            {"text", "Too <b>foggy</b>\n雾"},
            {"edited", "2026-12-01T10:00:00.000Z"},
            {"time", halloween},
            {"place", position(10, 20, -30)},
            {"camera", {{"position", position(1, 2, -3)}, {"heading", 400}, {"pitch", -10}}},
            {"seed", "18446744073709551615"},
            {"parameters", {{"act", 2}}}};
}

std::string fileOf(const std::vector<Tree>& notes) {
    return Tree{{"almanac_notes", 1}, {"title", "Isle"}, {"notes", notes}}.dump();
}

Document isle() { return {.name = "Isle", .parameters = {{.id = "act", .max = 3}}}; }

NotesImport imported(Document document, const std::vector<Tree>& notes) {
    NotesImport result{std::move(document)};
    if (const Problems refusal = result.add(must(readNotes(fileOf(notes)))); !refusal.empty()) {
        throw std::runtime_error(describeAll(refusal));
    }
    return result;
}

const Space unrealAxes{0.01, Axis::PlusZ, Axis::PlusX, Axis::PlusY, {500, 0, 0}};

} // namespace

class NotesTest : public QObject {
    Q_OBJECT

private slots:
    void aNoteBecomesAMarkerInTheEnginesCoordinates() {
        Document world = isle();
        world.space = unrealAxes;
        world.site.place.utcOffsetHours = -5;
        const NotesImport result = imported(world, {noteTree()});
        QCOMPARE(describeAll(result.warnings), "");
        const ReviewNote expected{.id = firstId,
                                  .author = "Mei",
                                  .edited = "2026-12-01T10:00:00.000Z",
                                  .place = {3500, 1000, 2000},
                                  .camera = NoteCamera{{800, 100, 200}, 40, -10},
                                  .seed = ~std::uint64_t{0},
                                  .set = {{"act", 2}}};
        QVERIFY(
            (result.document.preview.markers ==
             std::vector<Marker>{{"2026-10-31T13:00:00-05:00", "Too <b>foggy</b>\n雾", expected}}));
        QVERIFY(must(readProject(writeProject(result.document))) == result.document);
        QVERIFY(must(compilePack(result.document)) == must(compilePack(world)));
    }

    void importingTwiceAddsNothing() {
        const Document once = imported(isle(), {noteTree()}).document;
        const NotesImport twice = imported(must(readProject(writeProject(once))), {noteTree()});
        QCOMPARE(twice.summary().text(), "New notes: 0. Updated: 0. Here already: 1.");
        QCOMPARE(writeProject(twice.document), writeProject(once));
    }

    void onlyALaterEditReplacesANoteAndItStaysResolved() {
        Document document = imported(isle(), {noteTree()}).document;
        findNote(document, firstId)->review->resolved = true;
        Tree later = noteTree();
        later["text"] = "Second thoughts";
        later["edited"] = "2026-12-01T10:00:00.001Z";
        const NotesImport updated = imported(document, {later});
        QCOMPARE(updated.updated, 1U);
        document = imported(updated.document, {noteTree()}).document;
        QCOMPARE(document.preview.markers.size(), 1U);
        QCOMPARE(document.preview.markers[0].note, "Second thoughts");
        QVERIFY(document.preview.markers[0].review->resolved);
    }

    void notesOfAnotherProjectComeWithWarnings() {
        const NotesImport result = imported({.name = "Tundra"}, {noteTree()});
        QCOMPARE(result.warnings.size(), 2U);
        QVERIFY(result.document.preview.markers.at(0).review->set.empty());
    }

    void aFullProjectIsLeftAsItWas() {
        NotesImport result{isle()};
        result.document.preview.markers.resize(10'000, {"2026-01-01", ""});
        QVERIFY(!result.add(must(readNotes(fileOf({noteTree()})))).empty());
        QCOMPARE(result.document.preview.markers.size(), 10'000U);
        QCOMPARE(result.added, 0U);
    }

    void anyMomentComesBackExactly() {
        QVERIFY(rc::check([] {
            Document world = isle();
            if (*rc::gen::arbitrary<bool>()) {
                changePlanet(world, earthLikePlanet());
            }
            Tree note = noteTree();
            const auto time =
                *rc::gen::resize(100, rc::gen::inRange<GameTime>(-halloween, 9 * halloween));
            note["time"] = time;
            const Document result = imported(world, {note}).document;
            const PackPtr pack = must(buildPack(result));
            RC_ASSERT(must(parseTime(pack->calendar(), pack->model().site,
                                     result.preview.markers[0].time)) == time);
        }));
    }

    void aNoteFollowsNewAxesAndARenamedParameter() {
        Document document = imported(isle(), {noteTree()}).document;
        changeSpace(document, unrealAxes);
        QVERIFY(!renameItem(document, {ItemKind::Parameter, "act"}, "chapter"));
        const ReviewNote& note = *document.preview.markers[0].review;
        QVERIFY((note.place == Vec3{3500, 1000, 2000}));
        QVERIFY((note.camera->position == Vec3{800, 100, 200}));
        QCOMPARE(note.set.at("chapter"), 2.0);
    }

    void twoBranchesThatImportOneNoteKeepItOnce() {
        const auto saved = [](const NotesImport& result) {
            return must(readProject(writeProject(result.document)));
        };
        const Merged merged = must(mergeProjects(
            isle(), saved(imported(isle(), {noteTree(), noteTree("00000000000000b2")})),
            saved(imported(isle(), {noteTree(), noteTree("00000000000000c3")}))));
        QVERIFY(merged.clean());
        QCOMPARE(merged.document.preview.markers.size(), 3U);
    }

    void oneBranchResolvesWhatTheOtherUpdates() {
        const Document base = imported(isle(), {noteTree()}).document;
        Document ours = base;
        findNote(ours, firstId)->review->resolved = true;
        QCOMPARE(editsBetween(base, ours).at(0).place.text(), "preview.markers[0].review.resolved");
        Tree later = noteTree();
        later["text"] = "Second thoughts";
        later["edited"] = "2027-01-01T00:00:00.000Z";
        const Merged merged = must(mergeProjects(base, ours, imported(base, {later}).document));
        QVERIFY(merged.clean());
        QCOMPARE(merged.document.preview.markers.at(0).note, "Second thoughts");
        QVERIFY(merged.document.preview.markers.at(0).review->resolved);
    }

    void aProjectOfFormat1HasNoNotes() {
        const auto read = readProject(
            projectText("'preview': {'markers': [{'time': '2026-01-01', 'review': {'id': 'a'}}]}"));
        QVERIFY(!read && describeAll(read.problems()).find("needs format 2") != std::string::npos);
    }

    void whatIsOptionalOrUnknownDoesNoHarm() {
        Tree note = noteTree();
        for (const char* key : {"author", "camera", "parameters"}) {
            note.erase(key);
        }
        note["seed"] = nullptr;
        note["colour"] = "red";
        QCOMPARE(must(readNotes("\xef\xbb\xbf" + fileOf({note}) + "\r\n")).notes.size(), 1U);
    }

    void aBadNoteIsRefusedByItsPlace_data() {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* key, const QByteArray& json, const char* said) {
            QTest::addRow("%s %s", key, json.left(30).constData())
                << QByteArray(key) << json << said;
        };
        row("id", "null", "notes[0]: The key \"id\" is missing.");
        row("id", "\"../x\"", "notes[0].id: \"../x\" is not a note's id.");
        row("text", "7", "notes[0].text: Found 7");
        row("text", '"' + QByteArray(3901, 'a') + '"', "Keep to 3900 bytes.");
        row("author", '"' + QByteArray(301, 'a') + '"', "Keep to 300 bytes.");
        row("edited", "\"Tuesday\"", "notes[0].edited: ");
        row("time", "1e300", "notes[0].time: 1e+300 is out of range.");
        row("time", "\"noon\"", "notes[0].time: Found");
        row("place", "[1, 2, 3]", "notes[0].place: Found");
        row("place", "{\"x\": 1e9, \"y\": 0, \"z\": 0}", "notes[0].place.x: ");
        row("camera", "{\"heading\": 0, \"pitch\": 91}", "notes[0].camera.pitch: ");
        row("seed", "\"18446744073709551616\"", "notes[0].seed: ");
        row("parameters", "{\"act\": true}", "notes[0].parameters.act: ");
    }

    void aBadNoteIsRefusedByItsPlace() {
        QFETCH(QByteArray, key);
        QFETCH(QByteArray, json);
        QFETCH(QString, said);
        Tree note = noteTree();
        note[key.toStdString()] = Tree::parse(json.toStdString());
        const Result<NotesFile> read = readNotes(fileOf({note}));
        QVERIFY(!read);
        const QString problems = QString::fromStdString(describeAll(read.problems()));
        QVERIFY2(problems.contains(said), qPrintable(problems));
    }

    void aBadFileIsRefusedWhole() {
        const auto says = [](const std::string& text, const char* words) {
            const Result<NotesFile> read = readNotes(text);
            return !read && describeAll(read.problems()).find(words) != std::string::npos;
        };
        QVERIFY(says("", "not a file of notes"));
        QVERIFY(says(writeProject(isle()), "not a file of notes"));
        QVERIFY(says("{\"almanac_notes\": 2}", "newer Almanac"));
        QVERIFY(says(fileOf({noteTree(), noteTree()}), "used twice"));
        QVERIFY(says(fileOf(std::vector(mostNotesInFile + 1, Tree())), "may hold 1000"));
        const std::string whole = fileOf({noteTree()});
        for (std::size_t size = 0; size < whole.size(); ++size) {
            QVERIFY(!readNotes(whole.substr(0, size)));
        }
    }
};

ALMANAC_TEST(NotesTest)

} // namespace almanac::doc

#include "notes_test.moc"
