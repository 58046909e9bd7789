#include "runtime/coordinator/flash.h"

#include "runtime/base/math.h"

namespace almanac {

namespace {

constexpr double leaderSeconds = 0.18;
constexpr double flashRiseSeconds = 0.012;
constexpr double flashLifeSeconds = 0.45;

} // namespace

int flashCount(const Strike& strike) { return 1 + static_cast<int>(mix(strike.shapeSeed, 0) % 3); }

double flashDelaySeconds(const Strike& strike, int flash) {
    double seconds = strike.toGround ? leaderSeconds : 0;
    for (int restrike = 1; restrike <= flash; ++restrike) {
        seconds += math::lerp(0.09, 0.26,
                              uniform(mix(strike.shapeSeed, static_cast<std::uint64_t>(restrike))));
    }
    return seconds;
}

double flashBrightness(const Strike& strike, int flashes, double seconds) {
    double brightness = 0;
    for (int flash = 0; flash < flashes; ++flash) {
        const double age = seconds - flashDelaySeconds(strike, flash);
        if (age > 0 && age < flashLifeSeconds) {
            const double left = 1 - age / flashLifeSeconds;
            const double glow = left * left * left * left * math::saturate(age / flashRiseSeconds);
            brightness = std::max(brightness, glow * (flash == 0 ? 1 : 0.75));
        }
    }
    return brightness * strike.strength * (strike.toGround ? 1 : 0.6);
}

int FlashLimiter::admit(const Strike& strike, RealTime at) {
    int admitted = 0;
    for (; admitted < flashCount(strike); ++admitted) {
        const RealTime when =
            at + static_cast<RealTime>(flashDelaySeconds(strike, admitted) * realSecondNs);
        // A flash out of order with those already admitted would hide from the count.
        if (when < recent.back() || when - recent.front() < realSecondNs) {
            break;
        }
        recent = {recent[1], recent[2], when};
    }
    return admitted;
}

int Flashes::light(const Strike& strike, RealTime at) {
    const int flashes = m_enabled && !strike.hidden ? m_limiter.admit(strike, at) : 0;
    if (flashes > 0) {
        std::copy(m_lit.begin() + 1, m_lit.end(), m_lit.begin());
        m_lit.back() = {strike, flashes, at};
    }
    return flashes;
}

double Flashes::brightness(RealTime now) const {
    double most = 0;
    for (const auto& [strike, flashes, at] : m_lit) {
        most = std::max(
            most, flashBrightness(strike, flashes, static_cast<double>(now - at) / realSecondNs));
    }
    return most;
}

void Flashes::setEnabled(bool enabled) {
    m_enabled = enabled;
    if (!enabled) {
        reset(false);
    }
}

void Flashes::reset(bool alsoLimit) {
    m_lit = {};
    m_limiter = alsoLimit ? FlashLimiter{} : m_limiter;
}

} // namespace almanac
