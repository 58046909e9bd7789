#include "plugins/host/station_normals.h"

#include "authoring/text/text.h"

#include <QString>

#include <algorithm>
#include <cmath>

namespace almanac::host {

namespace {

using doc::Quantity;

constexpr std::array shortMonths{"Jan"_msg, "Feb"_msg, "Mar"_msg, "Apr"_msg, "May"_msg, "Jun"_msg,
                                 "Jul"_msg, "Aug"_msg, "Sep"_msg, "Oct"_msg, "Nov"_msg, "Dec"_msg};

template <class Test>
std::vector<Message> monthsWhere(const std::optional<doc::Monthly>& months, Test test) {
    std::vector<Message> names;
    for (std::size_t month = 0; months && month < 12; ++month) {
        if (test((*months)[month])) {
            names.emplace_back(shortMonths[month]);
        }
    }
    return names;
}

bool isUnmeasured(double value) { return std::isnan(value); }

doc::Normals normalsFrom(const plugin::records::Normals& given) {
    static_assert(static_cast<int>(plugin::records::Quantity::Thunder) + 1 == doc::quantityCount);
    const auto measured = [](const std::optional<doc::Monthly>& months) {
        return months && !std::ranges::all_of(*months, isUnmeasured) ? months : std::nullopt;
    };
    doc::Normals normals{{},
                         measured(given.spread),
                         measured(given.sunHours),
                         given.wetSpell,
                         given.drySpell,
                         given.wetMm};
    for (const auto& [quantity, months] : given.means) {
        if (const auto index = static_cast<std::size_t>(quantity); index < doc::quantityCount) {
            normals.means.at(index) = months;
        }
    }
    return normals;
}

Problems impossibleFigures(const doc::Normals& normals) {
    const Pattern remedy = "Check the file's units, and the plugin that read it."_msg;
    for (std::size_t index = 0; index < doc::quantityCount; ++index) {
        const auto quantity = static_cast<Quantity>(index);
        const auto wrong = monthsWhere(normals.means[quantity], [=](double value) {
            return !doc::isPossible(quantity, value);
        });
        if (!wrong.empty()) {
            return {{"",
                     "The figure for %1 is impossible in %2."_msg(doc::quantityName(quantity),
                                                                  doc::listed(wrong)),
                     remedy}};
        }
    }
    const auto isEndless = [](double value) { return std::isinf(value); };
    const auto isLength = [](double days) { return std::isfinite(days) && days >= 1; };
    if (!monthsWhere(normals.spread, isEndless).empty() ||
        !monthsWhere(normals.sunHours, isEndless).empty() ||
        !isLength(normals.wetSpell.value_or(1)) || !isLength(normals.drySpell.value_or(1)) ||
        normals.wetMm <= 0 || !doc::isPossible(Quantity::Precipitation, normals.wetMm)) {
        return {{"",
                 "The spread, the sunshine, a spell's length or a wet day's threshold "
                 "is impossible."_msg,
                 remedy}};
    }
    return {};
}

/// Leaves out what cannot stand for a year, and names the months that will have to be bridged.
void checkMonths(doc::Normals& normals, Problems& notes) {
    constexpr std::size_t mostBridged = 3;
    std::vector<Message> withoutMean;
    for (std::size_t index = 0; index < doc::quantityCount; ++index) {
        const auto quantity = static_cast<Quantity>(index);
        std::optional<doc::Monthly>& months = normals.means[quantity];
        const std::vector<Message> lacking = monthsWhere(months, isUnmeasured);
        const bool dropped = lacking.size() > (quantity == Quantity::WindFrom ? 0 : mostBridged);
        withoutMean = quantity == Quantity::Mean ? lacking : withoutMean;
        const bool told =
            (lacking == withoutMean && (quantity == Quantity::Low || quantity == Quantity::High)) ||
            (quantity == Quantity::Wet && normals.wetSpell);
        if (!lacking.empty() && !told) {
            notes.push_back(
                {"",
                 "There is little or no %1 for %2."_msg(doc::quantityName(quantity),
                                                        doc::listed(lacking)),
                 dropped ? "It is left out."_msg : "It is filled in from the months around."_msg,
                 Severity::Warning});
        }
        if (dropped || (months && quantity >= Quantity::Fog && !(std::ranges::max(*months) > 0))) {
            months.reset();
        }
    }
    if (!normals.means[Quantity::Mean]) {
        normals.spread.reset();
    }
}

void checkPrecipitation(doc::Normals& normals, Problems& notes) {
    constexpr double wettestPlaceMm = 12500;
    using enum Quantity;
    const auto note = [&](const Message& cause, Pattern remedy) {
        notes.push_back({"", cause, remedy, Severity::Warning});
    };
    const Pattern staysDry = "The climate gets no rain or snow: add them yourself."_msg;
    const auto whole = bridged(normals).means[Precipitation];
    const double total = whole ? doc::yearMean(*whole) * 365.25 : 0;
    if (!whole) {
        note("The file has no precipitation that can be used."_msg, staysDry);
    } else if (total == 0) {
        note("The precipitation is zero all year, which is taken to mean that it was "
             "not recorded."_msg,
             staysDry);
    } else if (total > wettestPlaceMm || total < 5) {
        note("%1 mm of precipitation a year is implausible."_msg(
                 QString::number(total, 'f', total < 5 ? 1 : 0).toStdString()),
             "Check the unit, and how missing values are written."_msg);
    }
    if (total == 0) {
        normals.means[Precipitation] = normals.means[Wet] = normals.means[Thunder] = std::nullopt;
        normals.wetSpell = normals.drySpell = std::nullopt;
    }
}

} // namespace

Result<doc::Normals> usableNormals(const plugin::records::Normals& given, Problems& notes) {
    using enum Quantity;
    doc::Normals normals = normalsFrom(given);
    if (Problems problems = impossibleFigures(normals); !problems.empty()) {
        return problems;
    }
    checkMonths(normals, notes);
    checkPrecipitation(normals, notes);
    const auto& means = normals.means;
    if (means[Mean] || means[Low] || means[High] || means[Precipitation]) {
        return normals;
    }
    Problems problems{{"", "Neither the temperature nor the precipitation covers a year."_msg,
                       "Give a record that has one of them for nine of the twelve months."_msg}};
    std::ranges::copy_if(notes, std::back_inserter(problems),
                         [](const Problem& note) { return !note.place.empty(); });
    return problems;
}

doc::Normals bridged(doc::Normals normals) {
    const auto bridge = [](std::optional<doc::Monthly>& months) {
        if (months) {
            doc::bridgeMonths(*months);
        }
    };
    std::ranges::for_each(normals.means, bridge);
    bridge(normals.spread);
    bridge(normals.sunHours);
    return normals;
}

Message estimatesFor(const doc::Normals& normals) {
    using enum Quantity;
    std::vector<Message> names;
    for (const Quantity quantity : {Mean, Low, High, Wet, Humidity, Cloud, Wind, WindFrom}) {
        if (!normals.means[quantity] && (quantity != Wet || normals.means[Precipitation])) {
            names.emplace_back(doc::quantityName(quantity));
        }
    }
    if (normals.means[Precipitation] && !normals.wetSpell) {
        names.emplace_back("the length of wet spells"_msg);
    }
    return names.empty() ? Message() : "Estimated, not measured: %1."_msg(doc::listed(names));
}

} // namespace almanac::host
