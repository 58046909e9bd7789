#include "render/level/placed_level.h"
#include "render/tests/controls/test_model.h"
#include "testing/testing.h"

#include <glm/gtc/matrix_transform.hpp>

#include <QRegularExpression>

namespace almanac::render {

/// Where a level's faces end up, for the less common ways in which glTF can say so.
class LevelPosingTest : public QObject {
    Q_OBJECT

    using Json = TestModel::Json;

    static bool spans(const QString& file, vec3 low, vec3 high) {
        const LoadedLevel level = readLevel({file});
        return level.scenery && level.message.isEmpty() &&
               glm::distance(level.low, low) + glm::distance(level.high, high) < 1e-3F;
    }

    static Json& primitiveOf(TestModel& model) { return model.json["meshes"][0]["primitives"][0]; }

    /// Gives each corner of the first square the same four joints and weights.
    static void bind(TestModel& model, const std::string& set, glm::u16vec4 joints, vec4 weights) {
        const int places = model.addAccessor(std::vector(4, joints), "VEC4", TestModel::shorts);
        const int shares = model.addAccessor(std::vector(4, weights), "VEC4", TestModel::floats);
        primitiveOf(model)["attributes"]["JOINTS_" + set] = places;
        primitiveOf(model)["attributes"]["WEIGHTS_" + set] = shares;
    }

    static Json visible(bool truth) { return {{"KHR_node_visibility", {{"visible", truth}}}}; }

private slots:
    void aHiddenNodeHidesAllUnderIt() {
        TestModel model;
        const int square = model.addSquare(1);
        Json lamp = visible(true);
        lamp["KHR_lights_punctual"]["light"] = 0;
        model.json["extensions"]["KHR_lights_punctual"]["lights"][0]["type"] = "point";
        const int child = model.add(
            "nodes",
            {{"name", "sign"}, {"mesh", square}, {"translation", {9, 0, 0}}, {"extensions", lamp}});
        const int parent = model.add("nodes", {{"children", {child}},
                                               {"mesh", square},
                                               {"translation", {0, 9, 0}},
                                               {"extensions", visible(false)}});
        model.addRoot({{"children", {parent}}, {"mesh", square}});
        QVERIFY(spans(model.save(), {-1, 0, -1}, {1, 0, 1}));
        QVERIFY(readLevel({model.save()}).scenery->lamps.empty());
        QCOMPARE(readLevel({model.save(), {"sign"}}).message, "");

        model.json["nodes"][parent]["extensions"]["KHR_node_visibility"] = Json::object();
        QVERIFY(spans(model.save(), {-1, 0, -1}, {10, 9, 1}));
    }

    void aSkinnedMeshFollowsItsJointsAndNotItsNode() {
        TestModel model;
        model.addRoot({{"mesh", model.addSquare(1)}, {"skin", 0}, {"translation", {50, 0, 0}}});
        const int tip = model.add("nodes", {{"translation", {0, 4, 0}}});
        const int root = model.addRoot(
            {{"children", {tip}}, {"translation", {0, 0, 10}}, {"extensions", visible(false)}});
        model.add("skins", {{"joints", {root, tip}}});
        bind(model, "0", {0, 1, 7, 0}, {0.25F, 0.25F, 0, 0});
        bind(model, "1", {1, 0, 0, 0}, {0.5F, 0, 0, 0});
        QVERIFY(spans(model.save(), {-1, 3, 9}, {1, 3, 11}));

        const std::vector unbind{glm::translate(glm::mat4(1), {0, 0, -10}),
                                 glm::translate(glm::mat4(1), {0, -4, -10})};
        model.json["skins"][0]["inverseBindMatrices"] =
            model.addAccessor(unbind, "MAT4", TestModel::floats);
        QVERIFY(spans(model.save(), {-1, 0, -1}, {1, 0, 1}));

        bind(model, "1", {2, 0, 0, 0}, {0.5F, 0, 0, 0});
        QVERIFY(readLevel({model.save()}).message.contains("a joint that is not there"));
        model.json["skins"][0]["joints"][1] = model.add("nodes", Json::object());
        QVERIFY(readLevel({model.save()}).message.contains("is not in the scene"));
        model.json["skins"][0]["joints"].push_back(tip);
        QVERIFY(readLevel({model.save()}).message.contains("fewer inverse bind matrices"));
    }

