#include "runtime/sampler/forecast.h"

#include <bit>

namespace almanac {

namespace {

bool changesWeather(const Cue& cue, std::uint8_t origins) {
    return (cue.origin & origins) != 0 && (cue.force || cue.forbid != 0);
}

WeatherSet obeyCue(const Pack& pack, const Cue& cue, Presence presence, WeatherSet on) {
    if (presence.suppression <= 0.5) {
        return on;
    }
    const WeatherSet before = on;
    on &= ~suppressedBy(cue, pack);
    const WeatherSet forced =
        cue.force && presence.weight > 0.5 && cue.intensity > 0 ? weatherBit(*cue.force) : 0;
    on |= forced;
    for (const std::uint8_t layer : pack.tables().drawOrder) {
        for (const std::uint8_t weather : pack.tables().layers[layer].weathers) {
            const WeatherSet parents = pack.model().weathers[weather].during;
            if ((parents & before) != 0 && (parents & on) == 0) {
                on &= ~weatherBit(weather) | forced;
            }
        }
    }
    return on;
}

/// Narrows a span to the cell of a grid that holds a time, and gives the cell's middle.
GameTime narrowToCell(WeatherOn& on, GameTime time, GameTime cellMs) {
    const GameTime start = math::floorDiv(time, cellMs) * cellMs;
    on.from = std::max(on.from, start);
    on.until = std::min(on.until, start + cellMs);
    return start + cellMs / 2;
}

/// Scans a day's weather in one go, or less of it where spells are so brief that they would crowd
/// the window. Samples of that span then find it there too. Gives how far it reaches.
GameTime scanAhead(Evaluator& evaluator, Vec3 position, GameTime from, GameTime to) {
    GameTime spanMs = evaluator.pack().calendar().dayMs();
    for (const Weather& weather : evaluator.pack().model().weathers) {
        spanMs = std::min(spanMs, 50 * (weather.shortestMs + weather.longestMs));
    }
    to = std::min(to, from + spanMs);
    Pipeline& pipeline = evaluator.pipeline();
    const GameTime delay = pipeline.frontDelay(position);
    heaviest(pipeline.stacks().mix(evaluator.cover(position)))
        .window.around(from - delay, to - delay, pipeline.sky());
    return to;
}

} // namespace

WeatherOn weatherOn(Evaluator& evaluator, Vec3 position, GameTime time, std::uint8_t origins,
                    GameTime cellMs) {
    Pipeline& pipeline = evaluator.pipeline();
    const Cover& cover = evaluator.cover(position);
    const GameTime delay = pipeline.frontDelay(position);
    WeatherOn on = heaviest(pipeline.stacks().mix(cover)).window.onAt(time - delay, pipeline.sky());
    on.from += delay;
    on.until += delay;
    if (origins == 0) {
        return on;
    }

    // A first look at sixty cells together saves reading each of them when no cue is near.
    const GameTime middle = narrowToCell(on, time, 60 * cellMs);
    const auto matters = [origins](const Cue& cue) { return changesWeather(cue, origins); };
    const bool gameHasCues = evaluator.world().live != nullptr && origins == FromAnywhere;
    if (!gameHasCues && std::ranges::none_of(pipeline.cuesAt(middle, 31 * cellMs).cues, matters)) {
        return on;
    }
    for (const Cue& cue : pipeline.cuesAt(narrowToCell(on, time, cellMs)).cues) {
        if (matters(cue)) {
            on.set = obeyCue(evaluator.pack(), cue, presenceOf(cue, position, cover), on.set);
        }
    }
    return on;
}

std::vector<Spell> findSpells(Evaluator& evaluator, Vec3 position, GameTime from, GameTime to,
                              std::uint8_t origins) {
    std::vector<Spell> spells;
    std::vector<std::size_t> latest(evaluator.pack().model().weathers.size());
    WeatherSet before = 0;
    for (GameTime time = from, scanned = from; time < to;) {
        scanned = time < scanned ? scanned : scanAhead(evaluator, position, time, to);
        const WeatherOn on =
            weatherOn(evaluator, position, time, origins, forecastCellMs(evaluator.pack()));
        for (WeatherSet changed = on.set ^ before; changed != 0; changed &= changed - 1) {
            const auto weather = static_cast<std::size_t>(std::countr_zero(changed));
            if ((on.set & weatherBit(weather)) != 0) {
                latest[weather] = spells.size();
                spells.push_back({weather, time, to});
            } else {
                spells[latest[weather]].end = time;
            }
        }
        before = on.set;
        time = on.until;
    }
    return spells;
}

std::optional<Spell> findNextSpell(Evaluator& evaluator, Vec3 position, std::size_t weather,
                                   GameTime after, GameTime until) {
    const auto firstWhere = [&](bool wanted, GameTime time, GameTime end) {
        while (time < end) {
            const WeatherOn on = weatherOn(evaluator, position, time, FromAnywhere,
                                           forecastCellMs(evaluator.pack()));
            if (((on.set & weatherBit(weather)) != 0) == wanted) {
                return time;
            }
            time = on.until;
        }
        return end;
    };
    const GameTime start = firstWhere(true, firstWhere(false, after, until), until);
    if (start >= until) {
        return std::nullopt;
    }
    // A spell may never end; it is followed for as long again as the search was to be.
    return Spell{weather, start,
                 firstWhere(false, start, std::min(start + (until - after), maxGameTime))};
}

} // namespace almanac
