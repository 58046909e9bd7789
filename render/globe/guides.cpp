#include "render/globe/guides.h"

#include <QCoreApplication>

namespace almanac::render {

/// The context of this file's translations.
struct Guides {
    Q_DECLARE_TR_FUNCTIONS(Guides)
};

namespace {

Line parallel(double latitude) {
    const vec3 point = toGlm(GlobePoint{latitude, 0});
    return circle(up * point.y, {0, 0, point.z}, {point.z, 0, 0}, 120);
}

QString latitudeText(double degrees) {
    return (degrees < 0 ? Guides::tr("%L1° S") : Guides::tr("%L1° N"))
        .arg(std::abs(degrees), 0, 'f', 1);
}

} // namespace

QString coordinatesText(GlobePoint point) {
    return latitudeText(point.latitude) + "  " +
           (point.longitude < 0 ? Guides::tr("%L1° W") : Guides::tr("%L1° E"))
               .arg(std::abs(point.longitude), 0, 'f', 1);
}

void paintGraticule(Ink& ink, const Lens& lens) {
    Lines lines;
    for (int degrees = 0; degrees < 180; degrees += 15) {
        lines.push_back(circle(vec3(0), up, toGlm(GlobePoint{0, 1.0 * degrees})));
        lines.push_back(parallel(degrees - 90));
    }
    // A pen of one pixel with no halo is many times quicker than any other.
    const auto draw = [&](const Lines& some, float opacity) {
        ink.painter().setPen(QPen(palette::faded(palette::light, opacity), 0));
        for (const QPolygonF& stroke : lens.strokes(some)) {
            ink.painter().drawPolyline(stroke);
        }
    };
    draw(lines, 0.16F);
    draw({parallel(0), lines.front()}, 0.3F);
}

void paintCircles(Ink& ink, const Lens& lens, const GlobeCamera& camera, double tropicDegrees) {
    for (const bool polar : {false, true}) {
        const QColor color = polar ? palette::winter : palette::summer;
        for (const double side : {1, -1}) {
            const double latitude = side * (polar ? 90 - tropicDegrees : tropicDegrees);
            ink.stroke(lens.strokes({parallel(latitude)}), color, 1.3, Qt::DashLine);
            const QString name = (polar ? Guides::tr("Polar circle") : Guides::tr("Tropic")) +
                                 "  " + latitudeText(latitude);
            for (const double aside : {-25, 25, 0, -50, 50}) {
                const auto at = lens.place({latitude, camera.longitude + aside / camera.zoom});
                if (at && ink.label(*at, name, color)) {
                    break;
                }
            }
        }
    }
}

void paintSubsolarPoint(Ink& ink, const Lens& lens, GlobePoint point) {
    const auto at = lens.place(point);
    if (!at) {
        return;
    }
    Strokes rays;
    for (int degrees = 0; degrees < 360; degrees += 45) {
        const QPointF way = QLineF::fromPolar(1, degrees).p2();
        rays << QPolygonF({*at + 7 * way, *at + 10 * way});
    }
    ink.stroke(rays, palette::active, 1.5);
    ink.dot(*at, 4, palette::active);
    ink.reserve({*at - QPointF(11, 11), QSizeF(22, 22)});
    ink.label(*at + QPointF(0, 23), Guides::tr("Sun overhead  %1").arg(coordinatesText(point)),
              palette::active);
}

} // namespace almanac::render