    void morphTargetsTakeTheNodesWeightsOrTheMeshs() {
        TestModel model;
        model.place("flag", model.addSquare(1));
        for (const vec3 change : {vec3(0, 2, 0), vec3(8, 0, 0)}) {
            const int changes =
                model.addAccessor(std::vector(4, change), "VEC3", TestModel::floats);
            primitiveOf(model)["targets"].push_back({{"POSITION", changes}});
        }
        QVERIFY(spans(model.save(), {-1, 0, -1}, {1, 0, 1}));
        model.json["meshes"][0]["weights"] = {1, 0.5};
        QVERIFY(spans(model.save(), {3, 2, -1}, {5, 2, 1}));
        model.json["nodes"][0]["weights"] = {-1, 0};
        QVERIFY(spans(model.save(), {-1, -2, -1}, {1, -2, 1}));

        model.json["accessors"][0]["count"] = 3'000'000;
        model.json["nodes"][0]["weights"] = std::vector(30, 1);
        QVERIFY(readLevel({model.save()}).message.contains("morph targets are past the limit"));
    }

    void anyWholeNumberMayHaveAPointOrAnExponent() {
        TestModel model;
        QImage image(2, 1, QImage::Format_RGB32);
        image.fill(Qt::red);
        const int places = model.addAccessor(std::vector{up, 2.F * up}, "VEC3", TestModel::floats);
        model.place("tile", model.addSquare(1, model.addTextured(image)));
        model.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]
                  ["TRANSLATION"] = places;
        model.write("data.bin", model.bytes);
        const QRegularExpression whole(R"(( \d+)(,?\n))");
        for (const char* written : {"\\1.0\\2", "\\1e0\\2", "\\1.00E+0\\2"}) {
            const QByteArray text =
                QString(model.text("data.bin")).replace(whole, written).toUtf8();
            QVERIFY(!QString(text).contains(whole));
            QVERIFY(spans(model.write("a.gltf", text), {-1, 1, -1}, {1, 2, 1}));
        }
        model.json["nodes"][0]["mesh"] = -0.0;
        QVERIFY(spans(model.save(), {-1, 1, -1}, {1, 2, 1}));
    }

    void spareBytesAndUnknownChunksArePassedOver() {
        TestModel model;
        model.place("tile", model.addSquare(1));
        model.write("padded.bin", model.bytes + "more");
        QVERIFY(spans(model.write("a.gltf", model.text("padded.bin")), {-1, 0, -1}, {1, 0, 1}));
        QByteArray binary = model.binary() + QByteArray("\4\0\0\0NOTEmore", 12);
        qToLittleEndian(static_cast<quint32>(binary.size()), binary.data() + 8);
        QVERIFY(spans(model.write("a.glb", binary), {-1, 0, -1}, {1, 0, 1}));
    }

    void aTexturesFormatMattersOnlyIfItIsDrawn() {
        TestModel model;
        model.place("tile", model.addSquare(1, model.addMaterial(vec3(1))));
        model.json["extensionsRequired"] = {"KHR_texture_basisu", "KHR_interactivity"};
        model.add("images", {{"uri", "bumps.ktx2"}});
        model.json["textures"][0]["extensions"]["KHR_texture_basisu"]["source"] = 0;
        model.json["materials"][0]["normalTexture"]["index"] = 0;
        QVERIFY(spans(model.save(), {-1, 0, -1}, {1, 0, 1}));
        model.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0;
        const LoadedLevel level = readLevel({model.save()});
        QVERIFY(!level.scenery && level.message.contains("needs the extension KHR_texture_basisu"));
    }

    void linesAreLeftOutWithAWarning() {
        TestModel model;
        model.place("wire", model.addSquare(5));
        model.place("tile", model.addSquare(1));
        primitiveOf(model)["mode"] = 1;
        const LoadedLevel level = readLevel({model.save()});
        QVERIFY(level.scenery && level.message.contains("lines, as in nodes[0] \"wire\""));
    }

    void theLampsAndTheFloorMoveWithIt() {
        TestModel model;
        model.place("tile", model.addSquare(1), {0, 1, -4});
        model.json["nodes"][0]["extensions"]["KHR_lights_punctual"]["light"] = 0;
        model.json["extensions"]["KHR_lights_punctual"]["lights"][0]["type"] = "point";
        const Scenery scenery = placedScenery(readLevel({model.save()}), {{0, 30, 5}, 90, 2});
        QNEAR(glm::distance(scenery.lamps.at(0), {8, 32, 5}), 0, 1e-4);
        QNEAR(scenery.groundHeight({}), 32, 1e-4);
    }
};

ALMANAC_TEST(LevelPosingTest)

} // namespace almanac::render

#include "level_posing_test.moc"
