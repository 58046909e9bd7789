#include "authoring/text/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace almanac::doc {

namespace {

template <class... Format> std::string charsOf(double number, Format... format) {
    std::array<char, 48> buffer{};
    // Adding zero turns -0 into 0.
    const auto end =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), number + 0.0, format...).ptr;
    return {buffer.data(), end};
}

char lowerCase(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string_view nearestName(std::string_view unknown, std::span<const std::string_view> known) {
    constexpr std::size_t longest = 64;
    const std::string_view typed = unknown.substr(0, longest);
    std::string_view nearest;
    std::size_t least = std::max<std::size_t>(2, typed.size() / 3) + 1;
    for (const std::string_view name : known) {
        const bool cutShort = typed.size() >= 3 && name.starts_with(typed);
        const std::size_t distance = cutShort ? 2 : editDistance(typed, name.substr(0, longest));
        if (distance < least && distance < typed.size()) {
            least = distance;
            nearest = name;
        }
    }
    return nearest;
}

} // namespace

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t index = 1; index < row.size(); ++index) {
            const std::size_t change = lowerCase(letter) == lowerCase(to[index - 1]) ? 0 : 1;
            const std::size_t best =
                std::min({diagonal + change, row[index] + 1, row[index - 1] + 1});
            diagonal = row[index];
            row[index] = best;
        }
    }
    return row.back();
}

std::string formatNumber(double number) {
    const double size = std::abs(number);
    return size >= 1e-6 && size < 1e15 ? charsOf(number, std::chars_format::fixed)
                                       : charsOf(number);
}

std::string roughly(double number) {
    return number == std::floor(number) ? formatNumber(number)
                                        : charsOf(number, std::chars_format::general, 6);
}

std::string inQuotes(std::string_view text) { return '"' + excerpt(text) + '"'; }

Message listed(std::span<const Message> items, Pattern joint) {
    Message list;
    for (const Message& item : items) {
        list = list.empty() ? item : joint(list, item);
    }
    return list;
}

Message unitInMessage(std::string_view unit) {
    for (const Pattern words : {"days"_msg, "units"_msg, "mm/°C/day"_msg}) {
        if (words.english() == unit) {
            return words;
        }
    }
    return Message::worded(excerpt(unit));
}

std::string csvCell(std::string_view text) {
    std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell.find_first_of(",\"\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

Message suggestion(std::string_view unknown, std::span<const std::string_view> known) {
    if (const std::string_view nearest = nearestName(unknown, known); !nearest.empty()) {
        return "Did you mean %1?"_msg(inQuotes(nearest));
    }
    if (known.empty()) {
        return "The project has none: add it, or remove this."_msg;
    }
    constexpr std::size_t mostListed = 40;
    std::string list;
    for (const std::string_view name : known.first(std::min(known.size(), mostListed))) {
        list += (list.empty() ? "" : ", ") + excerpt(name);
    }
    return (known.size() > mostListed ? "Use one of: %1, ..."_msg : "Use one of: %1."_msg)(list);
}

} // namespace almanac::doc
