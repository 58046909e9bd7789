#include "authoring/edits/references.h"
#include "authoring/json/identity.h"
#include "authoring/merge/merge.h"
#include "authoring/tests/projects.h"
#include "authoring/tests/scramble.h"
#include "testing/testing.h"

namespace almanac::doc {

using namespace test;

class MergeTest : public QObject {
    Q_OBJECT

    using Change = std::function<void(Document&)>;

    const Document m_base = project(
        "'weathers': [{'id': 'rain'}, {'id': 'hail'}, {'id': 'mist'}], 'regions': [{'id': 'marsh',"
        " 'shape': {'sphere': {}}, 'chances': {'rain': 0.2}, 'climate': {'fog': {'year':"
        " [['01-01', 1], ['07-01', 2]]}}}], 'timelines': [{'id': 'siege', 'clips': [{'at': 1},"
        " {'at': 2}, {'at': 3}]}]");

    static Region& marsh(Document& document) { return *editRegion(document, "marsh"); }

    Document changed(const Change& change) const {
        Document document = m_base;
        change(document);
        return document;
    }

    Merged merged(const Change& ours, const Change& theirs, Prefer prefer = Prefer::Neither) const {
        return must(mergeProjects(m_base, changed(ours), changed(theirs), prefer));
    }

    /// Either way round, the merge is as if the second had been made after the first.
    bool joins(const Change& first, const Change& second) const {
        Document both = changed(first);
        second(both);
        return std::ranges::all_of(
            std::array{merged(first, second), merged(second, first)}, [&](const Merged& result) {
                return result.document == both && result.conflicts.empty() && result.doubts.empty();
            });
    }

    static Change adding(const std::string& id, int priority) {
        return [=](Document& to) { insertRegion(to, {.id = id, .priority = priority}); };
    }

    static Change rainAt(double chance) {
        return [=](Document& to) { marsh(to).chances["rain"] = {flatTrack(chance)}; };
    }

private slots:
    void separateChangesJoin() {
        QVERIFY(joins(adding("moor", 1), adding("moss", 2)));
        QVERIFY(joins(rainAt(0.3), [](Document& to) { marsh(to).priority = 4; }));
        QVERIFY(joins([](Document& to) { marsh(to).climate["fog"].year[0].level = 5.0; },
                      [](Document& to) { marsh(to).climate["fog"].year.push_back({300, 3.0}); }));
        QVERIFY(joins([](Document& to) { marsh(to).chances.erase("rain"); },
                      [](Document& to) { marsh(to).chances["hail"] = {flatTrack(0.1)}; }));
        QVERIFY(joins([](Document& to) { to.nature.airMassDays = 2; },
                      [](Document& to) { to.nature.stretchDays = 9; }));
        QVERIFY(joins(
            [](Document& to) { to.timelines[0].clips[2].length = 7; },
            [](Document& to) { to.timelines[0].clips.erase(to.timelines[0].clips.begin()); }));
        QVERIFY(joins([](Document& to) { to.timelines[0].clips[0] = {.at = 8, .hold = true}; },
                      [](Document& to) { to.timelines[0].clips[1] = {.at = 9, .muted = true}; }));
        QVERIFY(joins([](Document& to) { to.weathers[0].gusts = 0.5; },
                      [](Document& to) { std::swap(to.weathers[0], to.weathers[2]); }));
    }

    void bothAddToAList() {
        const Merged result = merged([](Document& to) { to.weathers.push_back({"sleet"}); },
                                     [](Document& to) { to.weathers.push_back({"smog"}); });
        QCOMPARE(itemIds(result.document, ItemKind::Weather),
                 (std::vector<std::string>{"rain", "hail", "mist", "sleet", "smog"}));
    }

    void editsFollowARename() {
        QVERIFY(joins(rainAt(0.4), [](Document& to) {
            QVERIFY(!renameItem(to, {ItemKind::Weather, "rain"}, "downpour"));
            QVERIFY(!renameItem(to, {ItemKind::Region, "marsh"}, "fen"));
        }));
    }

