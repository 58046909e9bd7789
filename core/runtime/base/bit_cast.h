#pragma once

namespace almanac {

/// As std::bit_cast(), which the C++ library of Unity 2022's Emscripten lacks.
template <class To, class From> constexpr To bitCast(const From& from) {
    return __builtin_bit_cast(To, from);
}

} // namespace almanac
