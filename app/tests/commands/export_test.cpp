#include "app/tests/commands/program.h"
#include "authoring/compile/compile.h"
#include "authoring/templates/templates.h"
#include "plugins/host/import_run.h"
#include "plugins/host/plugin_registry.h"
#include "plugins/host/problem_text.h"
#include "runtime/sampler/sampler.h"
#include "testing/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>

using namespace almanac;
using app::test::Desk;

class ExportTest : public QObject {
    Q_OBJECT

    static constexpr auto world =
        "'name': 'A <b>', 'clock': {'start': '2026-03-01T00:00'},"
        " 'weathers': [{'id': 'light rain'}, {'id': 'light-rain'}, {'id': '雨'}],"
        " 'values': [{'id': 'name'}, {'id': '2x'}],"
        " 'regions': [{'id': 'world', 'climate': {'temperature': {'day': [['00:00', 0, 'linear'],"
        " ['12:00', 12, 'linear']], 'year': 0}, 'fog_color': '#ff0000'}}]";

    static QStringList linesOf(const Desk& desk, const QString& file) {
        return QString(desk.read(file)).split('\n', Qt::SkipEmptyParts);
    }

    static Result<host::Imported> volumes(QByteArray json, std::optional<doc::Document> into = {}) {
        static const host::PluginRegistry plugins;
        json.replace('\'', '"');
        return host::runImport(plugins, {.bytes = json, .project = std::move(into)});
    }

private slots:
    void aPackComesWithAHeaderOfIdsThatAnEditLeavesAlone() {
        const Desk desk;
        desk.writeProject("a", world);
        QCOMPARE(desk.run("almanac export a -o '1 vale.almpack'").status, 0);
        const QStringList lines = linesOf(desk, "1 vale_ids.h");
        for (const char* line :
             {"VALUE_FOG_COLOR \"fog_color\"", "WEATHER_LIGHT_RAIN \"light rain\"",
              "WEATHER_LIGHT_RAIN_2 \"light-rain\"", R"(WEATHER_U96E8 "\351\233\250")",
              "REGION_WORLD \"world\""}) {
            QVERIFY2(lines.contains(QString("#define PACK1_VALE_") + line), line);
        }
        desk.run("touch -d 2001-01-01 *.h");
        desk.writeProject("a", QByteArray("'seed': 5, ") + world);
        desk.run(
            "almanac export a -o '1 vale.almpack' && almanac export a --option header=no -o b");
        QCOMPARE(QFileInfo(desk.path("1 vale_ids.h")).lastModified().date().year(), 2001);
        QCOMPARE(desk.files(), (QStringList{"1 vale.almpack", "1 vale_ids.h", "a", "b"}));
    }

