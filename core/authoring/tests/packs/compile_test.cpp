#include "authoring/compile/compile.h"
#include "authoring/tests/projects.h"
#include "authoring/tests/scramble.h"
#include "authoring/validate/validate.h"
#include "runtime/model/limits.h"
#include "runtime/time/time_text.h"
#include "testing/testing.h"

using namespace almanac;
using namespace almanac::doc::test;

class CompileTest : public QObject {
    Q_OBJECT

    static Model modelOf(const std::string& keys) {
        return must(doc::buildPack(project(keys)))->model();
    }

private slots:
    void layersFollowFirstUse() {
        const Model model =
            modelOf("'weathers': [{'id': 'a', 'layer': 'z'}, {'id': 'b', 'draws': 'old',"
                    " 'during': ['a', 'c']}, {'id': 'c', 'layer': 'z'}]");
        QCOMPARE(model.layers.size(), 2U);
        QCOMPARE(model.layers[0].id, "z");
        QCOMPARE(model.weathers[1].layer, 1);
        QCOMPARE(model.weathers[2].layer, 0);
        QCOMPARE(model.weathers[1].during, 0b101U);
        const Model before = modelOf("'weathers': [{'id': 'old'}]");
        QCOMPARE(model.weathers[1].draws, before.weathers[0].draws);
        QCOMPARE(model.layers[1].draws, before.layers[0].draws);
    }

    void colorsBecomeLinearChannelsAndKeysAreSorted() {
        const Model model =
            modelOf("'regions': [{'id': 'a', 'climate': {'fog_color': '#ff8000', 'fog':"
                    " {'day': [['sunset', 1], ['24:00', 2], ['07:00', 3]]}}}]");
        const auto& curves = model.climates[0].curves;
        QCOMPARE(curves.size(), 4U);
        QCOMPARE(curves[0].value.day, (Track{{0, 2}, {25200, 3}, {0, 1, Anchor::Sunset}}));
        QCOMPARE(curves[2].index, channel::FogColor + 1);
        QNEAR(curves[2].value.year[0].y, 0.21586, 1e-5);
    }

    void positionsGoToMapSpace() {
        const Model model = modelOf("'space': {'metres_per_unit': 0.01, 'up': '+z', 'north': '+x', "
                                    "'east': '+y', 'origin': [100, 0, 0]},"
                                    " 'regions': [{'id': 'a', 'blend_distance': 500, 'shape': "
                                    "{'sphere': {'center': [300, 400, 500],"
                                    " 'radius': 200}}}], 'timelines': [{'id': 't', 'clips': "
                                    "[{'storm': {'path': [[300, 400]]}}]}]");
        QCOMPARE(model.regions[0].shape, Shape(Sphere{{4, 5, -2}, 2}));
        QCOMPARE(model.regions[0].blendMetres, 5);
        QCOMPARE(model.timelines[0].clips[0].storm->path[0], (Vec2{4, -2}));
        QCOMPARE(model.timelines[0].clips[0].storm->radius, 10);
    }

    void aClosedOutlineLosesItsRepeat() {
        const Model model = modelOf("'regions': [{'id': 'a', 'shape': {'polygon': {'points':"
                                    " [[0, 0], [4, 0], [8, 0], [8, 8], [4, 2], [0, 0]]}}}]");
        QCOMPARE(std::get<Polygon>(model.regions[0].shape).points.size(), 5U);
    }

    void likeRegionsShareAClimateUnlessATimelineNamesOne() {
        const Model model =
            modelOf("'regions': [{'id': 'a', 'climate': {'fog': 1}, 'priority': 1}, {'id': 'b', "
                    "'climate': {'fog': 1}},"
                    " {'id': 'c', 'climate': {'fog': 1}}, {'id': 'd', 'climate': {'fog': 2}},"
                    " {'id': 'e', 'climate': {'fog': 1}, 'place': {}}], 'timelines': [{'id': 't', "
                    "'region': 'b'}]");
        std::string order;
        for (const Region& region : model.regions) {
            order += region.id + std::to_string(region.climate);
        }
        QCOMPARE(order, "b0c1d2e3a1");
        QCOMPARE(model.timelines[0].region, 0U);
    }

    void hoursAreFixedAndDaysAreThePlanets() {
        const Model model = modelOf(
            "'planet': {'day_hours': 0.4}, 'nature': {'air_mass_days': 2}, 'weathers': [{'id': "
            "'w', 'hours': 1}],"
            " 'timelines': [{'id': 't', 'start': '0001-01-02', 'clock': 'real', 'every_days': 3, "
            "'clips':"
            " [{'at': 2, 'length': 5, 'forbid_all': true}, {'muted': true, 'fade_in': 1}]}]");
        QCOMPARE(model.weathers[0].longestMs, hourMs);
        QCOMPARE(model.airMassMs, 48 * minuteMs);
        const Timeline& timeline = model.timelines[0];
        QCOMPARE(timeline.start, 24 * minuteMs);
        QCOMPARE(timeline.repeatMs, 72 * minuteMs);
        QCOMPARE(timeline.clips[0].lengthMs, 5000);
        QCOMPARE(timeline.clips[0].forbid, 1U);
        QCOMPARE(timeline.clips[1].lengthMs, 0);
    }

    void clockDefaults() {
        const Model model =
            modelOf("'clock': {'day_and_night': {'day_seconds': 600, 'night_seconds': 120}}");
        QCOMPARE(model.pace, 120);
        QCOMPARE(model.rate, 120);
        QCOMPARE(formatTime(Calendar(), model.site, model.start), "2026-06-21T12:00:00+00:00");
    }

    void defaultsAreValidOnAnyPlanet() {
        doc::Document document =
            project("'planet': {'moons': [{}], 'seasons': [{}]}, 'site': {'daylight_saving': "
                    "{'end': {'day': 2}}},"
                    " 'weathers': [{'id': 'w', 'effects': {'fog': {'set': 1, 'variation': 1}}}],"
                    " 'timelines': [{'id': 't', 'clips': [{}]}]");
        for (const double hours : {limits::minDayHours, limits::maxDayHours}) {
            for (const int days : {2, limits::yearDays}) {
                document.planet->dayHours = hours;
                document.planet->months = {{"", days}};
                QCOMPARE(must(doc::buildPack(document))->calendar().commonYearDays(), days);
            }
        }
    }

    void thePreviewIsNotInThePack() {
        doc::Document plain = fullProject();
        plain.preview = {};
        QCOMPARE(must(doc::compilePack(plain)), must(doc::compilePack(fullProject())));
    }

    void whateverIsValidLoads() {
        const std::array sources{fullProject(), doc::documentFrom(doc::templates().back())};
        int valid = 0;
        QVERIFY(rc::check([&] {
            for (std::size_t attempt = 0; attempt < 20; ++attempt) {
                const doc::Document document = scrambled(sources[attempt % 2], 40);
                if (doc::validate(document).empty()) {
                    RC_ASSERT(must(doc::buildPack(document))->model().seed == document.seed);
                    ++valid;
                }
            }
        }));
        QVERIFY2(valid > 300, qPrintable(QString::number(valid)));
    }
};

ALMANAC_TEST(CompileTest)
#include "compile_test.moc"
