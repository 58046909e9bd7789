#pragma once

#include "runtime/coordinator/override.h"
#include "runtime/sampler/evaluator.h"

namespace almanac {

/// How far the ground is from what nature alone would have made it.
struct GroundOffset {
    float waterLevel = 0;
    float snowWater = 0;
    float snowDepth = 0;
    float dust = 0;

    bool operator==(const GroundOffset&) const = default;
};

/// Somewhere that the game has changed the weather: a region, a sphere or, with neither,
/// everywhere.
struct ScriptedArea {
    std::optional<std::uint32_t> region{};
    std::optional<OverrideSphere> sphere{};
    Handle follows = 0; ///< The override whose sphere this is.
    bool ignoresLimits = false;
    GroundOffset now{};  ///< At the start of the present step.
    GroundOffset next{}; ///< At its end.
};

/// What overrides did to the ground. At each step an area's ground is advanced twice, with and
/// without them, and the difference is kept; so it stays zero under an override that lets nothing
/// fall, and goes by itself as the ground dries and melts.
class ScriptedGround final : public GroundOffsets {
public:
    static constexpr std::size_t maxAreas = 16;

    /// The evaluator must outlive it.
    explicit ScriptedGround(Evaluator& evaluator);

    /// The first area must be the one that is everywhere; with none, all is as nature made it.
    void reset(GameTime time, std::span<const ScriptedArea> areas = {});
    const std::vector<ScriptedArea>& areas() const { return m_areas; }

    /// Offsets stand still while time runs backwards.
    void advanceTo(GameTime time, Vec3 observer);
    /// Lets the live overrides act through the span that ends now.
    void preRoll(GameTime spanMs, Vec3 observer);
    void moveArea(Handle follows, Vec3 center);

    GroundState at(Vec3 position, const Cover& cover) const override;

private:
    bool idle() const;
    void step(GameTime time, Vec3 observer);
    void openArea(const Cue& cue, Vec3 observer);
    void stepArea(ScriptedArea& area, GameTime time, Vec3 observer);
    double weightOf(const ScriptedArea& area, Vec3 position, const Cover& cover) const;

    Evaluator* m_evaluator;
    GameTime m_stepMs;
    GameTime m_time = 0;
    std::vector<ScriptedArea> m_areas;
    Cover m_cover;
};

} // namespace almanac
