#include "render/tests/pictures/yard.h"

namespace almanac::render {

/// Exposure, and the colours that an art director sets.
class LookPicturesTest : public YardTest {
    Q_OBJECT

    static constexpr CameraPose level{{0, 2, 0}, 0, 10};
    static constexpr QRect sky{0, 0, 256, 60};
    static constexpr QRect land{0, 120, 256, 24};
    static constexpr const char* noon = "2026-06-21T12:00";
    static constexpr const char* fullMoon = "2026-12-23T19:00";

    Shot shoot(const std::string& climate, const char* time = noon,
               const CameraPose& camera = level) {
        Coordinator world = worldWith(climate, time);
        return yard().shoot(world, camera);
    }

    static double redness(const Shot& shot, QRect pixels) {
        const vec3 color = shot.color(pixels);
        return color.r / std::max(color.b, 1e-4F);
    }

    /// The light behind a grey on the display: the inverse of filmic() in look/shaders/tone.glsl.
    static double lightBehind(double shown) {
        const double x = std::pow(shown, 1.4);
        return std::pow(x / (2.19 * (1 - x)), 1 / 1.68);
    }

private slots:
    void eachStopDoublesTheLight_data() {
        QTest::addColumn<QString>("climate");
        QTest::newRow("sunshine") << R"("cloud_cover": 0)";
        QTest::newRow("overcast") << R"("cloud_cover": 1)";
        QTest::newRow("fog") << R"("fog": 30)";
    }

    void eachStopDoublesTheLight() {
        QFETCH(QString, climate);
        const auto lightAt = [&](int stops) {
            const Shot shot =
                shoot(climate.toStdString() + R"(, "exposure": )" + std::to_string(stops));
            // The curve acts on the brightest primary alone.
            const vec3 color = shot.color(land);
            return lightBehind(std::max({color.r, color.g, color.b}));
        };
        const double plain = lightAt(0);
        QNEAR(lightAt(1) / plain, 2, 0.06);
        QNEAR(lightAt(-1) / plain, 0.5, 0.015);
    }

    void natureNeverCountsAsAnAuthoredSunColour() {
        for (const char* climate : {R"("cloud_cover": 0)", R"("cloud_cover": 0.8, "fog": 3)",
                                    R"("dustfall": 0.4, "precipitation": 2)"}) {
            Coordinator world = worldWith(climate, "2026-03-20T00:00");
            for (int step = 0; step < 72; ++step) {
                world.skip(20 * minuteMs);
                QCOMPARE(yard().read(world, level).look.sunColorWeight, 0.F);
            }
        }
    }

    void theSunsDiscAndLightTakeAnAuthoredColour() {
        const char* morning = "2026-06-21T08:00";
        Coordinator world = worldWith(R"("cloud_cover": 0)", morning);
        const vec3 sun = yard().read(world, level).sun;
        const Shot plain = yard().shoot(world, facing(sun));
        world.push(
            {.target = channel::SunlightColor, .amount = {0.05, 0.2, 1}, .alreadyMs = hourMs});
        const Shot blue = yard().shoot(world, facing(sun));
        const QRect disc(127, 71, 2, 2);
        QABOVE(redness(plain, disc), 0.95);
        QABOVE(0.5, redness(blue, disc));

        const std::string red = R"("sunlight_color": "#ff3010")";
        const CameraPose away{{0, 2, 0}, 270, 10};
        const Shot before = shoot(R"("cloud_cover": 0)", morning, away);
        const Shot after = shoot(red, morning, away);
        QABOVE(redness(after, land), 3 * redness(before, land));
        QCOMPARE(after.changedFrom(before, sky, 2), 0);
    }

    void theSkysTintColoursTheSkyAndTheShadeButNotTheMoon() {
        const std::string tint = R"("sky_tint": "#ff4040")";
        yard().add({-30, 0, -9}, {30, 1.5F, -8}, chalk);
        const CameraPose south{{0, 1, -16}, 180, 10};
        const Shot plain = shoot(R"("cloud_cover": 0)", noon, south);
        const Shot tinted = shoot(tint, noon, south);
        QABOVE(redness(tinted, sky), 5 * redness(plain, sky));
        QNEAR(tinted.color(sky).r / plain.color(sky).r, 1, 0.25);
        const QRect shade = plain.around({0, 0.8F, -9}, 4);
        QABOVE(redness(tinted, shade), 1.5 * redness(plain, shade));

        Coordinator day = worldWith(tint);
        Coordinator night = worldWith(tint, fullMoon);
        for (Coordinator* world : {&day, &night}) {
            Moment moment = yard().read(*world, level);
            const Lighting after = lightingFor(moment);
            moment.look = {};
            const Lighting before = lightingFor(moment);
            QVERIFY(after.keyLight == before.keyLight && after.moonDisc == before.moonDisc);
        }
    }

    void theEyeDoesNotUndoADarkTint() {
        QABOVE(0.2 * shoot(R"("cloud_cover": 0)").brightness(sky),
               shoot(R"("sky_tint": "#505050")").brightness(sky));
        QABOVE(0.2 * shoot(R"("cloud_cover": 1)").overall(),
               shoot(R"("cloud_cover": 1, "cloud_color": "#505050")").overall());
    }

    void theCloudsColourReachesTheLandButLeavesAClearSky() {
        const std::string color = R"(, "cloud_color": "#ff6060")";
        const Shot grey = shoot(R"("cloud_cover": 1)");
        const Shot red = shoot(R"("cloud_cover": 1)" + color);
        QABOVE(redness(red, sky), 4 * redness(grey, sky));
        QABOVE(redness(red, land), 4 * redness(grey, land));
        QABOVE(redness(shoot(R"("cloud_cover": 0.5)" + color), sky),
               1.5 * redness(shoot(R"("cloud_cover": 0.5)"), sky));
        const Shot dyed = shoot(R"("cloud_cover": 0)" + color);
        const Shot clear = shoot(R"("cloud_cover": 0)");
        QNEAR(redness(dyed, sky) / redness(clear, sky), 1, 0.001);
        QNEAR(redness(dyed, land) / redness(clear, land), 1, 0.001);
#ifndef Q_OS_WIN // Under Wine, a few pixels differ by up to two levels.
        QCOMPARE(dyed.image, clear.image);
#endif
    }

    void theMoonsColourDyesItsDiscAndItsLightButNotTheDay() {
        const std::string color = R"("moon_color": "#ff4020")";
        Coordinator world = worldWith(R"("cloud_cover": 0)", fullMoon);
        const CameraPose toMoon = facing(yard().read(world, level).moon);
        const QRect disc(127, 71, 2, 2);
        QABOVE(redness(shoot(color, fullMoon, toMoon), disc),
               5 * redness(yard().shoot(world, toMoon), disc));
        QABOVE(redness(shoot(color, fullMoon), land),
               2 * redness(yard().shoot(world, level), land));
        QCOMPARE(shoot(color).image, shoot(R"("cloud_cover": 0)").image);
    }

    void aProjectsOwnValueOfTheSameNameChangesNothing() {
        Coordinator own = worldWith(R"("exposure": 1, "frost": 1)", noon, "",
                                    R"(, "values": [{"id": "exposure"}, {"id": "frost"}])");
        QCOMPARE(yard().shoot(own, level).image, shoot(R"("cloud_cover": 0)").image);
    }
};

ALMANAC_TEST(LookPicturesTest)

} // namespace almanac::render

#include "look_pictures_test.moc"
