#include "render/stills.h"
#include "render/tests/controls/bench.h"

#include <QPainter>

namespace almanac::render {

class LevelPicturesTest : public BenchTest {
    Q_OBJECT

    static constexpr CameraPose overhead{{0, 14, 0}, 0, -90};
    static constexpr CameraPose underTheRoof{{0, 4, 13}, 0, -25};

    Shot shootLevel(const Level& level) {
        const QSignalSpy failures(viewport(), &Viewport::levelFailed);
        viewport()->setLevel(level);
        Shot shot = shoot();
        if (!failures.isEmpty()) {
            qWarning() << failures.first();
        }
        return shot;
    }

    /// Overcast, so that no shadow is taken for wetness.
    void showGround(const std::string& ground, const CameraPose& camera) {
        show(worldWith(R"("cloud_cover": 1, "temperature": 12, )" + ground), camera);
    }

    static QColor colorAt(const Shot& shot, vec3 point) {
        return shot.image.pixelColor(shot.view.project(point).toPoint());
    }

    /// Red to the north-west, green to the north-east, blue to the south-west, and a white hole.
    static QImage quarters() {
        QImage image(16, 16, QImage::Format_ARGB32);
        image.fill(QColor(255, 255, 255, 60));
        QPainter painter(&image);
        painter.fillRect(0, 0, 8, 8, Qt::red);
        painter.fillRect(8, 0, 8, 8, Qt::green);
        painter.fillRect(0, 8, 8, 8, Qt::blue);
        return image;
    }

    static bool hasHue(const QColor& color, int hue) {
        return color.saturation() > 70 && std::abs((color.hue() - hue + 540) % 360 - 180) < 30;
    }

private slots:
    void coloursTexturesAndCutOuts() {
        showGround(R"("wetness": 0)", overhead);
        for (const auto& [material, hasHole] :
             {std::pair(R"({})", false),
              {R"({"alphaMode": "MASK"})", true},
              {R"({"alphaMode": "MASK", "alphaCutoff": 0.1})", false},
              {R"({"alphaMode": "BLEND"})", true}}) {
            TestModel model;
            model.place("floor", model.addSquare(30, model.addMaterial({0.5F, 0.5F, 0})));
            const int textured = model.addTextured(quarters(), TestModel::Json::parse(material));
            model.place("sign", model.addSquare(4, textured), up);
            const Shot shot = shootLevel({model.save()});
            QVERIFY(hasHue(colorAt(shot, {-2, 1, -2}), 0));
            QVERIFY(hasHue(colorAt(shot, {2, 1, -2}), 120));
            QVERIFY(hasHue(colorAt(shot, {-2, 1, 2}), 240));
            QVERIFY(hasHue(colorAt(shot, {8, 0, 0}), 60));
            QCOMPARE(hasHue(colorAt(shot, {2, 1, 2}), 60), hasHole);
        }
    }

    void texturesWrapAsTheirSamplerSays() {
        showGround(R"("wetness": 0)", overhead);
        // The texture spans the western half. These are the hues of the two quarters after it.
        for (const auto& [mode, third, fourth] :
             {std::array{10497, 0, 120}, {33071, 120, 120}, {33648, 120, 0}}) {
            TestModel model;
            model.place("sign", model.addSquare(4, model.addTextured(quarters())));
            model.json["textures"][0]["sampler"] = model.add("samplers", {{"wrapS", mode}});
            model.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]
                      ["KHR_texture_transform"]["scale"] = {2, 1};
            const Shot shot = shootLevel({model.save()});
            QVERIFY(hasHue(colorAt(shot, {1, 0, -2}), third));
            QVERIFY(hasHue(colorAt(shot, {3, 0, -2}), fourth));
        }
    }

