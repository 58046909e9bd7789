#include "render/navigation/camera_moves.h"
#include "render/tests/controls/bench.h"

#include <QShortcut>

namespace almanac::render {

class NavigationTest : public BenchTest {
    Q_OBJECT

    static constexpr CameraPose start{{0, 20, 20}, 0, -45}; ///< Looks at the origin.
    static constexpr QPoint middle{200, 130};

    CameraPose dragged(QPoint by, Qt::MouseButton button, Qt::KeyboardModifiers keys = {}) {
        viewport()->setCamera(start);
        testing::drag(viewport(), middle, middle + by, button, keys);
        return viewport()->camera();
    }

    void roll(int notches) {
        QWheelEvent event(middle, viewport()->mapToGlobal(middle), {}, {0, 120 * notches},
                          QGuiApplication::mouseButtons(), {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(viewport()->windowHandle(), &event);
    }

    /// Holds the key until the camera has moved.
    Vec3 flown(Qt::Key key) {
        const Vec3 before = viewport()->camera().position;
        QTest::keyPress(viewport()->windowHandle(), key);
        const bool hasMoved = QTest::qWaitFor(
            [&] { return viewport()->camera().position != before; }, testing::patienceMs);
        QTest::keyRelease(viewport()->windowHandle(), key);
        return hasMoved ? viewport()->camera().position - before : Vec3();
    }

private slots:
    void rightDragLooksAround() {
        const CameraPose pose = dragged({-100, -50}, Qt::RightButton);
        QNEAR(pose.headingDegrees, 340, 1e-6);
        QNEAR(pose.pitchDegrees, -35, 1e-6);
        QVERIFY(pose.position == start.position);
        viewport()->setCamera({{}, 0, -80});
        testing::drag(viewport(), middle, middle + QPoint(0, 100), Qt::RightButton);
        QCOMPARE(viewport()->camera().pitchDegrees, -90.0);
    }

    void keysFlyWhileTheRightButtonIsDown() {
        viewport()->setCamera(start);
        const QShortcut rival(QKeySequence(Qt::Key_E), viewport());
        const QSignalSpy rivalries(&rival, &QShortcut::activated);
        testing::mouse(QTest::MousePress, viewport(), middle, Qt::RightButton);
        const Vec3 ahead = forwardOf(start);
        for (const auto& [key, way] : {std::pair(Qt::Key_W, ahead),
                                       {Qt::Key_S, ahead * -1},
                                       {Qt::Key_A, {-1, 0, 0}},
                                       {Qt::Key_D, {1, 0, 0}},
                                       {Qt::Key_E, {0, 1, 0}},
                                       {Qt::Key_Q, {0, -1, 0}}}) {
            const Vec3 step = flown(key);
            QNEAR(dot(step, way) / metresBetween(step, {}), 1, 1e-6);
        }
        QVERIFY(rivalries.isEmpty());

        // Letting the button go ends the flight, even with a key still down.
        QTest::keyPress(viewport()->windowHandle(), Qt::Key_W);
        testing::mouse(QTest::MouseRelease, viewport(), middle, Qt::RightButton);
        const CameraPose landed = viewport()->camera();
        QTest::qWait(60);
        QTest::keyRelease(viewport()->windowHandle(), Qt::Key_W);
        testing::press(viewport(), Qt::Key_E);
        QVERIFY(viewport()->camera() == landed);
        QCOMPARE(rivalries.size(), 1);
    }

    void wheelSetsTheSpeedWhileLooking() {
        const auto walked = [&] { return 20 - dragged({0, -50}, Qt::LeftButton).position.z; };
        const auto changeSpeed = [&](int notches) {
            testing::mouse(QTest::MousePress, viewport(), middle, Qt::RightButton);
            roll(notches);
            testing::mouse(QTest::MouseRelease, viewport(), middle, Qt::RightButton);
        };
        const double usual = walked();
        QNEAR(usual, 8, 1e-6);
        QCOMPARE(viewport()->camera().position.y, 20.0);
        viewport()->setCamera(start);
        changeSpeed(2);
        QVERIFY(viewport()->camera() == start);
        QNEAR(walked(), 2 * usual, 1e-6);
        changeSpeed(-2);
    }

    void wheelAndAltRightDragDolly() {
        viewport()->setCamera(start);
        roll(1);
        QNEAR(metresBetween(viewport()->camera().position, {}), 0.88 * std::sqrt(800), 0.05);
        const Vec3 closer = dragged({0, 60}, Qt::RightButton, Qt::AltModifier).position;
        QNEAR(closer.y, 20 * 0.88 * 0.88, 0.05);
        QNEAR(closer.z, closer.y, 0.05);
    }

    void altDragOrbitsTheGroundAhead() {
        const CameraPose pose = dragged({150, -50}, Qt::LeftButton, Qt::AltModifier);
        QNEAR(pose.headingDegrees, 30, 1e-6);
        QNEAR(metresBetween(pose.position + forwardOf(pose) * std::sqrt(800), {}), 0, 0.05);
    }

    void middleDragPans() {
        const CameraPose pose = dragged({60, 0}, Qt::MiddleButton);
        QCOMPARE(pose.headingDegrees, 0.0);
        QNEAR(pointOf(vec3(0)).x(), middle.x() - 60, 1);
        dragged({40, 30}, Qt::MiddleButton, Qt::AltModifier);
        QVERIFY((pointOf(vec3(0)) - middle - QPoint(40, 30)).manhattanLength() <= 2);
    }

    void aClickMovesNothing() { QVERIFY(dragged({2, 1}, Qt::LeftButton) == start); }

    void fFramesTheSelectionOrTheLevel() {
        show(worldWith("", "2026-06-21T12:00", R"(, {"id": "far", "priority": 1,
             "shape": {"sphere": {"center": [900, 30, -500], "radius": 60}}})"),
             {{0, 2, 0}, 200, 10});
        const auto isFramed = [&](vec3 center, float radius) {
            const int rim = pointOf(center + view().upward * radius).y();
            return (pointOf(center) - middle).manhattanLength() <= 1 && rim > 0 && rim < 50;
        };
        viewport()->setSelectedRegion(1);
        testing::press(viewport(), Qt::Key_F);
        QVERIFY(isFramed({900, 30, -500}, 60));
        testing::drag(viewport(), {20, 20}, {140, 60}, Qt::LeftButton, Qt::AltModifier);
        QNEAR(viewport()->camera().headingDegrees, 224, 1e-6);
        QVERIFY(isFramed({900, 30, -500}, 60));

        viewport()->setSelectedRegion({});
        testing::press(viewport(), Qt::Key_F);
        QVERIFY(isFramed(vec3(0), 40 * std::sqrt(2.F)));
    }
};

ALMANAC_TEST(NavigationTest)

} // namespace almanac::render

#include "navigation_test.moc"
