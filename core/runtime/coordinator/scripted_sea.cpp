#include "runtime/coordinator/scripted_sea.h"

namespace almanac {

namespace {

constexpr double seaStepsInLag = 16;
/// A longer span is stepped only through its end, by when under a millionth of its start is left.
constexpr RealTime mostSeaSteps = 256;

} // namespace

ScriptedSea::ScriptedSea(const Model& model, WaterSampler& water)
    : m_water(&water),
      m_step(static_cast<RealTime>(math::heldBetween(
          5e7, static_cast<double>(model.water.lagMs) * 1e6 / (model.pace * seaStepsInLag), 1e15))),
      m_offsets(model.water.bodies.size()), m_now(m_offsets.size()) {}

RealTime ScriptedSea::spanUntilStep(RealTime now, RealTime span, bool scripted) const {
    if (m_offsets.empty() || (!scripted && !m_stirred)) {
        return span;
    }
    const RealTime passed = std::max<RealTime>(span / m_step - mostSeaSteps, 0);
    return (passed + 1) * m_step - now % m_step;
}

void ScriptedSea::cross(RealTime before, RealTime now, GameTime time, bool scripted) {
    if (before / m_step == now / m_step || (!scripted && !m_stirred)) {
        return;
    }
    m_stirred = false;
    for (std::size_t body = 0; body < m_offsets.size(); ++body) {
        const Vec2 aim = scripted ? m_water->overriddenWind(body, time) : Vec2{};
        const Vec2 from = m_offsets[body].to;
        const Vec2 to = from + (aim - from) * (1 / seaStepsInLag);
        restore(body, {from, dot(to, to) < 1e-8 ? Vec2{} : to});
    }
}

void ScriptedSea::settle(GameTime time, double share, bool scripted) {
    m_stirred = false;
    for (std::size_t body = 0; body < m_offsets.size(); ++body) {
        const Vec2 aim = scripted ? m_water->overriddenWind(body, time) : Vec2{};
        const auto& [from, to] = m_offsets[body];
        restore(body, {aim * share + from * (1 - share), aim * share + to * (1 - share)});
    }
}

void ScriptedSea::restore(std::size_t body, SeaOffset offset) {
    m_offsets[body] = offset;
    m_stirred = m_stirred || offset.from != Vec2{} || offset.to != Vec2{};
}

std::span<const Vec2> ScriptedSea::at(RealTime now) {
    if (!m_stirred) {
        return {};
    }
    const double along = static_cast<double>(now % m_step) / static_cast<double>(m_step);
    for (std::size_t body = 0; body < m_offsets.size(); ++body) {
        const auto& [from, to] = m_offsets[body];
        m_now[body] = from + (to - from) * along;
    }
    return m_now;
}

} // namespace almanac
