#pragma once

#include "runtime/base/heap.h"
#include "runtime/model/model.h"

namespace almanac {

struct Tables;

/// A checked model with its look-up tables. Immutable, so any number of threads may share one.
class Pack {
public:
    /// The model must have passed checkModel(). The checksum tells this content from any other.
    Pack(Model model, std::uint64_t checksum);
    ~Pack();
    Pack(const Pack&) = delete;
    Pack& operator=(const Pack&) = delete;
    Pack(Pack&&) = delete;
    Pack& operator=(Pack&&) = delete;

    const Model& model() const { return m_model; }
    std::uint64_t checksum() const { return m_checksum; }
    /// Equal only where this content gives the same weather: it covers the model's version too.
    std::uint64_t fingerprint() const;
    const Calendar& calendar() const { return m_calendar; }
    const ValueTable& values() const { return m_values; }
    const Tables& tables() const { return *m_tables; }

    std::optional<std::size_t> findWeather(std::string_view id) const;
    std::optional<std::size_t> findTimeline(std::string_view id) const;
    std::optional<std::size_t> findRegion(std::string_view id) const;
    std::optional<std::size_t> findWaterBody(std::string_view id) const;

private:
    Model m_model;
    std::uint64_t m_checksum;
    Calendar m_calendar;
    ValueTable m_values;
    Owned<const Tables> m_tables;
};

using PackPtr = std::shared_ptr<const Pack>;

} // namespace almanac
