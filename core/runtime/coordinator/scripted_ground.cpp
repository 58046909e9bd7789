#include "runtime/coordinator/scripted_ground.h"

namespace almanac {

namespace {

/// A longer span is stepped only through its end, so that no skip costs more than this does.
constexpr std::int64_t mostScriptedSteps = 4608;

/// The water in a metre of snow of middling age, as the natural ground tells only its depth.
constexpr double snowWaterMmPerMetre = 200;

/// The ground's grid, divided at a slow pace so that scripted rain shows within ten real seconds.
GameTime scriptedStepMs(const Evaluator& evaluator) {
    const GameTime gridMs = evaluator.groundGrid().stepMs;
    const auto tenSecondsMs = static_cast<GameTime>(evaluator.pack().model().pace * 10 * secondMs);
    return gridMs / std::clamp<GameTime>(gridMs / tenSecondsMs, 1, 60);
}

struct Patch {
    double waterLevel = 0;
    Deposit deposit;

    Patch shifted(const GroundOffset& offset) const {
        return {std::clamp(waterLevel + offset.waterLevel, 0.0, 3.0),
                {std::max(deposit.snowWater + offset.snowWater, 0.0),
                 std::max(deposit.snowDepth + offset.snowDepth, 0.0),
                 math::saturate(deposit.dust + offset.dust)}};
    }

    void step(const Forcing& forcing, const Settings& settings, double hours) {
        const double meltwater = stepDeposit(deposit, forcing, settings, hours).meltwater;
        waterLevel = stepWater(waterLevel, meltwater, forcing, settings, hours);
    }

