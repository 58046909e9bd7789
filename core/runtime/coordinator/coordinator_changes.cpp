// What the game does to a world: overrides, regions and the site.

#include "runtime/coordinator/coordinator_state.h"

namespace almanac {

Handle Coordinator::push(const Override& what) {
    State& state = *m_state;
    state.beforeChange();
    const Handle handle = state.overrides.push(what, state.clocks);
    state.publish();
    if (handle != 0 && what.alreadyMs > 0) {
        state.ground.preRoll(what.alreadyMs, observer());
        const double lags =
            static_cast<double>(what.alreadyMs) / static_cast<double>(pack().model().water.lagMs);
        state.sea.settle(time(), 1 - math::exp(-std::min(lags, 100.0)), true);
        state.observer.snap();
    }
    return handle;
}

bool Coordinator::release(Handle handle) {
    LiveOverride* live = m_state->overrides.find(handle);
    if (live == nullptr) {
        return false;
    }
    m_state->beforeChange();
    OverrideStack::release(*live, m_state->clocks);
    m_state->publish();
    return true;
}

void Coordinator::releaseOwner(std::uint64_t owner) {
    m_state->beforeChange();
    for (LiveOverride& live : m_state->overrides.all()) {
        if (live.what.owner == owner) {
            OverrideStack::release(live, m_state->clocks);
        }
    }
    m_state->publish();
}

bool Coordinator::moveOverride(Handle handle, Vec3 center) {
    LiveOverride* live = m_state->overrides.find(handle);
    if (live == nullptr || !live->what.sphere) {
        return false;
    }
    m_state->beforeChange();
    live->what.sphere->center = center;
    m_state->ground.moveArea(handle, center);
    m_state->publish();
    return true;
}

std::span<const LiveOverride> Coordinator::overrides() const { return m_state->overrides.all(); }

std::size_t Coordinator::addRegion(std::string id, std::size_t like, const Shape& shape,
                                   double blendMetres, std::int32_t priority) {
    m_state->beforeChange();
    return m_state->evaluator.world().regions.add(
        {std::move(id), priority, true, shape, blendMetres, region(like)->climate});
}

void Coordinator::removeRegion(std::size_t region) {
    m_state->beforeChange();
    m_state->watcher.forgetRegion(region);
    m_state->evaluator.world().regions.remove(region);
}

void Coordinator::setRegionEnabled(std::size_t region, bool enabled) {
    m_state->beforeChange();
    m_state->evaluator.world().regions.setEnabled(region, enabled);
}

bool Coordinator::regionEnabled(std::size_t region) const {
    return m_state->evaluator.world().regions.enabled(region);
}

const Region* Coordinator::region(std::size_t region) const {
    return m_state->evaluator.world().regions.find(region);
}

std::optional<std::size_t> Coordinator::findRegion(std::string_view id) const {
    const std::optional<std::size_t> authored = pack().findRegion(id);
    return authored ? authored : m_state->evaluator.world().regions.findAdded(id);
}

void Coordinator::setSite(const Place& place) {
    m_state->beforeChange();
    m_state->evaluator.world().site = place;
    m_state->forgetAll();
    m_state->pacer.forget();
}

} // namespace almanac
