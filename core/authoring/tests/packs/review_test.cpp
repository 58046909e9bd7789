#include "authoring/compile/compile.h"
#include "authoring/tests/projects.h"
#include "authoring/validate/validate.h"
#include "testing/testing.h"

using namespace almanac;
using namespace almanac::doc::test;

class ReviewTest : public QObject {
    Q_OBJECT

    static QString warnings(const std::string& weathers, const std::string& regions) {
        const doc::Document document =
            project("'weathers': [" + weathers + "], 'regions': [" + regions + "]");
        must(doc::compilePack(document));
        return QString::fromStdString(describeAll(doc::review(document))).replace('"', '\'');
    }

    static constexpr const char* oneLayer =
        "{'id': 'rain', 'layer': 'wet'}, {'id': 'drizzle', 'layer': 'wet'}";

private slots:
    void overfullLayerNamesRegionWeathersAndDates() {
        QCOMPARE(
            warnings(oneLayer,
                     "{'id': 'world', 'chances': {'drizzle': 0.5}}, {'id': 'marsh', 'priority': 1,"
                     " 'shape': {'sphere': {}}, 'chances': {'rain': {'year':"
                     " [['02-11', 0.1, 'step'], ['11-20', 0.7, 'step']]}}}"),
            "regions[marsh].chances: The chances of 'rain', 'drizzle' in the layer 'wet' add up to"
            " as much as 120%, from 11-20 to 02-10, so 'drizzle' cannot get that share. Lower them"
            " to 100% together, or move a weather to another layer.\n");
    }

    void onlyWhatLiesBeneathFallsThrough() {
        const auto withSecondAt = [](const std::string& x) {
            return warnings(oneLayer,
                            "{'id': 'a', 'shape': {'sphere': {}}, 'chances': {'rain': 0.6}},"
                            " {'id': 'b', 'shape': {'sphere': {'center': [" +
                                x + ", 0, 0]}}, 'chances': {'drizzle': 0.6}}");
        };
        QVERIFY(withSecondAt("50").startsWith("regions[b].chances: "));
        QCOMPARE(withSecondAt("5000"), "");
    }

    void chancesAtOtherHoursDoNotAddUp() {
        QCOMPARE(warnings(oneLayer,
                          "{'id': 'a', 'chances': {'rain': {'day': [['00:00', 1], ['12:00', 0]]},"
                          " 'drizzle': {'day': [['00:00', 0], ['12:00', 1]]}}}"),
                 "");
    }

    void crowdedOut() {
        QVERIFY(
            warnings(oneLayer, "{'id': 'a', 'chances': {'rain': 1, 'drizzle': 0.1}}")
                .contains("regions[a].chances.drizzle: 'drizzle' has a chance all year, but can "
                          "never happen here: earlier weathers"));
    }

    void duringAWeatherThatIsNeverOnThen() {
        QVERIFY(warnings("{'id': 'thunder', 'during': ['rain']}, {'id': 'rain'}",
                         "{'id': 'a', 'chances': {'rain': {'year': [['01-01', 0.2, 'step'], "
                         "['03-01', 0, 'step']]},"
                         " 'thunder': {'year': [['06-01', 0.3, 'step'], ['09-01', 0, 'step']]}}}")
                    .startsWith(
                        "regions[a].chances.thunder: 'thunder' has a chance from 06-01 to 08-31,"
                        " but can never happen here: it needs 'rain'"));
    }

    void frostAnywhereThatTheChanceReachesIsEnough() {
        const std::string blizzard = "{'id': 'blizzard', 'max_temperature': 0}";
        const std::string mild = "{'id': 'mild', 'chances': {'blizzard': 0.1}}";
        QVERIFY(warnings(blizzard, mild).contains("base temperature"));
        QCOMPARE(
            warnings(blizzard,
                     mild +
                         ", {'id': 'north', 'shape': {'box': {}}, 'climate': {'temperature': -5}}"),
            "");
    }

    void misspeltLayer() {
        const auto withLayer = [](const std::string& layer) {
            return warnings("{'id': 'a', 'layer': 'falling1'}, {'id': 'b', 'layer': '" + layer +
                                "'}",
                            "{'id': 'r', 'chances': {'a': 0.1, 'b': 0.1}}");
        };
        QVERIFY(withLayer("faling1").startsWith("weathers[b].layer: 'faling1' is a layer apart"));
        QCOMPARE(withLayer("falling2"), "");
    }

    void weatherWithNoChance() {
        QVERIFY(warnings("{'id': 'rain'}", "{'id': 'a', 'chances': {'rain': 0}}")
                    .startsWith("weathers[rain]: 'rain' can never happen"));
    }
};

ALMANAC_TEST(ReviewTest)
#include "review_test.moc"
