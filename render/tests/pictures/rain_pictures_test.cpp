#include "render/tests/pictures/yard.h"

namespace almanac::render {

class RainPicturesTest : public YardTest {
    Q_OBJECT

    static constexpr CameraPose atTheShed{{0, 2.5, 9}, 0, -14};
    static constexpr vec3 underRoof{-4, 0, 0};
    static constexpr vec3 inTheOpen{4, 0, 0};

    Moment overcast() {
        Coordinator world = worldWith(R"("cloud_cover": 1, "wind_speed": 0)");
        return yard().read(world, atTheShed);
    }

    void addRoof(std::uint8_t drawn = drawn::Everywhere) {
        yard().add({-9, 4, -5}, {0, 4.2F, 5}, chalk, drawn);
    }

private slots:
    void nothingSettlesUnderARoof_data() {
        QTest::addColumn<int>("what");
        QTest::newRow("water") << 0;
        QTest::newRow("snow") << 1;
        QTest::newRow("dust") << 2;
    }

    void nothingSettlesUnderARoof() {
        QFETCH(int, what);
        addRoof();
        Moment moment = overcast();
        const Shot bare = yard().shoot(moment, atTheShed);
        *std::array{&moment.wetness, moment.snowDepths.data(), &moment.dustCover}.at(what) = 1;
        const Shot covered = yard().shoot(moment, atTheShed);
        // Snow adds blue to the ground, and the others take it away.
        const auto change = [&](vec3 point) {
            const QPoint pixel = bare.view.project(point).toPoint();
            const int lighter = qBlue(covered.image.pixel(pixel)) - qBlue(bare.image.pixel(pixel));
            return what == 1 ? lighter : -lighter;
        };
        QABOVE(3, change(underRoof));
        QABOVE(change(inTheOpen), 15);
    }

    void theEdgeOfShelterIsSoftAndSofterOnASmallerMap() {
        addRoof();
        Moment moment = overcast();
        const Shot dry = yard().shoot(moment, atTheShed);
        moment.wetness = 1;
        const auto decimetres = [&] {
            const Shot wet = yard().shoot(moment, atTheShed);
            const auto kept = [&](vec3 point) { return wet.at(point, 0) / dry.at(point, 0); };
            int between = 0;
            for (int step = -15; step <= 15; ++step) {
                const double share = (1 - kept({0.1F * step, 0, 2})) / (1 - kept({2, 0, 2}));
                between += share > 0.15 && share < 0.85;
            }
            return between;
        };
        yard().shelterSize = 64;
        const int coarse = decimetres();
        yard().shelterSize = defaultShelterSize;
        QABOVE(decimetres(), 2);
        QABOVE(coarse, 1.5 * decimetres());
    }

    void aFewHoursOfDustHideMostOfTheGround() {
        const auto lightness = [&](float cover) {
            Moment moment = overcast();
            moment.dustCover = cover;
            return yard().shoot(moment, atTheShed).brightness({0, 80, 256, 64});
        };
        yard().add({-99, 0, -99}, {99, 0.1F, 99}, soot);
        QABOVE(lightness(0.4F), 0.55 * lightness(1));
        QABOVE(0.35 * lightness(1), lightness(0.05F));
    }

    /// Flakes are short and bright, and streaks long and faint.
    void sleetHasBothStreaksAndFlakes() {
        yard().add({-40, 0, -11}, {40, 30, -10}, soot);
        constexpr CameraPose level{{0, 10, 9}, 0, 0};
        const QRect middle(68, 22, 120, 100);
        const auto fall = [&](const std::string& temperature) {
            Coordinator world = worldWith(
                R"("cloud_cover": 1, "wind_speed": 0, "visibility": 50000, "precipitation": 2, "temperature": )" +
                temperature);
            Moment moment = yard().read(world, level);
            const Shot shot = yard().shoot(moment, level);
            const auto moved = [&](int x, int y) {
                return shot.changedFrom(
                    {shot.image.copy(shot.image.rect().translated(x, y)), shot.view}, middle);
            };
            return 1.0 * moved(1, 0) / moved(0, 1);
        };
        const double rain = fall("10");
        const double sleet = fall("1.5");
        const double snow = fall("-10");
        QNEAR(snow, 1, 0.1);
        QABOVE(sleet, 1.04 * snow);
        QABOVE(rain, 1.04 * sleet);
    }

    /// Ground that is told that it is a wall hides the same drops, and takes no splashes.
    void rainAndSleetSplashOnTheGroundAndSnowDoesNot() {
        constexpr CameraPose downward{{0, 11, 0}, 0, -90};
        const auto splashes = [&](float rain, float snow) {
            const auto shoot = [&](vec3 normal) {
                auto ground = std::make_shared<Mesh>();
                Builder(*ground).box({-99, 0, -99}, {99, 1, 99}, soot);
                for (Vertex& vertex : ground->vertices) {
                    vertex.normal = glm::normalize(normal);
                }
                yard().clear();
                yard().add({.mesh = ground});
                Moment moment = overcast();
                moment.rain = rain;
                moment.snow = snow;
                return yard().shoot(moment, downward);
            };
            const Shot level = shoot(up);
            // A wall mirrors less of the sky, which alone darkens it by some levels.
            return level.changedFrom(shoot({1, 0.4F, 0}), level.around(vec3(0), 40), 8);
        };
        QABOVE(splashes(20, 0), 30);
        QABOVE(splashes(1, 1), 10);
        QCOMPARE(splashes(0, 2), 0);
    }

