#include "runtime/model/track_reader.h"

#include "runtime/base/ranges.h"

namespace almanac {

double DayReader::find(const Track& track, const SunAnchors& sun, double seconds,
                       Wrapping wrapping) {
    std::array<double, maxDayKeys> positions; // Filled before it is read.
    placeDayKeys(track, sun, wrapping.xPeriod, positions);
    m_firstKey = positions.front();
    m_sun = sun;
    m_followsSun =
        ranges::any_of(track, [](const Key& key) { return key.anchor != Anchor::Midnight; });
    const double x = inLap(seconds, m_firstKey, wrapping);
    m_piece = pieceAt(track, positions, x, wrapping);
    return m_piece.at(x);
}

} // namespace almanac
