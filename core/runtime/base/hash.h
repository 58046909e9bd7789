#pragma once

#include <cstdint>
#include <string_view>

namespace almanac {

using Hash = std::uint64_t;

/// Derives an independent hash from a hash and a counter, with SplitMix64's finalizer
/// (Steele, Lea and Flood 2014). All of the runtime's chance comes from here.
constexpr Hash mix(Hash key, std::uint64_t counter) {
    Hash z = key + (counter + 1) * 0x9e3779b97f4a7c15ULL;
    z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    z = (z ^ (z >> 27U)) * 0x94d049bb133111ebULL;
    return z ^ (z >> 31U);
}

constexpr Hash hashText(std::string_view text) {
    Hash hash = 0;
    for (const char letter : text) {
        hash = mix(hash, static_cast<unsigned char>(letter));
    }
    return hash;
}

/// Uniform from 0 up to, and never reaching, 1.
constexpr double uniform(Hash hash) {
    return static_cast<double>(static_cast<std::int64_t>(hash >> 11U)) * 0x1p-53;
}

/// Uniform from -1 to 1.
constexpr double signedUniform(Hash hash) { return 2 * uniform(hash) - 1; }

} // namespace almanac
