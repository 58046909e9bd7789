#pragma once

#include "runtime/base/math.h"
#include "runtime/model/curve.h"

#include <algorithm>
#include <utility>

namespace almanac {

/// A track from one key to the next, as a cubic in the share of the way.
struct Piece {
    double low = 0; ///< It holds from this x up to the next; as made, nowhere.
    double high = 0;
    double x = 0;
    double y = 0;
    double width = 1;
    double linear = 0;
    double square = 0;
    double cube = 0;

    bool holds(double at) const { return at >= low && at < high; }
    double at(double at) const {
        const double s = math::saturate((at - x) / width);
        return y + s * (linear + s * (square + s * cube));
    }
};

/// x brought into the lap of a wrapping track that starts at its first key.
inline double inLap(double x, double firstKey, Wrapping wrapping) {
    return wrapping.xPeriod > 0 ? firstKey + math::wrap(x - firstKey, wrapping.xPeriod) : x;
}

/// For an x from inLap(). The second takes the positions from placeDayKeys().
Piece pieceAt(const Track& track, double x, Wrapping wrapping);
Piece pieceAt(const Track& track, std::span<const double> positions, double x, Wrapping wrapping);

/// Reads one track again and again, with the results of evaluate(). It keeps the piece that it read
/// last, so it must be given the same track and wrapping each time.
class TrackReader {
public:
    double read(const Track& track, double x, Wrapping wrapping) {
        x = inLap(x, track.front().x, wrapping);
        if (!m_piece.holds(x)) {
            m_piece = pieceAt(track, x, wrapping);
        }
        return m_piece.at(x);
    }

private:
    Piece m_piece;
};

/// The same for a day track, whose keys may follow the sun.
class DayReader {
public:
    /// The wrapping's x period is the day's length in seconds.
    double read(const Track& track, const SunAnchors& sun, double seconds, Wrapping wrapping) {
        const double x = inLap(seconds, m_firstKey, wrapping);
        if (m_piece.holds(x) && (!m_followsSun || sun == m_sun)) {
            return m_piece.at(x);
        }
        return find(track, sun, seconds, wrapping);
    }

    /// For the seconds read last: how many more its piece holds for, and the value it ends at.
    std::pair<double, double> restOfPiece(double seconds, Wrapping wrapping) const {
        const double end = std::min(m_piece.high, m_firstKey + wrapping.xPeriod);
        return {end - inLap(seconds, m_firstKey, wrapping), m_piece.at(end)};
    }

private:
    double find(const Track& track, const SunAnchors& sun, double seconds, Wrapping wrapping);

    Piece m_piece;
    double m_firstKey = 0;
    SunAnchors m_sun;
    bool m_followsSun = false;
};

/// One for each of a curve's tracks.
struct CurveReader {
    TrackReader year;
    DayReader day;
    TrackReader daySize;
};

} // namespace almanac
