#pragma once

#include "runtime/time/planet.h"

namespace almanac {

/// An invented planet's way around its sun. Days count from the start of a year, and a longitude is
/// the sun's, in degrees along its path from the northern spring equinox.
class KeplerOrbit {
public:
    KeplerOrbit(const Planet& planet, int yearDays);

    struct Position {
        double longitude;
        double distance; ///< In semi-major axes.
    };
    Position at(double day) const;

    /// The longitude of a sun that moves evenly, and meets the true one at periapsis.
    double meanLongitude(double day) const;
    /// From 0 up to the year's length.
    double dayAt(double longitude) const;

private:
    double meanAnomaly(double day) const;

    double m_yearDays;
    double m_eccentricity;
    double m_periapsisDay;
    double m_periapsisLongitude = 0;
};

} // namespace almanac