    void aRoofKeepsTheGroundDryUnlessFlagged() {
        TestModel model;
        model.place("floor", model.addSquare(60));
        const int roof =
            model.add("nodes", {{"mesh", model.addSquare(4)}, {"translation", {0, 6, 0}}});
        model.addRoot({{"name", "porch"}, {"children", {roof}}});
        const auto darkening = [&](const char* ground, const QStringList& noShelter) {
            showGround(ground, underTheRoof);
            const Shot shot = shootLevel({model.save(), noShelter});
            return shot.at({8, 0, 0}, 4) / shot.at({0, 0, 0}, 4);
        };
        const double dry = darkening(R"("wetness": 0)", {});
        QABOVE(0.88 * dry, darkening(R"("wetness": 1)", {}));
        QNEAR(darkening(R"("wetness": 1)", {"porch"}), dry, 0.08);
        QABOVE(darkening(R"("snow_depth": 0.3)", {}), 1.15 * dry);

        // A pane that can hardly be seen is a roof all the same.
        model.json["meshes"][1]["primitives"][0]["material"] =
            model.addMaterial(vec3(1), {{"alphaMode", "BLEND"}});
        model.json["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"][3] = 0.2;
        QABOVE(0.88 * dry, darkening(R"("wetness": 1)", {}));
    }

    void aMovableGetsWetButTakesNoPuddles() {
        TestModel model;
        model.place("deck", model.addSquare(30));
        const auto deck = [&](const char* ground, const QStringList& movable) {
            showGround(ground, overhead);
            return shootLevel({model.save(), {}, movable});
        };
        const char* wet = R"("wetness": 1, "puddles": 0, "runoff": 0)";
        const char* flooded = R"("wetness": 1, "puddles": 1, "runoff": 1)";
        const QRect all = viewport()->rect();
        const Shot wetMovable = deck(wet, {"deck"});
        QABOVE(0.8 * deck(R"("wetness": 0)", {"deck"}).overall(), wetMovable.overall());
        QCOMPARE(deck(flooded, {"deck"}).changedFrom(wetMovable, all), 0);
        QABOVE(deck(flooded, {}).changedFrom(deck(wet, {}), all), 5000);
    }

    void aCutOutCastsItsOwnShadow() {
        TestModel model;
        model.place("floor", model.addSquare(60));
        const int leaves = model.addTextured(quarters(), {{"alphaMode", "MASK"}});
        model.place("canopy", model.addSquare(4, leaves), {0, 6, 2.4F});
        show(worldWith(R"("cloud_cover": 0)"), underTheRoof);
        const Shot shot = shootLevel({model.save()});
        QABOVE(0.6 * shot.at({2, 0, 2}), shot.at({-2, 0, 2}));
    }

    void loadingReturnsAtOnceAndOnlyTheLastLevelCounts() {
        TestModel model;
        model.place("floor", model.addSquare(30));
        const QSignalSpy loads(viewport(), &Viewport::levelLoaded);
        const QSignalSpy failures(viewport(), &Viewport::levelFailed);
        viewport()->setLevel({model.folder.filePath("none.glb")});
        viewport()->setLevel({model.save(), {"flor"}});
        QVERIFY(loads.isEmpty());
        QTRY_COMPARE(loads.size(), 1);
        QVERIFY(loads.first().first().toString().contains("\"flor\""));
        QVERIFY(failures.isEmpty());
    }

    void aBrokenLevelIsReportedAndReadAgainWhenMended() {
        TestModel model;
        model.place("floor", model.addSquare(30, model.addMaterial({0, 0, 1})));
        const QString file = model.write("level.glb", model.binary().left(100));
        const auto world = show(worldWith(R"("cloud_cover": 1)"), overhead);
        const Result<QImage> still = renderStill(world, {.size = {32, 32}, .level = {file}});
        QVERIFY(!still);
        QCOMPARE(still.problems().front().cause.text(), "The file is cut short.");

        const QSignalSpy loads(viewport(), &Viewport::levelLoaded);
        const QSignalSpy failures(viewport(), &Viewport::levelFailed);
        viewport()->setLevel({file});
        viewport()->waitForLevel();
        QCOMPARE(failures, QList<QVariantList>{{"The file is cut short."}});
        model.save();
        QTRY_COMPARE(loads.size(), 1);
        QVERIFY(hasHue(colorAt(shoot(), vec3(0)), 240));
    }
};

ALMANAC_TEST(LevelPicturesTest)

} // namespace almanac::render

#include "level_pictures_test.moc"
