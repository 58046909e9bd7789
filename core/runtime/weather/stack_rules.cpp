#include "runtime/weather/stack_rules.h"

#include <algorithm>

namespace almanac {

namespace {

template <class T>
void pointAtEntries(const std::vector<Entry<T>>& entries, std::vector<const T*>& pointers) {
    for (const Entry<T>& entry : entries) {
        pointers[entry.index] = &entry.value;
    }
}

void copyEntries(const std::vector<Entry<double>>& entries, std::vector<double>& numbers) {
    for (const Entry<double>& entry : entries) {
        numbers[entry.index] = entry.value;
    }
}

} // namespace

StackRules::StackRules(const Pack& pack)
    : chances(pack.model().weathers.size()), wetShares(pack.model().layers.size()),
      airMasses(pack.values().channelCount()), catchUp(pack.values().channelCount()) {}

void StackRules::resolve(const Pack& pack, std::span<const Covering> stack, const Place& site,
                         Hash seed) {
    place = &site;
    stream = mix(seed, 0);
    temperature = nullptr;
    std::ranges::fill(chances, nullptr);
    std::ranges::fill(wetShares, 1.0);
    std::ranges::fill(airMasses, nullptr);
    std::ranges::fill(catchUp, 0.0);
    std::ranges::transform(settingTable, settings.begin(), &SettingInfo::fallback);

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
        pointAtEntries(climate.chances, chances);
        pointAtEntries(climate.airMasses, airMasses);
        copyEntries(climate.stretches, wetShares);
        copyEntries(climate.catchUp, catchUp);
        for (std::size_t index = 0; index < settingCount; ++index) {
            settings[index] = climate.settings[index].value_or(settings[index]);
        }
    }
}

} // namespace almanac
