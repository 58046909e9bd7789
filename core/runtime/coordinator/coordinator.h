#pragma once

#include "runtime/base/result.h"
#include "runtime/coordinator/override.h"
#include "runtime/sampler/sampler.h"

namespace almanac {

class WaterSampler;

/// What a game holds: the two clocks, an observer, and whatever the game does to the climate.
/// One thread at a time. Positions are in map space, and arguments are finite and in range: the C
/// API checks them. Once warm, a frame allocates nothing.
class Coordinator {
public:
    static constexpr std::size_t maxOverrides = 256;

    /// Starts at the project's start time and rate, with the observer at the site.
    explicit Coordinator(PackPtr pack, const SamplerOptions& options = {});
    ~Coordinator();
    Coordinator(Coordinator&& other) noexcept;
    Coordinator& operator=(Coordinator&& other) noexcept;
    Coordinator(const Coordinator&) = delete;
    Coordinator& operator=(const Coordinator&) = delete;

    const Pack& pack() const;
    /// Answers at any time and place, with the live overrides as they weigh now.
    Sampler& sampler();

    GameTime time() const;
    RealTime realTime() const;
    double rate() const;
    void setRate(double gameSecondsPerRealSecond);

    /// Moves both clocks. However a span is divided into steps, the events and the end are alike.
    void advance(RealTime span);
    /// Moves the game clock alone, either way, as sleeping does. Events are reported.
    void skip(GameTime span);
    /// Jumps, with no events. What overrides did to the ground is forgotten.
    void setTime(GameTime time);
    /// Jumps to another wall-clock time of the same date.
    void setTimeOfDay(GameTime msOfDay);
    /// Stops the sun, the moon and the day curves where they are, while the weather goes on.
    void holdTimeOfDay();
    void releaseTimeOfDay(RealTime fade);

    /// What happened at the observer in the last advance() or skip(), in the order met.
    std::span<const Event> events() const;
    /// Not 0 if that step's first events were left out: it keeps some 4,000, and looks back 32
    /// days.
    std::size_t droppedEvents() const;

    /// Walking: values with a catch-up speed follow gradually.
    void moveObserver(Vec3 position, double shelter = 0);
    /// Every value is at once as it is there.
    void teleportObserver(Vec3 position, double shelter = 0);
    Vec3 observer() const;
    /// The climate at the observer, under its shelter; and the same in the open.
    const Sample& observed();
    const Sample& outdoors();

    /// The climate now, anywhere, with what overrides did to the ground. Valid until the next call.
    const Sample& sample(Vec3 position, double shelter = 0, bool ground = true);
    void sample(const Batch& batch, double* rows);
    /// Sampler::windDrift() now, with what overrides did to the wind.
    Vec2 windDrift();
    /// The water now (see runtime/water/water_sampler.h). Ask again once a clock has moved.
    WaterSampler& water();

    /// The light of lightning now, 0 to 1, within the flash limit.
    double flash() const;
    /// Off, strikes are still reported, with no flashes.
    void setFlashesEnabled(bool enabled);

    /// Gives 0 when maxOverrides are live.
    Handle push(const Override& what);
    /// Starts its fade back to nature. False if the handle is not live.
    bool release(Handle handle);
    void releaseOwner(std::uint64_t owner);
    /// False if the handle is not live or has no sphere.
    bool moveOverride(Handle handle, Vec3 center);
    /// In the order in which they apply.
    std::span<const LiveOverride> overrides() const;

    /// Adds a region that has the climate of the region `like`, and gives its index. Indices of
    /// added regions follow the model's, and one is free again once it is removed.
    std::size_t addRegion(std::string id, std::size_t like, const Shape& shape, double blendMetres,
                          std::int32_t priority);
    /// Only for added regions.
    void removeRegion(std::size_t region);
    void setRegionEnabled(std::size_t region, bool enabled);
    bool regionEnabled(std::size_t region) const;
    /// Null if there is no such region.
    const Region* region(std::size_t region) const;
    std::optional<std::size_t> findRegion(std::string_view id) const;
    void setSite(const Place& place);

    /// The clocks and everything that the game did, but for added regions, which levels bring.
    std::vector<std::uint8_t> save();
    /// Gives a warning for each thing that the pack no longer has; values then fade from the saved
    /// ones. On failure nothing changes.
    Result<std::vector<std::string>> load(std::span<const std::uint8_t> bytes);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace almanac
