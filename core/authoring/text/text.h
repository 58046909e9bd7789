#pragma once

#include "runtime/base/message.h"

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

/// An excerpt, in quotation marks.
std::string inQuotes(std::string_view text);

/// The items in a row, each joined to those before it by the pattern.
Message listed(std::span<const Message> items, Pattern joint = "%1, %2"_msg);

/// A unit's symbol for a message, in which those that are English words are translated.
Message unitInMessage(std::string_view unit);

/// Text that a spreadsheet will read as one cell of text, and never as a formula.
std::string csvCell(std::string_view text);

/// Levenshtein's distance in bytes, whatever the case of ASCII letters.
std::size_t editDistance(std::string_view from, std::string_view to);

/// The remedy for an unknown name: the nearest known one if it is near, else a list of them.
Message suggestion(std::string_view unknown, std::span<const std::string_view> known);

template <class Items, class Name>
Message suggestionAmong(std::string_view unknown, const Items& items, Name name) {
    std::vector<std::string_view> known;
    known.reserve(std::size(items));
    for (const auto& item : items) {
        known.emplace_back(std::invoke(name, item));
    }
    return suggestion(unknown, known);
}

} // namespace almanac::doc
