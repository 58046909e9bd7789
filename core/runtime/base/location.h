#pragma once

#include "runtime/base/heap.h"

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace almanac {

/// A place in an input, as the steps that lead there. With none, it is the whole input.
///
///     Location("regions").item(3, "marsh") / "climate" / name
class Location {
public:
    struct Step {
        enum class Kind : std::uint8_t { Key, Index, Id, Line, Column, Worded };

        Kind kind = Kind::Key;
        String name{};          ///< A key, an id, or worded text.
        std::size_t number = 0; ///< An index from 0, or a line or a column from 1.

        bool operator==(const Step&) const = default;
    };

    Location() = default;
    /// One key, or none if it is empty.
    Location(const char* key);
    Location(std::initializer_list<std::string_view> keys);

    static Location line(std::size_t number);
    /// What lies in no project: a file's name, a command's option, or a plugin's own words.
    static Location worded(String text);

    Location operator/(std::string_view key) const;
    /// An item of this list, by its id where it has one and by its index where not.
    Location item(std::size_t index, std::string_view id = {}) const;
    Location column(std::size_t number) const;
    Location followedBy(const Location& rest) const;

    const Vector<Step>& steps() const { return m_steps; }
    std::size_t size() const { return m_steps.size(); }
    bool empty() const { return m_steps.empty(); }
    /// The first so many steps, and those after them. A count past the end means all.
    Location first(std::size_t count) const;
    Location after(std::size_t count) const;

    /// How many steps the two take together.
    std::size_t sharedSteps(const Location& other) const;
    bool startsWith(const Location& start) const { return sharedSteps(start) == start.size(); }
    bool endsWith(const Location& end) const;

    /// Such as "regions[marsh].climate.humidity.year[0]" or "line 2, column 11".
    String text() const;

    bool operator==(const Location&) const = default;
    /// A place comes right before those within it.
    bool operator<(const Location& other) const;

private:
    Location with(Step step) const;

    Vector<Step> m_steps;
};

} // namespace almanac
