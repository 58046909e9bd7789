#include "authoring/text/calendar_names.h"

#include "authoring/text/condition_tokens.h"
#include "authoring/text/text.h"
#include "runtime/time/planet.h"

namespace almanac::doc {

namespace {

/// With as many on both sides, each keeps its number: it was only renamed or resized.
std::string ordinalAmong(const Token& token, const std::vector<std::string>& before,
                         const std::vector<std::string>& after) {
    const bool isName = token.symbol == Symbol::Name;
    const double was = isName ? ordinalNamed(token.name, before).value_or(0) : token.number;
    if (was < 1 || was > static_cast<double>(before.size()) || after.empty() ||
        (isName ? ordinalNamed(token.name, after).has_value() : before.size() == after.size())) {
        return std::string(token.text);
    }
    const auto index = static_cast<std::size_t>((was - 0.5) * static_cast<double>(after.size()) /
                                                static_cast<double>(before.size()));
    const bool isClear = ordinalNamed(after[index], after) == index + 1 &&
                         after[index].find('\'') == std::string::npos && !after[index].empty();
    return isName && isClear ? spelledName(after[index]) : std::to_string(index + 1);
}

} // namespace

std::vector<std::string> monthNames(const Calendar& calendar) {
    std::vector<std::string> names;
    for (int month = 1; month <= calendar.monthCount(); ++month) {
        names.emplace_back(calendar.monthName(month));
    }
    return names;
}

std::vector<std::string> seasonNames(const Calendar& calendar) {
    std::vector<std::string> names;
    for (const Season& season : calendar.seasons(Place{}.latitude)) {
        names.push_back(season.name);
    }
    return names;
}

std::optional<int> ordinalNamed(std::string_view name, const std::vector<std::string>& names) {
    std::vector<int> matches;
    int ordinal = 0;
    for (const std::string_view whole : names) {
        ++ordinal;
        if (editDistance(whole, name) == 0) {
            return ordinal;
        }
        if (name.size() >= 3 && editDistance(whole.substr(0, name.size()), name) == 0) {
            matches.push_back(ordinal);
        }
    }
    return matches.size() == 1 ? std::optional(matches[0]) : std::nullopt;
}

std::string conditionOnCalendar(std::string_view condition, const Calendar& from,
                                const Calendar& to) {
    return rewriteCondition(condition, [&](const Token& token, std::string_view ordinalOf) {
        if (ordinalOf.empty()) {
            return std::string(token.text);
        }
        const auto names = ordinalOf == "month" ? monthNames : seasonNames;
        return ordinalAmong(token, names(from), names(to));
    });
}

} // namespace almanac::doc
