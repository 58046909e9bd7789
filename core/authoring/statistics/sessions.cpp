#include "authoring/statistics/sessions.h"

#include "authoring/statistics/parallel.h"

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

struct Session {
    GameTime lengthMs = 0;
    WeatherSet met = 0;
    int changes = 0;
    bool falling = false;
};

Session playSession(Spot spot, std::uint64_t seed, GameTime from, double realMinutes) {
    spot.seed = seed;
    Sampler sampler = spot.sampler();
    const GameTime until = afterPlaying(sampler, from, realMinutes * 60);
    const std::vector<Spell> spells = sampler.forecast(spot.position, from, until);
    Session session{until - from};
    for (const Spell& spell : spells) {
        session.met |= weatherBit(spell.weather);
        session.changes += (spell.start > from ? 1 : 0) + (spell.end < until ? 1 : 0);
    }
    session.falling = anythingFalls(sampler, spot.position, from, spells);
    return session;
}

} // namespace

SessionStatistics gatherSessions(const Spot& spot, double realMinutes, int seeds, bool anyDate,
                                 const Progress& progress) {
    const Model& model = spot.pack->model();
    const Period year = yearsAt(spot, 1);
    const double share = 1.0 / seeds;
    const auto play = [&](std::size_t index, const Progress&) {
        const double intoYear = (index + uniform(mix(index, 0))) * share;
        const GameTime from =
            anyDate ? year.start() + static_cast<GameTime>(intoYear * (year.end() - year.start()))
                    : model.start;
        return playSession(spot, index + 1, from, realMinutes);
    };
    SessionStatistics all{.weathers = std::vector<double>(model.weathers.size())};
    shareOut(seeds, progress, play, [&](const Session& session) {
        for (std::size_t weather = 0; weather < all.weathers.size(); ++weather) {
            all.weathers[weather] += (session.met & weatherBit(weather)) != 0 ? share : 0;
        }
        all.gameHours += share * session.lengthMs / hourMs;
        all.falling += session.falling ? share : 0;
        all.eventless += session.changes == 0 ? share : 0;
        all.changes += session.changes * share;
    });
    return all;
}

} // namespace almanac::doc
