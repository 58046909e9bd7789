#include "authoring/statistics/climate_statistics.h"

#include "authoring/statistics/days.h"
#include "runtime/base/math.h"

#include <cmath>
#include <utility>

namespace almanac::doc {

namespace {

/// The samples of one day.
struct DayTally {
    Tally temperature;
    double precipitation = 0;
    double snowfall = 0;
    double snowDepth = 0;
};

void countWind(WindRose& rose, std::span<const double> sample, double share) {
    const auto bands = std::ranges::upper_bound(WindRose::speeds, sample[channel::WindSpeed]) -
                       WindRose::speeds.begin();
    const auto sector = static_cast<std::size_t>(
        std::floor(sample[channel::WindDirection] * WindRose::sectors / 360 + 0.5));
    (bands == 0 ? rose.calm : rose.shares[sector % WindRose::sectors][bands - 1]) += share;
}

void countSample(ClimateStatistics& all, DayTally& day, std::span<const double> sample) {
    const double share = 1.0 / (all.period.days * samplesADay);
    const double hours = 1.0 * all.period.dayMs / hourMs / samplesADay;
    day.temperature.add(sample[channel::Temperature]);
    day.precipitation += (sample[channel::Rain] + sample[channel::Snow]) * hours;
    day.snowfall += sample[channel::Snow] * hours;
    day.snowDepth = std::max(day.snowDepth, sample[channel::SnowDepth]);
    all.fogShare += sample[channel::Visibility] < fogVisibilityMetres ? share : 0;
    all.wetGroundShare += sample[channel::Wetness] > 0.5 ? share : 0;
    countWind(all.wind, sample, share);
    for (std::size_t channel = 0; channel < all.means.size(); ++channel) {
        all.means[channel] += sample[channel] * share;
    }
}

void countDay(ClimateStatistics& all, MonthStatistics& month, std::size_t dayOfYear,
              const DayTally& day) {
    // Gauges are read to 0.1 mm.
    const bool wet = day.precipitation >= wetDayMm - 0.05;
    month.temperature.add(day.temperature.mean());
    month.low.add(day.temperature.lowest);
    month.high.add(day.temperature.highest);
    month.precipitation.add(day.precipitation);
    month.snowfall.add(day.snowfall);
    month.wetDays += wet ? 1 : 0;
    all.wetDays.step(wet);
    all.dryDays.step(!wet);
    all.snowDepth[dayOfYear].add(day.snowDepth);
    all.snowLies[dayOfYear].add(day.snowDepth >= lyingSnowMetres ? 1 : 0);
}

/// Counts lengths on a scale of ratios.
class LengthHistogram {
public:
    void add(GameTime ms) { ++m_counts[static_cast<std::size_t>(std::log2(ms) * binsAnOctave)]; }

