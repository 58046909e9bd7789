#include "authoring/fit/simulate.h"

#include "runtime/sampler/sampler.h"
#include "runtime/time/zone.h"

#include <numeric>

namespace almanac::doc {

namespace {

constexpr std::array<std::int32_t, 5> stationChannels{channel::Precipitation, channel::Temperature,
                                                      channel::Humidity, channel::CloudCover,
                                                      channel::WindSpeed};
/// The quantities that are the means of those channels.
constexpr std::array stationMeans{Quantity::Precipitation, Quantity::Mean, Quantity::Humidity,
                                  Quantity::Cloud, Quantity::Wind};

class Station {
public:
    Station(const PackPtr& pack, const Simulation& simulation)
        : m_sampler(pack), m_channels(simulation.rainAlone ? 1 : stationChannels.size()),
          m_weathers(pack->model().weathers.size()), m_row(m_channels + m_weathers.size()),
          m_sums(m_row), m_weatherHours(m_weathers.size()) {
        std::iota(m_weathers.begin(), m_weathers.end(), 0);
        for (const auto& [quantity, id] :
             {std::pair(Quantity::Fog, "fog"), std::pair(Quantity::Mist, "mist"),
              std::pair(Quantity::Thunder, "thunder")}) {
            if (const auto weather = pack->findWeather(simulation.prefix + id)) {
                m_watched.emplace_back(quantity, m_channels + *weather);
            }
        }
    }

    RecordedDay observe(std::int64_t number) {
        const Vec3 site{};
        const Batch batch{{&site, 1}, std::span(stationChannels).first(m_channels), m_weathers};
        const GameTime midnight = number * earthDayMs - standardOffsetMs(m_sampler.site());
        const std::size_t width = m_row.size();
        double* const row = m_row.data();
        double* const sums = m_sums.data();
        std::fill_n(sums, width, 0);
        double low = 1e9;
        double high = -1e9;
        for (int hour = 0; hour < 24; ++hour) {
            m_sampler.sample(midnight + hour * hourMs, batch, row);
            for (std::size_t column = 0; column < width; ++column) {
                sums[column] += row[column];
            }
            if (m_channels > 1) {
                low = std::min(low, row[1]);
                high = std::max(high, row[1]);
            }
        }

        RecordedDay day(number);
        day.values[Quantity::Precipitation] = sums[0];
        for (std::size_t column = 1; column < m_channels; ++column) {
            day.values[stationMeans[column]] = sums[column] / 24;
        }
        if (m_channels > 1) {
            day.values[Quantity::Low] = low;
            day.values[Quantity::High] = high;
        }
        for (const auto& [quantity, column] : m_watched) {
            day.values[quantity] = sums[column] >= 0.5 ? 1 : 0;
        }
        for (std::size_t weather = 0; weather < m_weathers.size(); ++weather) {
            m_weatherHours[weather] += sums[m_channels + weather];
        }
        return day;
    }

    const std::vector<double>& weatherHours() const { return m_weatherHours; }

private:
    Sampler m_sampler;
    std::size_t m_channels;
    std::vector<std::int32_t> m_weathers;
    std::vector<double> m_row;
    std::vector<double> m_sums;
    std::vector<double> m_weatherHours;
    std::vector<std::pair<Quantity, std::size_t>> m_watched;
};

} // namespace

std::optional<Simulated> simulateStation(const PackPtr& pack, const Simulation& simulation,
                                         const std::function<bool()>& yearDone) {
    const Calendar& calendar = pack->calendar();
    Station station(pack, simulation);
    std::vector<RecordedDay> days;
    days.reserve(static_cast<std::size_t>(simulation.years) * 366);
    for (int year = simulation.firstYear; year < simulation.firstYear + simulation.years; ++year) {
        const std::int64_t end = calendar.dayNumber({year + 1, 1, 1});
        for (std::int64_t day = calendar.dayNumber({year, 1, 1}); day < end; ++day) {
            days.push_back(station.observe(day));
        }
        if (!yearDone()) {
            return std::nullopt;
        }
    }
    Simulated found{summarize(days, simulation.wetMm), station.weatherHours()};
    for (double& share : found.weatherShares) {
        share /= 24 * static_cast<double>(days.size());
    }
    return found;
}

} // namespace almanac::doc
