#include "authoring/compile/compile.h"
#include "authoring/document/project_calendar.h"
#include "authoring/edits/references.h"
#include "authoring/edits/refit.h"
#include "authoring/edits/transfer.h"
#include "authoring/tests/projects.h"
#include "authoring/validate/validate.h"
#include "runtime/sampler/sampler.h"
#include "testing/testing.h"

#include <rapidcheck.h>

namespace almanac::doc {

class EditsTest : public QObject {
    Q_OBJECT

    static Document sample() { return documentFrom(templates().front()); }
    static std::string faults(const Document& document) {
        return test::describeAll(validate(document));
    }

    /// Every value in the marsh's blend band, every 31 hours for a year.
    static std::vector<double> yearOf(const Document& document) {
        const PackPtr pack = test::must(buildPack(document));
        Sampler sampler(pack);
        std::vector<double> values;
        for (GameTime hour = 0; hour < 8760; hour += 31) {
            const Sample& now = sampler.sample({.time = pack->model().start + hour * hourMs,
                                                .position = {260, 2, 0},
                                                .ground = false});
            values.insert(values.end(), now.values.begin(), now.values.end());
        }
        return values;
    }

    static void editAtRandom(Document& document, const Document& other) {
        const std::vector<Item> items = allItems(document);
        const Item foreign = *rc::gen::elementOf(allItems(other));
        const int kind = items.empty() ? 0 : *rc::gen::element(0, 1, 2, 3, 4);
        if (kind == 0) {
            pasteItems(document, extractItems(other, {&foreign, 1}), {&foreign, 1});
            return;
        }
        const Item item = *rc::gen::elementOf(items);
        if (kind == 1) {
            duplicateItem(document, item);
        } else if (kind == 2) {
            removeItems(document, {item});
        } else if (kind == 3) {
            const bool free = !idTaken(document, item.kind, foreign.id) || foreign.id == item.id;
            RC_ASSERT(!renameItem(document, item, foreign.id) == free);
        } else if (item.kind != ItemKind::Response) {
            const std::size_t index = *rc::gen::inRange<std::size_t>(0, 6);
            moveItem(document, item, index);
            const std::vector<std::string> ids = itemIds(document, item.kind);
            RC_ASSERT(ids[std::min(index, ids.size() - 1)] == item.id);
        }
    }

private slots:
    void renamingAnythingLeavesTheClimateAsItWas() {
        Document renamed = sample();
        for (const Item& item : allItems(renamed)) {
            QVERIFY(!renameItem(renamed, item, item.id + "_new"));
        }
        QCOMPARE(faults(renamed), "");
        QVERIFY(yearOf(renamed) == yearOf(sample()));
        for (const Item& item : allItems(sample())) {
            QVERIFY(!renameItem(renamed, {item.kind, item.id + "_new"}, item.id));
        }
        QVERIFY(renamed == sample());
    }

    void newWeathersNeverShareAStream() {
        Document document{.regions = {Region{"world"}}};
        for (const std::string id : {"ash", "mist", "hail", "gale"}) {
            const Item item = insertItem(document, Weather{"weather"});
            // Two have spells before they have a name, and must keep them.
            const bool hasSpells = id == "mist" || id == "hail";
            if (hasSpells) {
                editRegion(document, "world")->chances[item.id] = {flatTrack(0.3)};
            }
            const Weather unnamed = document.weathers.back();
            const std::string& before = streamOf(unnamed);
            QVERIFY(!renameItem(document, item, id));
            QCOMPARE(streamOf(document.weathers.back()), hasSpells ? before : id);
        }
        const Item foreign{ItemKind::Weather, "smog"};
        pasteItems(document, {.weathers = {{.id = "smog", .draws = "weather"}}}, {&foreign, 1});
        QCOMPARE(document.weathers.size(), 5U);
        for (const Weather& weather : document.weathers) {
            QCOMPARE(std::ranges::count(document.weathers, streamOf(weather), streamOf), 1);
        }
    }

    void aTimelineLastsAsLongOnTheOtherClock() {
        Timeline timeline{.id = "boss", .clips = {{.at = 120, .fadeIn = 600, .fadeOut = 3000}}};
        timeline.clips[0].effects["fog"].steps[Op::Set] = Track{{0, 0.0}, {3600, 2.0}};
        const Timeline before = timeline;
        changeClock(timeline, TimelineClock::Real, 60);
        QCOMPARE(timeline.clips[0].fadeIn, 10.0);
        QCOMPARE(timeline.clips[0].length, 60.0);
        changeClock(timeline, TimelineClock::Game, 60);
        QVERIFY(timeline == before);
        changeClock(timeline, TimelineClock::Real, 7);
        QCOMPARE(faults({.timelines = {timeline}}), "");
    }

    void aRefusedNameChangesNothing() {
        Document document = sample();
        for (const char* id : {"", "a,b", "temperature", "lanterns", "time"}) {
            QVERIFY2(renameItem(document, {ItemKind::CustomValue, "pollen"}, id), id);
        }
        QVERIFY(document == sample());
    }

    void removalTakesAChainOfResponsesAndMutesAHomelessTimeline() {
        Document document = test::project(R"(
            'values': [{'id': 'mana'}], 'regions': [{'id': 'glade', 'climate': {'mana': 1}}],
            'timelines': [{'id': 'rite', 'region': 'glade'}],
            'responses': [{'id': 'glow', 'input': 'mana', 'keys': [[0, 0], [1, 1]]},
                          {'id': 'hum', 'input': 'glow', 'keys': [[0, 0], [1, 1]]}])");
        const std::vector<Item> mana{{ItemKind::CustomValue, "mana"}};
        QVERIFY((dependentsOf(document, mana) == std::vector<Item>{{ItemKind::Region, "glade"},
                                                                   {ItemKind::Response, "glow"},
                                                                   {ItemKind::Response, "hum"}}));
        removeItems(document, mana);
        QVERIFY(document.responses.empty() && document.regions[0]->climate.empty());
        removeItems(document, {{ItemKind::Region, "glade"}});
        QVERIFY(document.timelines[0].muted && document.timelines[0].region.empty());
    }

