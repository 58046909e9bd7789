#include "runtime/model/curve.h"

#include "runtime/base/ranges.h"
#include "runtime/model/track_reader.h"

#include <algorithm>
#include <limits>

namespace almanac {

namespace {

/// The way from one key to the next. A width of 0 stands for the flat beyond an open end.
struct Leg {
    double width = 0;
    double rise = 0;
};

/// The slope at a key between two legs, as a weighted harmonic mean of theirs. It is flat at a peak
/// and never steep enough to overshoot (Fritsch and Butland 1984).
double smoothSlope(Leg before, Leg after) {
    if (before.rise * after.rise <= 0) {
        return 0;
    }
    const double weightBefore = before.width + 2 * after.width;
    const double weightAfter = 2 * before.width + after.width;
    return (weightBefore + weightAfter) * before.rise * after.rise /
           (weightBefore * before.width * after.rise + weightAfter * after.width * before.rise);
}

/// A track whose keys lie at `position(index)`.
template <class Position> struct PlacedTrack {
    const Track& keys;
    Position position;
    Wrapping wrapping;

    std::size_t next(std::size_t index) const { return index + 1 == keys.size() ? 0 : index + 1; }
    std::size_t previous(std::size_t index) const { return (index == 0 ? keys.size() : index) - 1; }

    Leg legFrom(std::size_t index) const {
        const std::size_t to = next(index);
        if (to == 0 && wrapping.xPeriod == 0) {
            return {};
        }
        double rise = keys[to].y - keys[index].y;
        if (wrapping.yPeriod > 0) {
            rise = math::wrap(rise + wrapping.yPeriod / 2, wrapping.yPeriod) - wrapping.yPeriod / 2;
        }
        return {position(to) - position(index) + (to == 0 ? wrapping.xPeriod : 0), rise};
    }

    std::size_t lastKeyUpTo(double x) const {
        std::size_t low = 0;
        for (std::size_t count = keys.size(); count > 1; count -= count / 2) {
            low += position(low + count / 2) <= x ? count / 2 : 0;
        }
        return low;
    }

    /// For an x within the lap that starts at the first key.
    Piece pieceAt(double x) const {
        constexpr double endless = std::numeric_limits<double>::infinity();
        const std::size_t index = lastKeyUpTo(x);
        const Key& key = keys[index];
        Piece piece{.low = index == 0 ? -endless : position(index),
                    .high = next(index) == 0 ? endless : position(index + 1),
                    .x = position(index),
                    .y = key.y};
        const Leg leg = legFrom(index);
        if (leg.width <= 0 || key.interpolation == Interpolation::Step || keys.size() == 1) {
            return piece;
        }
        piece.width = leg.width;
        if (key.interpolation == Interpolation::Linear) {
            piece.linear = leg.rise;
            return piece;
        }
        const Key& end = keys[next(index)];
        const double leaving = leg.width * (key.interpolation == Interpolation::Free
                                                ? key.slopeOut
                                                : smoothSlope(legFrom(previous(index)), leg));
        const double arriving = leg.width * (end.interpolation == Interpolation::Free
                                                 ? end.slopeIn
                                                 : smoothSlope(leg, legFrom(next(index))));
        piece.linear = leaving;
        piece.square = 3 * leg.rise - 2 * leaving - arriving;
        piece.cube = leaving + arriving - 2 * leg.rise;
        return piece;
    }
};

template <class Position>
Piece findPiece(const Track& track, Position position, double x, Wrapping wrapping) {
    return PlacedTrack<Position>{track, position, wrapping}.pieceAt(x);
}

double anchorTime(Anchor anchor, const SunAnchors& sun) {
    switch (anchor) {
    case Anchor::Sunrise:
        return sun.sunrise;
    case Anchor::Noon:
        return sun.noon;
    case Anchor::Sunset:
        return sun.sunset;
    default:
        return 0;
    }
}

SunAnchors equinoxAnchors(double daySeconds) {
    return {daySeconds / 4, daySeconds / 2, daySeconds * 3 / 4};
}

/// Keys on the circle of a day. Index i + size is key i on the next day.
struct KeyRing {
    std::span<double> positions;
    double daySeconds;