    void idsThatCollideAreBothKept() {
        const Merged unnamed = merged(adding("region", 1), adding("region", 2));
        QCOMPARE(findRegion(unnamed.document, "region")->priority, 1);
        QCOMPARE(findRegion(unnamed.document, "region_2")->priority, 2);
        QVERIFY(unnamed.conflicts.empty() && unnamed.doubts.empty());
        const Merged named = merged(adding("moor", 1), adding("moor", 2));
        QCOMPARE(named.document.regions.size(), 3U);
        QVERIFY(named.doubts.at(0).cause.text().ends_with("theirs is now \"moor_2\"."));
        QCOMPARE(merged(adding("moor", 1), adding("moor", 1)).document.regions.size(), 2U);
    }

    void aConflictNamesThePlaceAndAllThreeValues() {
        const Merged result = merged(rainAt(0.3), rainAt(0.5));
        QCOMPARE(
            describeAll(result.conflicts),
            "regions[marsh].chances.rain: Both changed it: it was 0.2, ours has 0.3, and theirs "
            "has 0.5. Ours was kept.\n");
        QCOMPARE(result.document, changed(rainAt(0.3)));
        QCOMPARE(merged(rainAt(0.3), rainAt(0.5), Prefer::Theirs).document, changed(rainAt(0.5)));
    }

    void anEditOutlivesARemoval() {
        const Change daily = [](Document& to) { marsh(to).climate["fog"].day = flatTrack(1.0); };
        for (const Change& removal : {Change([](Document& to) { to.regions.clear(); }),
                                      Change([](Document& to) { marsh(to).climate.clear(); })}) {
            const Merged result = merged(removal, daily);
            QCOMPARE(result.conflicts.size(), 1U);
            QCOMPARE(result.document, changed(daily));
        }
    }

    void whatCannotBeMixedIsTakenWhole() {
        const auto placeOf = [this](const Change& ours, const Change& theirs) {
            const Merged result = merged(ours, theirs);
            return result.document == changed(ours) ? result.conflicts.at(0).place.text() : "mixed";
        };
        QCOMPARE(placeOf([](Document& to) { marsh(to).shape = Box{}; },
                         [](Document& to) { marsh(to).shape = Polygon{{{0, 0}, {1, 0}, {0, 1}}}; }),
                 "regions[marsh].shape");
        QCOMPARE(placeOf([](Document& to) { marsh(to).climate["fog"].year[1].x = 100; },
                         [](Document& to) { marsh(to).climate["fog"].year[1].x = 200; }),
                 "regions[marsh].climate.fog.year");
        QCOMPARE(placeOf([](Document& to) { std::swap(to.weathers[0], to.weathers[1]); },
                         [](Document& to) { std::swap(to.weathers[1], to.weathers[2]); }),
                 "weathers");
    }

    void changesThatDoNotFitTogetherAreNamed() {
        const Change hail = [](Document& to) { marsh(to).chances["hail"] = {flatTrack(0.1)}; };
        QCOMPARE(merged(hail, [](Document& to) { removeItems(to, {{ItemKind::Weather, "hail"}}); })
                     .doubts.at(0)
                     .place.text(),
                 "regions[marsh].chances.hail");
    }

    void aClipThatWasNamedByHandIsTheSameClip() {
        QVERIFY(joins([](Document& to) { to.timelines[0].clips[2].name = "Last"; },
                      [](Document& to) { to.timelines[0].clips[2].intensity = 0.5; }));
    }

    /// This walks every field that a project has, whichever those are.
    void anyChangesJoinOrConflict() {
        // With uids, as in the editor: a clip that is changed by hand may not be recognized.
        Document base = m_base;
        identify(base);
        QVERIFY(rc::check([&] {
            const Document ours = scrambled(base, 25);
            const Document theirs = scrambled(base, 25);
            RC_ASSERT(must(mergeProjects(base, base, theirs)).document == theirs);
            const Merged first = must(mergeProjects(base, ours, theirs, Prefer::Ours));
            const Merged second = must(mergeProjects(base, ours, theirs, Prefer::Theirs));
            RC_ASSERT(first.conflicts.empty() == (first.document == second.document));
            for (const FileEdit& edit : editsBetween(ours, first.document)) {
                RC_ASSERT(std::ranges::any_of(editsBetween(base, theirs), [&](const FileEdit& own) {
                    return edit.place.startsWith(own.place) || own.place.startsWith(edit.place);
                }));
            }
            RC_ASSERT(!first.conflicts.empty() ||
                      must(mergeProjects(base, first.document, theirs)).document == first.document);
        }));
    }
};

ALMANAC_TEST(MergeTest)

} // namespace almanac::doc

#include "merge_test.moc"
