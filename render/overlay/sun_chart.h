#pragma once

#include "render/overlay/ink.h"
#include "render/overlay/sun_path.h"

namespace almanac::render {

/// The sun's path as one view shows it: across the sky, and whole on a compass dial in the corner.
/// The dial is a map with the camera's heading at its top, and what lies below the horizon in its
/// outer band.
class SunChart {
public:
    enum class Face : std::uint8_t { Sky, Dial };

    SunChart(SunPath path, const CameraPose& camera, QSizeF size);

    const SunPath& path() const { return m_path; }
    std::optional<QPointF> place(Face face, vec3 direction) const;
    /// Which of the two suns is under a point.
    std::optional<Face> sunAt(QPointF point) const;
    /// The time at which today's arc comes nearest to a point.
    std::optional<GameTime> timeNear(Face face, QPointF point) const;

    void paint(Ink& ink, std::optional<Face> active) const;
    /// With no sky around it, and so with no field of view on it.
    void paintDialAlone(Ink& ink) const;

private:
    bool hasDial() const;
    Strokes strokes(Face face, const Lines& lines) const;
    vec3 bearing(double degrees, double elevation = 0) const;
    void paintArcs(Ink& ink, Face face) const;
    void paintSun(Ink& ink, Face face, bool active) const;
    void paintHours(Ink& ink) const;
    void paintHorizon(Ink& ink) const;
    void nameArc(Ink& ink, const Line& arc, const QString& name, QColor color) const;
    void paintDial(Ink& ink, double halfViewDegrees) const;

    SunPath m_path;
    View m_sky; ///< From the origin, so that directions are points.
    double m_dialRadius;
    QPointF m_dialCenter;
};

} // namespace almanac::render
