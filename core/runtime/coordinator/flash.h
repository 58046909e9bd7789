#pragma once

#include "runtime/model/sample.h"
#include "runtime/time/clock.h"

namespace almanac {

/// A strike lights up one to three times: its first stroke and its restrikes.
int flashCount(const Strike& strike);

/// Real seconds from a strike to one of its flashes. A ground strike's leader grows until the
/// first.
double flashDelaySeconds(const Strike& strike, int flash);

/// A strike's light, 0 to 1, some real seconds after it, counting only its first `flashes`.
double flashBrightness(const Strike& strike, int flashes, double seconds);

/// After this many real seconds every strike is dark.
constexpr double flashSpanSeconds = 1.2;

/// Keeps flashes to three in any real second, the limit in WCAG 2 for photosensitive viewers.
struct FlashLimiter {
    /// For strikes in order of real time: how many of this one's flashes may be shown.
    int admit(const Strike& strike, RealTime at);

    /// The last three that were admitted, oldest first.
    std::array<RealTime, 3> recent{-realSecondNs, -realSecondNs, -realSecondNs};
};

/// The light of the strikes that one observer has met.
class Flashes {
public:
    /// Gives a strike that fell at a real time its flashes, and says how many.
    int light(const Strike& strike, RealTime at);
    /// From 0 to 1.
    double brightness(RealTime now) const;
    bool enabled() const { return m_enabled; }
    void setEnabled(bool enabled);
    /// Call when a clock has jumped.
    void reset(bool alsoLimit);

private:
    struct Lit {
        Strike strike;
        int flashes = 0;
        RealTime at = 0;
    };

    bool m_enabled = true;
    FlashLimiter m_limiter;
    std::array<Lit, 4> m_lit{}; ///< The latest, newest last.
};

} // namespace almanac
