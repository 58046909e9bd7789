#include "render/sound/thunder.h"

namespace almanac::render {

ThunderVoice::ThunderVoice(const Thunder& thunder)
    : m_dice(thunder.seed), m_age(-std::llround(thunder.delaySeconds * soundRate)),
      m_length(
          std::llround((m_dice.between(6, 8) + std::min(thunder.metres / 1500, 4.F)) * soundRate)),
      m_loudness((0.35F + 0.65F * thunder.strength) / (1 + thunder.metres / 2500)),
      m_nearness(std::exp(-thunder.metres / 1400)), m_pan(panned(0.8F * thunder.pan)),
      m_crack(m_nearness * (thunder.toGround ? 1 : 0.15F)) {
    m_crackFilter.tune(700 + 3800 * m_nearness);
    m_bass.tune(m_dice.between(45, 65), 0.5F);
}

void ThunderVoice::clap(float progress) {
    const float size = m_age == 0 ? 1 : std::pow(m_dice.unit(), 2.F);
    m_peal = std::max(m_peal, (0.3F + 0.9F * size) * std::exp(-1.6F * progress));
    m_nextClap = m_age + std::llround(m_dice.between(0.04F, 0.25F + 0.6F * progress) * soundRate);
    const float hertz = 85 + (140 + 520 * m_nearness) * std::exp(-4 * progress) * (0.5F + size / 2);
    for (Filter& ear : m_body) {
        ear.tune(hertz);
    }
}

Stereo ThunderVoice::next() {
    static const float crackDecay = decayOver(0.16F);
    static const float tearDecay = decayOver(0.012F);
    static const float pealDecay = decayOver(0.4F);
    if (m_age < 0 || isOver()) {
        ++m_age;
        return Stereo(0);
    }
    const float progress = static_cast<float>(m_age) / static_cast<float>(m_length);
    if (m_age == m_nextClap) {
        clap(progress);
    }
    ++m_age;
    // The crack tears: it comes as a quick run of bursts.
    m_crack = m_crack > 1e-5F ? m_crack * crackDecay : 0;
    m_tear = m_dice.unit() < 70 * sampleSeconds ? m_dice.between(0.5F, 1) : m_tear * tearDecay;
    m_crackFilter.feed(m_dice.between(-1, 1) * (0.25F + m_tear));
    const float crack = 0.75F * m_crack * m_crackFilter.low() * m_crackFilter.makeUp();

    // From far off the rumble swells, and near by it is there at once.
    m_peal *= pealDecay;
    m_level += (m_peal - m_level) * sampleSeconds / (0.015F + 0.14F * (1 - m_nearness));
    m_bass.feed(m_dice.between(-1, 1));
    Stereo rumble(0.6F * m_bass.low() * m_bass.makeUp());
    for (int ear = 0; ear < 2; ++ear) {
        Filter& body = m_body.at(ear);
        body.feed(m_dice.between(-1, 1));
        rumble[ear] += body.low() * body.makeUp();
    }
    const float fade = std::min(2.5F * (1 - progress), 1.F);
    return (crack + 0.42F * m_level * fade * fade * rumble) * m_loudness * m_pan;
}

} // namespace almanac::render
