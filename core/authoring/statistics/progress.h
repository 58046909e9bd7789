#pragma once

#include <functional>

namespace almanac::doc {

/// Is told the share of the work that is done, and cancels by giving false from then on. What
/// cancelled work returns is incomplete. It may be empty.
using Progress = std::function<bool(double share)>;

inline bool goOn(const Progress& progress, double share) { return !progress || progress(share); }

/// For the work from one share to another. The whole must outlive it.
inline Progress partOf(const Progress& whole, double from, double to) {
    return [&whole, from, to](double share) { return goOn(whole, from + (to - from) * share); };
}

/// For one of several equal parts.
inline Progress nthOf(const Progress& whole, std::size_t index, std::size_t count) {
    return partOf(whole, 1.0 * index / count, (index + 1.0) / count);
}

} // namespace almanac::doc
