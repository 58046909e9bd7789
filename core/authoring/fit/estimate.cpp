#include "authoring/fit/estimate.h"

#include "authoring/fit/month_track.h"
#include "runtime/base/math.h"

namespace almanac::doc {

namespace {

template <class Rule> void estimate(std::optional<Monthly>& months, Rule rule) {
    if (!months) {
        months = eachMonth(rule);
    }
}

void estimateTemperatures(Normals& normals) {
    constexpr double usualSwing = 4.5;
    auto& mean = normals.means[Quantity::Mean];
    auto& low = normals.means[Quantity::Low];
    auto& high = normals.means[Quantity::High];
    estimate(mean, [&](std::size_t month) {
        if (low && high) {
            return ((*low)[month] + (*high)[month]) / 2;
        }
        return low ? (*low)[month] + usualSwing : high ? (*high)[month] - usualSwing : 15;
    });
    estimate(low, [&](std::size_t month) {
        return high ? 2 * (*mean)[month] - (*high)[month] : (*mean)[month] - usualSwing;
    });
    estimate(high, [&](std::size_t month) { return 2 * (*mean)[month] - (*low)[month]; });

    // Days differ most where the seasons do, and in winter.
    const double warmest = std::ranges::max(*mean);
    const double seasons = warmest - std::ranges::min(*mean);
    estimate(normals.spread, [&](std::size_t month) {
        return 1 + 0.07 * seasons + 0.08 * (warmest - (*mean)[month]);
    });
}

double daylightHours(double latitude, std::size_t month) {
    const math::SinCos sun = math::sinCos(23.44 * math::sin(30 * static_cast<double>(month) - 64));
    const math::SinCos place = math::sinCos(std::clamp(latitude, -89.0, 89.0));
    return math::acos(-sun.sin * place.sin / (sun.cos * place.cos)) / 7.5;
}

} // namespace

Normals withEstimates(Normals normals, double latitude) {
    using enum Quantity;
    estimateTemperatures(normals);
    auto& means = normals.means;
    if (means[Precipitation]) {
        // A wet day brings more in a wet month, and in a warm one.
        estimate(means[Wet], [&](std::size_t month) {
            const double mm = (*means[Precipitation])[month];
            const double warmth = std::max((*means[Mean])[month], 0.0);
            return std::min(mm / (2 + 0.5 * std::sqrt(30 * mm) + 0.1 * warmth), 0.85);
        });
    }
    const Monthly wet = means[Wet].value_or(allYear(0.2));
    estimate(means[Humidity], [&](std::size_t month) {
        const double range = (*means[High])[month] - (*means[Low])[month];
        return std::clamp(0.85 - 0.03 * range + 0.35 * std::min(wet[month], 0.5), 0.2, 0.9);
    });
    estimate(means[Cloud], [&](std::size_t month) {
        const double daylight = daylightHours(latitude, month);
        const double cloud = normals.sunHours && daylight > 5
                                 ? 1 - (*normals.sunHours)[month] / daylight
                                 : 0.18 + 1.2 * wet[month];
        return std::clamp(cloud, 0.08, 0.88);
    });
    estimate(means[Wind], [](std::size_t) { return 3.5; });
    // Trade winds, or westerlies.
    estimate(means[WindFrom], [=](std::size_t) { return std::abs(latitude) < 25 ? 90.0 : 270.0; });
    return normals;
}

} // namespace almanac::doc
