// Between a coordinator, which knows things by index, and a saved game, which knows them by name.

#include "runtime/pack/check_model.h"
#include "runtime/save/saved_game.h"

namespace almanac {

namespace {

using Warnings = std::vector<std::string>;

void warnMissing(Warnings& warnings, std::string_view kind, const std::string& name) {
    std::string warning =
        "The " + std::string(kind) + " \"" + name + "\" is no longer in the pack.";
    if (std::ranges::find(warnings, warning) == warnings.end()) {
        warnings.push_back(std::move(warning));
    }
}

std::string targetName(const Pack& pack, const Override& what) {
    switch (what.kind) {
    case Override::Kind::Value:
        return pack.values().owner(static_cast<Channel>(what.target)).name;
    case Override::Kind::Timeline:
        return pack.model().timelines[what.target].id;
    default:
        return pack.model().weathers[what.target].id;
    }
}

std::optional<std::size_t> findTarget(const Pack& pack, Override::Kind kind,
                                      const std::string& name, Warnings& warnings) {
    std::optional<std::size_t> target;
    std::string_view word = "weather";
    if (kind == Override::Kind::Value) {
        word = "value";
        const ValueInfo* value = pack.values().find(name);
        if (value != nullptr && value->stage != Stage::ReadOnly) {
            target = value->channel;
        }
    } else if (kind == Override::Kind::Timeline) {
        word = "timeline";
        target = pack.findTimeline(name);
    } else {
        target = pack.findWeather(name);
    }
    if (!target) {
        warnMissing(warnings, word, name);
    }
    return target;
}

/// Calls visit(channel, isBuiltIn) for each channel that a saved game holds.
template <class Visit> void visitSavedChannels(const Pack& pack, Visit visit) {
    for (std::size_t index = 0; index < pack.tables().channels.size(); ++index) {
        if (pack.tables().channels[index].stage != Stage::ReadOnly) {
            visit(static_cast<Channel>(index), index < channel::BuiltInCount);
        }
    }
}

void saveValues(const Pack& pack, const Sample& sample, SavedGame& game) {
    visitSavedChannels(pack, [&](Channel channel, bool builtIn) {
        if (builtIn) {
            game.builtInValues.push_back(sample[channel]);
        } else {
            game.customValues.push_back({pack.values().channelName(channel), sample[channel]});
        }
    });
}

std::vector<double> savedValues(const Pack& pack, const SavedGame& game) {
    std::vector<double> values(pack.values().channelCount(),
                               std::numeric_limits<double>::quiet_NaN());
    auto next = game.builtInValues.begin();
    visitSavedChannels(pack, [&](Channel channel, bool builtIn) {
        const auto custom = std::ranges::find(game.customValues, pack.values().channelName(channel),
                                              &Named<double>::name);
        if (builtIn && next != game.builtInValues.end()) {
            values[channel] = *next++;
        } else if (custom != game.customValues.end()) {
            values[channel] = custom->item;
        }
    });
    return values;
}

std::vector<ScriptedArea> savedAreas(const Pack& pack, const SavedGame& game, Warnings& warnings) {
    std::vector<ScriptedArea> areas;
    for (auto [regionName, area] : game.areas) {
        const std::optional<std::size_t> region = pack.findRegion(regionName);
        if (region) {
            area.region = static_cast<std::uint32_t>(*region);
        } else if (!regionName.empty()) {
            warnMissing(warnings, "region", regionName);
            continue;
        }
        for (const Named<LiveOverride>& live : game.overrides) {
            area.sphere = live.item.handle == area.follows ? live.item.what.sphere : area.sphere;
        }
        areas.push_back(area);
    }
    return areas;
}

void restoreRegions(World& world, const SavedGame& game, Warnings& warnings) {
    const std::vector<Region>& regions = world.pack->model().regions;
    for (std::size_t region = 0; region < regions.size(); ++region) {
        world.regions.setEnabled(region, regions[region].enabled);
    }
    for (const auto& [name, enabled] : game.switchedRegions) {
        if (const std::optional<std::size_t> region = world.pack->findRegion(name)) {
            world.regions.setEnabled(*region, enabled);
        } else {
            warnMissing(warnings, "region", name);
        }
    }
}

void saveSeas(const Water& water, WaterSampler& sampler, const ScriptedSea& scripted,
              SavedGame& game) {
    for (std::size_t body = 0; body < water.bodies.size(); ++body) {
        const ScriptedSea::Offset offset = scripted.offsets()[body];
        if (water.bodies[body].kind == WaterKind::Ocean || offset.from != Vec2{} ||
            offset.to != Vec2{}) {
            game.seas.push_back({water.bodies[body].id,
                                 {sampler.naturalWind(body, game.clocks.game.time), offset}});
        }
    }
}

/// Where a new pack has another wind, the waves start from the old one and close on the new.
void restoreSeas(const Water& water, WaterSampler& sampler, ScriptedSea& scripted,
                 const SavedGame& game) {
    const GameTime time = game.clocks.game.time;
    scripted.settle(time, 1, false);
    for (const auto& [id, sea] : game.seas) {
        const auto found = std::ranges::find(water.bodies, id, &WaterBody::id);
        if (found != water.bodies.end()) {
            const auto body = static_cast<std::size_t>(found - water.bodies.begin());
            const Vec2 change = sea.natural - sampler.naturalWind(body, time);
            scripted.restore(body, {sea.offset.from + change, sea.offset.to + change});
        }
    }
}

} // namespace

std::vector<std::uint8_t> Coordinator::save() {
    State& state = *m_state;
    const Model& model = pack().model();
    const World& world = state.evaluator.world();
    SavedGame game{.packChecksum = state.observer.easing() ? 0 : pack().checksum(),
                   .seed = world.seed != model.seed ? std::optional(world.seed) : std::nullopt,
                   .site = world.site != model.site ? std::optional(world.site) : std::nullopt,
                   .clocks = state.clocks,
                   .rate = rate(),
                   .hold = state.hold,
                   .observer = observer(),
                   .shelter = state.observer.shelter(),
                   .nextHandle = state.overrides.nextHandle(),
                   .wind = state.wind};
    for (const LiveOverride& live : overrides()) {
        game.overrides.push_back({targetName(pack(), live.what), live});
    }
    for (std::size_t region = 0; region < model.regions.size(); ++region) {
        if (world.regions.enabled(region) != model.regions[region].enabled) {
            game.switchedRegions.push_back(
                {model.regions[region].id, world.regions.enabled(region)});
        }
    }
    for (ScriptedArea area : state.ground.areas()) {
        if (state.overrides.find(area.follows) != nullptr) {
            area.sphere.reset();
        }
        game.areas.push_back({area.region ? model.regions[*area.region].id : "", area});
    }
    saveSeas(model.water, state.water, state.sea, game);
    saveValues(pack(), outdoors(), game);
    return encode(std::move(game));
}

Result<std::vector<std::string>> Coordinator::load(std::span<const std::uint8_t> bytes) {
    const Result<SavedGame> game = decodeSavedGame(bytes);
    if (!game) {
        return game.problems();
    }
    State& state = *m_state;
    Warnings warnings;
    World& world = state.evaluator.world();
    Place site = game->site.value_or(pack().model().site);
    if (!checkPlace(site, pack().calendar()).empty()) {
        warnings.emplace_back("The saved site does not fit the pack's calendar.");
        site = pack().model().site;
    }
    const Hash seed = game->seed.value_or(pack().model().seed);
    if (site != world.site || seed != world.seed) {
        world.site = site;
        world.seed = seed;
        state.forgetAll();
    }
    restoreRegions(world, *game, warnings);

    state.clocks = game->clocks;
    state.pacer.setRate(game->rate);
    state.hold = game->hold;
    state.overrides.clear(game->nextHandle);
    for (auto [name, live] : game->overrides) {
        if (const auto target = findTarget(pack(), live.what.kind, name, warnings)) {
            live.what.target = *target;
            state.overrides.restore(live);
        }
    }
    state.ground.reset(time(), savedAreas(pack(), *game, warnings));
    state.wind = game->wind;
    state.limiter = {};
    state.lit = {};
    state.publish();
    restoreSeas(pack().model().water, state.water, state.sea, *game);

    state.observer.teleport(game->observer, game->shelter);
    state.watcher.restart(observer(), time());
    state.observer.resume(savedValues(pack(), *game), game->packChecksum != pack().checksum(),
                          time());
    return warnings;
}

} // namespace almanac
