#pragma once

#include "render/globe/globe.h"
#include "render/globe/lens.h"
#include "render/tests/pictures/yard.h"

#include <QTemporaryDir>

namespace almanac::render {

/// For tests of a small globe that starts as a bare grey ball at noon on the prime meridian.
class GlobeBench : public QObject {
    Q_OBJECT

protected:
    struct GlobeShot : Shot {
        Lens lens;

        QColor color(GlobePoint point) const {
            return image.pixelColor(lens.place(point).value().toPoint());
        }
        double light(GlobePoint point) const { return at(toGlm(point)); }
    };

    Globe& globe() { return m_viewport->globe(); }
    Sky& sky() { return world->sampler().sky(); }
    GlobePoint underSun() { return sky().subsolarPoint(world->time()); }
    void goTo(std::string_view time) { world->setTime(testing::timeOf(world->pack(), time)); }

    /// Each has a new name, so that it is read at once.
    QString setMap(MapKind kind, const QByteArray& bytes) {
        QFile file(look.maps.files.at(static_cast<std::size_t>(kind)) =
                       m_folder.filePath(QString::number(++m_files)));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
            qFatal("The test cannot write its map.");
        }
        return file.fileName();
    }

    QString setMap(MapKind kind, int width, const std::function<QColor(GlobePoint)>& paint) {
        QImage map(width, width / 2, QImage::Format_RGB32);
        for (int y = 0; y < map.height(); ++y) {
            for (int x = 0; x < width; ++x) {
                map.setPixel(
                    x, y,
                    paint({90 - 360 * (y + 0.5) / width, 360 * (x + 0.5) / width - 180}).rgb());
            }
        }
        const QString path = setMap(kind, QByteArray());
        map.save(path, "png");
        return path;
    }

    void fillMap(MapKind kind, QColor color) {
        setMap(kind, 4, [=](GlobePoint) { return color; });
    }

    GlobeShot shoot(const GlobeCamera& camera) {
        globe().setLook(look);
        globe().setCamera(camera);
        globe().waitForMaps();
        m_viewport->setCoordinator(world);
        const Lens lens(camera, m_viewport->size());
        return {{m_viewport->still(), lens.view}, lens};
    }

    GlobeLook look;
    std::shared_ptr<Coordinator> world;
    QList<MapProblem> problems;

private slots:
    void init() {
        failOnAnyWarning();
        look = {.iceLatitude = 90, .cloudCover = 0};
        fillMap(MapKind::Day, Qt::gray);
        world = std::make_shared<Coordinator>(worldWith("", "2026-03-20T12:00"));
        if (!m_viewport) {
            m_viewport = std::make_unique<Viewport>();
            m_viewport->setAttribute(Qt::WA_DontShowOnScreen);
            m_viewport->setFixedSize(200, 200);
            globe().setLook(look);
            m_viewport->setView(ViewKind::Globe);
            m_viewport->show();
            connect(&globe(), &Globe::mapsLoaded, this,
                    [this](const QList<MapProblem>& found) { problems = found; });
        }
        globe().setGuides({.pins = false});
    }

    void cleanupTestCase() { m_viewport.reset(); }

private:
    QTemporaryDir m_folder;
    int m_files = 0;
    std::unique_ptr<Viewport> m_viewport;
};

} // namespace almanac::render
