#include "authoring/compile/compile.h"
#include "authoring/edits/finish_edit.h"
#include "authoring/edits/references.h"
#include "authoring/json/identity.h"
#include "authoring/tests/projects.h"
#include "runtime/pack/envelope.h"
#include "runtime/sampler/sampler.h"
#include "testing/testing.h"

#include <rapidcheck.h>

namespace almanac::doc {

using namespace test;

class RenameTest : public QObject {
    Q_OBJECT

    /// Everything in it that can be is drawn or ordered by a name.
    static Document named() {
        return project(
            "'clock': {'start': '2026-03-01T00:00'}, 'values': [{'id': 'value'}, {'id': 'pollen'}],"
            "'weathers': [{'id': 'rain', 'layer': 'falling', 'effects': {'pollen': {'set': [0, 1],"
            "  'variation': 0.5}}}, {'id': 'mist', 'effects': {'fog': {'set': [1, 9]}}},"
            " {'id': 'weather', 'effects': {'hail': {'set': [1, 5], 'variation': 0.5}}}],"
            "'regions': [{'id': 'b', 'climate': {'humidity': 0.2, 'value': 0.5, 'pollen': 0.5},"
            "  'air_masses': {'value': 0.1, 'pollen': 0.1}, 'chances': {'rain': 0.3, 'mist': 0.3},"
            "  'stretches': {'falling': 0.5, 'mist': 0.5}},"
            " {'id': 'c', 'sorts_as': 'd', 'climate': {'humidity': 0.4, 'cloud_cover': 0.4}},"
            " {'id': 'd', 'climate': {'cloud_cover': 0.6, 'wind_speed': 6}},"
            " {'id': 'region', 'climate': {'wind_speed': 8}}],"
            "'timelines': [{'id': 'timeline', 'start': '2026-03-01T00:00', 'every_days': 2,"
            " 'region': 'd', 'clips': [{'length': 90000, 'force': 'weather',"
            "  'effects': {'temperature': {'add': [1, 9]}}}]}],"
            "'responses': [{'id': 'sneezes', 'input': 'pollen', 'keys': [[0, 0], [1, 5]]}]");
    }

    /// Through the file and the pack.
    static std::vector<double> climateOf(const Document& document) {
        const PackPtr pack = must(buildPack(must(readProject(writeProject(document)))));
        Sampler sampler(pack);
        std::vector<double> all;
        for (int step = 0; step < 100; ++step) {
            const Sample& sample =
                sampler.sample({.time = pack->model().start + step * 7 * hourMs, .ground = false});
            all.insert(all.end(), sample.values.begin(), sample.values.end());
            all.insert(all.end(), sample.weathers.begin(), sample.weathers.end());
        }
        return all;
    }

private slots:
    void noRenameChangesAValue() {
        const std::vector<double> before = climateOf(named());
        QVERIFY(rc::check([&] {
            Document document = named();
            for (int count = *rc::gen::inRange(1, 12); count > 0; --count) {
                const Item item = *rc::gen::elementOf(allItems(document));
                const std::string id = *rc::gen::element<std::string>(
                    "a", "b", "c", "d", "d e", "z", "rain", "mist", "pollen", "region_2", "value");
                std::ignore = renameItem(document, item, id);
            }
            RC_ASSERT(climateOf(document) == before);
        }));
    }

    void aRenamedLayerKeepsItsStretches() {
        Document before = named();
        identify(before);
        for (const char* layer : {"wet", "", "falling"}) {
            Document after = before;
            after.weathers[0].layer = layer;
            after.weathers[1].layer = std::string("thick") + layer;
            finishEdit(before, after, 1);
            QVERIFY(climateOf(after) == climateOf(named()));
            before = after;
        }
        QCOMPARE(before.nature.layerDraws.size(), 1U);
    }

    void aPackNeedsTheSecondFormatOnlyAfterSuchARename() {
        Document document = named();
        editRegion(document, "c")->sortsAs.clear();
        const auto format = [&] {
            return envelope::read(must(compilePack(document)), envelope::format);
        };
        QCOMPARE(format(), 1U);
        QVERIFY(!renameItem(document, {ItemKind::Timeline, "timeline"}, "storm"));
        QCOMPARE(format(), 2U);
    }
};

ALMANAC_TEST(RenameTest)

} // namespace almanac::doc

#include "rename_test.moc"
