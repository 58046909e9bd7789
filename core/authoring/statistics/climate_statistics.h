#pragma once

#include "authoring/statistics/progress.h"
#include "authoring/statistics/spot.h"
#include "authoring/statistics/tally.h"

/// What a climate adds up to at one spot. Memory does not grow with the years.
namespace almanac::doc {

constexpr int samplesADay = 24;
constexpr double wetDayMm = 1;
constexpr double lyingSnowMetres = 0.01;
constexpr double fogVisibilityMetres = 1000;

/// Of one month, over all the years, with one number for each day.
struct MonthStatistics {
    Tally temperature; ///< The day's mean.
    Tally low;
    Tally high;
    Tally precipitation; ///< mm, snow included.
    Tally snowfall;      ///< mm of water.
    std::int64_t wetDays = 0;
    std::vector<Tally> weathers; ///< The share of the day.
};

struct WindRose {
    static constexpr std::size_t sectors = 16;
    /// Where each band starts, in m/s. Below the first it is calm.
    static constexpr std::array<double, 5> speeds{0.5, 3, 6, 10, 15};

    /// Shares of the time. The sectors run clockwise, and the first is centred on north.
    std::array<std::array<double, speeds.size()>, sectors> shares{};
    double calm = 0;
};

/// Days of the common year. The last is the lower where it spans the new year.
struct SnowSeason {
    int first = 0;
    int last = 0;
    int days = 0;
};

struct ClimateStatistics {
    Period period;
    std::vector<MonthStatistics> months;
    std::vector<double> means; ///< By channel; an angle's means nothing.
    WindRose wind;
    RunTally wetDays;
    RunTally dryDays;
    double fogShare = 0;
    double wetGroundShare = 0;
    std::vector<Tally> snowDepth; ///< By day of the common year: its deepest, in metres.
    std::vector<Tally> snowLies;  ///< Likewise: 1 if it lay.

    /// Over all months.
    Tally whole(Tally MonthStatistics::* part) const;
    double perYear(double total) const { return total / period.years; }
    double yearlyPrecipitation() const {
        return perYear(whole(&MonthStatistics::precipitation).sum);
    }
    double wetDaysAYear() const { return perYear(wetDays.lengths().sum); }
    double snowDaysAYear() const;
    /// From the first to the last date on which snow lies in most years, if there is one.
    std::optional<SnowSeason> snowSeason() const;
};

/// From samplesADay samples of each day.
ClimateStatistics gatherClimate(const Spot& spot, const Period& period,
                                const Progress& progress = {});

/// One weather's unbroken runs, as Sampler::forecast() gives them.
struct SpellStatistics {
    double share = 0; ///< Of the time.
    Tally hours;
    double shortHours = 0; ///< A tenth of them are shorter, and
    double longHours = 0;  ///< a tenth longer; both to within 2%.
};

/// Gives each weather's spells in order, whole, and cut to the period.
void visitSpells(const Spot& spot, const Period& period, const Progress& progress,
                 const std::function<void(const Spell&)>& visit);

/// By weather.
std::vector<SpellStatistics> gatherSpells(const Spot& spot, const Period& period,
                                          const Progress& progress = {});

} // namespace almanac::doc
