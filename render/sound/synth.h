#pragma once

#include "render/sound/thunder.h"

#include <mutex>
#include <span>

namespace almanac::render {

struct Ambience {
    float rain = 0; ///< mm/h.
    float hail = 0;
    float wind = 0; ///< m/s.
    float windPan = 0;

    bool isAudible() const;
};

/// Rain, hail, wind and thunder, made from noise. The samples do not depend on how they are
/// divided among calls. Any thread may call it.
class Synth {
public:
    /// More than this, heard or still on their way, would be one roar; they are left out.
    static constexpr std::size_t mostThunders = 24;

    /// The sound glides to it within a second.
    void setAmbience(const Ambience& ambience);
    void add(const Thunder& thunder);
    /// Back to silence, with nothing on its way.
    void reset();
    void render(std::span<Stereo> samples);

private:
    /// One drop or stone, which rings for a moment.
    struct Impact {
        Filter ring;
        Stereo gain{0};
        int samplesLeft = 0;
    };

    void retune();
    void startImpact(float level, float hertz, float damping);
    Stereo nextRain();
    Stereo nextWind();

    std::mutex m_mutex;
    Dice m_dice{0};
    std::uint64_t m_count = 0;
    Ambience m_wanted;
    Ambience m_heard;
    std::vector<ThunderVoice> m_thunders;

    float m_hissLevel = 0;
    float m_dropChance = 0;
    float m_stoneChance = 0;
    std::array<Filter, 2> m_hiss; ///< Each pair is for the two ears.
    std::array<Impact, 8> m_impacts;
    std::size_t m_nextImpact = 0;

    Stereo m_windLevel{0};
    float m_whistleShare = 0;
    std::array<Filter, 2> m_rush;
    Filter m_whistle;
};

} // namespace almanac::render
