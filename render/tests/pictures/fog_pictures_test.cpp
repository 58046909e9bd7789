#include "render/tests/pictures/yard.h"

namespace almanac::render {

class FogPicturesTest : public YardTest {
    Q_OBJECT

    static constexpr CameraPose northward{{0, 2, 0}, 0, 0};

    /// Of a black wall at a distance, against the horizon that it hides.
    double contrast(Coordinator& world, float metres) {
        yard().clear();
        const Shot horizon = yard().shoot(world, northward);
        yard().add(vec3(-0.2F, 0, -1.01F) * metres, vec3(0.2F, 0.2F, -1) * metres + up * 2.F, soot);
        const QRect level(118, 69, 20, 3);
        return 1 - yard().shoot(world, northward).brightness(level) / horizon.brightness(level);
    }

    /// A box of its own climate, from 300 m to the north.
    static std::string neighbour(const std::string& climate) {
        return R"(, {"id": "next", "priority": 1, "blend_distance": 50, "climate": {)" + climate +
               R"(}, "shape": {"box": {"center": [0, 0, -1800], "size": [3000, 4000, 3000]}}})";
    }

private slots:
    void aDarkObjectFadesOutAtTheStatedVisibility_data() {
        QTest::addColumn<QString>("climate");
        QTest::newRow("thick fog") << R"("cloud_cover": 1, "fog": 40)";
        QTest::newRow("mist") << R"("cloud_cover": 1, "fog": 3)";
        QTest::newRow("sunlit fog") << R"("cloud_cover": 0, "fog": 40)";
        QTest::newRow("an authored visibility") << R"("cloud_cover": 1, "visibility": 600)";
    }

    /// Koschmieder's law leaves 37.6%, 14.1% and 2% in linear light.
    void aDarkObjectFadesOutAtTheStatedVisibility() {
        QFETCH(QString, climate);
        Coordinator world = worldWith(climate.toStdString());
        const auto visibility = static_cast<float>(world.sample({0, 2, 0})[channel::Visibility]);
        for (const float share : {0.25F, 0.5F, 1.F}) {
            const double stated = std::pow(0.02, share);
            const double shown = contrast(world, share * visibility);
            QNEAR(shown, stated, 0.05 * stated + 0.005);
        }
    }

    void responsesSetTheFogsDensityAndColour() {
        const std::string climate = R"("cloud_cover": 1, "fog": 5)";
        Coordinator plain = worldWith(climate);
        const std::string green = "#70e070";
        Coordinator styled = worldWith(climate, "2026-06-21T12:00", "", R"(, "responses": [
            {"id": "fog_density", "input": "fog", "keys": [[0, 0], [5, 20]]},
            {"id": "fog_tint", "input": "fog", "keys": [[5, ")" + green + R"("]]}])");
        QABOVE(contrast(plain, 200), 0.18);
        QABOVE(0.03, contrast(styled, 200));
        const QColor fog = yard().shoot(styled, northward).image.pixelColor(20, 70);
        QABOVE(fog.green(), 1.3 * fog.red());
    }

    void fogThinsWithHeight() {
        yard().add({-40, 0, -210}, {40, 400, -200}, soot);
        Coordinator world = worldWith(R"("cloud_cover": 1, "fog": 20)");
        const double low = yard().shoot(world, northward).at({0, 4, -200});
        QABOVE(low, 3 * yard().shoot(world, {{0, 200, 0}, 0, 0}).at({0, 200, -200}));
    }

    void aNeighboursWeatherIsSeenFromOutside_data() {
        QTest::addColumn<QString>("climate");
        QTest::newRow("fog") << R"("fog": 10)";
        QTest::newRow("rain") << R"("rain": 30)";
        QTest::newRow("dust") << R"("dustfall": 0.5)";
    }

    void aNeighboursWeatherIsSeenFromOutside() {
        QFETCH(QString, climate);
        Coordinator world =
            worldWith(R"("cloud_cover": 1)", "2026-06-21T12:00", neighbour(climate.toStdString()));
        QABOVE(contrast(world, 150), 0.85);
        QABOVE(0.12, contrast(world, 2200));
    }

    void aTravellingStormIsSeenFromOutside() {
        Coordinator world = worldWith(R"("cloud_cover": 0)", "2026-06-21T12:00", "", R"(,
            "weathers": [{"id": "storm", "effects":
                {"cloud_cover": {"set": 1}, "precipitation": {"set": 30}}}],
            "timelines": [{"id": "passing", "start": "2026-06-21T11:00", "clips": [
                {"length": 7200, "force": "storm",
                 "storm": {"radius": 3000, "path": [[-6000, -5000], [6000, -5000]]}}]}])");
        QCOMPARE(world.sample({})[channel::Rain], 0.0);
        const vec3 shaft(0, 500, -3000);
        const Shot during = yard().shoot(world, northward);
        world.setTime(world.time() + earthDayMs);
        QABOVE(yard().shoot(world, northward).at(shaft, 6), 1.4 * during.at(shaft, 6));
    }
};

ALMANAC_TEST(FogPicturesTest)

} // namespace almanac::render

#include "fog_pictures_test.moc"
