#include "render/level/level_limits.h"
#include "render/level/read_level.h"
#include "render/tests/controls/test_model.h"
#include "testing/testing.h"

#include <rapidcheck.h>

namespace almanac::render {

class LevelReadingTest : public QObject {
    Q_OBJECT

    using Json = TestModel::Json;

    /// A textured square of 2 m, as nodes[0].
    static void fill(TestModel& model) {
        QImage image(2, 1, QImage::Format_ARGB32);
        image.fill(QColor(200, 100, 50, 0));
        model.place("tile", model.addSquare(1, model.addTextured(image)));
    }

    static const Part& firstTextured(const LoadedLevel& level) {
        return *std::ranges::find_if(level.scenery->parts,
                                     [](const Part& part) { return part.picture != nullptr; });
    }

    static bool isBox(const LoadedLevel& level, vec3 low, vec3 high) {
        return level.scenery &&
               glm::distance(level.low, low) + glm::distance(level.high, high) < 1e-3F;
    }

    static QString failure(const QString& file) {
        const LoadedLevel level = readLevel({file});
        return level.scenery ? "It was read." : level.message;
    }

private slots:
    void everyContainerGivesTheSame() {
        TestModel model;
        fill(model);
        model.write("a b+ü.bin", model.bytes);
        for (const QString& file :
             {model.save(), model.write("inline.gltf", model.text()),
              model.write("windows.GLTF", "\xEF\xBB\xBF" + model.text().replace('\n', "\r\n")),
              model.write("misnamed.gltf", model.binary()),
              model.write("apart.gltf", model.text("a%20b+%C3%BC.bin"))}) {
            const LoadedLevel level = readLevel({file});
            QCOMPARE(level.message, "");
            QVERIFY(isBox(level, {-1, 0, -1}, {1, 0, 1}));
            QVERIFY(firstTextured(level).picture->pixels[0] == glm::u8vec4(200, 100, 50, 255));
        }
    }

    void transformsCompose() {
        TestModel model;
        const int child = model.add("nodes", {{"mesh", model.addSquare(1)},
                                              {"translation", {0, 0, -10}},
                                              {"rotation", {M_SQRT1_2, 0, 0, M_SQRT1_2}},
                                              {"scale", {3, 1, 2}}});
        // A quarter turn to the left, and 5 m up.
        model.addRoot(
            {{"children", {child}}, {"matrix", {0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 5, 0, 1}}});
        QVERIFY(isBox(readLevel({model.save()}), {-10, 3, -3}, {-10, 7, 3}));
    }

    void copiesLightsAndSparseData() {
        TestModel model;
        fill(model);
        const int places = model.addAccessor(std::vector<vec3>{{0, 0, 0}, {0, 1, 0}, {0, 2, 0}},
                                             "VEC3", TestModel::floats);
        model.json["accessors"][places]["sparse"] = {
            {"count", 1},
            {"indices", {{"bufferView", model.addView("\2")}, {"componentType", 5121}}},
            {"values", {{"bufferView", model.json["accessors"][0]["bufferView"]}}}};
        Json& extensions = model.json["nodes"][0]["extensions"];
        extensions["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] = places;
        extensions["KHR_lights_punctual"]["light"] = 0;
        model.json["extensions"]["KHR_lights_punctual"]["lights"][0]["type"] = "point";
        const LoadedLevel level = readLevel({model.save()});
        QVERIFY(isBox(level, {-2, 0, -2}, {1, 1, 1}));
        QCOMPARE(firstTextured(level).mesh->indices.size(), 18U);
        QCOMPARE(level.scenery->lamps.size(), 1U);
    }

    void stripsFansAndTextureTransforms() {
        TestModel model;
        fill(model);
        model.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]
                  ["KHR_texture_transform"] = {{"scale", {4, 2}}, {"offset", {0.5, 0}}};
        Json& primitive = model.json["meshes"][0]["primitives"][0];
        primitive.erase("indices");
        using Corners = std::vector<std::uint32_t>;
        for (const auto& [mode, corners] :
             {std::pair(5, Corners{0, 1, 2, 1, 3, 2}), {6, {0, 1, 2, 0, 2, 3}}}) {
            primitive["mode"] = mode;
            const LoadedLevel level = readLevel({model.save()});
            const Mesh& mesh = *firstTextured(level).mesh;
            QCOMPARE(mesh.indices, corners);
            QVERIFY(mesh.vertices[2].uv == vec2(4.5F, 2));
        }
    }

