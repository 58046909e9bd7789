#include "editor_ui/film/playback.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace almanac::editor {

namespace {

/// A strike is noticed at the end of a part, and near thunder must not come later than it is due.
constexpr int leastListeningsPerSecond = 24;

} // namespace

Playback::Playback(const Order& order)
    : m_order(order), m_coordinator(std::make_shared<Coordinator>(
                          order.pack, SamplerOptions{.story = order.story})),
      m_partsPerFrame(
          order.hasSound ? 1 + (leastListeningsPerSecond - 1) / order.reel.framesPerSecond : 1) {
    [[maybe_unused]] const auto loaded = m_coordinator->load(order.saved);
    assert(loaded);
    if (order.from != m_coordinator->time()) {
        jumpTo(order.from);
    }
    if (order.reel.stepMs) {
        m_coordinator->setRate(order.reel.rate());
    }
}

void Playback::jumpTo(GameTime time) {
    std::vector<Override> locks;
    for (const Episode& live : m_coordinator->overrides()) {
        if (m_order.locksWeather && live.what.kind == Override::Kind::Force) {
            locks.push_back(live.what);
        }
    }
    for (const Override& lock : locks) {
        m_coordinator->eraseOwner(lock.owner);
    }
    m_coordinator->setTime(time);
    for (const Override& lock : locks) {
        m_coordinator->push(lock);
    }
}

QByteArray Playback::playFrame(const render::CameraPose& camera) {
    const Reel& reel = m_order.reel;
    const int partsPerSecond = reel.framesPerSecond * m_partsPerFrame;
    QByteArray sound;
    for (int part = 0; part < m_partsPerFrame; ++part) {
        if (m_order.hasSound) {
            sound += listen(camera, m_part);
        }
        ++m_part;
        // Rounded up, so that a frame is never a millisecond of game time short.
        m_coordinator->advance((realSecondNs + partsPerSecond - 1) / partsPerSecond);
        if (reel.stepMs) {
            // A project's long days and short nights bend the rate.
            const double frames = static_cast<double>(m_part) / m_partsPerFrame;
            const GameTime due = m_order.from + std::llround(frames * *reel.stepMs);
            if (const GameTime behind = due - m_coordinator->time(); behind != 0) {
                m_coordinator->skip(behind);
            }
        }
    }
    return sound;
}

QByteArray Playback::listen(const render::CameraPose& camera, std::int64_t part) {
    const auto samplesBefore = [&](std::int64_t parts) {
        return parts * render::soundRate / (m_order.reel.framesPerSecond * m_partsPerFrame);
    };
    std::vector<render::Stereo> samples(samplesBefore(part + 1) - samplesBefore(part));
    m_listener.follow(*m_coordinator, camera, m_synth);
    m_synth.render(samples);

    // It fades at the end, where it would otherwise click.
    constexpr float fadeSamples = 0.05F * render::soundRate;
    std::int64_t left =
        samplesBefore(std::int64_t{m_order.reel.frames} * m_partsPerFrame) - samplesBefore(part);
    std::vector<std::int16_t> whole;
    whole.reserve(2 * samples.size());
    for (const render::Stereo sample : samples) {
        const float gain = 32767 * std::clamp(static_cast<float>(--left) / fadeSamples, 0.F, 1.F);
        whole.push_back(static_cast<std::int16_t>(gain * sample.x));
        whole.push_back(static_cast<std::int16_t>(gain * sample.y));
    }
    return {reinterpret_cast<const char*>(whole.data()),
            std::ssize(whole) * qsizetype{sizeof(std::int16_t)}};
}

} // namespace almanac::editor
