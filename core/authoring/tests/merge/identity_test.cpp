#include "authoring/edits/finish_edit.h"
#include "authoring/edits/refit.h"
#include "authoring/json/identity.h"
#include "authoring/merge/merge.h"
#include "authoring/tests/projects.h"
#include "testing/testing.h"

namespace almanac::doc {

using namespace test;

namespace {

using Alteration = std::function<void(Document&)>;

Document coast() {
    return project(
        "'values': [{'id': 'pollen'}],"
        "'weathers': [{'id': 'rain', 'layer': 'falling'}, {'id': 'hail', 'layer': 'falling'},"
        " {'id': 'mist'}],"
        "'regions': [{'id': 'land', 'chances': {'rain': 0.1}, 'stretches': {'falling': 0.6}},"
        " {'id': 'fen', 'priority': 1, 'blend_distance': 40, 'chances': {'mist': 0.3},"
        "  'shape': {'sphere': {'center': [300, 0, 0], 'radius': 90}},"
        "  'climate': {'humidity': 0.9, 'temperature': {'day': [['04:00', 9], ['14:00', 17]]}}}],"
        "'timelines': [{'id': 'raid', 'start': '2026-09-01T20:00', 'clips':"
        " [{'length': 1800, 'effects': {'fog': {'set': 12}}}]}],"
        "'responses': [{'id': 'coats', 'input': 'temperature', 'keys': [[0, 1], [20, 0]]}],"
        "'targets': [{'id': 'damp', 'measure': 'mean', 'of': 'humidity', 'at_least': 0.5}]");
}

Region& fen(Document& document) { return *editRegion(document, "fen"); }
std::vector<Clip>& raid(Document& document) { return document.timelines[0].clips; }
Clip hailClip(double at) {
    return {.at = at, .length = 1800, .effects = {{"hail", {{{Op::Set, 3.0}}}}}};
}

/// As a text editor leaves it: no uid is added.
Document byHand(const Alteration& change, Document document = coast()) {
    change(document);
    return must(readProject(writeProject(document)));
}

/// As Almanac's editor does: each step is an edit, and then the file is saved.
Document inEditor(std::initializer_list<Alteration> steps, Document document = coast()) {
    static Hash entropy = 0;
    identify(document);
    for (const Alteration& step : steps) {
        const Document before = document;
        step(document);
        finishEdit(before, document, ++entropy);
    }
    return must(readProject(writeProject(document)));
}

Alteration renaming(ItemKind kind, const std::string& from, const std::string& to) {
    return [=](Document& document) { renameItems(document, {{{kind, from}, to}}); };
}

/// The places that the merge names, which are the same whichever side is ours.
std::string objections(const Document& first, const Document& second) {
    std::array<std::string, 2> places;
    for (const bool swapped : {false, true}) {
        const Merged merged =
            must(mergeProjects(coast(), swapped ? second : first, swapped ? first : second));
        for (const Problems* problems : {&merged.conflicts, &merged.doubts}) {
            for (const Problem& problem : *problems) {
                places[swapped] += (places[swapped].empty() ? "" : " ") + problem.place.text();
            }
        }
    }
    return places[0] == places[1] ? places[0] : places[0] + " but swapped " + places[1];
}

Document cleanly(const Document& ours, const Document& theirs, const Document& base = coast()) {
    const Merged merged = must(mergeProjects(base, ours, theirs));
    if (!merged.clean()) {
        throw std::runtime_error(describeAll(merged.conflicts) + describeAll(merged.doubts));
    }
    return merged.document;
}

} // namespace

class IdentityTest : public QObject {
    Q_OBJECT

    const Document m_longerFog = byHand([](Document& to) { raid(to)[0].length = 9000; });
    const Document m_drierFen = byHand([](Document& to) {
        fen(to).climate["humidity"] = { flatTrack(0.7) };
    });

private slots:
    void aFileHasOnlyTheUidsThatItNeeds() {
        const auto uidsIn = [](const Document& document) {
            return QString::fromStdString(writeProject(document)).count("\"uid\"");
        };
        QCOMPARE(uidsIn(inEditor({[](Document& to) { fen(to).priority = 7; }})), 0);
        QCOMPARE(uidsIn(inEditor({renaming(ItemKind::Region, "fen", "bog")})), 1);
        QCOMPARE(uidsIn(inEditor({renaming(ItemKind::Region, "fen", "bog"),
                                  renaming(ItemKind::Region, "bog", "fen")})),
                 0);
        QCOMPARE(uidsIn(inEditor({[](Document& to) { raid(to)[0].at = 60; }})), 1);
        QCOMPARE(uidsIn(cleanly(m_longerFog, m_drierFen)), 0);
    }

