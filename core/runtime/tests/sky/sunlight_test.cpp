#include "runtime/base/math.h"
#include "runtime/sky/sunlight.h"
#include "testing/testing.h"

using namespace almanac;

class SunlightTest : public QObject {
    Q_OBJECT

    static Sunlight clearAt(double elevation, double siteMetres = 0) {
        return clearSunlight({{elevation, 0}, math::sin(elevation)}, siteMetres);
    }

private slots:
    void refractionHasItsKnownSizes() {
        QNEAR(apparentElevation(45) - 45, 0.0169, 0.001);
        QNEAR(apparentElevation(-34.0 / 60), 0, 0.01);
        QNEAR(apparentElevation(90), 90, 1e-6);
        QCOMPARE(apparentElevation(-30), -30);
    }

    void lightAndRefractionRiseSmoothly() {
        for (int step = -9000; step < 9000; ++step) {
            const double elevation = step / 100.0;
            const Sunlight below = clearAt(elevation);
            const Sunlight above = clearAt(elevation + 0.01);
            QVERIFY(above.lux >= below.lux && above.lux <= below.lux * 1.03 + 1e-5);
            QCOMPARE(*std::max_element(above.color.begin(), above.color.end()), 1);
            QNEAR(above.color[0], below.color[0], 0.01);
            QNEAR(above.color[2], below.color[2], 0.01);
            QNEAR(apparentElevation(elevation + 0.01) - apparentElevation(elevation), 0.01, 0.003);
        }
    }

    void clearLightHasItsKnownLevels() {
        QNEAR(clearAt(90).lux, 120'000, 5000);
        QNEAR(clearAt(horizonElevation).lux, 400, 100);
        QNEAR(clearAt(civilTwilightElevation).lux, 3.4, 0.1);
        QCOMPARE(clearAt(astronomicalTwilightElevation).lux, 0);
        QVERIFY(clearAt(40, 4000).lux > 1.1 * clearAt(40).lux);
        QNEAR(clearSunlight({{90, 0}, 1, 2}, 0).lux, 2 * clearAt(90).lux, 1e-6);
    }

    void noonIsWhiteSunsetRedAndDuskBlue() {
        QVERIFY(clearAt(70).color[2] > 0.98);
        QVERIFY(clearAt(1).color[1] < 0.5 && clearAt(1).color[2] < 0.15);
        QVERIFY(clearAt(-7).color[2] == 1 && clearAt(-7).color[0] < 0.5);
    }

    void cloudAndHazeDimAndWashOut() {
        const Sunlight clear = clearAt(5);
        QVERIFY(veiledSunlight(clear, 0, 0).lux == clear.lux &&
                veiledSunlight(clear, 0, 0).color == clear.color);
        for (int tenths = 0; tenths <= 10; ++tenths) {
            QNEAR(veiledSunlight(clear, tenths / 10.0, 0).lux / clear.lux,
                  1 - 0.75 * std::pow(tenths / 10.0, 3.4), 0.005);
        }
        QVERIFY(veiledSunlight(clear, 1, 0).color[2] > 0.85);
        QVERIFY(veiledSunlight(clear, 0, 40).lux < 0.6 * clear.lux);
        QVERIFY(veiledSunlight(clear, 1, 1000).lux > 0);
    }
};

ALMANAC_TEST(SunlightTest)
#include "sunlight_test.moc"
