#pragma once

#include "render/stage/noise.h"

/// The parts that sounds are built from.
namespace almanac::render {

constexpr int soundRate = 44100;
constexpr float sampleSeconds = 1.F / soundRate;

/// A left and a right sample, each from -1 to 1.
using Stereo = vec2;

/// Of equal power, for a pan from -1 at the left to 1 at the right.
inline Stereo panned(float pan) { return glm::sqrt(Stereo(1 - pan, 1 + pan) / 2.F); }

/// What a level is multiplied by at each sample, to fall by e in this time.
inline float decayOver(float seconds) { return std::exp(-sampleSeconds / seconds); }

/// Chamberlin's state-variable filter, of two poles. It is stable up to 6 kHz.
class Filter {
public:
    /// A damping of 1.4 is flat, and a lower one rings.
    void tune(float hertz, float damping = 1.4F) {
        m_step = 2 * std::sin(pi * std::min(hertz, 6000.F) * sampleSeconds);
        m_damping = damping;
    }
    void feed(float sample) {
        m_low += m_step * m_band;
        m_band += m_step * (sample - m_low - m_damping * m_band);
    }
    float low() const { return m_low; }
    float band() const { return m_band; }
    /// The factor that brings white noise from -1 to 1 out at an RMS of about 1, however tuned.
    float makeUp() const { return std::sqrt(6 * m_damping / m_step); }

private:
    float m_step = 1;
    float m_damping = 1.4F;
    float m_low = 0;
    float m_band = 0;
};

} // namespace almanac::render