    void aClipThatWasReplacedTakesNoEditOfTheOldOne() {
        const Alteration replace = [](Document& to) { raid(to) = {hailClip(5000)}; };
        QVERIFY(objections(byHand(replace), m_longerFog).starts_with("timelines[raid].clips["));
        const Document alike =
            inEditor({[](Document& to) { raid(to).clear(); },
                      [](Document& to) { raid(to) = coast().timelines[0].clips; }});
        QVERIFY(!objections(alike, m_longerFog).empty());
    }

    void aClipKeepsItsEditsWhereverItGoes() {
        const Alteration insert = [](Document& to) {
            raid(to)[0].at = 5000;
            raid(to).insert(raid(to).begin(), hailClip(0));
        };
        const Alteration remake = [](Document& to) {
            raid(to)[1].effects = {{"snow", {{{Op::Set, 1.0}}}}};
        };
        for (const Document& ours : {byHand(insert), inEditor({insert, remake})}) {
            Document merged = cleanly(ours, m_longerFog);
            QCOMPARE(raid(merged).size(), 2U);
            QCOMPARE(raid(merged)[0], hailClip(0));
            QCOMPARE(raid(merged)[1].length, 9000.0);
        }
    }

    void aClipThatBothChangedPastRecognitionDoesNotDouble() {
        const auto moved = [](double at) {
            return byHand([=](Document& to) {
                raid(to)[0] = {.at = at, .length = at, .effects = raid(to)[0].effects};
            });
        };
        QCOMPARE(objections(moved(100), moved(200)), "timelines[raid].clips");
    }

    void anIdThatIsReusedByHandIsInDoubt() {
        const Document reused = byHand([](Document& to) {
            relabelItems(to, {{{ItemKind::Region, "fen"}, "bog"}});
            insertRegion(to,
                         {.id = "fen", .priority = 2, .climate = {{"humidity", {flatTrack(0.9)}}}});
        });
        QCOMPARE(objections(reused, m_drierFen), "regions[fen]");
        QCOMPARE(objections(reused, byHand([](Document& to) { to.timelines[0].region = "fen"; })),
                 "timelines[raid].region");
        QCOMPARE(objections(reused, m_longerFog), "");
    }

    void anIdThatAnotherItemTookByHandIsInDoubt() {
        const Document taken = byHand([](Document& to) {
            removeItems(to, {{ItemKind::Region, "fen"}});
            relabelItems(to, {{{ItemKind::Region, "land"}, "fen"}});
        });
        QCOMPARE(objections(taken, byHand([](Document& to) { fen(to).enabled = false; })),
                 "regions[fen]");
    }

    void clipsThatMovedOntoEachOthersPlacesByHandAreInDoubt() {
        const auto volley = [](double first) {
            return byHand([=](Document& to) {
                raid(to) = {hailClip(first), hailClip(first + 4000), hailClip(first + 8000)};
            });
        };
        const Document theirs = byHand([](Document& to) { raid(to)[1].length = 60; }, volley(0));
        QCOMPARE(must(mergeProjects(volley(0), volley(4000), theirs)).conflicts.at(0).place.text(),
                 "timelines[raid]");
    }

    void anIdThatIsReusedInTheEditorIsNot() {
        const Document reused = inEditor({renaming(ItemKind::Region, "fen", "bog"),
                                          [](Document& to) { insertItem(to, Region{"fen"}); }});
        const Document theirs =
            byHand([](Document& to) { to.timelines[0].region = "fen"; }, m_drierFen);
        const Document merged = cleanly(reused, theirs);
        QCOMPARE(findRegion(merged, "bog")->climate.at("humidity"), Curve{flatTrack(0.7)});
        QCOMPARE(*findRegion(merged, "fen"), Region{"fen"});
        QCOMPARE(merged.timelines[0].region, "bog");
    }

