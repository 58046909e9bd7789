#include "runtime/time/kepler.h"

#include "runtime/base/math.h"

#include <numbers>

namespace almanac {

namespace {

/// Kepler's equation, in degrees.
double meanFromEccentric(double anomaly, double sine, double eccentricity) {
    return anomaly - eccentricity * sine * (180 / std::numbers::pi);
}

/// Newton's method from Danby's (1987) first guess, which converges for every ellipse.
math::SinCos eccentricFromMean(double mean, double eccentricity) {
    double anomaly = mean + (mean < 180 ? 48.7 : -48.7) * eccentricity;
    math::SinCos angle = math::sinCos(anomaly);
    for (int round = 0; round < 32; ++round) {
        const double error = meanFromEccentric(anomaly, angle.sin, eccentricity) - mean;
        if (std::abs(error) < 1e-9) {
            break;
        }
        anomaly -= error / (1 - eccentricity * angle.cos);
        angle = math::sinCos(anomaly);
    }
    return angle;
}

/// The true anomaly from the eccentric one; and the reverse, given the eccentricity's negative.
double otherAnomaly(math::SinCos anomaly, double eccentricity) {
    return math::atan2(std::sqrt(1 - eccentricity * eccentricity) * anomaly.sin,
                       anomaly.cos - eccentricity);
}

} // namespace

KeplerOrbit::KeplerOrbit(const Planet& planet, int yearDays)
    : m_yearDays(yearDays), m_eccentricity(planet.eccentricity),
      m_periapsisDay(planet.periapsisDay) {
    m_periapsisLongitude = -at(planet.equinoxDay).longitude;
}

double KeplerOrbit::meanAnomaly(double day) const {
    return math::wrap(360 * (day - m_periapsisDay) / m_yearDays, 360);
}

KeplerOrbit::Position KeplerOrbit::at(double day) const {
    const math::SinCos eccentric = eccentricFromMean(meanAnomaly(day), m_eccentricity);
    return {m_periapsisLongitude + otherAnomaly(eccentric, m_eccentricity),
            1 - m_eccentricity * eccentric.cos};
}

double KeplerOrbit::meanLongitude(double day) const {
    return m_periapsisLongitude + meanAnomaly(day);
}

double KeplerOrbit::dayAt(double longitude) const {
    const double eccentric =
        otherAnomaly(math::sinCos(longitude - m_periapsisLongitude), -m_eccentricity);
    const double mean = meanFromEccentric(eccentric, math::sin(eccentric), m_eccentricity);
    return math::wrap(m_periapsisDay + mean / 360 * m_yearDays, m_yearDays);
}

} // namespace almanac