    GroundOffset beyond(const Patch& other) const {
        const auto gap = [](double a, double b) {
            return std::abs(a - b) < 1e-6 ? 0.0F : static_cast<float>(a - b);
        };
        return {gap(waterLevel, other.waterLevel), gap(deposit.snowWater, other.deposit.snowWater),
                gap(deposit.snowDepth, other.deposit.snowDepth),
                gap(deposit.dust, other.deposit.dust)};
    }
};

bool isBare(const ScriptedArea& area) {
    return area.now == GroundOffset{} && area.next == GroundOffset{};
}

} // namespace

ScriptedGround::ScriptedGround(Evaluator& evaluator)
    : m_evaluator(&evaluator), m_stepMs(scriptedStepMs(evaluator)) {
    m_areas.reserve(maxAreas);
    m_cover.reserve(32);
}

void ScriptedGround::reset(GameTime time, std::span<const ScriptedArea> areas) {
    m_time = time;
    m_areas.assign(areas.begin(), areas.end());
    m_areas.resize(std::max<std::size_t>(m_areas.size(), 1));
}

bool ScriptedGround::idle() const { return m_areas.size() == 1 && isBare(m_areas.front()); }

void ScriptedGround::advanceTo(GameTime time, Vec3 observer) {
    const std::int64_t present = math::floorDiv(m_time, m_stepMs);
    const std::int64_t last = math::floorDiv(time, m_stepMs);
    m_time = time;
    if (last < present) {
        for (ScriptedArea& area : m_areas) {
            area.next = area.now;
        }
    }
    for (std::int64_t number = std::max(present, last - mostScriptedSteps) + 1;
         number <= last && (m_evaluator->world().live != nullptr || !idle()); ++number) {
        step(number * m_stepMs, observer);
    }
}

void ScriptedGround::preRoll(GameTime spanMs, Vec3 observer) {
    const GameTime now = m_time;
    m_time -= spanMs;
    advanceTo(now, observer);
}

void ScriptedGround::moveArea(Handle follows, Vec3 center) {
    for (ScriptedArea& area : m_areas) {
        if (area.follows == follows && area.sphere) {
            area.sphere->center = center;
        }
    }
}

void ScriptedGround::step(GameTime time, Vec3 observer) {
    for (ScriptedArea& area : m_areas) {
        area.now = area.next;
    }
    m_areas.erase(std::remove_if(m_areas.begin() + 1, m_areas.end(), isBare), m_areas.end());
    m_areas.front().ignoresLimits = m_areas.front().ignoresLimits && !isBare(m_areas.front());
    for (const Cue& cue : m_evaluator->pipeline().cuesAt(time).cues) {
        if (cue.handle != 0) {
            openArea(cue, observer);
        }
    }
    for (ScriptedArea& area : m_areas) {
        stepArea(area, time, observer);
    }
}

void ScriptedGround::openArea(const Cue& cue, Vec3 observer) {
    ScriptedArea wanted;
    if (cue.storm) {
        // A storm's track is kept as patches around where the observer has been.
        wanted.sphere = {observer, cue.storm->radius / 4, cue.storm->radius / 4};
    } else if (cue.sphere) {
        wanted.sphere = {cue.sphere->center, cue.sphere->radius, cue.sphereBlendMetres};
        wanted.follows = cue.handle;
    } else if (cue.climate) {
        wanted.region = cue.timeline->region;
    }
    auto area = std::ranges::find_if(m_areas, [&](const ScriptedArea& other) {
        if (cue.storm) {
            return other.sphere && other.follows == 0 && weightOf(other, observer, {}) >= 1;
        }
        return other.region == wanted.region && other.follows == wanted.follows &&
               other.sphere.has_value() == wanted.sphere.has_value();
    });
    if (area == m_areas.end()) {
        if (m_areas.size() == maxAreas) {
            return;
        }
        area = m_areas.insert(area, wanted);
    }
    area->ignoresLimits = area->ignoresLimits || cue.ignoreLimits;
}

void ScriptedGround::stepArea(ScriptedArea& area, GameTime time, Vec3 observer) {
    const Tables& tables = m_evaluator->pack().tables();
    const bool everywhere = &area == &m_areas.front();
    Request request{time, observer, Depth::Light, FromCalendar | FromCalendarStorm};
    if (area.sphere) {
        request.position = area.sphere->center;
    } else if (area.region) {
        request.position = tables.regions.volumes[*area.region].insidePoint();
    }
    // An area is stepped as if in the open, and each point's own limits apply when it is read.
    m_cover = m_evaluator->cover(request.position);
    std::erase_if(m_cover, [&](const Covering& part) {
        return tables.climates[part.climate].exposure < 1 && part.region != area.region;
    });

    Pipeline& pipeline = m_evaluator->pipeline();
    request.origins |= everywhere ? 0 : FromGameEverywhere;
    const Forcing without = Forcing::from(pipeline.run(request, m_cover).values);
    const GroundState natural = m_evaluator->naturalGround(request, m_cover).state();
    request.origins |= everywhere ? FromGameEverywhere : FromGameLocally;
    const Forcing with = Forcing::from(pipeline.run(request, m_cover).values);

    Patch base{natural.waterLevel,
               {natural.snowDepth * snowWaterMmPerMetre, natural.snowDepth, natural.dust}};
    base = base.shifted(everywhere ? GroundOffset{} : m_areas.front().now);
    Patch scripted = base.shifted(area.now);
    const Settings& settings = heaviest(pipeline.mix()).rules.settings;
    const double hours = GroundGrid::stepHours * static_cast<double>(m_stepMs) /
                         static_cast<double>(m_evaluator->groundGrid().stepMs);
    base.step(without, settings, hours);
    scripted.step(with, settings, hours);
    area.next = scripted.beyond(base);
}

double ScriptedGround::weightOf(const ScriptedArea& area, Vec3 position, const Cover& cover) const {
    Cue cue{.weight = 1};
    if (area.sphere) {
        cue.sphere = Sphere{area.sphere->center, area.sphere->radius};
        cue.sphereBlendMetres = area.sphere->blendMetres;
    } else if (area.region) {
        cue.climate = m_evaluator->pack().model().regions[*area.region].climate;
    }
    return presenceOf(cue, position, cover).weight;
}

// Where local areas overlap, each has felt the other's overrides too, so the greatest gain and the
// greatest loss count, not their sums.
GroundState ScriptedGround::at(Vec3 position, const Cover& cover) const {
    if (idle()) {
        return {};
    }
    const double along =
        static_cast<double>(math::floorMod(m_time, m_stepMs)) / static_cast<double>(m_stepMs);
    const double open = exposure(m_evaluator->pack().tables(), cover);
    std::array<double, maxAreas> weights{};
    std::ranges::transform(m_areas, weights.begin(), [&](const ScriptedArea& area) {
        return weightOf(area, position, cover) * (area.ignoresLimits ? 1 : open);
    });
    const auto total = [&](float GroundOffset::* part) {
        const auto of = [&](std::size_t area) {
            return weights[area] *
                   math::lerp(m_areas[area].now.*part, m_areas[area].next.*part, along);
        };
        double gain = 0;
        double loss = 0;
        for (std::size_t area = 1; area < m_areas.size(); ++area) {
            gain = std::max(gain, of(area));
            loss = std::min(loss, of(area));
        }
        return of(0) + gain + loss;
    };
    return {total(&GroundOffset::waterLevel), total(&GroundOffset::snowDepth),
            total(&GroundOffset::dust)};
}

} // namespace almanac
