#include "runtime/coordinator/observer.h"

namespace almanac {

namespace {

constexpr RealTime easeSpan = 5 * realSecondNs;

} // namespace

Observer::Observer(Evaluator& evaluator, const GroundOffsets& offsets)
    : m_evaluator(&evaluator), m_offsets(&offsets), m_catchUp{evaluator.pack().tables().defaults},
      m_easeFrom(m_catchUp.shown.size()),
      m_outdoors{m_catchUp.shown, std::vector<double>(evaluator.pack().model().weathers.size())},
      m_sheltered(m_outdoors) {}

void Observer::move(Vec3 position, double shelter, GameTime time) {
    // The real time of this frame still counts toward the new position.
    if (m_evaluator->pack().tables().catchesUp && !m_following) {
        outdoors(time);
    }
    m_outdoorsFresh = m_outdoorsFresh && position == m_position;
    m_shelteredFresh = false;
    m_position = position;
    m_shelter = shelter;
}

void Observer::teleport(Vec3 position, double shelter) {
    m_position = position;
    m_shelter = shelter;
    snap();
}

void Observer::beforeChange(GameTime time) {
    if (m_evaluator->pack().tables().catchesUp && (!m_following || m_catchUp.seconds > 0)) {
        outdoors(time);
    }
    m_outdoorsFresh = false;
}

void Observer::pass(RealTime span) {
    m_catchUp.seconds += static_cast<double>(span) / realSecondNs;
    m_easeLeft = std::max<RealTime>(m_easeLeft - span, 0);
    m_outdoorsFresh = false;
}

void Observer::snap() {
    m_following = false;
    m_easeLeft = 0;
    m_outdoorsFresh = false;
}

Canvas Observer::canvasOf(Sample& sample) const {
    return {sample.values.data(), m_evaluator->pack().tables().channels.data()};
}

const Sample& Observer::outdoors(GameTime time) {
    if (m_outdoorsFresh) {
        return m_outdoors;
    }
    const bool follows = m_following && m_evaluator->pack().tables().catchesUp;
    m_outdoors = m_evaluator->sample({.request = {.time = time,
                                                  .position = m_position,
                                                  .catchUp = follows ? &m_catchUp : nullptr},
                                      .offsets = m_offsets});
    m_catchUp.shown = m_outdoors.values;
    m_catchUp.seconds = 0;
    m_following = true;
    m_outdoorsFresh = true;
    m_shelteredFresh = false;

    if (easing()) {
        const Canvas canvas = canvasOf(m_outdoors);
        const double left = math::smoothstep(static_cast<double>(m_easeLeft) / easeSpan);
        for (std::size_t channel = 0; channel < m_easeFrom.size(); ++channel) {
            canvas.values[channel] += m_easeFrom[channel] * left;
            canvas.holdToRange(static_cast<Channel>(channel));
        }
        m_evaluator->applyShelterAndResponses(canvas, 0);
    }
    return m_outdoors;
}

const Sample& Observer::sheltered(GameTime time) {
    outdoors(time);
    if (m_shelter == 0) {
        return m_outdoors;
    }
    if (!m_shelteredFresh) {
        m_sheltered = m_outdoors;
        m_evaluator->applyShelterAndResponses(canvasOf(m_sheltered), m_shelter);
        m_shelteredFresh = true;
    }
    return m_sheltered;
}

void Observer::resume(const std::vector<double>& saved, bool ease, GameTime time) {
    snap();
    outdoors(time);
    const Canvas canvas = canvasOf(m_outdoors);
    for (std::size_t index = 0; index < saved.size(); ++index) {
        const auto channel = static_cast<Channel>(index);
        const bool known = std::isfinite(saved[index]);
        m_easeFrom[index] =
            known && ease ? canvas.nearest(channel, saved[index]) - canvas.values[index] : 0;
        if (known && !ease) {
            m_catchUp.shown[index] = saved[index];
        }
    }
    m_easeLeft = ease ? easeSpan : 0;
    m_outdoorsFresh = false;
}

} // namespace almanac