    void aRoofThatIsNoShelterKeepsNothingOff() {
        addRoof(drawn::Everywhere & ~drawn::InShelter);
        Moment moment = overcast();
        const double dry = yard().shoot(moment, atTheShed).at(underRoof);
        moment.wetness = 1;
        QABOVE(0.8 * dry, yard().shoot(moment, atTheShed).at(underRoof));
    }

    void nothingFallsUnderARoof_data() {
        QTest::addColumn<int>("what");
        QTest::newRow("rain") << 0;
        QTest::newRow("snow") << 1;
        QTest::newRow("hail") << 2;
    }

    void nothingFallsUnderARoof() {
        QFETCH(int, what);
        yard().add({-20, 0, -1}, {20, 4, 0}, soot);
        const auto motes = [&] {
            Moment moment = overcast();
            const Shot calm = yard().shoot(moment, atTheShed);
            *std::array{&moment.rain, &moment.snow, &moment.hail}.at(what) = 20;
            return yard().shoot(moment, atTheShed).changedFrom(calm, calm.around(up * 2.F, 28));
        };
        QABOVE(motes(), 30);
        yard().add({-20, 4, -1}, {20, 4.2F, 14}, chalk);
        QCOMPARE(motes(), 0);
    }

    void heavierRainHasMoreStreaksAndWindSlantsThem() {
        yard().add({-40, 0, -11}, {40, 30, -10}, soot);
        constexpr CameraPose level{{0, 10, 9}, 0, 0};
        Moment moment = overcast();
        const Shot calm = yard().shoot(moment, level);
        const QRect middle(68, 22, 120, 100);
        moment.rain = 0.4F;
        const int drizzle = yard().shoot(moment, level).changedFrom(calm, middle);
        moment.rain = 20;
        QABOVE(drizzle, 10);
        QABOVE(yard().shoot(moment, level).changedFrom(calm, middle), 3 * drizzle);

        // A picture of streaks changes least when it is moved along them.
        moment.rain = 3;
        for (const int side : {-1, 1}) {
            moment.wind = {11 * side, 0};
            const Shot shot = yard().shoot(moment, level);
            const auto moved = [&](int x) {
                const QImage image = shot.image.copy(shot.image.rect().translated(x, 2));
                return shot.changedFrom({image, shot.view}, middle);
            };
            QABOVE(moved(-2 * side), 1.2 * moved(2 * side));
        }
    }

    void puddlesMirrorTheSkyAndRippleInRain() {
        constexpr CameraPose low{{0, 1.6, 0}, 0, -20};
        const QRect near(0, 40, 256, 104);
        Moment moment = overcast();
        moment.wetness = 1;
        const Shot wet = yard().shoot(moment, low);
        moment.puddles = 0.3F;
        const int few = yard().shoot(moment, low).changedFrom(wet, near);
        moment.puddles = 1;
        const Shot full = yard().shoot(moment, low);
        QABOVE(full.changedFrom(wet, near), 1.5 * few + 200);

        moment.realSeconds = 0.3;
        QCOMPARE(yard().shoot(moment, low).changedFrom(full, near), 0);
        moment.rain = 10;
        Quality noDrops = fullQuality;
        noDrops.fallingQuads = 1;
        QABOVE(yard().shoot(moment, low, noDrops).changedFrom(full, near), 100);
    }

    void waterRunsDownWallsButNotDownMovableThings() {
        const auto flow = [&](bool movable) {
            auto wall = std::make_shared<Mesh>();
            Builder(*wall).box({-6, 0, 2}, {6, 6, 3}, chalk);
            for (Vertex& vertex : wall->vertices) {
                vertex.traits = {0.8F, movable};
            }
            auto white = std::make_shared<Picture>(1, 1);
            white->set(0, 0, vec4(1));
            yard().clear();
            yard().add({wall, Shading::Level, white});
            Moment moment = overcast();
            const Shot dry = yard().shoot(moment, atTheShed);
            moment.wetness = moment.puddles = 1;
            const Shot wet = yard().shoot(moment, atTheShed);
            moment.runoff = 1;
            const QRect face = dry.around({0, 2, 3}, 25);
            return std::pair(wet.brightness(face) / dry.brightness(face),
                             yard().shoot(moment, atTheShed).changedFrom(wet, face));
        };
        QABOVE(flow(false).second, 200);
        const auto [darkened, streaks] = flow(true);
        QABOVE(0.9, darkened);
        QCOMPARE(streaks, 0);
    }
};

ALMANAC_TEST(RainPicturesTest)

} // namespace almanac::render

#include "rain_pictures_test.moc"