    double hoursAt(double share, const Tally& hours) const {
        std::size_t bin = 0;
        for (double passed = m_counts[0]; passed < share * hours.count; passed += m_counts[bin]) {
            ++bin;
        }
        return std::clamp(std::exp2((bin + 0.5) / binsAnOctave) / hourMs, hours.lowest,
                          hours.highest);
    }

private:
    static constexpr std::size_t binsAnOctave = 24;
    std::array<std::int64_t, 64 * binsAnOctave> m_counts{};
};

} // namespace

Tally ClimateStatistics::whole(Tally MonthStatistics::* part) const {
    Tally all;
    for (const MonthStatistics& month : months) {
        const Tally& one = month.*part;
        all = {all.count + one.count, all.sum + one.sum, std::min(all.lowest, one.lowest),
               std::max(all.highest, one.highest)};
    }
    return all;
}

double ClimateStatistics::snowDaysAYear() const {
    double days = 0;
    for (const Tally& date : snowLies) {
        days += date.sum;
    }
    return perYear(days);
}

std::optional<SnowSeason> ClimateStatistics::snowSeason() const {
    // It is all that the longest bare run leaves, and that run may span the new year.
    const int year = static_cast<int>(snowLies.size());
    int longest = 0;
    int first = 0;
    for (int day = 0, bare = 0; day < 2 * year; ++day) {
        bare = snowLies[day % year].mean() < 0.5 ? bare + 1 : 0;
        if (bare > longest) {
            longest = bare;
            first = (day + 1) % year;
        }
    }
    if (longest >= year) {
        return std::nullopt;
    }
    return SnowSeason{first, (first + year - longest - 1) % year, year - longest};
}

ClimateStatistics gatherClimate(const Spot& spot, const Period& period, const Progress& progress) {
    const Calendar& calendar = spot.pack->calendar();
    const std::size_t weathers = spot.pack->model().weathers.size();
    ClimateStatistics all{period};
    all.months.resize(calendar.monthCount(), {.weathers = std::vector<Tally>(weathers)});
    all.means.resize(spot.pack->values().channelCount());
    all.snowDepth.resize(calendar.commonYearDays());
    all.snowLies.resize(calendar.commonYearDays());
    const auto read = [&](Sampler& sampler, std::int64_t index, std::vector<double>& numbers) {
        for (int step = 0; step < samplesADay; ++step) {
            const GameTime time = period.startOf(index) + period.dayMs * step / samplesADay;
            const Sample& sample = sampler.sample({time, spot.position});
            numbers.insert(numbers.end(), sample.values.begin(), sample.values.end());
            numbers.insert(numbers.end(), sample.weathers.begin(), sample.weathers.end());
        }
    };
    const auto count = [&](std::int64_t index, std::span<const double> numbers) {
        DayTally day;
        std::vector<double> strengths(weathers);
        for (const std::size_t channels = all.means.size(); !numbers.empty();
             numbers = numbers.subspan(channels + weathers)) {
            countSample(all, day, numbers);
            std::ranges::transform(strengths, numbers.subspan(channels), strengths.begin(),
                                   std::plus());
        }
        const std::int64_t number = period.firstDay + index;
        MonthStatistics& month = all.months[calendar.date(number).month - 1];
        countDay(all, month, static_cast<std::size_t>(calendar.span(number).commonStart), day);
        for (std::size_t weather = 0; weather < weathers; ++weather) {
            month.weathers[weather].add(strengths[weather] / samplesADay);
        }
    };
    forEachDay(period, progress, [&] { return spot.sampler(); }, read, count);
    return all;
}

void visitSpells(const Spot& spot, const Period& period, const Progress& progress,
                 const std::function<void(const Spell&)>& visit) {
    constexpr std::int64_t daysAtOnce = 30;
    Sampler sampler = spot.sampler();
    std::vector<std::optional<Spell>> latest(spot.pack->model().weathers.size());
    for (std::int64_t day = 0; day < period.days && goOn(progress, 1.0 * day / period.days);
         day += daysAtOnce) {
        const GameTime until = period.startOf(std::min(day + daysAtOnce, period.days));
        for (const Spell& spell : sampler.forecast(spot.position, period.startOf(day), until)) {
            std::optional<Spell>& before = latest[spell.weather];
            if (before && before->end == spell.start) {
                before->end = spell.end;
            } else if (const auto ended = std::exchange(before, spell)) {
                visit(*ended);
            }
        }
    }
    for (const std::optional<Spell>& spell : latest) {
        if (spell) {
            visit(*spell);
        }
    }
}

std::vector<SpellStatistics> gatherSpells(const Spot& spot, const Period& period,
                                          const Progress& progress) {
    std::vector<SpellStatistics> all(spot.pack->model().weathers.size());
    std::vector<LengthHistogram> lengths(all.size());
    visitSpells(spot, period, progress, [&](const Spell& spell) {
        all[spell.weather].hours.add(1.0 * (spell.end - spell.start) / hourMs);
        lengths[spell.weather].add(spell.end - spell.start);
    });
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (SpellStatistics& one = all[index]; one.hours.count > 0) {
            one.share = one.hours.sum * hourMs / (period.end() - period.start());
            one.shortHours = lengths[index].hoursAt(0.1, one.hours);
            one.longHours = lengths[index].hoursAt(0.9, one.hours);
        }
    }
    return all;
}

} // namespace almanac::doc
