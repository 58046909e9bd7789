#include "authoring/report/pages.h"
#include "authoring/text/text.h"

#include <cmath>

namespace almanac::doc {

namespace {

std::string figureName(const FigureChange& change, const Wording& words) {
    constexpr std::array names{"%1",       "mean %1",         "daily range",   "precipitation",
                               "wet days", "longest drought", "days with snow"};
    const std::string name =
        change.kind == FigureChange::Kind::WeatherShare
            ? excerpt(change.name)
            : words(names[static_cast<std::size_t>(change.kind)], {excerpt(change.name)});
    return change.month.empty() ? name : words("%1 in %2", {name, words(excerpt(change.month))});
}

std::string figureChangeText(const FigureChange& change, const Wording& words) {
    const bool difference = change.kind == FigureChange::Kind::DailyRange;
    const Unit unit = words.unit(change.unit);
    const auto shown = [&](double number) {
        return words.withUnit(figureText(number * unit.factor + (difference ? 0 : unit.offset)),
                              unit.symbol);
    };
    return words("%1 to %2", {shown(change.before), shown(change.after)});
}

std::string spellsVerdict(const ProjectDiff& comparison, const Wording& words) {
    std::string moved;
    for (const std::string& weather : comparison.movedWeathers()) {
        moved += (moved.empty() ? "" : ", ") + excerpt(weather);
    }
    if (comparison.regions.empty()) {
        return comparison.edits.empty()
                   ? words("The two projects are the same.")
                   : words("No region behaves differently, and no spell has moved.");
    }
    return moved.empty() ? words("No existing spell has moved.")
                         : words("Existing spells have moved: %1.", {moved});
}

} // namespace

Page comparisonPage(const ProjectDiff& comparison, const Wording& words) {
    Card behaviour{words("Behaviour"),
                   words("Over %1 simulated years.", {std::to_string(comparison.years)}),
                   {.textColumns = 3}};
    Card spells{words("Spells"),
                "",
                {{words("Region"), words("Weather"), words("Same"), words("Resized"), words("Gone"),
                  words("New"), words("Moved")},
                 {},
                 2}};
    for (const RegionChange& change : comparison.regions) {
        const std::string region = change.region.empty() ? words("Origin") : excerpt(change.region);
        for (const FigureChange& figure : change.figures) {
            behaviour.table.rows.push_back(
                {region, figureName(figure, words), figureChangeText(figure, words)});
        }
        for (const SpellChange& one : change.spells) {
            spells.table.rows.push_back({region, excerpt(one.weather), std::to_string(one.same),
                                         std::to_string(one.resized), std::to_string(one.gone),
                                         std::to_string(one.added),
                                         one.moved() ? percentText(1 - one.inPlace) : words("no")});
        }
    }
    Card edits{words("Edits"), "", {.textColumns = 2}};
    for (const FileEdit& edit : comparison.edits) {
        edits.table.rows.push_back(
            {words(std::array{"added", "removed", "changed"}[static_cast<int>(edit.kind)]),
             edit.place});
    }
    Section section{"", "", {}, {behaviour, spells, edits}};
    std::erase_if(section.cards, [](const Card& card) { return card.table.rows.empty(); });
    return {"", spellsVerdict(comparison, words), {section}};
}

} // namespace almanac::doc
