#include "render/sound/synth.h"

namespace almanac::render {

namespace {

constexpr int samplesPerTuning = 128;
constexpr float calmestHeardWind = 1.5F;

/// From 0 toward 1, and a half at `middle`.
float saturated(float amount, float middle) { return amount / (amount + middle); }

} // namespace

bool Ambience::isAudible() const { return rain + hail > 0.01F || wind > calmestHeardWind; }

void Synth::setAmbience(const Ambience& ambience) {
    const std::scoped_lock lock(m_mutex);
    m_wanted = ambience;
}

void Synth::add(const Thunder& thunder) {
    const std::scoped_lock lock(m_mutex);
    if (m_thunders.size() < mostThunders) {
        m_thunders.emplace_back(thunder);
    }
}

void Synth::reset() {
    const std::scoped_lock lock(m_mutex);
    m_wanted = m_heard = {};
    m_thunders.clear();
    m_impacts = {};
    m_count = 0;
}

void Synth::render(std::span<Stereo> samples) {
    const std::scoped_lock lock(m_mutex);
    for (Stereo& sample : samples) {
        if (m_count++ % samplesPerTuning == 0) {
            retune();
        }
        Stereo sum = nextRain();
        sum += nextWind();
        for (ThunderVoice& thunder : m_thunders) {
            sum += thunder.next();
        }
        sample = sum / glm::sqrt(1.F + sum * sum);
    }
    std::erase_if(m_thunders, [](const ThunderVoice& thunder) { return thunder.isOver(); });
}

void Synth::retune() {
    for (const auto part :
         {&Ambience::rain, &Ambience::hail, &Ambience::wind, &Ambience::windPan}) {
        const float gap = m_wanted.*part - m_heard.*part;
        m_heard.*part +=
            std::abs(gap) < 1e-4F ? gap : gap * samplesPerTuning * sampleSeconds / 0.2F;
    }
    // Drizzle is a thin hiss with single drops in it, and a downpour a deeper roar.
    const float pour = saturated(m_heard.rain + m_heard.hail, 15);
    m_dropChance = 420 * std::sqrt(saturated(m_heard.rain, 15)) * sampleSeconds;
    m_stoneChance = 130 * saturated(m_heard.hail, 8) * sampleSeconds;
    for (Filter& ear : m_hiss) {
        ear.tune(4600 - 2900 * pour, 1.1F + 0.7F * pour);
    }
    m_hissLevel = 0.085F * std::pow(pour, 0.6F) * m_hiss[0].makeUp();

    // The rush rises in pitch with the speed, as the vortices that things shed do.
    const auto seconds =
        static_cast<float>(m_count % (std::uint64_t{4096} * soundRate)) / soundRate;
    const float gust = 1 + 0.55F * fractalNoise({seconds / 4, 0.37F}, 3, 1024);
    const float speed = std::max(m_heard.wind - calmestHeardWind, 0.F) * gust;
    const float force = saturated(speed, 16);
    for (Filter& ear : m_rush) {
        ear.tune(130 + 650 * force, 1.1F);
    }
    m_whistle.tune(330 + 900 * force * gust, 0.04F);
    m_windLevel =
        0.26F * std::pow(force, 1.3F) * panned(0.5F * m_heard.windPan) * m_rush[0].makeUp();
    m_whistleShare = 0.55F * force * m_whistle.makeUp() / m_rush[0].makeUp();
}

void Synth::startImpact(float level, float hertz, float damping) {
    Impact& impact = m_impacts.at(m_nextImpact++ % m_impacts.size());
    impact = {.gain = panned(m_dice.between(-1, 1)), .samplesLeft = 600};
    impact.ring.tune(hertz, damping);
    impact.ring.feed(level * soundRate / (2 * pi * hertz));
}

Stereo Synth::nextRain() {
    const float lot = m_dice.unit();
    if (lot < m_dropChance + m_stoneChance) {
        // Most fall far off, and a few close by.
        const float nearness = std::pow(m_dice.unit(), 4.F);
        const float pitch = m_dice.between(1, 3);
        lot < m_dropChance ? startImpact(0.14F * nearness, 1700 * pitch, 0.3F)
                           : startImpact(0.05F + 0.4F * nearness, 800 * pitch, 0.12F);
    }
    Stereo sum(0);
    for (int ear = 0; ear < 2; ++ear) {
        m_hiss.at(ear).feed(m_dice.between(-1, 1));
        sum[ear] = m_hissLevel * m_hiss.at(ear).band();
    }
    for (Impact& impact : m_impacts) {
        if (impact.samplesLeft > 0) {
            --impact.samplesLeft;
            impact.ring.feed(0);
            sum += impact.gain * impact.ring.band();
        }
    }
    return sum;
}

Stereo Synth::nextWind() {
    m_whistle.feed(m_dice.between(-1, 1));
    Stereo sum(m_whistleShare * m_whistle.band());
    for (int ear = 0; ear < 2; ++ear) {
        m_rush.at(ear).feed(m_dice.between(-1, 1));
        sum[ear] += m_rush.at(ear).low();
    }
    return sum * m_windLevel;
}

} // namespace almanac::render
