#include "runtime/base/hash.h"
#include "runtime/base/math.h"
#include "testing/testing.h"

#include <numbers>

using namespace almanac;

class MathTest : public QObject {
    Q_OBJECT

    static constexpr double degree = std::numbers::pi / 180;
    static constexpr std::uint64_t draws = 20'000;

private slots:
    void sineAndCosineMatchLibm() {
        for (std::uint64_t draw = 0; draw < draws; ++draw) {
            const double angle = signedUniform(mix(1, draw)) * std::pow(10, draw % 19);
            QNEAR(math::sin(angle), std::sin(std::remainder(angle, 360) * degree), 2e-15);
            QNEAR(math::cos(angle), std::cos(std::remainder(angle, 360) * degree), 2e-15);
        }
    }

    void rightAnglesAreExact() {
        for (int turn = -3; turn <= 3; ++turn) {
            QVERIFY(math::sin(360.0 * turn) == 0 && math::cos(360.0 * turn) == 1);
            QVERIFY(math::sin(360.0 * turn + 90) == 1 && math::cos(360.0 * turn + 90) == 0);
            QVERIFY(math::sin(360.0 * turn + 180) == 0 && math::cos(360.0 * turn + 180) == -1);
        }
        QVERIFY(math::atan2(0, 0) == 0 && math::atan2(1, 0) == 90 && math::atan2(0, -1) == 180);
        QVERIFY(math::asin(7) == 90 && math::asin(-7) == -90 && math::acos(-7) == 180);
    }

    void inversesMatchLibm() {
        for (std::uint64_t draw = 0; draw < draws; ++draw) {
            const double x = signedUniform(mix(2, draw));
            const double y = signedUniform(mix(3, draw));
            QNEAR(math::atan2(y, x), std::atan2(y, x) / degree, 1e-13);
            QNEAR(math::asin(x), std::asin(x) / degree, 1e-13);
            QNEAR(math::acos(x), std::acos(x) / degree, 1e-13);
        }
    }

    void exponentialsMatchLibm() {
        for (std::uint64_t draw = 0; draw < draws; ++draw) {
            const double x = signedUniform(mix(4, draw)) * (draw % 2 == 0 ? 707 : 2);
            QNEAR(math::exp(x) / std::exp(x), 1, 1e-15);
            QNEAR(math::log(std::exp(x)) / std::log(std::exp(x)), 1, 2e-15);
            const double base = 100 * uniform(mix(5, draw));
            const double exponent = 8 * signedUniform(mix(6, draw));
            QNEAR(math::pow(base, exponent) / std::pow(base, exponent), 1, 5e-14);
        }
    }

    void exponentialsHandleTheirEnds() {
        QVERIFY(math::exp(0) == 1 && math::log(1) == 0 && math::exp(-1e300) == 0);
        QVERIFY(std::isinf(math::exp(1e300)) && std::isfinite(math::exp(709.7)));
        QVERIFY(math::pow(0, 2) == 0 && math::pow(0, 0) == 1 && math::pow(5, 0) == 1);
        QNEAR(math::log(5e-324), std::log(5e-324), 1e-12);
    }

    void wrappingStaysBelowThePeriod() {
        QVERIFY(math::wrap(-1e-20, 360) == 0 && math::wrap(725, 360) == 5);
        QVERIFY(math::turn(350, 10) == 20 && math::turn(10, 350) == -20);
        QVERIFY(math::floorDiv(-1, 7) == -1 && math::floorMod(-1, 7) == 6);
    }
};

ALMANAC_TEST(MathTest)
#include "math_test.moc"
