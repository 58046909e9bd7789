#pragma once

#include "runtime/weather/stack_rules.h"

namespace almanac {

/// The weather that acts on the ground through a while.
struct Forcing {
    float temperature = 15;
    float rain = 0; ///< mm/h, hail included.
    float snow = 0;
    float dustfall = 0;
    float thirst = 1; ///< See thirstOf().

    void add(const Forcing& other, float weight);
};

/// How fast air dries the ground, its warmth aside: 1 at 50% humidity in calm shade.
float thirstOf(const Vector<double>& values);

/// What lies on the ground for weeks.
struct Deposit {
    float snowWater = 0; ///< mm.
    float fluff = 0; ///< Metres by which the snow is deeper than it will be once it has settled.
    float shed = 0;  ///< mm that the limit on depth has kept off this snow.
    float dust = 0;

    /// Before the limit.
    float snowDepth() const;
    bool operator==(const Deposit&) const = default;
};

/// It comes in this order, and goes in the reverse. Each is from 0 to 1.
struct SurfaceWater {
    float wetness = 0;
    float puddles = 0;
    float runoff = 0;

    /// Takes it a number of whole stores up or down, in their order.
    void shift(float stores);
};

/// How one stack's ground answers to the weather. Each step is continuous in its hours, from 0 up
/// to a cell's, so part of a step gives the ground within it.
class Physics {
public:
    explicit Physics(const Settings& settings);

    float lapsePerMetre() const { return m_lapsePerMetre; }
    /// The frozen share of what falls.
    float frozenShare(float temperature) const {
        const float share = std::clamp(0.5F + (m_threshold - temperature) * m_perSleet, 0.F, 1.F);
        return share * share * (3 - 2 * share);
    }
    float maxSnowDepth() const { return m_maxSnowDepth; }
    float maxSnowWater() const { return m_maxSnowWater; }
    /// What lying snow would lose in an hour, in mm, less what it gains; and the same of dust.
    float snowLoss(const Forcing& forcing) const {
        return meltRate(forcing) + sublimationMmPerHour - forcing.snow;
    }
    float dustLoss(const Forcing& forcing) const {
        return (forcing.rain + forcing.snow) * m_perWashMm + dustLossPerHour -
               forcing.dustfall * m_perDustHour;
    }

    /// Gives the water that it set free, in mm.
    float step(Deposit& deposit, const Forcing& forcing, float hours) const;
    void step(SurfaceWater& water, float meltwaterMm, const Forcing& forcing, float hours) const;
    /// Snow that is added is of middling age.
    void setSnowDepth(Deposit& deposit, float metres) const;
    /// The depth that a deposit would have, had nothing been shed.
    static float unshedDepth(const Deposit& deposit);

private:
    static constexpr float sublimationMmPerHour = 0.004F;
    static constexpr float dustLossPerHour = 1.F / (30 * 24);

    /// The degree-day method (Hock 2003), with the heat that rain brings: 1/80 of its mass a
    /// degree.
    float meltRate(const Forcing& forcing) const {
        const float degrees = std::max(forcing.temperature - (m_threshold - 1), 0.F);
        return degrees * (m_meltPerDegreeHour + forcing.rain * (1.F / 80));
    }

    float m_lapsePerMetre;
    float m_threshold;
    float m_perSleet;
    float m_meltPerDegreeHour;
    float m_perSettleHour;
    float m_maxSnowDepth;
    float m_maxSnowWater;
    float m_perDustHour;
    float m_perWashMm;
    float m_soakMm;
    float m_puddleMm;
    float m_drainRate;
    float m_perDryHour;
};

} // namespace almanac
