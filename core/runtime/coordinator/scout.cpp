#include "runtime/coordinator/scout.h"

namespace almanac {

namespace {

/// How many times one frame may draw the weather. A cold stack takes some 3,000.
constexpr std::uint64_t workInFrame = 120;
constexpr unsigned framesToLook = 4;
constexpr unsigned looksInRound = 16;
/// Anything quicker is a jump, in metres a second.
constexpr double topSpeed = 1000;

} // namespace

// It looks ahead and around by turns, as a player may turn at any moment.
Vec3 Scout::nextPoint(Vec3 position) {
    const unsigned turn = m_looks++ % looksInRound;
    if (turn % 2 == 0) {
        constexpr std::array<double, 4> seconds{0.5, 1.5, 0.5, 3};
        return position + m_velocity * seconds[turn / 2 % seconds.size()];
    }
    const double reach = std::max(15.0, 2 * std::sqrt(dot(m_velocity, m_velocity)));
    const math::SinCos bearing = math::sinCos(turn * 67.5 + 22.5);
    return position + Vec3{bearing.sin, 0, bearing.cos} * reach;
}

bool Scout::step(Evaluator& evaluator, Vec3 position, RealTime span, bool mayWork) {
    if (span > 0) {
        m_velocity = (position - m_last) * (realSecondNs / static_cast<double>(span));
        if (dot(m_velocity, m_velocity) > topSpeed * topSpeed) {
            m_velocity = {};
            m_unfinished.reset();
        }
        m_looksSinceMove = position == m_last ? m_looksSinceMove : 0;
        m_last = position;
    }
    if (!m_unfinished && ++m_frames % framesToLook == 0 && m_looksSinceMove < looksInRound) {
        ++m_looksSinceMove;
        m_unfinished = nextPoint(position);
    }
    if (!m_unfinished || !mayWork) {
        return false;
    }
    if (evaluator.prepareGround(*m_unfinished, evaluator.world().clocks.game.time, workInFrame)) {
        m_unfinished.reset();
    }
    return m_unfinished.has_value();
}

} // namespace almanac
