#include "render/coast/hexagons.h"

namespace almanac::render {

namespace {

constexpr float rowPitch = 0.8660254F;

} // namespace

Hexagons::Hexagons(float metres, vec2 focus) : m_metres(metres) {
    const float row = std::round(focus.y / (metres * rowPitch));
    m_first = glm::ivec2(std::round(focus.x / metres - row / 2), row) - side / 2;
}

vec2 Hexagons::centerOf(int column, int row) const {
    const vec2 cell = m_first + glm::ivec2(column, row);
    return m_metres * vec2(cell.x + cell.y / 2, cell.y * rowPitch);
}

std::vector<vec4> Hexagons::table(WaterSampler& water, std::span<const Whirlpool> extra,
                                  const Sight& sight, vec2 levels, float pixelRadians) const {
    const float reach = m_metres * rowPitch * (side - 2) / 2;
    const vec2 middle = centerOf(side / 2, side / 2);
    std::vector<vec4> cells(side * side, vec4(0));
    for (int i = 0; i < side * side; ++i) {
        const vec2 at = centerOf(i % side, i / side);
        const float distance =
            std::hypot(glm::distance(at, {sight.eye.x, sight.eye.z}), sight.clearance);
        const float strength = glm::smoothstep(reach, 0.8F * reach, glm::distance(at, middle)) *
                               glm::smoothstep(5.F, 12.F, m_metres / (distance * pixelRadians));
        if (strength > 0 && sight.sees({at.x - m_metres, levels.x - 20, at.y - m_metres},
                                       {at.x + m_metres, levels.y + 20, at.y + m_metres})) {
            const WaterSample sample = water.sample({at.x, at.y}, extra);
            cells[i] = {sample.current.x, sample.current.z, sample.spot.isWater() ? strength : 0,
                        0};
        }
    }
    return cells;
}

} // namespace almanac::render
