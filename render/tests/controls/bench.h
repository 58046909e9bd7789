#pragma once

#include "render/tests/controls/test_model.h"
#include "render/tests/pictures/yard.h"
#include "testing/input.h"

#include <QSignalSpy>
#include <QWindow>

namespace almanac::render {

/// For tests of a real viewport in a small window. Its level is one square, which is quick to draw.
class BenchTest : public QObject {
    Q_OBJECT

protected:
    Viewport* viewport() { return m_viewport.get(); }
    View view() { return {m_viewport->camera(), m_viewport->size()}; }
    QPoint pointOf(vec3 point) { return view().project(point).toPoint(); }
    Shot shoot() { return {m_viewport->still(), view()}; }

    /// Returns once it is drawn, since the mouse finds what is on the screen.
    std::shared_ptr<Coordinator> show(Coordinator world, const CameraPose& camera) {
        auto shared = std::make_shared<Coordinator>(std::move(world));
        m_viewport->setCoordinator(shared);
        m_viewport->setCamera(camera);
        m_viewport->still();
        return shared;
    }

    /// What a test has connected to this is let go when it ends.
    QObject* scope() { return m_scope.get(); }

private slots:
    void initTestCase() {
        m_model.place("floor", m_model.addSquare(40));
        m_viewport = std::make_unique<Viewport>();
        m_viewport->setLevel({m_model.save()});
        m_viewport->waitForLevel();
        m_viewport->setGeometry(200, 200, 400, 260);
        testing::showExposed(viewport());
        testing::activate(viewport());
        m_viewport->setFocus();
    }

    void init() {
        failOnAnyWarning();
        m_scope = std::make_unique<QObject>();
        m_viewport->setSunPathVisible(false);
        m_viewport->setRegionsVisible(false);
        m_viewport->setSelectedRegion({});
    }

    void cleanupTestCase() { m_viewport.reset(); }

private:
    TestModel m_model;
    std::unique_ptr<Viewport> m_viewport;
    std::unique_ptr<QObject> m_scope;
};

inline double metresBetween(Vec3 a, Vec3 b) { return std::sqrt(dot(a - b, a - b)); }

} // namespace almanac::render