    void idsCanBeExchanged() {
        const Document exchanged = inEditor({renaming(ItemKind::Weather, "rain", "spare"),
                                             renaming(ItemKind::Weather, "hail", "rain"),
                                             renaming(ItemKind::Weather, "spare", "hail")});
        Document merged = cleanly(
            exchanged, byHand([](Document& to) { fen(to).chances["rain"] = {flatTrack(0.4)}; }));
        QCOMPARE(fen(merged).chances.at("hail"), Curve{flatTrack(0.4)});
        QVERIFY(!fen(merged).chances.contains("rain"));
    }

    void aRenameByHandIsFollowedIfNothingElseChanged() {
        const Alteration rename = [](Document& to) {
            relabelItems(to, {{{ItemKind::Region, "fen"}, "bog"}});
        };
        QCOMPARE(cleanly(byHand(rename), m_drierFen), byHand(rename, m_drierFen));
        const Document replaced =
            byHand([](Document& to) { editRegion(to, "bog")->chances.clear(); }, byHand(rename));
        QCOMPARE(objections(replaced, m_drierFen), "regions[fen]");
    }

    void anItemThatWasCopiedByHandWithItsUidIsAnother() {
        const Document base = inEditor({renaming(ItemKind::Region, "fen", "bog")});
        const Document copied = byHand(
            [](Document& to) {
                Region copy = *findRegion(to, "bog");
                copy.id = "alder";
                insertRegion(to, copy);
            },
            base);
        const Document merged = cleanly(
            copied, inEditor({[](Document& to) { editRegion(to, "bog")->priority = 5; }}, base),
            base);
        QCOMPARE(findRegion(merged, "bog")->priority, 5);
        QCOMPARE(findRegion(merged, "alder")->priority, 1);
    }

    void renamesConflictWithRenamesAndRemovals() {
        const Document renamed = inEditor({renaming(ItemKind::Response, "coats", "cloaks")});
        QCOMPARE(objections(renamed, inEditor({renaming(ItemKind::Response, "coats", "furs")})),
                 "responses[cloaks].id but swapped responses[furs].id");
        QCOMPARE(objections(renamed, byHand([](Document& to) { to.responses.clear(); })),
                 "responses[cloaks]");
    }

