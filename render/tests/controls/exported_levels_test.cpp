#include "authoring/document/level_placement.h"
#include "render/tests/controls/bench.h"

namespace almanac::render {

/// Levels as engines and modelling tools write them, seen from above: a red mark on a grey floor.
class ExportedLevelsTest : public BenchTest {
    Q_OBJECT

    using Json = TestModel::Json;

    static constexpr CameraPose above{{0, 14, 0}, 0, -90};

    /// The mark is nodes[0].
    static void addMark(TestModel& model, vec3 at = vec3(0)) {
        model.place("mark", model.addSquare(1.5F, model.addMaterial({0.8F, 0, 0})), at);
        model.place("floor", model.addSquare(60), {0, -0.1F, 0});
    }

    /// A blue pane over the mark, with these changes to its material. Gives its node.
    static int addPane(TestModel& model, const char* changes, float height = 2) {
        Json material = Json::parse(R"({"pbrMetallicRoughness": {
            "baseColorFactor": [0.25, 0.45, 1, 1], "metallicFactor": 0, "roughnessFactor": 0}})");
        material.merge_patch(Json::parse(changes));
        return model.place("pane", model.addSquare(3, model.add("materials", material)),
                           up * height);
    }

    static constexpr const char* halfBlended =
        R"({"alphaMode": "BLEND",
        "pbrMetallicRoughness": {"baseColorFactor": [0.25, 0.45, 1, 0.5]}})";
    static constexpr const char* glass =
        R"({"extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}}})";

    Shot shootModel(const TestModel& model, const LevelPlacement& placement = {},
                    const CameraPose& camera = above) {
        const QSignalSpy failures(viewport(), &Viewport::levelFailed);
        viewport()->setLevel({model.save(), {}, {}, placement});
        viewport()->setCoordinator(
            std::make_shared<Coordinator>(worldWith(R"("cloud_cover": 1, "wetness": 0)")));
        viewport()->setCamera(camera);
        Shot shot = shoot();
        if (!failures.isEmpty()) {
            qWarning() << failures.first();
        }
        return shot;
    }

    static QColor seen(const Shot& shot, vec3 point = vec3(0)) {
        return shot.image.pixelColor(shot.view.project(point).toPoint());
    }

    static bool isRed(const QColor& color) {
        return color.red() > color.green() + 40 && color.red() > color.blue() + 20;
    }

    static bool isBlue(const QColor& color) { return color.blue() > color.red() + 30; }

    static bool isAlike(const QColor& a, const QColor& b) {
        return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()),
                         std::abs(a.blue() - b.blue())}) <= 4;
    }