    void imagesBesideItAreReadOnlyIfDrawn() {
        TestModel model;
        fill(model);
        model.json["images"] = Json::parse(R"([{"uri": "wall.jpg"}, {"uri": "normals.png"}])");
        QCOMPARE(failure(model.save()), "There is no file \"wall.jpg\".");
        QImage wall(4096, 8, QImage::Format_RGB32);
        wall.fill(Qt::blue);
        QVERIFY(wall.save(model.folder.filePath("wall.jpg")));
        QCOMPARE(firstTextured(readLevel({model.save()})).picture->width, 2048);
        QVERIFY(
            wall.scaled(level_limits::textureSide + 1, 1).save(model.folder.filePath("wall.jpg")));
        QVERIFY(failure(model.save()).contains("limit of 16384 pixels"));
    }

    void aFlagThatMatchesNothingIsNamed() {
        TestModel model;
        fill(model);
        const LoadedLevel level = readLevel({model.save(), {"tile"}, {"Tile"}});
        QVERIFY(level.scenery);
        QCOMPARE(level.message, "The level has no node named \"Tile\", so that flag does nothing.");
    }

    void faultsAreNamed_data() {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("message");
        for (const auto& [place, value, message] : std::vector<std::array<const char*, 3>>{
                 {"/asset/version", R"("1.0")", "only glTF 2"},
                 {"/extensionsRequired", R"(["KHR_draco_mesh_compression"])", "KHR_draco"},
                 {"/asset/minVersion", R"("2.1")", "It needs glTF 2.1"},
                 {"/nodes/0/mesh", "0.5", "nodes[0].mesh must be a whole number"},
                 {"/nodes/0/skin", "2", "skins[2], which is not there"},
                 {"/nodes/0/extensions/KHR_node_visibility/visible", "0", "must be true or false"},
                 {"/materials/0/alphaMode", R"("blend")", "materials[0].alphaMode must be OPAQUE"},
                 {"/scenes", "[]", "no scene"},
                 {"/scenes/0/nodes", "[]", "no triangles"},
                 {"/scenes/0/nodes/0", "7", "nodes[7], which is not there"},
                 {"/nodes/0/children", "[0]", "nodes[0] \"tile\" has two parents"},
                 {"/nodes/0/mesh", R"("0")", "nodes[0].mesh must be a whole number"},
                 {"/nodes/0/translation/1", R"("1,5")", "nodes[0].translation[1] must be a number"},
                 {"/nodes/0/scale", "[1, 1]", "too few or too many"},
                 {"/nodes/0/translation/0", "1e30", "beyond the limit of 100 km"},
                 {"/meshes/0/primitives/0/material", "3", "materials[3]"},
                 {"/accessors/0/count", "5", "accessors[0] has the wrong type, or reaches past"},
                 {"/accessors/0/count", "2000000000", "limit of 2,000,000 triangles"},
                 {"/accessors/1/count", "3", "differs in length"},
                 {"/accessors/2/bufferView", "1", "a vertex that is not there"},
                 {"/bufferViews/0/byteOffset", "99999", "bufferViews[0] reaches past"},
                 {"/bufferViews/0/byteLength", "40", "images[0] cannot be read"},
                 {"/images/0/bufferView", "1", "neither PNG nor JPEG"},
                 {"/buffers", R"([{}, {"byteLength": 600000000}])", "limit of 512 MB"}}) {
            QTest::addRow("%s %s", place, value) << place << value << message;
        }
    }

