#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// What files and problems are worded with. None of it depends on the locale.
namespace almanac::doc {

/// The shortest text that reads back as the same number.
std::string formatNumber(double number);

/// To six significant digits, for a message.
std::string roughly(double number);

/// A user's text made fit for one line of a message: cut if it is long, with no control characters.
std::string excerpt(std::string_view text, std::size_t mostBytes = 64);
std::string inQuotes(std::string_view text);

/// Text that a spreadsheet will read as one cell of text, and never as a formula.
std::string csvCell(std::string_view text);

/// Levenshtein's distance in bytes, whatever the case of ASCII letters.
std::size_t editDistance(std::string_view from, std::string_view to);

/// The remedy for an unknown name: the nearest known one if it is near, else a list of them.
std::string suggestion(std::string_view unknown, std::span<const std::string_view> known);

template <class Items, class Name>
std::string suggestionAmong(std::string_view unknown, const Items& items, Name name) {
    std::vector<std::string_view> known;
    known.reserve(std::size(items));
    for (const auto& item : items) {
        known.emplace_back(std::invoke(name, item));
    }
    return suggestion(unknown, known);
}

/// Places, as validate() spells them.
std::string memberPlace(const std::string& parent, std::string_view key);
std::string itemPlace(const std::string& list, std::size_t index, std::string_view id = {});

} // namespace almanac::doc
