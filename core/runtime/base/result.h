#pragma once

#include "runtime/base/heap.h"
#include "runtime/base/location.h"
#include "runtime/base/message.h"

#include <cassert>
#include <cstdint>
#include <utility>
#include <variant>

namespace almanac {

enum class Severity : std::uint8_t { Error, Warning };

/// Something wrong with a user's input.
struct Problem {
    Location place;
    Message cause;    ///< Quotes the offending text.
    Message remedy{}; ///< What to do about it.
    Severity severity = Severity::Error;

    Problem at(Location other) const { return {std::move(other), cause, remedy, severity}; }

    bool operator==(const Problem&) const = default;
};

using Problems = Vector<Problem>;

/// A value, or the problems (at least one) that prevented it.
template <class T> class [[nodiscard]] Result {
public:
    Result(T value) : m_content(std::move(value)) {}
    Result(Problem problem) : m_content(Problems{std::move(problem)}) {}
    Result(Problems problems) : m_content(std::move(problems)) {
        assert(!this->problems().empty());
    }

    explicit operator bool() const { return m_content.index() == 0; }
    T& operator*() { return std::get<0>(m_content); }
    const T& operator*() const { return std::get<0>(m_content); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    /// Only for a failed result.
    const Problems& problems() const { return std::get<1>(m_content); }

private:
    std::variant<T, Problems> m_content;
};

} // namespace almanac
