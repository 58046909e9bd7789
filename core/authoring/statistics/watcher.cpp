#include "authoring/statistics/watcher.h"

#include "runtime/time/zone.h"

#include <algorithm>

namespace almanac::doc {

Watcher::Watcher(const Spot& spot, std::span<const Operand> reads)
    : m_sampler(spot.sampler()), m_position(spot.position), m_place(m_sampler.placeAt(m_position)),
      m_row(reads.size()), m_sample{std::vector<double>(spot.pack->values().channelCount()),
                                    std::vector<double>(spot.pack->model().weathers.size())} {
    for (const Operand& operand : reads) {
        if (operand.kind == Operand::Kind::Value) {
            m_channels.push_back(operand.index);
        } else if (operand.kind == Operand::Kind::Weather) {
            m_weathers.push_back(operand.index);
        } else {
            m_readsCalendar = true;
        }
    }
    const std::vector<std::string> names = seasonNames(spot.pack->calendar());
    for (const Season& season : spot.pack->calendar().seasons(m_place.latitude)) {
        m_seasons.emplace_back(season.firstDay,
                               std::ranges::find(names, season.name) - names.begin());
    }
}

const Instant& Watcher::at(GameTime time) {
    m_sampler.sample(time, {{&m_position, 1}, m_channels, m_weathers}, m_row.data());
    const double* cell = m_row.data();
    for (const std::int32_t channel : m_channels) {
        m_sample.values[channel] = *cell++;
    }
    for (const std::int32_t weather : m_weathers) {
        m_sample.weathers[weather] = *cell++;
    }
    m_instant.time = time;
    m_instant.sample = &m_sample;
    if (m_readsCalendar) {
        readCalendar();
    }
    return m_instant;
}

void Watcher::readCalendar() {
    const Calendar& calendar = m_sampler.pack().calendar();
    const WallTime wall = toWall(calendar, m_place, m_instant.time);
    m_instant.date = wall.date;
    m_instant.hour = 1.0 * wall.msOfDay / hourMs;
    const double day = calendar.span(calendar.dayNumber(wall.date)).commonStart;
    m_instant.season = m_seasons.back().second;
    for (const auto& [firstDay, index] : m_seasons) {
        m_instant.season = firstDay <= day ? index : m_instant.season;
    }
}

} // namespace almanac::doc
