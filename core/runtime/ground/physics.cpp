#include "runtime/ground/physics.h"

namespace almanac {

namespace {

constexpr float freshSnowMetresPerMm = 1.F / 100; // 100 kg/m³.
constexpr float middlingSnowMetresPerMm = 1.F / 200;
constexpr float settledSnowMetresPerMm = 1.F / 350;
constexpr float halfRunoffMmPerHour = 4;
constexpr float runoffLifeHours = 0.4F;
constexpr float runoffRisePerHour = 5;

/// Moves water from `mm` into a store that holds `capacityMm`.
void fill(float& store, float capacityMm, float& mm) {
    const float roomMm = (1 - store) * capacityMm;
    store = mm >= roomMm ? 1 : store + mm / capacityMm;
    mm = std::max(mm - roomMm, 0.F);
}

/// Empties a store at a rate, for as much of `hours` as that takes.
void drain(float& store, float perHour, float& hours) {
    if (store > perHour * hours) {
        store -= perHour * hours;
        hours = 0;
    } else if (store > 0) {
        hours -= store / perHour;
        store = 0;
    }
}

} // namespace

void Forcing::add(const Forcing& other, float weight) {
    temperature += weight * other.temperature;
    rain += weight * other.rain;
    snow += weight * other.snow;
    dustfall += weight * other.dustfall;
    thirst += weight * other.thirst;
}

float thirstOf(const Vector<double>& values) {
    return static_cast<float>((0.3 + 1.4 * (1 - values[channel::Humidity])) *
                              (1 + 0.12 * values[channel::WindSpeed]) *
                              (1 + values[channel::Sunlight] / 50000));
}

float Deposit::snowDepth() const { return snowWater * settledSnowMetresPerMm + fluff; }

void SurfaceWater::shift(float stores) {
    const float level = wetness + puddles + runoff + stores;
    *this = {std::clamp(level, 0.F, 1.F), std::clamp(level - 1, 0.F, 1.F),
             std::clamp(level - 2, 0.F, 1.F)};
}

Physics::Physics(const Settings& settings) {
    const auto of = [&](Setting which) { return static_cast<float>(setting(settings, which)); };
    m_lapsePerMetre = of(Setting::LapseRate) / 1000;
    m_threshold = of(Setting::SnowThreshold);
    m_perSleet = 1 / of(Setting::SleetRange);
    m_meltPerDegreeHour = of(Setting::MeltRate) / 24;
    m_perSettleHour = 1 / (24 * of(Setting::SettleDays));
    m_maxSnowDepth = of(Setting::MaxSnowDepth);
    m_maxSnowWater = m_maxSnowDepth / settledSnowMetresPerMm;
    m_perDustHour = 1 / of(Setting::DustHours);
    m_perWashMm = 1 / of(Setting::WashMm);
    m_soakMm = of(Setting::SoakMm);
    m_puddleMm = of(Setting::PuddleMm);
    m_drainRate = of(Setting::DrainRate);
    m_perDryHour = 1 / of(Setting::DryHours);
}

float Physics::step(Deposit& deposit, const Forcing& forcing, float hours) const {
    if (deposit.dust > 0 || forcing.dustfall > 0) {
        deposit.dust = std::clamp(deposit.dust - dustLoss(forcing) * hours, 0.F, 1.F);
    }
    const float fallen = forcing.snow * hours;
    const float water = deposit.snowWater + fallen;
    if (water <= 0) {
        return 0;
    }
    const float melted = std::min(meltRate(forcing) * hours, water);
    const float left = water - melted - sublimationMmPerHour * hours;
    if (left <= 0) {
        deposit = {.dust = deposit.dust};
        return melted;
    }
    const float fluff = deposit.fluff + fallen * (freshSnowMetresPerMm - settledSnowMetresPerMm);
    deposit.fluff = fluff < 1e-7F ? 0 : fluff * (left / (water * (1 + hours * m_perSettleHour)));
    deposit.snowWater = std::min(left, m_maxSnowWater);
    deposit.shed += left - deposit.snowWater;
    return melted;
}

void Physics::step(SurfaceWater& water, float meltwaterMm, const Forcing& forcing,
                   float hours) const {
    const float inflowMm = forcing.rain * hours + meltwaterMm;
    if (inflowMm <= 0 && water.wetness + water.puddles + water.runoff <= 0) {
        return;
    }
    const float warmth = std::clamp(0.4F + 0.04F * forcing.temperature, 0.25F, 3.F);
    const float dryingPerHour = warmth * forcing.thirst * m_perDryHour / (1 + 10 * forcing.rain);
    const float dryingMm = dryingPerHour * m_soakMm * hours;
    const float seepingMm = dryingMm + m_drainRate * hours;

    // Whichever store is on top loses water meanwhile, so only the surplus over that raises it.
    if (inflowMm > seepingMm) {
        float surplusMm = inflowMm - dryingMm;
        fill(water.wetness, m_soakMm, surplusMm);
        surplusMm *= (inflowMm - seepingMm) / (inflowMm - dryingMm);
        fill(water.puddles, m_puddleMm, surplusMm);
        const float rate = (inflowMm - seepingMm) / hours;
        const float rise = runoffRisePerHour * surplusMm / rate;
        water.runoff += (rate / (rate + halfRunoffMmPerHour) - water.runoff) * rise / (1 + rise);
        return;
    }
    float left = hours;
    drain(water.runoff, 1 / runoffLifeHours, left);
    if (hours > 0) {
        drain(water.puddles, (seepingMm - inflowMm) / (hours * m_puddleMm), left);
        const float gain = (inflowMm - dryingMm) / (hours * m_soakMm);
        water.wetness = std::clamp(water.wetness + gain * (gain > 0 ? hours : left), 0.F, 1.F);
    }
}

void Physics::setSnowDepth(Deposit& deposit, float metres) const {
    const float depth = deposit.snowDepth();
    metres = std::min(metres, m_maxSnowDepth);
    deposit.shed = 0;
    if (metres <= 0) {
        deposit = {.dust = deposit.dust};
    } else if (metres < depth) {
        deposit.snowWater *= metres / depth;
        deposit.fluff *= metres / depth;
    } else {
        const float addedMm = (metres - depth) / middlingSnowMetresPerMm;
        deposit.snowWater = std::min(deposit.snowWater + addedMm, m_maxSnowWater);
        deposit.fluff += addedMm * (middlingSnowMetresPerMm - settledSnowMetresPerMm);
    }
}

float Physics::unshedDepth(const Deposit& deposit) {
    return deposit.snowDepth() + deposit.shed * settledSnowMetresPerMm;
}

} // namespace almanac
