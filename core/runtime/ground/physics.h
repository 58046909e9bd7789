#pragma once

#include "runtime/weather/stack_rules.h"

namespace almanac {

/// The weather that acts on the ground through one step.
struct Forcing {
    double temperature = 15;
    double humidity = 0.5;
    double windSpeed = 0;
    double sunlight = 0;
    double rain = 0; ///< mm/h, hail included.
    double snow = 0;
    double dustfall = 0;

    static Forcing from(const std::vector<double>& values);
};

/// What lies on the ground for weeks.
struct Deposit {
    double snowWater = 0; ///< mm.
    double snowDepth = 0; ///< m.
    double dust = 0;
};

/// What one step added, and the water that it set free.
struct DepositChange {
    double snowGain = 0; ///< m.
    double dustGain = 0;
    double meltwater = 0; ///< mm.
};

/// mm/h of water that would melt if there were snow.
double meltRate(const Forcing& forcing, const Settings& settings);

DepositChange stepDeposit(Deposit& deposit, const Forcing& forcing, const Settings& settings,
                          double hours);

/// Surface water is one level: from 0 to 1 it wets the ground, from 1 to 2 it fills the puddles and
/// from 2 to 3 it flows. So they always come in that order, and go in the reverse.
double stepWater(double level, double meltwaterMm, const Forcing& forcing, const Settings& settings,
                 double hours);

/// The ground at one moment.
struct GroundState {
    double waterLevel = 0;
    double snowDepth = 0;
    double dust = 0;
};

/// The fixed grids that the ground is integrated on. On a planet whose day is shorter than Earth's
/// the ground lives faster in proportion, so that a shower of a twelfth of a day does as much
/// there.
struct GroundGrid {
    static constexpr std::int64_t stepsPerCell = 18;
    static constexpr std::int64_t cellsPerBlock = 32;
    static constexpr std::int64_t stepsPerBlock = stepsPerCell * cellsPerBlock;
    static constexpr double stepHours = 1.0 / 6;
    static constexpr double cellHours = stepHours * stepsPerCell;

    /// Where a time lies on the grid.
    struct Moment {
        std::int64_t block = 0;
        std::size_t step = 0; ///< Within the block.
        double along = 0;     ///< 0 to 1, to the next step.
    };

    explicit GroundGrid(const Calendar& calendar);

    Moment momentOf(GameTime time) const;

    GameTime stepMs;             ///< Ten minutes on Earth; a cell is 3 hours and a block 4 days.
    std::int64_t blocksPerEpoch; ///< About a year.
};

} // namespace almanac
