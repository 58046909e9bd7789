#pragma once

#include "runtime/pipeline/responses.h"
#include "runtime/sampler/ground_cache.h"
#include "runtime/sampler/sampler.h"
#include "runtime/sampler/wind_drift.h"

namespace almanac {

/// Supplies what the game's overrides have done to the ground.
class GroundOffsets {
public:
    virtual ~GroundOffsets() = default;
    virtual GroundState at(Vec3 position, const Cover& cover) const = 0;
};

/// A query with the choices that only the runtime itself makes.
struct Probe {
    Request request;
    double shelter = 0;
    bool ground = true;
    const GroundOffsets* offsets = nullptr;
};

/// A world with all its caches: what a Sampler and a Coordinator answer from.
class Evaluator {
public:
    Evaluator(PackPtr pack, const SamplerOptions& options);

    World& world() { return m_world; }
    const Pack& pack() const { return *m_world.pack; }
    Pipeline& pipeline() { return m_frame; }
    const GroundGrid& groundGrid() const { return m_ground.grid(); }

    /// Each of these is valid until the next call on this object.
    const Cover& cover(Vec3 position);
    const Cover& openAir();
    Sample& sample(const Probe& probe);
    std::span<const ActiveStorm> storms(GameTime time);

    void sample(GameTime time, const Batch& batch, const GroundOffsets* offsets, double* rows);

    /// For the point that the pipeline last ran.
    GroundValues naturalGround(const Request& request, const Cover& cover);
    /// The game's own shelter and then the responses, on a sample's values.
    void applyShelterAndResponses(const Canvas& canvas, double shelter);

    Vec2 windDrift(GameTime time) { return m_drift.at(time, openAir()); }
    /// Call after changing the world's site or seed.
    void forgetAll();

private:
    World m_world;
    Pipeline m_frame;
    Pipeline m_history; ///< Runs at other times, and would spoil the frame's caches.
    GroundCache m_ground;
    WindDrift m_drift;
    Responses m_responses;
    Selection m_selection;                                   ///< Of the last batch.
    std::optional<std::pair<Vec3, std::uint64_t>> m_covered; ///< Where, and the regions' version.
    Cover m_cover;
    std::vector<ActiveStorm> m_storms;
    std::optional<GameTime> m_wakeTime; ///< Which the next is for.
    bool m_wakeIsNear = false;
};

/// The share of what falls that the limits at a point let in.
double exposure(const Tables& tables, const Cover& cover);

} // namespace almanac
