#pragma once

#include "render/sound/signal.h"

namespace almanac::render {

/// A strike as a listener hears it.
struct Thunder {
    double delaySeconds = 0;
    float metres = 1000;
    float strength = 1; ///< 0 to 1.
    bool toGround = true;
    float pan = 0;
    std::uint32_t seed = 0;
};

/// Silence for the delay, a crack, and a rumble that dies away. Each bend of the channel sends a
/// clap of its own, later and duller the farther it is, since air absorbs high notes first.
class ThunderVoice {
public:
    explicit ThunderVoice(const Thunder& thunder);

    Stereo next();
    bool isOver() const { return m_age >= m_length; }

private:
    void clap(float progress);

    Dice m_dice;
    std::int64_t m_age; ///< In samples; negative until it arrives.
    std::int64_t m_length;
    std::int64_t m_nextClap = 0;
    float m_loudness;
    float m_nearness; ///< 1 at the foot of the bolt, toward 0 far off.
    Stereo m_pan;

    float m_crack;
    float m_tear = 1;
    Filter m_crackFilter;
    float m_peal = 0;
    float m_level = 0;
    std::array<Filter, 2> m_body; ///< For each ear.
    Filter m_bass;
};

} // namespace almanac::render
