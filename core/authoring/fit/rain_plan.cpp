#include "authoring/fit/rain_plan.h"

#include "runtime/base/math.h"

namespace almanac::doc {

namespace {

constexpr double drizzleShare = 0.1;
constexpr double mostRainShare = 0.8;
constexpr double mostUnsettled = 0.9;

/// How much of a month is unsettled, and how much of that time has rain or a downpour.
struct Cover {
    double unsettled = 0;
    double raining = 0;
};

// A day touches n slots of the unsettled weather, each on with its share w. One that is on wets the
// day with a chance g, that of meeting one of its rain slots. So 1 - wet = (1 - w g)^n.
Cover coverFor(double wetShare, const RainTuning& tuning, double rainHours) {
    const double slots = 1 + 24 / tuning.spellHours;
    const double rainSlots = 0.75 * (24 / slots + rainHours) / rainHours;
    const double needed = 1 - math::pow(1 - std::min(wetShare, 0.99), tuning.boost / slots);
    const double raining = std::clamp(0.24 + tuning.spellHours / 400, 0.3, mostRainShare);
    const double unsettled = needed / (1 - math::exp(-raining * rainSlots));
    if (unsettled <= mostUnsettled) {
        return {unsettled, raining};
    }
    const double wetting = std::min(needed / mostUnsettled, 0.999);
    return {mostUnsettled, std::min(-math::log(1 - wetting) / rainSlots, mostRainShare)};
}

/// Steady rain must be light enough for the lightest month that matters. Where wet days barely
/// count as such, it carries nearly all of the water, as none can be spared for downpours.
void chooseRates(RainPlan& plan, const Monthly& mmPerDay, const Monthly& rainingHours,
                 double mmPerWetDay) {
    const double meanHours = yearMean(rainingHours);
    const double meanRate = yearMean(mmPerDay) / meanHours;
    const double plenty = math::saturate((mmPerWetDay - 3.5) / 5);
    double rate = meanRate * math::lerp(0.92, 0.65, plenty);
    for (std::size_t month = 0; month < 12; ++month) {
        if (rainingHours[month] > meanHours / 2) {
            rate = std::min(rate, mmPerDay[month] / rainingHours[month]);
        }
    }
    plan.rain.mmPerHour = std::max(rate, meanRate * math::lerp(0.85, 0.45, plenty));
    plan.downpour.mmPerHour = meanRate * 6;
    plan.drizzle.mmPerHour = std::min(0.2, meanRate * 0.15);
}

/// Shares out each month's raining time between the two rates, so that it gets its water.
void mixRain(RainPlan& plan, const Monthly& mmPerDay, const std::array<Cover, 12>& covers) {
    const double light = plan.rain.mmPerHour;
    const double heavy = plan.downpour.mmPerHour;
    Monthly rain{};
    Monthly downpour{};
    for (std::size_t month = 0; month < 12; ++month) {
        const auto [unsettled, raining] = covers[month];
        const double rate = unsettled > 0 ? mmPerDay[month] / (24 * unsettled) -
                                                drizzleShare * plan.drizzle.mmPerHour
                                          : raining * light;
        downpour[month] = std::clamp((rate - raining * light) / (heavy - light), 0.0, raining);
        rain[month] = std::clamp(rate / light, 0.0, raining) - downpour[month];
    }
    plan.rain.share = trackAt(rain, {0, 1, 2});
    plan.downpour.share = trackAt(downpour, {0, 1, 3});
}

} // namespace

Monthly RainPlan::mmPerDay() const {
    Monthly total{};
    for (const Kind* kind : {&drizzle, &rain, &downpour}) {
        const Monthly shares = monthMeans(unsettled, kind->share);
        for (std::size_t month = 0; month < 12; ++month) {
            total[month] += 24 * shares[month] * kind->mmPerHour;
        }
    }
    return total;
}

RainPlan planRain(const Monthly& mmPerDay, const Monthly& wetShares, RainTuning tuning) {
    RainPlan plan{.spellHours = tuning.spellHours,
                  .rainHours = std::clamp(tuning.spellHours / 4, 1.0, 4.0)};
    plan.drizzle.share = flatTrack(drizzleShare);
    const double meanMm = yearMean(mmPerDay);
    const double meanWet = std::max(yearMean(wetShares), 0.002);
    std::array<Cover, 12> covers{};
    for (std::size_t month = 0; month < 12; ++month) {
        // A month with rain but no wet day still needs some time to rain in.
        const double least = meanWet * mmPerDay[month] / meanMm / 4;
        covers[month] = coverFor(std::max(wetShares[month], least), tuning, plan.rainHours);
    }
    const Monthly unsettled = eachMonth([&](std::size_t month) { return covers[month].unsettled; });
    plan.unsettled = trackAveraging(unsettled, {0, 0.95, yearMean(unsettled) < 0.1 ? 4 : 3});
    chooseRates(plan, mmPerDay, eachMonth([&](std::size_t month) {
                    return 24 * covers[month].unsettled * covers[month].raining;
                }),
                meanMm / meanWet);

    // Curves run into their neighbours' months, so each month asks for what it then lacks.
    Monthly asked = mmPerDay;
    for (int pass = 0; pass < 3; ++pass) {
        mixRain(plan, asked, covers);
        const Monthly reached = plan.mmPerDay();
        for (std::size_t month = 0; month < 12; ++month) {
            asked[month] *= math::heldBetween(0.8, mmPerDay[month] / reached[month], 1.25);
        }
    }
    const double scale = meanMm / yearMean(plan.mmPerDay());
    for (RainPlan::Kind* kind : {&plan.drizzle, &plan.rain, &plan.downpour}) {
        kind->mmPerHour *= scale;
    }
    return plan;
}

double retune(RainTuning& tuning, const Normals& aim, const Normals& found, double luck,
              double gain) {
    if (!found.wetSpell || !(luck > 0)) {
        return 1;
    }
    const Monthly& aims = *aim.means[Quantity::Wet];
    const double wanted = std::clamp(yearMean(aims), 1e-4, 0.99);
    const double seen = std::clamp(yearMean(*found.means[Quantity::Wet]), 1e-4, 0.99);
    // Years that happen to be more unsettled than they were meant to be say nothing of the plan.
    const double wet = 1 - math::pow(1 - seen, 1 / luck);
    const double lack = math::log(1 - wanted) / math::log(1 - wet);
    tuning.boost =
        std::clamp(tuning.boost * math::pow(math::heldBetween(0.5, lack, 2), 1.1 * gain), 0.2, 4.0);
    if (!aim.wetSpell) {
        return std::abs(wet / wanted - 1);
    }

    // The seasons alone make runs. What goes beyond them grows with the unsettled spells' length.
    const double ends =
        yearMean(eachMonth([&](std::size_t month) { return aims[month] * (1 - aims[month]); }));
    const auto beyond = [&](double spell) { return std::max(spell * ends / wanted - 0.95, 0.02); };
    const double spell = *found.wetSpell * (1 - seen) / (1 - wet);
    const double ratio = beyond(*aim.wetSpell) / beyond(spell * (1 - wet) / (1 - wanted));
    tuning.spellHours = std::clamp(
        tuning.spellHours * math::pow(math::heldBetween(0.4, ratio, 2.5), 1.1 * gain), 1.5, 400.0);

    const double wetSpells = spell / *aim.wetSpell;
    const double drySpells = wetSpells * (1 / wet - 1) / (1 / wanted - 1);
    return std::max({std::abs(wet / wanted - 1), std::abs(wetSpells - 1), std::abs(drySpells - 1)});
}

} // namespace almanac::doc
