#pragma once

#include "runtime/base/hash.h"
#include "runtime/model/values.h"

#include <optional>
#include <string>
#include <vector>

namespace almanac {

/// A built-in value, a project's own value or a response.
struct ValueInfo {
    std::string name;
    ValueKind kind = ValueKind::Number; ///< An angle wraps from `max` back to 0.
    std::string unit;
    double min = 0;
    double max = 1;
    std::array<double, 3> fallback{};
    std::string group;
    std::string help;
    Stage stage = Stage::Authored;
    Channel channel = 0;         ///< Its first channel.
    std::optional<Hash> draws{}; ///< Names its random stream, if its name does not.
};

/// All the values of one project, in channel order. Immutable.
class ValueTable {
public:
    /// The built-in values, then `extra`, whose channels are numbered here.
    explicit ValueTable(const std::vector<ValueInfo>& extra = {});

    const std::vector<ValueInfo>& values() const { return m_values; }
    std::size_t channelCount() const { return m_owners.size(); }
    const ValueInfo& owner(Channel channel) const { return m_values[m_owners[channel]]; }
    /// Null if there is none.
    const ValueInfo* find(std::string_view name) const;

    /// "fog", or "fog_color.g".
    const std::string& channelName(Channel channel) const { return m_channelNames[channel]; }
    /// Takes a channel's name, or a colour's for its first channel.
    std::optional<Channel> findChannel(std::string_view name) const;

private:
    std::vector<ValueInfo> m_values;
    std::vector<std::size_t> m_owners;
    std::vector<std::string> m_channelNames;
};

} // namespace almanac
