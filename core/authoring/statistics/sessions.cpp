#include "authoring/statistics/sessions.h"

#include <algorithm>

namespace almanac::doc {

namespace {

/// Looks at the start, and in the middle of each spell, as even a short one has one.
bool anythingFalls(Sampler& sampler, Vec3 position, GameTime from, std::span<const Spell> spells) {
    const auto falls = [&](GameTime time) {
        const Sample& sample =
            sampler.sample({.time = time, .position = position, .ground = false});
        return sample[channel::Rain] + sample[channel::Snow] > 0.01;
    };
    return falls(from) || std::ranges::any_of(spells, [&](const Spell& spell) {
               return falls(spell.start + (spell.end - spell.start) / 2);
           });
}

} // namespace

SessionStatistics gatherSessions(Spot spot, double realMinutes, int seeds, bool anyDate,
                                 const Progress& progress) {
    const Model& model = spot.pack->model();
    const Period year = yearsAt(spot, 1);
    const double share = 1.0 / seeds;
    SessionStatistics all{.weathers = std::vector<double>(model.weathers.size())};
    for (int index = 0; index < seeds && goOn(progress, index * share); ++index) {
        spot.seed = index + 1;
        Sampler sampler = spot.sampler();
        const double intoYear = (index + uniform(mix(index, 0))) * share;
        const GameTime from =
            anyDate ? year.start() + static_cast<GameTime>(intoYear * (year.end() - year.start()))
                    : model.start;
        const GameTime until = afterPlaying(sampler, from, realMinutes * 60);
        const std::vector<Spell> spells = sampler.forecast(spot.position, from, until);
        WeatherSet met = 0;
        int changes = 0;
        for (const Spell& spell : spells) {
            all.weathers[spell.weather] += (met & weatherBit(spell.weather)) == 0 ? share : 0;
            met |= weatherBit(spell.weather);
            changes += (spell.start > from ? 1 : 0) + (spell.end < until ? 1 : 0);
        }
        all.gameHours += share * (until - from) / hourMs;
        all.falling += anythingFalls(sampler, spot.position, from, spells) ? share : 0;
        all.eventless += changes == 0 ? share : 0;
        all.changes += changes * share;
    }
    return all;
}

} // namespace almanac::doc