    void aChangedMeaningIsAConflict() {
        const Document addedClip = byHand([](Document& to) { raid(to).push_back(hailClip(5000)); });
        const auto against = [](const Alteration& ours, const Alteration& theirs) {
            return objections(byHand(ours), byHand(theirs));
        };
        QCOMPARE(objections(byHand([](Document& to) {
                                changeClock(to.timelines[0], TimelineClock::Real, 60);
                            }),
                            addedClip),
                 "timelines[raid]");
        QCOMPARE(
            objections(byHand([](Document& to) { to.timelines[0].start = "2026-09-02T20:00"; }),
                       addedClip),
            "timelines[raid]");
        QCOMPARE(
            against(
                [](Document& to) { fen(to).climate["temperature"].year = flatTrack(12.0); },
                [](Document& to) { fen(to).climate["temperature"].day.push_back({72'000, 13.0}); }),
            "regions[fen].climate.temperature");
        QCOMPARE(objections(
                     inEditor({[](Document& to) {
                         to.weathers[0].layer = to.weathers[1].layer = "wet";
                     }}),
                     byHand([](Document& to) { to.weathers.push_back({"sleet", "", "falling"}); })),
                 "weathers[sleet]");
        QCOMPARE(against([](Document& to) { changePlanet(to, Planet{}); },
                         [](Document& to) { fen(to).climate["fog"].year = {{200, 1.0}}; }),
                 "regions[fen].climate.fog");
        QCOMPARE(against([](Document& to) { changeSpace(to, {.metresPerUnit = 0.01}); },
                         [](Document& to) { editRegion(to, "land")->shape = Box{}; }),
                 "regions[land].shape");
        QCOMPARE(against([](Document& to) { to.values[0].max = 100; },
                         [](Document& to) { fen(to).climate["pollen"] = {flatTrack(0.5)}; }),
                 "regions[fen].climate.pollen");
        QCOMPARE(against([](Document& to) { to.weathers[2].during = {"rain"}; },
                         [](Document& to) { fen(to).chances["mist"] = {flatTrack(0.5)}; }),
                 "regions[fen].chances.mist");
        QCOMPARE(against([](Document& to) { to.responses[0].input = "wind_speed"; },
                         [](Document& to) { to.responses[0].keys[1].x = 15; }),
                 "responses[coats]");
        QCOMPARE(against([](Document& to) { to.targets[0].of = "cloud_cover"; },
                         [](Document& to) { to.targets[0].atLeast = 0.6; }),
                 "targets[damp]");
    }

    void aChangedScaleIsAConflict() {
        const auto against = [](const Alteration& ours, const Alteration& theirs) {
            return objections(byHand(ours), byHand(theirs));
        };
        QCOMPARE(
            against(
                [](Document& to) {
                    Curve& curve = fen(to).climate["temperature"];
                    curve.daySize = flatTrack(2.0);
                    curve.day[0].level = 4.5;
                },
                [](Document& to) { fen(to).climate["temperature"].day.push_back({72'000, 13.0}); }),
            "regions[fen].climate.temperature");
        QCOMPARE(against(
                     [](Document& to) {
                         editRegion(to, "land")->priority = 10;
                         fen(to).priority = 20;
                     },
                     [](Document& to) { insertRegion(to, {"pond", 2}); }),
                 "regions[pond].priority");
        QCOMPARE(
            against([](Document& to) { to.site.place.latitude = -30; },
                    [](Document& to) { fen(to).climate["fog"].year = {{10, 1.0}, {200, 3.0}}; }),
            "regions[fen].climate.fog");
    }

    void anExportsOptionsFollowNamesAndUnits() {
        const Document bake = byHand([](Document& to) {
            to.exports.outputs = {
                {"csv", "a.csv", {"at=5, 0,1", "columns=fog, weather.rain ,pollen,"}}};
        });
        const Document renamed = inEditor({renaming(ItemKind::Weather, "rain", "downpour"),
                                           renaming(ItemKind::CustomValue, "pollen", "dust")});
        QCOMPARE(cleanly(renamed, bake).exports.outputs.at(0).options.at(1),
                 "columns=fog, weather.downpour ,dust,");
        Document halved = bake;
        changeSpace(halved, {.metresPerUnit = 0.5});
        QCOMPARE(halved.exports.outputs[0].options[0], "at=10,0,2");
    }

    void aChangedMeaningLeavesOtherEditsAlone() {
        QCOMPARE(objections(byHand([](Document& to) { changeSpace(to, {.metresPerUnit = 0.01}); }),
                            m_drierFen),
                 "");
        QCOMPARE(objections(byHand([](Document& to) { changePlanet(to, Planet{}); }), m_drierFen),
                 "");
        QCOMPARE(
            objections(
                byHand([](Document& to) { changeClock(to.timelines[0], TimelineClock::Real, 60); }),
                byHand([](Document& to) { raid(to)[0].effects["fog"].steps[Op::Set] = 3.0; })),
            "");
    }

    void basesThatDisagreeMatterOnlyWhereTheSidesDo() {
        const auto ranked = [](int priority) {
            return byHand([=](Document& to) { fen(to).priority = priority; });
        };
        const std::array bases{ranked(2), ranked(3)};
        QCOMPARE(must(mergeOverBases(bases, ranked(2), ranked(3))).doubts.at(0).place.text(),
                 "regions[fen].priority");
        const Document later = byHand([](Document& to) { to.seed = 9; }, ranked(3));
        const Merged agreed = must(mergeOverBases(bases, ranked(3), later));
        QVERIFY(agreed.clean() && agreed.document == later);
    }

    void aDiffCallsARenameOne() {
        QCOMPARE(editsBetween(coast(), inEditor({renaming(ItemKind::Response, "coats", "cloaks")})),
                 (std::vector<FileEdit>{
                     {FileEdit::Kind::Changed, Location("responses").item(0, "cloaks") / "id"}}));
    }
};

ALMANAC_TEST(IdentityTest)

} // namespace almanac::doc

#include "identity_test.moc"