private slots:
    void unrealsAndUnitysLineUpWithTheRegions() {
        // Each is 12 m to the north and 5 m to the east.
        for (const auto& [space, center, exported] :
             {std::tuple(R"({"metres_per_unit": 0.01, "up": "+z", "north": "+x", "east": "+y"})",
                         Vec3{1200, 500, 0}, vec3(12, 0, 5)),
              {R"({"up": "+y", "north": "+z", "east": "+x"})", {5, 0, 12}, {-5, 0, 12}}}) {
            const doc::Document document = testing::documentOf(std::string("\"space\": ") + space);
            const auto [origin, turn, scale] =
                doc::levelPlacement(document.preview, document.space);
            const Vec3 region = document.space.toMap(center);
            TestModel model;
            addMark(model, exported);
            const Shot shot =
                shootModel(model, {origin, turn, scale}, {region + above.position, 0, -90});
            QVERIFY(isRed(seen(shot, toGlm(region))));
        }
    }

    void itIsTurnedAndShiftedWithoutBeingReadAgain() {
        TestModel model;
        addMark(model, {0, 0, -4});
        model.place("roof", model.addSquare(1.5F), {0, 30, 4});
        const LevelPlacement moved{{1, 2, 1}, 90};
        const Shot read = shootModel(model, moved);
        QVERIFY(isRed(seen(read, {5, 2, 1})));
        QVERIFY(isRed(seen(shootModel(model), {0, 0, -4})));
        const QSignalSpy loads(viewport(), &Viewport::levelLoaded);
        viewport()->placeLevel(moved);
        QCOMPARE(shoot().changedFrom(read, viewport()->rect(), 0), 0);
        QVERIFY(loads.isEmpty());
    }

    void whatChangesNothingAtRestIsPassedOver_data() {
        QTest::addColumn<QString>("changes");
        QTest::addRow("hidden") << R"({"/nodes/2/extensions/KHR_node_visibility/visible": false})";
        QTest::addRow("hidden, required") << R"({"/extensionsRequired/0": "KHR_node_visibility",
            "/nodes/2/extensions/KHR_node_visibility/visible": false})";
        QTest::addRow("animated") << R"({"/scenes/0/nodes": [0, 1], "/animations/0": {
            "samplers": [{"input": 0, "output": 0}], "channels": [{"sampler": 0, "target": {
            "path": "pointer",
            "extensions": {"KHR_animation_pointer": {"pointer": "/nodes/0/scale"}}}}]}})";
        QTest::addRow("index with a point")
            << R"({"/scenes/0/nodes": [0.0, 1e0], "/nodes/0/mesh": 0.0})";
    }

    void whatChangesNothingAtRestIsPassedOver() {
        QFETCH(const QString, changes);
        TestModel model;
        addMark(model);
        addPane(model, "{}");
        const Json edits = Json::parse(changes.toStdString());
        for (const auto& edit : edits.items()) {
            model.json[Json::json_pointer(edit.key())] = edit.value();
        }
        QVERIFY(isRed(seen(shootModel(model))));
    }

    void aSkinNeedsNoInverseBindMatrices() {
        TestModel model;
        addMark(model, {30, 0, 0});
        const int joints =
            model.addAccessor(std::vector(4, glm::u16vec4(0)), "VEC4", TestModel::shorts);
        const int weights =
            model.addAccessor(std::vector(4, vec4(1, 0, 0, 0)), "VEC4", TestModel::floats);
        model.json["meshes"][0]["primitives"][0]["attributes"].update(
            {{"JOINTS_0", joints}, {"WEIGHTS_0", weights}});
        const int bone = model.addRoot({{"name", "bone"}});
        model.json["nodes"][0]["skin"] = model.add("skins", {{"joints", {bone}}});
        QVERIFY(isRed(seen(shootModel(model))));
    }

    void aPaneTintsWhatIsSeenThroughIt() {
        for (const char* material : {halfBlended, glass}) {
            TestModel model;
            addMark(model);
            addPane(model, material);
            const Shot shot = shootModel(model);
            QVERIFY2(isRed(seen(shot)), material);
            QVERIFY2(isBlue(seen(shot, {2.5F, 0, 0})), material);
            QVERIFY2(!isBlue(seen(shot, {6, 0, 0})), material);
        }
    }

    void whatLetsNothingThroughHidesTheMark() {
        for (const char* material :
             {R"({"alphaMode": "BLEND"})",
              R"({"pbrMetallicRoughness": {"baseColorFactor": [0.25, 0.45, 1, 0]}})",
              R"({"alphaMode": "MASK", "alphaCutoff": 0.3,
                  "pbrMetallicRoughness": {"baseColorFactor": [0.25, 0.45, 1, 0.3]}})",
              R"({"pbrMetallicRoughness": {"metallicFactor": 1},
                  "extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}}})"}) {
            TestModel model;
            addMark(model);
            addPane(model, material);
            const Shot shot = shootModel(model);
            QVERIFY2(isBlue(seen(shot)) && isAlike(seen(shot), seen(shot, {2.2F, 0, 0})), material);
        }
    }

    void aPaneShowsFromItsFrontAndOnlyInFront() {
        const auto markWith = [&](const Json& node, bool isDoubleSided = false) {
            TestModel model;
            addMark(model);
            const int pane = addPane(model, halfBlended);
            model.json["nodes"][pane].update(node);
            model.json["materials"].back()["doubleSided"] = isDoubleSided;
            return seen(shootModel(model));
        };
        const QColor bare = markWith({{"translation", {20, 2, 0}}});
        const QColor veiled = markWith(Json::object());
        const Json overturned{{"rotation", {1, 0, 0, 0}}};
        QVERIFY(!isAlike(bare, veiled));
        QVERIFY(isAlike(markWith({{"scale", {-1, 1, 1}}}), veiled));
        QVERIFY(isAlike(markWith(overturned), bare));
        QVERIFY(isAlike(markWith(overturned, true), veiled));
        QVERIFY(isAlike(markWith({{"translation", {0, -0.05, 0}}}), bare));
    }

    void twoPanesHideMoreThanOne() {
        TestModel model;
        addMark(model);
        addPane(model, halfBlended);
        const QColor one = seen(shootModel(model));
        addPane(model, halfBlended, 3);
        const QColor two = seen(shootModel(model));
        QVERIFY(two.blue() > one.blue() + 10 && two.red() < one.red());
    }

    void aTextureSaysWhereTheGlassIs() {
        TestModel model;
        addMark(model);
        addPane(model, glass);
        QImage westHalf(16, 1, QImage::Format_RGB32);
        for (int x = 0; x < 16; ++x) {
            westHalf.setPixel(x, 0, qRgb(x < 8 ? 255 : 0, 0, 0));
        }
        model.addTextured(westHalf);
        model.json["materials"][1]["extensions"]["KHR_materials_transmission"]
                  ["transmissionTexture"]["index"] = 0;
        const Shot shot = shootModel(model);
        QVERIFY(isRed(seen(shot, {-1, 0, 0})));
        QVERIFY(isBlue(seen(shot, {1, 0, 0})));
    }

    void glassKeepsTheRainOffWhereverItIsPlaced() {
        for (const char* material : {halfBlended, glass}) {
            TestModel model;
            model.place("floor", model.addSquare(60));
            const int roof = addPane(model, material, 6);
            model.json["nodes"][roof]["translation"][2] = -5;
            viewport()->setLevel({model.save(), {}, {}, {{}, 90}});
            show(worldWith(R"("cloud_cover": 1, "temperature": 12, "wetness": 1)"),
                 {{0, 4, 13}, 0, -25});
            const Shot shot = shoot();
            QABOVE(0.88 * shot.at({5, 0, 0}, 4), shot.at({-5, 0, 0}, 4));
        }
    }
};

ALMANAC_TEST(ExportedLevelsTest)

} // namespace almanac::render

#include "exported_levels_test.moc"
