#include "runtime/ground/physics.h"

#include "runtime/base/math.h"

namespace almanac {

namespace {

constexpr double freshSnowMetresPerMm = 0.01;        // 100 kg/m³.
constexpr double settledSnowMetresPerMm = 1.0 / 350; // 350 kg/m³.
constexpr double sublimationMmPerHour = 0.004;
constexpr double dustLifeHours = 30 * 24;
constexpr double halfRunoffMmPerHour = 4;
constexpr double runoffLifeHours = 0.4;

/// How fast the ground dries, against 1 at 15 °C and 50% humidity in calm shade.
double dryingFactor(const Forcing& forcing) {
    const double warmth = std::clamp(0.4 + 0.04 * forcing.temperature, 0.25, 3.0);
    const double thirst = 0.3 + 1.4 * (1 - forcing.humidity);
    return warmth * thirst * (1 + 0.12 * forcing.windSpeed) * (1 + forcing.sunlight / 50000);
}

/// Moves water from `mm` into a store that holds `capacityMm`.
double fill(double store, double capacityMm, double& mm) {
    const double roomMm = (1 - store) * capacityMm;
    if (mm >= roomMm) {
        mm -= roomMm;
        return 1;
    }
    store += mm / capacityMm;
    mm = 0;
    return store;
}

/// Empties a store at a rate, for as much of `hours` as that takes.
double drain(double store, double perHour, double& hours) {
    if (store <= perHour * hours) {
        hours -= store > 0 ? store / perHour : 0;
        return 0;
    }
    store -= perHour * hours;
    hours = 0;
    return store;
}

} // namespace

Forcing Forcing::from(const std::vector<double>& values) {
    return {values[channel::Temperature],
            values[channel::Humidity],
            values[channel::WindSpeed],
            values[channel::Sunlight],
            values[channel::Rain] + values[channel::Hail],
            values[channel::Snow],
            values[channel::Dustfall]};
}

// The degree-day method (Hock 2003), with the heat that rain brings: 1/80 of its mass a degree.
double meltRate(const Forcing& forcing, const Settings& settings) {
    const double freezing = setting(settings, Setting::SnowThreshold) - 1;
    const double degrees = std::max(forcing.temperature - freezing, 0.0);
    return degrees * (setting(settings, Setting::MeltRate) / 24 + forcing.rain / 80);
}

DepositChange stepDeposit(Deposit& deposit, const Forcing& forcing, const Settings& settings,
                          double hours) {
    DepositChange change;
    if (deposit.snowWater > 0 || forcing.snow > 0) {
        const double settled = deposit.snowWater * settledSnowMetresPerMm;
        const double settling = hours / (24 * setting(settings, Setting::SettleDays));
        deposit.snowDepth = math::lerp(deposit.snowDepth, settled, std::min(settling, 1.0));

        change.snowGain = forcing.snow * hours * freshSnowMetresPerMm;
        deposit.snowDepth += change.snowGain;
        deposit.snowWater += forcing.snow * hours;

        change.meltwater = std::min(meltRate(forcing, settings) * hours, deposit.snowWater);
        const double lost = change.meltwater + sublimationMmPerHour * hours;
        const double left =
            lost < deposit.snowWater && deposit.snowDepth > 0
                ? std::min(1 - lost / deposit.snowWater,
                           setting(settings, Setting::MaxSnowDepth) / deposit.snowDepth)
                : 0;
        deposit.snowWater *= left;
        deposit.snowDepth *= left;
    }

    change.dustGain = forcing.dustfall * hours / setting(settings, Setting::DustHours);
    const double washed = (forcing.rain + forcing.snow) / setting(settings, Setting::WashMm);
    deposit.dust =
        math::saturate(deposit.dust + change.dustGain - (washed + 1 / dustLifeHours) * hours);
    return change;
}

double stepWater(double level, double meltwaterMm, const Forcing& forcing, const Settings& settings,
                 double hours) {
    const double inflowMm = forcing.rain * hours + meltwaterMm;
    const double soakMm = setting(settings, Setting::SoakMm);
    const double puddleMm = setting(settings, Setting::PuddleMm);
    const double dryingPerHour =
        dryingFactor(forcing) / setting(settings, Setting::DryHours) / (1 + 10 * forcing.rain);
    const double seepMmPerHour = setting(settings, Setting::DrainRate) + dryingPerHour * soakMm;
    double wetness = math::saturate(level);
    double puddles = math::saturate(level - 1);
    double runoff = math::saturate(level - 2);

    // Whichever store is on top loses water meanwhile, so only the surplus over that raises it.
    const double lossMmPerHour = wetness < 1 ? dryingPerHour * soakMm : seepMmPerHour;
    double surplusMm = inflowMm - lossMmPerHour * hours;
    if (surplusMm > 0) {
        wetness = fill(wetness, soakMm, surplusMm);
        puddles = fill(puddles, puddleMm, surplusMm);
        const double flow = surplusMm / (surplusMm + halfRunoffMmPerHour * hours);
        return wetness + puddles + math::lerp(runoff, flow, std::min(3.6 * hours, 1.0));
    }
    double dryHours = lossMmPerHour > 0 ? -surplusMm / lossMmPerHour : 0;
    runoff = drain(runoff, 1 / runoffLifeHours, dryHours);
    puddles = drain(puddles, seepMmPerHour / puddleMm, dryHours);
    wetness = drain(wetness, dryingPerHour, dryHours);
    return wetness + puddles + runoff;
}

GroundGrid::GroundGrid(const Calendar& calendar)
    : stepMs(std::min(calendar.dayMs(), earthDayMs) / 144) {
    const GameTime yearMs = calendar.dayMs() * calendar.commonYearDays();
    blocksPerEpoch = std::clamp<std::int64_t>(yearMs / (stepMs * stepsPerBlock) + 1, 8, 512);
}

GroundGrid::Moment GroundGrid::momentOf(GameTime time) const {
    const std::int64_t step = math::floorDiv(time, stepMs);
    const std::int64_t block = math::floorDiv(step, stepsPerBlock);
    return {block, static_cast<std::size_t>(step - block * stepsPerBlock),
            static_cast<double>(time - step * stepMs) / static_cast<double>(stepMs)};
}

} // namespace almanac
