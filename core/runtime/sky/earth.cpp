#include "runtime/sky/earth.h"

// The figures are from Meeus, Astronomical Algorithms (1998), chapters 22, 25, 28 and 47.
namespace almanac::earth {

namespace {

constexpr double aberration = 0.00569;
constexpr double radiusKm = 6378.14;
constexpr double sunDistanceKm = 149'597'870.7;

/// The slowly changing elements of the orbit, in degrees.
struct Elements {
    explicit Elements(GameTime time) {
        constexpr GameTime noonOfJanuary2000 = 946'728'000'000;
        constexpr double gregorianRate = 360 * 36525 / 365.2425;
        centuries = static_cast<double>(time - noonOfJanuary2000) * (1 / (36525.0 * earthDayMs));
        era = std::clamp(centuries, -40.0, 40.0);
        meanLongitude = 280.46646 + gregorianRate * centuries +
                        era * (36000.76983 - gregorianRate + 0.0003032 * era);
        meanAnomaly = meanLongitude - (282.93735 + era * (1.71954 + 0.0004569 * era));
        elongation = 297.8501921 + 445267.1114034 * centuries - 0.0018819 * era * era;

        const math::SinCos node = math::sinCos(125.04452 - 1934.136261 * centuries);
        nutation = -0.00478 * node.sin;
        tilt = 23.439291 - 0.0130042 * era + 0.00256 * node.cos;
    }

    double meanSunAngle() const { return meanLongitude - 0.0057183 + 0.9175 * nutation; }

    Vec3 direction(double longitude, double latitude) const {
        return bodyDirection(longitude + nutation, latitude, tilt, meanSunAngle());
    }

    double centuries; ///< Since 2000.
    double era;       ///< The same, held to where the polynomials are sound.
    double meanLongitude;
    double meanAnomaly;
    double elongation; ///< The moon's mean one.
    double nutation;   ///< In longitude.
    double tilt;
};

struct SunOnEcliptic {
    double longitude;
    double distance; ///< In astronomical units.
};

SunOnEcliptic sunOnEcliptic(const Elements& at) {
    const auto [sine, cosine] = math::sinCos(at.meanAnomaly);
    const double centre =
        sine * (1.914602 - 0.004817 * at.era + 2 * cosine * (0.019993 - 0.000101 * at.era) +
                0.000289 * (3 - 4 * sine * sine));
    // The pulls of Venus, Jupiter and the moon, and one that takes 1,800 years: Meeus, Astronomical
    // Formulae for Calculators (1982), chapter 18, brought to the year 2000.
    const double pulls = 0.00134 * math::cos(351.98 + 22518.7541 * at.centuries) +
                         0.00154 * math::cos(254.08 + 45037.5082 * at.centuries) +
                         0.00200 * math::cos(157.05 + 32964.3577 * at.centuries) +
                         0.00179 * math::sin(at.elongation) +
                         0.00178 * math::sin(251.39 + 20.20 * at.centuries);
    const double eccentricity = 0.016708634 - 0.000042037 * at.era;
    return {at.meanLongitude + centre + pulls - aberration,
            1 - eccentricity * (cosine - eccentricity * sine * sine)};
}

/// A periodic term: its multiples of the four mean angles, and its sizes.
struct LunarTerm {
    std::int8_t elongation;
    std::int8_t sunAnomaly;
    std::int8_t anomaly;
    std::int8_t fromNode;
    std::int32_t microdegrees;
    std::int16_t km;
};

constexpr std::array<LunarTerm, 21> longitudeTerms{{
    {0, 0, 1, 0, 6288774, -20905}, {2, 0, -1, 0, 1274027, -3699}, {2, 0, 0, 0, 658314, -2956},
    {0, 0, 2, 0, 213618, -570},    {0, 1, 0, 0, -185116, 49},     {0, 0, 0, 2, -114332, -3},
    {2, 0, -2, 0, 58793, 246},     {2, -1, -1, 0, 57066, -152},   {2, 0, 1, 0, 53322, -171},
    {2, -1, 0, 0, 45758, -205},    {0, 1, -1, 0, -40923, -130},   {1, 0, 0, 0, -34720, 109},
    {0, 1, 1, 0, -30383, 105},     {2, 0, 0, -2, 15327, 10},      {0, 0, 1, 2, -12528, 0},
    {0, 0, 1, -2, 10980, 80},      {4, 0, -1, 0, 10675, -35},     {0, 0, 3, 0, 10034, -23},
    {4, 0, -2, 0, 8548, -22},      {2, 1, -1, 0, -7888, 24},      {2, 1, 0, 0, -6766, 31},
}};

constexpr std::array<LunarTerm, 11> latitudeTerms{{
    {0, 0, 0, 1, 5128122, 0},
    {0, 0, 1, 1, 280602, 0},
    {0, 0, 1, -1, 277693, 0},
    {2, 0, 0, -1, 173237, 0},
    {2, 0, -1, 1, 55413, 0},
    {2, 0, -1, -1, 46271, 0},
    {2, 0, 0, 1, 32573, 0},
    {0, 0, 2, 1, 17198, 0},
    {2, 0, 1, -1, 9266, 0},
    {0, 0, 2, -1, 8822, 0},
    {2, -1, 0, -1, 8216, 0},
}};

} // namespace

Body sun(GameTime time) {
    const Elements at(time);
    const SunOnEcliptic sun = sunOnEcliptic(at);
    return {.direction = at.direction(sun.longitude, 0),
            .parallax = radiusKm / sunDistanceKm,
            .intensity = 1 / (sun.distance * sun.distance)};
}

Body moon(GameTime time) {
    const Elements at(time);
    const double anomaly =
        134.9633964 + 477198.8675055 * at.centuries + 0.0087414 * at.era * at.era;
    const double fromNode = 93.272095 + 483202.0175233 * at.centuries - 0.0036539 * at.era * at.era;
    const auto angleOf = [&](const LunarTerm& term) {
        return math::sinCos(term.elongation * at.elongation + term.sunAnomaly * at.meanAnomaly +
                            term.anomaly * anomaly + term.fromNode * fromNode);
    };

    double longitude = at.meanLongitude + at.elongation;
    double distanceKm = 385'000.56;
    for (const LunarTerm& term : longitudeTerms) {
        const math::SinCos angle = angleOf(term);
        longitude += 1e-6 * term.microdegrees * angle.sin;
        distanceKm += term.km * angle.cos;
    }
    double latitude = 0;
    for (const LunarTerm& term : latitudeTerms) {
        latitude += 1e-6 * term.microdegrees * angleOf(term).sin;
    }
    return {.direction = at.direction(longitude, latitude),
            .parallax = radiusKm / distanceKm,
            .phase = math::wrap((longitude - sunOnEcliptic(at).longitude) / 360, 1)};
}

double meanSunAngle(GameTime time) { return Elements(time).meanSunAngle(); }

} // namespace almanac::earth