    void faultsAreNamed() {
        QFETCH(const QString, place);
        QFETCH(const QString, value);
        QFETCH(const QString, message);
        QLocale::setDefault(QLocale::English);
        TestModel model;
        fill(model);
        model.json[Json::json_pointer(place.toStdString())] = Json::parse(value.toStdString());
        const QString reason = failure(model.save());
        QVERIFY2(reason.contains(message), qPrintable(reason));
    }

    void filesThatAreNoLevel() {
        TestModel model;
        fill(model);
        QVERIFY(failure(model.folder.filePath("none.glb")).startsWith("There is no file"));
        QVERIFY(failure(model.folder.path()).startsWith("There is no file"));
        QVERIFY(failure(model.write("a.gltf", model.text("lost.bin"))).contains("\"lost.bin\""));
        QVERIFY(failure(model.write("a.gltf", "{\n\"asset\": {,}")).contains("line 2"));
        QVERIFY(failure(model.write("a.glb", "")).contains("is empty"));
        QVERIFY(failure(model.write("a.glb", "version https://git-lfs.github")).contains("LFS"));
        QVERIFY(QFile::resize(model.save(), level_limits::bytes + 1));
        QVERIFY(failure(model.folder.filePath("level.glb")).contains("limit of 512 MB"));
        const QByteArray whole = model.binary();
        for (qsizetype size = 4; size < whole.size(); size += 7) {
            QCOMPARE(failure(model.write("a.glb", whole.left(size))), "The file is cut short.");
        }
    }

    void nestingHasALimit() {
        TestModel model;
        int top = model.add("nodes", {{"mesh", model.addSquare(1)}});
        for (std::size_t depth = 1; depth < level_limits::nodeDepth; ++depth) {
            top = model.add("nodes", {{"children", {top}}});
        }
        model.json["scenes"][0]["nodes"] = {top};
        QVERIFY(readLevel({model.save()}).scenery);
        model.json["scenes"][0]["nodes"] = {model.add("nodes", {{"children", {top}}})};
        QVERIFY(failure(model.save()).contains("nested deeper than the limit of 128"));
        const QByteArray deep = R"({"extras": )" + QByteArray(200000, '[');
        QVERIFY(
            failure(model.write("a.gltf", deep)).contains("nested deeper than the limit of 64"));
    }

    void copiesCountTowardTheLimit() {
        TestModel model;
        fill(model);
        model.json["meshes"][0]["primitives"][0]["indices"] =
            model.addAccessor(std::vector<quint16>(30000), "SCALAR", TestModel::shorts);
        for (int copy = 0; copy < 200; ++copy) {
            model.place("copy", 0);
        }
        QVERIFY(failure(model.save()).contains("triangles"));
    }

    void damageGivesALevelOrAMessage() {
        TestModel model;
        fill(model);
        const Json flat = model.json.flatten();
        const QByteArray bytes = model.bytes;
        constexpr int squareBytes = 4 * 12 + 4 * 8 + 6 * 2;
        const Json odd = Json::parse(R"([-1, 0, 1, 2, 3, 4, 12, 255, 5120, 5125, 5130, 65536, 0.5,
            2147483647, 18446744073709551615, 1e300, null, "", "MAT4", "SCALAR", "VEC4"])");
        QVERIFY(rc::check([&] {
            const auto below = [](auto count) {
                return *rc::gen::resize(100, rc::gen::inRange<int>(0, static_cast<int>(count)));
            };
            for (int round = 0; round < 5; ++round) {
                Json changed = flat;
                *std::next(changed.begin(), below(flat.size())) = odd[below(odd.size())];
                model.json = changed.unflatten();
                model.bytes = bytes;
                model.bytes[bytes.size() - 1 - below(squareBytes)] = *rc::gen::arbitrary<char>();
                const LoadedLevel level = readLevel({model.save()});
                // The damage may turn triangles into lines.
                RC_ASSERT(bool(level.scenery) == level.message.isEmpty() ||
                          level.message.startsWith("The level has points or lines"));
            }
        }));
    }
};

ALMANAC_TEST(LevelReadingTest)

} // namespace almanac::render

#include "level_reading_test.moc"
