#include "runtime/pack/pack.h"

#include "runtime/base/ranges.h"
#include "runtime/pack/envelope.h"
#include "runtime/pack/tables.h"

namespace almanac {

namespace {

template <class Item>
std::optional<std::size_t> indexOfId(const Vector<Item>& items, std::string_view id) {
    const auto found = ranges::find(items, id, &Item::id);
    if (found == items.end()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - items.begin());
}

} // namespace

Pack::Pack(Model model, std::uint64_t checksum)
    : m_model(std::move(model)), m_checksum(checksum), m_calendar(m_model.planet),
      m_values(m_model.extraValues), m_tables(makeOwned<Tables>(m_model, m_values, m_calendar)) {}

Pack::~Pack() = default;

std::uint64_t Pack::fingerprint() const { return mix(m_checksum, climateModelVersion); }

std::optional<std::size_t> Pack::findWeather(std::string_view id) const {
    return indexOfId(m_model.weathers, id);
}

std::optional<std::size_t> Pack::findTimeline(std::string_view id) const {
    return indexOfId(m_model.timelines, id);
}

std::optional<std::size_t> Pack::findWaterBody(std::string_view id) const {
    return indexOfId(m_model.water.bodies, id);
}

std::optional<std::size_t> Pack::findRegion(std::string_view id) const {
    const auto idOf = [this](std::uint32_t region) {
        return std::string_view(m_model.regions[region].id);
    };
    const auto found = ranges::lower_bound(m_tables->regionsById, id, {}, idOf);
    if (found == m_tables->regionsById.end() || idOf(*found) != id) {
        return std::nullopt;
    }
    return *found;
}

} // namespace almanac