    double operator[](std::size_t index) const {
        return index < positions.size() ? positions[index]
                                        : positions[index - positions.size()] + daySeconds;
    }
};

bool followsSun(const Key& key) { return key.anchor != Anchor::Midnight; }

/// Sun-tied keys that would cross meet halfway: each takes the mean of where it would be pushed to
/// by the keys before it and by those after it, both of which are in order and continuous.
void orderTiedKeys(const Track& track, KeyRing ring, double gap) {
    const std::size_t count = track.size();
    std::array<double, maxDayKeys> ordered; // Filled before it is read.
    for (std::size_t index = 0; index < count; ++index) {
        if (!followsSun(track[index])) {
            continue;
        }
        double earliest = ring[index];
        double latest = ring[index];
        for (std::size_t ahead = 1; ahead < count; ++ahead) {
            const std::size_t other = index + ahead;
            if (followsSun(track[other < count ? other : other - count])) {
                const auto behind = static_cast<double>(count - ahead);
                earliest = std::max(earliest, ring[other] - ring.daySeconds + gap * behind);
                latest = std::min(latest, ring[other] - gap * static_cast<double>(ahead));
            }
        }
        ordered[index] = (earliest + latest) / 2;
    }
    for (std::size_t index = 0; index < count; ++index) {
        if (followsSun(track[index])) {
            ring.positions[index] = ordered[index];
        }
    }
}

/// Holds each run of fixed keys between the sun-tied keys on either side of it.
void yieldFixedKeys(const Track& track, KeyRing ring, double gap) {
    const std::size_t count = track.size();
    const auto wrapped = [count](std::size_t index) {
        return index < count ? index : index - count;
    };
    for (std::size_t tied = 0; tied < count; ++tied) {
        if (!followsSun(track[tied])) {
            continue;
        }
        std::size_t nextTied = tied + 1;
        while (!followsSun(track[wrapped(nextTied)])) {
            ++nextTied;
        }
        for (std::size_t index = tied + 1; index < nextTied; ++index) {
            const double earliest = ring[tied] + gap * static_cast<double>(index - tied);
            const double latest = ring[nextTied] - gap * static_cast<double>(nextTied - index);
            const double held = std::min(std::max(ring[index], earliest), latest);
            ring.positions[wrapped(index)] += held - ring[index];
        }
    }
}

} // namespace

Piece pieceAt(const Track& track, double x, Wrapping wrapping) {
    return findPiece(track, [&](std::size_t index) { return track[index].x; }, x, wrapping);
}

Piece pieceAt(const Track& track, std::span<const double> positions, double x, Wrapping wrapping) {
    return findPiece(track, [=](std::size_t index) { return positions[index]; }, x, wrapping);
}

double evaluate(const Track& track, double x, Wrapping wrapping) {
    return TrackReader().read(track, x, wrapping);
}

double evaluate(const Track& track, std::span<const double> positions, double x,
                Wrapping wrapping) {
    x = inLap(x, positions.front(), wrapping);
    return pieceAt(track, positions, x, wrapping).at(x);
}

double equinoxPosition(const Key& key, double daySeconds) {
    return math::wrap(key.x + anchorTime(key.anchor, equinoxAnchors(daySeconds)), daySeconds);
}

void placeDayKeys(const Track& track, const SunAnchors& sun, double daySeconds,
                  std::span<double> positions) {
    const KeyRing ring{positions.first(track.size()), daySeconds};
    for (std::size_t index = 0; index < track.size(); ++index) {
        positions[index] = equinoxPosition(track[index], daySeconds);
    }
    if (!ranges::any_of(track, followsSun)) {
        return;
    }

    double gap = daySeconds / 48;
    for (std::size_t index = 0; index < track.size(); ++index) {
        gap = std::min(gap, ring[index + 1] - ring[index]);
    }
    const SunAnchors equinox = equinoxAnchors(daySeconds);
    for (std::size_t index = 0; index < track.size(); ++index) {
        const Anchor anchor = track[index].anchor;
        positions[index] += anchorTime(anchor, sun) - anchorTime(anchor, equinox);
    }
    orderTiedKeys(track, ring, gap);
    yieldFixedKeys(track, ring, gap);
}

} // namespace almanac
