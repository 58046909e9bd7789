#pragma once

#include <algorithm>
#include <functional>

/// The algorithms of std::ranges that the runtime uses. The Emscripten of Unity 2022 has none.
namespace almanac::ranges {

// NOLINTBEGIN(readability-identifier-naming,bugprone-return-const-ref-from-parameter): they keep
// the names and forms of the standard ones.

struct Same {
    template <class T> const T& operator()(const T& item) const { return item; }
};

/// Stands where std::ranges takes an order, which here is always this one.
struct Rising {};

template <class Range, class Test> bool all_of(Range& range, Test test) {
    return std::all_of(range.begin(), range.end(), test);
}

template <class Range, class Test> bool any_of(const Range& range, Test test) {
    return std::any_of(range.begin(), range.end(), test);
}

template <class Range, class Visit> void for_each(const Range& range, Visit visit) {
    std::for_each(range.begin(), range.end(), visit);
}

template <class Range, class Out> void copy(const Range& range, Out out) {
    std::copy(range.begin(), range.end(), out);
}

template <class Range, class T> void fill(Range& range, const T& value) {
    std::fill(range.begin(), range.end(), value);
}

template <class Range, class Test> auto find_if(Range& range, Test test) {
    return std::find_if(range.begin(), range.end(), test);
}

template <class Range, class T, class Key = Same>
auto find(Range& range, const T& value, Key key = {}) {
    return find_if(range, [&](const auto& item) { return std::invoke(key, item) == value; });
}

template <class Range, class T, class Key = Same>
auto lower_bound(Range& range, const T& value, Rising /*order*/ = {}, Key key = {}) {
    return std::partition_point(range.begin(), range.end(),
                                [&](const auto& item) { return std::invoke(key, item) < value; });
}

template <class Range, class T, class Key = Same>
auto upper_bound(Range& range, const T& value, Rising /*order*/ = {}, Key key = {}) {
    return std::partition_point(range.begin(), range.end(), [&](const auto& item) {
        return !(value < std::invoke(key, item));
    });
}

/// Compares items by a key.
template <class Key> auto by(Key key) {
    return
        [key](const auto& a, const auto& b) { return std::invoke(key, a) < std::invoke(key, b); };
}

template <class Range, class Key = Same>
void sort(Range&& range, Rising /*order*/ = {}, Key key = {}) {
    std::sort(range.begin(), range.end(), by(key));
}

template <class Range, class Key> auto max_element(Range& range, Rising /*order*/, Key key) {
    return std::max_element(range.begin(), range.end(), by(key));
}

// NOLINTEND(readability-identifier-naming,bugprone-return-const-ref-from-parameter)

} // namespace almanac::ranges