    void bakesHoldWhatSamplePrints() {
        const Desk desk;
        const QString options = " --option from=2026-05-01 --option to=2026-05-03 --option step=5h"
                                " --option at=500,0,0 --option seed=9";
        desk.run("almanac new sample -o a && almanac export a --format csv -o b" + options +
                 " && almanac export a --format json -o c" + options);
        const auto sampled = desk.run("almanac sample a --from 2026-05-01 --to 2026-05-03"
                                      " --step 5h --at 500,0,0 --seed 9");
        QCOMPARE(linesOf(desk, "b"), sampled.lines());
        const QJsonDocument json = QJsonDocument::fromJson(desk.read("c"));
        const QStringList last = sampled.lines().at(10).split(',');
        QCOMPARE(json["step_seconds"].toInt(), 18'000);
        QCOMPARE(json["times"].toArray().size(), 10);
        QCOMPARE(json["times"][9].toString(), last[0]);
        QNEAR(json["columns"]["temperature"][9].toDouble(), last[1].toDouble(), 1e-6);
    }

    void aCurveTableHasHoursFirstAndAnglesThatNeverWrap() {
        const Desk desk;
        desk.writeProject("a", world);
        desk.run("almanac export a --format unreal-curves -o b --option step=7.5h"
                 " --option to=2026-03-02T12:00 --option columns=temperature,day_fraction");
        QCOMPARE(linesOf(desk, "b"),
                 (QStringList{"Name,0,7.5,15,22.5,30", "Temperature,0,7.5,9,1.5,6",
                              "DayFraction,0,0.3125,0.625,0.9375,1.25"}));
    }

    void aDataTableComesWithItsRowStruct() {
        const Desk desk;
        desk.writeProject("a", world);
        desk.run(
            "almanac export a --format unreal-table -o my_vale.csv --option to=2026-03-01T02:00"
            " --option 'columns=temperature, fog_color, name, 2x'");
        const QStringList lines = linesOf(desk, "my_vale.csv");
        QCOMPARE(lines.value(0), "Name,Hours,Time,Temperature,FogColor,Name_2,Value2x");
        QCOMPARE(lines.value(2), "1,1,2026-03-01T01:00:00+00:00,1,\"(R=1,G=0,B=0,A=1)\",0,0");
        const QString header = desk.read("MyValeRow.h");
        for (const char* part : {"\"MyValeRow.generated.h\"", "FMyValeRow : public FTableRowBase",
                                 "FLinearColor FogColor", "float Name_2 ", "FString Time;"}) {
            QVERIFY2(header.contains(part), part);
        }
    }

    void badOptionsWriteNothing() {
        const Desk desk;
        desk.writeProject("a", world);
        const QString bake = "almanac export a --format csv -o b --option ";
        QREFUSED(desk.run(bake + "stp=1h"), 2, "\"step\"");
        QREFUSED(desk.run(bake + "step=0s"), 2, "--option step");
        QREFUSED(desk.run(bake + "at=1,2"), 2, "X,Y,Z");
        QREFUSED(desk.run(bake + "at=nan,0,0"), 2, "--option at");
        QREFUSED(desk.run(bake + "columns=fgo"), 2, "\"fgo\"");
        QREFUSED(desk.run(bake + "to=9999-01-01"), 2, "five million");
        QREFUSED(desk.run("almanac export a"), 2, "no export settings");
        QCOMPARE(desk.files(), QStringList("a"));
        QVERIFY(desk.run("almanac export --list").out.contains("step=1h"));
    }

    void theProjectsSettingsAreExportedFromItsFolder() {
        const Desk desk;
        const auto set = [&](const QByteArray& second) {
            desk.writeProject("a", "'export': {'outputs': [{'format': 'pack', 'path': 'a.almpack'},"
                                   " {'format': 'csv', " +
                                       second + "}]}");
            return desk.run("cd / && almanac export " + desk.path("a"));
        };
        QREFUSED(set("'path': '.profile'"), 1, "export.outputs[1].path");
        QREFUSED(set("'path': 'a.csv', 'options': ['step=x']"), 1, "outputs[1].options.step");
        QCOMPARE(desk.files(), QStringList("a"));
        QCOMPARE(set("'path': 'a.csv', 'options': ['step=1d']").status, 0);
        QCOMPARE(desk.files(), (QStringList{"a", "a.almpack", "a.csv", "a_ids.h"}));
        QCOMPARE(linesOf(desk, "a.csv").size(), 8);
    }

    void volumesLandWhereTheyAreInTheLevel() {
        // Pitched up and turned to face +Y, it is long in that direction and rises along it.
        const QByteArray json =
            "[{'Name': 'Ramp (1)', 'Location': {'X': 1000, 'Y': 0, 'Z': 0},"
            " 'Extent': [5000, 100, 100], 'Rotation': {'Pitch': 45, 'Yaw': 90}}]";
        const Space turned{0.01, Axis::PlusZ, Axis::MinusY, Axis::PlusX, {7, 8, 9}};
        for (const auto& [space, inside, outside] :
             {std::tuple(turned, Vec3{1000, 3000, 3000}, Vec3{1000, -3000, 3000}),
              std::tuple(Space{.origin = {5, 0, 0}}, Vec3{30, 30, -10}, Vec3{-30, 30, -10})}) {
            const auto imported = volumes(json, doc::Document{.space = space});
            QCOMPARE(imported->regions, std::vector<std::string>{"Ramp _1_"});
            const Sampler sampler(*doc::buildPack(*imported->document));
            QCOMPARE(sampler.regionWeight(0, space.toMap(inside)), 1);
            QCOMPARE(sampler.regionWeight(0, space.toMap(outside)), 0);
        }
    }

    void aVolumeMovesItsRegionAndKeepsItsClimate() {
        const doc::Document sample = doc::documentFrom(doc::templates().front());
        const QString json = "[{'name': 'marsh', 'location': [100, 200, 300], 'radius': 5000,"
                             " 'blend_radius': 250, 'tags': []}]";
        doc::Region expected = *doc::findRegion(sample, "marsh");
        expected.shape = Sphere{{2, 3, -1}, 50};
        expected.blendDistance = 2.5;
        QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        for (const QByteArray& bytes :
             {json.toUtf8(), "\xEF\xBB\xBF\r\n" + json.toUtf8(), QByteArray(wide(json))}) {
            const auto imported = volumes(bytes, sample);
            QVERIFY(*doc::findRegion(*imported->document, "marsh") == expected);
            QVERIFY(host::describe(imported->notes).contains("\"tags\""));
        }
    }

    void unclearVolumesAreRefused() {
        const auto said = [](const QByteArray& keys) {
            return host::describe(
                volumes("[{'name': 'a', 'location': [0, 0, 0], " + keys + "}]").problems());
        };
        QVERIFY(said("'size': 4").contains("volumes[0]: Its shape"));
        QVERIFY(said("'radius': '4'").contains("volumes[0].radius"));
        QVERIFY(said("'radius': -4").contains("out of range"));
        QVERIFY(said("'extent': [1, 1, 1], 'rotation': [0, 0, 90]").contains("rotation"));
        QVERIFY(said("'radius': 4}, {'name': 'a', 'unbound': true").contains("Another volume"));
    }
};

ALMANAC_TEST(ExportTest)
#include "export_test.moc"
