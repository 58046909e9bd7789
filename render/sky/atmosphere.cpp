#include "render/sky/atmosphere.h"

#include <algorithm>

namespace almanac::render {

namespace {

constexpr float groundKm = 6360;
constexpr float airKm = 100;
constexpr float groundAlbedo = 0.2F;

/// For each km. The paper's table 1, with more aerosol than its very clean air.
struct Medium {
    explicit Medium(float heightKm)
        : rayleigh(vec3(5.802e-3F, 13.558e-3F, 33.1e-3F) * std::exp(-heightKm / 8)),
          mie(9e-3F * std::exp(-heightKm / 1.2F)),
          extinction(rayleigh + mie * 1.11F +
                     vec3(0.650e-3F, 1.881e-3F, 0.085e-3F) *
                         std::max(0.F, 1 - std::abs(heightKm - 25) / 15)) {}

    vec3 rayleigh;
    float mie;
    vec3 extinction;
};

/// One stretch of a ray that starts on the y axis and leans toward +x.
struct Stretch {
    vec2 zenith;
    float heightKm;
    Medium medium;
    vec3 weight; ///< What a source of 1 a km along it adds at the ray's start.
};

struct Path {
    std::vector<Stretch> stretches;
    vec3 transmittance{1};
    bool hitsGround = false;
};

Path tracePath(float heightKm, float sinElevation, int steps) {
    const float radius = groundKm + heightKm;
    const float along = radius * sinElevation;
    const float toGround = along * along - heightKm * (radius + groundKm);
    const float toTop = along * along + (airKm - heightKm) * (radius + groundKm + airKm);
    Path path{.hitsGround = sinElevation < 0 && toGround > 0};
    const float length = path.hitsGround ? -along - std::sqrt(toGround) : std::sqrt(toTop) - along;
    const vec2 direction(std::sqrt(std::max(0.F, 1 - sinElevation * sinElevation)), sinElevation);
    for (int step = 0; step < steps; ++step) {
        // Steps lengthen along the ray, as the air thins.
        const float middle = (step + 0.5F) / steps;
        const vec2 point = vec2(0, radius) + direction * length * middle * middle;
        const float height = std::max(glm::length(point) - groundKm, 0.F);
        const Medium medium(height);
        const vec3 through = glm::exp(-medium.extinction * length * 2.F * middle / float(steps));
        path.stretches.push_back({glm::normalize(point), height, medium,
                                  path.transmittance * (1.F - through) / medium.extinction});
        path.transmittance *= through;
    }
    return path;
}

/// A function of height and of a source's elevation, finest near the ground and the horizon.
template <int Columns, int Rows> class AirTable {
public:
    template <class Function> explicit AirTable(Function function) {
        for (int row = 0; row < Rows; ++row) {
            for (int column = 0; column < Columns; ++column) {
                const float u = 2.F * column / (Columns - 1) - 1;
                const float v = static_cast<float>(row) / (Rows - 1);
                m_values.push_back(function(0.01F + v * v * (airKm - 1), u * std::abs(u)));
            }
        }
    }

    vec3 operator()(float heightKm, float sinElevation) const {
        const float u =
            0.5F + 0.5F * std::copysign(std::sqrt(std::abs(sinElevation)), sinElevation);
        const vec2 at = glm::clamp(vec2(u, std::sqrt(heightKm / airKm)), 0.F, 0.9999F) *
                        vec2(Columns - 1, Rows - 1);
        const glm::ivec2 cell(at);
        const vec2 f = at - vec2(cell);
        const vec3* first = &m_values[cell.y * Columns + cell.x];
        return glm::mix(glm::mix(first[0], first[1], f.x),
                        glm::mix(first[Columns], first[Columns + 1], f.x), f.y);
    }

private:
    std::vector<vec3> m_values;
};

float sinElevationAt(const Stretch& stretch, vec2 source) {
    return glm::dot(stretch.zenith, source);
}

/// The paper's section 5.5: the second order of scattering, summed as a geometric series.
vec3 integrateMultipleScattering(float heightKm, float sinSource) {
    constexpr int rings = 12;
    const float cosSource = std::sqrt(std::max(0.F, 1 - sinSource * sinSource));
    vec3 second(0);
    vec3 transfer(0);
    for (int ring = 0; ring < rings; ++ring) {
        const Path path = tracePath(heightKm, 2 * (ring + 0.5F) / rings - 1, 14);
        for (const Stretch& stretch : path.stretches) {
            const vec3 scattered = stretch.weight * (stretch.medium.rayleigh + stretch.medium.mie);
            transfer += scattered;
            for (const float cosAzimuth : {-0.87F, 0.F, 0.87F}) {
                const float sine = sinElevationAt(stretch, {cosSource * cosAzimuth, sinSource});
                second += scattered * airTransmittance(stretch.heightKm, sine) / (12 * pi);
            }
        }
        if (path.hitsGround) {
            second += path.transmittance * airTransmittance(0, sinSource) *
                      std::max(sinSource, 0.F) * groundAlbedo / pi;
        }
    }
    return second / (float{rings} - transfer);
}

vec3 multipleScattering(float heightKm, float sinSource) {
    // Twilight fades by orders of magnitude from column to column, so the table holds logarithms.
    static const AirTable<48, 12> table([](float height, float sine) {
        return glm::log(integrateMultipleScattering(height, sine) + 1e-12F);
    });
    return glm::exp(table(heightKm, sinSource));
}

vec3 scatteredLight(const Path& path, vec2 source, float cosAngle) {
    constexpr float g = 0.8F;
    const float rayleighPhase = 3 * (1 + cosAngle * cosAngle) / (16 * pi);
    const float miePhase = 2 * rayleighPhase * (1 - g * g) /
                           ((2 + g * g) * std::pow(1 + g * g - 2 * g * cosAngle, 1.5F));
    vec3 sum(0);
    for (const Stretch& stretch : path.stretches) {
        const Medium& medium = stretch.medium;
        const float sine = sinElevationAt(stretch, source);
        sum += stretch.weight *
               (airTransmittance(stretch.heightKm, sine) *
                    (medium.rayleigh * rayleighPhase + medium.mie * miePhase) +
                multipleScattering(stretch.heightKm, sine) * (medium.rayleigh + medium.mie));
    }
    return sum;
}

} // namespace

vec3 airTransmittance(float heightKm, float sinElevation) {
    static const AirTable<192, 40> table([](float height, float sine) {
        const Path path = tracePath(height, sine, 24);
        return path.hitsGround ? vec3(0) : path.transmittance;
    });
    return table(heightKm, sinElevation);
}

SkyView skyView(float sinSourceElevation) {
    constexpr int side = SkyView::side;
    const float cosSource = std::sqrt(std::max(0.F, 1 - sinSourceElevation * sinSourceElevation));
    SkyView view;
    float weights = 0;
    for (int row = 0; row < side; ++row) {
        const float v = static_cast<float>(row) / (side - 1);
        const vec2 look(std::cos(v * v * pi / 2), std::sin(v * v * pi / 2));
        const Path path = tracePath(0.2F, look.y, 18);
        for (int column = 0; column < side; ++column) {
            const float u = static_cast<float>(column) / (side - 1);
            const vec2 source(cosSource * std::cos(u * u * pi), sinSourceElevation);
            const vec3 radiance = scatteredLight(path, source, glm::dot(look, source));
            const float weight = u * v * look.x * look.y;
            view.radiance[row * side + column] = radiance;
            view.mean += radiance * weight;
            weights += weight;
        }
    }
    view.mean /= weights;
    return view;
}

} // namespace almanac::render