    void aRegionMovesByChangingOnlyThePrioritiesInItsWay() {
        Document document = sample();
        moveItem(document, {ItemKind::Region, "coast"}, 3);
        QVERIFY((itemIds(document, ItemKind::Region) ==
                 std::vector<std::string>{"world", "highlands", "marsh", "coast", "cave"}));
        editRegion(document, "coast")->priority = 1;
        QVERIFY(document == sample());
    }

    void freeIdsCountOnAndStayShortEnough() {
        QCOMPARE(freeId("rain_2", [](auto& id) { return id == "rain_2"; }), "rain_3");
        const std::string longest(64, 'a');
        QVERIFY(!idProblem(freeId(longest, [&](auto& id) { return id == longest; })));
    }

    void anotherEngineSeesTheSameClimate() {
        Document unreal = sample();
        changeSpace(unreal, {0.01, Axis::PlusZ, Axis::PlusX, Axis::PlusY});
        QVERIFY(std::get<Sphere>(findRegion(unreal, "marsh")->shape).center == (Vec3{0, 50000, 0}));
        const std::vector<double> before = yearOf(sample());
        const std::vector<double> after = yearOf(unreal);
        for (std::size_t index = 0; index < before.size(); ++index) {
            QNEAR(after[index], before[index], 1e-6 * (1 + std::abs(before[index])));
        }
    }

    void waterIsPastedIntoAnotherEnginesUnits() {
        const Document source{
            .water = {.bodies = {{.id = "sea",
                                  .kind = WaterKind::Ocean,
                                  .outline = {{0, 0}, {900, 0}, {0, 900}},
                                  .level = -2},
                                 {.id = "beck",
                                  .kind = WaterKind::River,
                                  .course = {{{10, 20}, 4, 5, 2}, {{10, 90}, 6, 3, 1}}}},
                      .whirlpools = {{"maw", {-50, 70}, 30}}}};
        Document unreal{.space = {0.01, Axis::PlusZ, Axis::PlusX, Axis::PlusY, {100, 0, 700}}};
        const std::vector<Item> all = allItems(source);
        for (int time = 0; time < 2; ++time) {
            pasteItems(unreal, extractItems(source, all), all);
        }
        QCOMPARE(faults(unreal), "");
        const Water& water = unreal.water;
        QCOMPARE(water.bodies[0].level, 500);
        QVERIFY(water.bodies[1].course[0] == (RiverPoint{{-1900, 1000}, 400, 1200, 2}));
        QVERIFY(water.bodies[2].kind == WaterKind::Island);
        QVERIFY(water.bodies[2].outline == water.bodies[0].outline);
        QVERIFY(water.whirlpools[1] == (Whirlpool{"maw_2", {-6900, -5000}, 3000}));
    }

    void summerStaysSummerOnAnyCalendar() {
        QVERIFY(rc::check([] {
            Planet planet{.dayHours = static_cast<double>(*rc::gen::inRange(8, 100))};
            planet.months.resize(*rc::gen::inRange(2, 20), {"Month", *rc::gen::inRange(20, 90)});
            Document document = sample();
            changePlanet(document, planet);
            const Curve& curve = findRegion(document, "world")->climate.at("temperature");
            const Curve earthly = findRegion(sample(), "world")->climate.at("temperature");
            const double share = curve.year[3].x / calendarOf(document).commonYearDays();
            RC_ASSERT(std::abs(share - earthly.year[3].x / 365) < 1e-12);
            RC_ASSERT(std::abs(curve.day[1].x / planet.dayHours - earthly.day[1].x / 24) < 1e-9);
            RC_ASSERT(faults(document) == "");
        }));
    }

    void aTargetsMonthsFollowTheCalendar() {
        Document document;
        document.targets = {{.id = "t", .of = "month = jul or month == 12", .among = "fog > 7"}};
        changePlanet(document, earthLikePlanet());
        QCOMPARE(document.targets[0].of, "month = jul or month == 12");
        Planet planet = earthLikePlanet();
        planet.months[6].name = "High Sun";
        changePlanet(document, planet);
        QCOMPARE(document.targets[0].of, "month = 'High Sun' or month == 12");
        planet.months = {{"Thaw", 100}, {"Blaze", 100}, {"Frost", 100}};
        changePlanet(document, planet);
        QCOMPARE(document.targets[0].of, "month = Blaze or month == 3");
        QCOMPARE(document.targets[0].among, "fog > 7");
    }

    void aPasteNeverOverwritesAndReusesWhatIsThere() {
        Document document = sample();
        const std::array chosen{Item{ItemKind::Timeline, "boss_storm"}};
        const std::vector<Item> pasted =
            pasteItems(document, extractItems(sample(), chosen), chosen);
        QCOMPARE(pasted.at(0).id, "boss_storm_2");
        eraseItem(document, pasted[0]);
        QVERIFY(document == sample());
    }

    void aValidProjectStaysValidWhateverIsDoneToItsItems() {
        const Document other = sample();
        QVERIFY(rc::check([&] {
            Document document = documentFrom(*rc::gen::elementOf(templates()));
            for (int step = 0; step < 12; ++step) {
                editAtRandom(document, other);
                RC_ASSERT(faults(document) == "");
            }
        }));
    }
};

ALMANAC_TEST(EditsTest)

} // namespace almanac::doc

#include "edits_test.moc"
