#include "runtime/weather/stack_rules.h"

#include "runtime/base/ranges.h"

#include <algorithm>

namespace almanac {

namespace {

template <class T> void put(Vector<Entry<T>>& entries, const Entry<T>& entry) {
    const auto found = ranges::find(entries, entry.index, &Entry<T>::index);
    if (found == entries.end()) {
        entries.push_back(entry);
    } else {
        *found = entry;
    }
}

} // namespace

StackRules::StackRules(const Pack& pack)
    : chances(pack.model().weathers.size()), wetShares(pack.model().layers.size()) {
    airMasses.reserve(pack.values().channelCount());
    catchUp.reserve(pack.values().channelCount());
}

void StackRules::resolve(const Pack& pack, std::span<const Covering> stack, const Place& site,
                         Hash seed) {
    place = &site;
    stream = mix(seed, 0);
    temperature = nullptr;
    ranges::fill(chances, nullptr);
    ranges::fill(wetShares, 1.0);
    airMasses.clear();
    catchUp.clear();
    stages = 0;
    hasLimits = false;
    std::transform(settingTable.begin(), settingTable.end(), settings.begin(),
                   std::mem_fn(&SettingInfo::fallback));

    for (const Covering& part : stack) {
        const Climate& climate = pack.model().climates[part.climate];
        if (climate.place) {
            place = &*climate.place;
        }
        if (climate.draws) {
            stream = mix(mix(seed, 1), *climate.draws);
        }
        for (const Entry<Curve>& curve : climate.curves) {
            temperature = curve.index == channel::Temperature ? &curve.value : temperature;
        }
        for (const auto& [weather, chance] : climate.chances) {
            chances[weather] = &chance;
        }
        for (const auto& [layer, share] : climate.stretches) {
            wetShares[layer] = share;
        }
        for (const auto& [channel, size] : climate.airMasses) {
            put(airMasses, {channel, &size});
        }
        for (const Entry<double>& speed : climate.catchUp) {
            put(catchUp, speed);
        }
        stages |= pack.tables().climates[part.climate].stages;
        hasLimits = hasLimits || !climate.limits.empty();
        for (std::size_t index = 0; index < settingCount; ++index) {
            settings[index] = climate.settings[index].value_or(settings[index]);
        }
    }
}

} // namespace almanac
