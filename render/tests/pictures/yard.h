#pragma once

#include "render/moment/read_moment.h"
#include "render/scene/scene.h"
#include "render/viewport.h"
#include "runtime/tests/support/test_world.h"
#include "testing/testing.h"

#include <QRegularExpression>
#include <glm/gtc/color_space.hpp>

namespace almanac::render {

/// A picture, and the view that tells where a point of the map lies in it.
struct Shot {
    QImage image;
    View view;

    /// The mean luminance of a rectangle of pixels, in linear light from 0 to 1.
    double brightness(QRect pixels) const {
        const auto linear = [](int part) { return std::pow(part / 255.0, 2.2); };
        if (!image.rect().contains(pixels)) {
            qFatal("The test looks outside its picture.");
        }
        double sum = 0;
        for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
            for (int x = pixels.left(); x <= pixels.right(); ++x) {
                const QRgb color = image.pixel(x, y);
                sum += 0.2126 * linear(qRed(color)) + 0.7152 * linear(qGreen(color)) +
                       0.0722 * linear(qBlue(color));
            }
        }
        return sum / (pixels.width() * pixels.height());
    }

    /// The mean colour of a rectangle of pixels, in the display's linear light.
    vec3 color(QRect pixels) const {
        vec3 sum(0);
        for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
            for (int x = pixels.left(); x <= pixels.right(); ++x) {
                const QColor shown = image.pixelColor(x, y);
                sum += glm::convertSRGBToLinear(vec3(shown.redF(), shown.greenF(), shown.blueF()));
            }
        }
        return sum / static_cast<float>(pixels.width() * pixels.height());
    }

    QRect around(vec3 point, int reach) const {
        const QPoint middle = view.project(point).toPoint();
        return {middle - QPoint(reach, reach), middle + QPoint(reach, reach)};
    }

    double at(vec3 point, int reach = 1) const { return brightness(around(point, reach)); }
    double overall() const { return brightness(image.rect()); }

    /// How many pixels of a rectangle are plainly not as in another shot.
    int changedFrom(const Shot& other, QRect pixels, int levels = 6) const {
        int count = 0;
        for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
            for (int x = pixels.left(); x <= pixels.right(); ++x) {
                count +=
                    std::abs(qGray(image.pixel(x, y)) - qGray(other.image.pixel(x, y))) > levels;
            }
        }
        return count;
    }
};

inline CameraPose facing(vec3 way) {
    return {{0, 2, 0}, glm::degrees(std::atan2(way.x, -way.z)), glm::degrees(std::asin(way.y))};
}

constexpr Paint chalk{Finish::Plaster, vec3(0.5F)};
constexpr Paint soot{Finish::Plaster, vec3(0)};

/// The viewport's scene over level ground and a few plain solids, where the right answer is known.
class Yard {
public:
    Yard() : m_widget(QUrl("qrc:/render/qml/Scene.qml")), m_scene(*m_widget.rootObject()) {
        m_widget.setResizeMode(QQuickWidget::SizeRootObjectToView);
        m_widget.setAttribute(Qt::WA_DontShowOnScreen);
        m_widget.setFixedSize(256, 144);
        m_widget.show();
    }

    /// Leaves the ground alone.
    void clear() {
        m_scenery.parts.clear();
        add({-2e4F, -1, -2e4F}, {2e4F, 0, 2e4F}, {Finish::Plaster, vec3(0.25F)});
    }

    void add(vec3 low, vec3 high, const Paint& paint, std::uint8_t drawn = drawn::Everywhere) {
        auto mesh = std::make_shared<Mesh>();
        Builder(*mesh).box(low, high, paint);
        add({.mesh = mesh, .inDraft = drawn, .inFull = drawn});
    }

    void add(Part part) {
        m_scenery.parts.push_back(std::move(part));
        m_isPlaced = false;
    }

    Moment read(Coordinator& coordinator, const CameraPose& camera) const {
        Moment moment = readMoment(coordinator, toGlm(camera.position), m_scenery);
        moment.flash = flashAt(coordinator, toGlm(camera.position), m_scenery);
        return moment;
    }

    Shot shoot(const Moment& moment, const CameraPose& camera,
               const Quality& quality = fullQuality) {
        if (!std::exchange(m_isPlaced, true)) {
            m_scene.setScenery(m_scenery);
        }
        const View view(camera, m_widget.size());
        m_scene.show(Frame(moment, m_scenery, view, quality, shelterSize));
        return {m_widget.grabFramebuffer(), view};
    }

    Shot shoot(Coordinator& coordinator, const CameraPose& camera) {
        return shoot(read(coordinator, camera), camera);
    }

    int shelterSize = defaultShelterSize;

private:
    QQuickWidget m_widget;
    Scene m_scene;
    Scenery m_scenery;
    bool m_isPlaced = false;
};

/// A site at 45° N whose unbound region has these members of "climate". `regions` follow that one,
/// and `members` follow the regions; each starts with a comma.
inline Coordinator worldWith(const std::string& climate, std::string_view time = "2026-06-21T12:00",
                             const std::string& regions = "", const std::string& members = "") {
    Coordinator world(
        testing::packOf(R"("site": {"latitude": 45}, "regions": [{"id": "all", "climate": {)" +
                        climate + "}}" + regions + "]" + members));
    world.setTime(testing::timeOf(world.pack(), time));
    return world;
}

/// Any shader that fails to compile, and any fault in the QML, is logged as a warning.
inline void failOnAnyWarning() { QTest::failOnWarning(QRegularExpression(".*")); }

/// For tests that draw in a yard.
class YardTest : public QObject {
    Q_OBJECT

protected:
    Yard& yard() { return *m_yard; }

private slots:
    void init() {
        QCOMPARE(Viewport::unavailableReason(), QString());
        failOnAnyWarning();
        if (!m_yard) {
            m_yard = std::make_unique<Yard>();
        }
        m_yard->clear();
    }

private:
    std::unique_ptr<Yard> m_yard;
};

} // namespace almanac::render

#define QABOVE(larger, smaller)                                                                    \
    do {                                                                                           \
        const double aboveLarger = (larger);                                                       \
        const double aboveSmaller = (smaller);                                                     \
        QVERIFY2(aboveLarger > aboveSmaller,                                                       \
                 qPrintable(QStringLiteral("%1 is %2, not above %3, which is %4")                  \
                                .arg(#larger, QString::number(aboveLarger), #smaller,              \
                                     QString::number(aboveSmaller))));                             \
    } while (false)
