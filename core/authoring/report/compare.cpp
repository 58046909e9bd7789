#include "authoring/report/compare.h"

#include "authoring/compile/compile.h"
#include "authoring/edits/references.h"
#include "authoring/review/findings.h"
#include "authoring/statistics/climate_statistics.h"
#include "authoring/statistics/parallel.h"
#include "runtime/base/math.h"
#include "runtime/pack/tables.h"

#include <cmath>
#include <set>

namespace almanac::doc {

namespace {

using FigureKind = FigureChange::Kind;

/// A figure must change by both this amount and this share of itself to be felt.
struct Threshold {
    double amount = 0;
    double share = 0;

    double timesPassed(double before, double after) const {
        return std::abs(after - before) /
               std::max(amount, share * std::max(std::abs(before), std::abs(after)));
    }
};

struct Figure {
    FigureChange named;
    Threshold threshold;
    double year = 0;
    std::vector<double> months{};
};

template <class Read> std::vector<double> byMonth(const ClimateStatistics& climate, Read read) {
    std::vector<double> figures;
    std::ranges::transform(climate.months, std::back_inserter(figures), read);
    return figures;
}

void addMeans(std::vector<Figure>& all, const ValueTable& values,
              const ClimateStatistics& climate) {
    for (std::size_t index = 0; index < climate.means.size(); ++index) {
        const ValueInfo& value = values.owner(index);
        // Other figures tell of the falling and the derived ones better.
        const bool falls = value.unit == "mm/h" && index < channel::BuiltInCount;
        const bool told = index < channel::BuiltInCount && value.stage != Stage::Authored;
        if (value.kind == ValueKind::Angle || falls || (told && index != channel::Sunlight)) {
            continue;
        }
        const bool response = value.stage == Stage::ReadOnly;
        all.push_back({{FigureKind::Mean, values.channelName(index), "", 0, 0, value.unit},
                       response ? Threshold{1e-3, 0.03} : Threshold{noticeableChange(value) / 4},
                       climate.means[index]});
        if (index == channel::Temperature) {
            all.back().months = byMonth(climate, [](auto& of) { return of.temperature.mean(); });
        }
    }
    Vec2 wind;
    for (std::size_t sector = 0; sector < WindRose::sectors; ++sector) {
        const Vec3 from = mapDirection(360.0 * sector / WindRose::sectors, 0, 0);
        for (const double share : climate.wind.shares[sector]) {
            wind = wind + fromAbove(from) * share;
        }
    }
    all.push_back({{FigureKind::Mean, "wind_direction", "", 0, 0, "°"},
                   {10},
                   math::wrap(math::atan2(wind.x, -wind.z), 360)});
}

std::vector<Figure> figuresAt(const Spot& spot, const Period& period, const Progress& progress) {
    const ClimateStatistics climate = gatherClimate(spot, period, progress);
    const auto named = [](FigureKind kind, const char* unit, const std::string& name = {}) {
        return FigureChange{kind, name, "", 0, 0, unit};
    };
    std::vector<Figure> all;
    for (std::size_t index = 0; index < spot.pack->model().weathers.size(); ++index) {
        double days = 0;
        for (const MonthStatistics& month : climate.months) {
            days += month.weathers[index].sum;
        }
        all.push_back(
            {named(FigureKind::WeatherShare, "%", spot.pack->model().weathers[index].id),
             {0.1, 0.03},
             100 * days / period.days,
             byMonth(climate, [=](auto& of) { return 100 * of.weathers[index].mean(); })});
    }
    addMeans(all, spot.pack->values(), climate);
    const double range =
        climate.whole(&MonthStatistics::high).mean() - climate.whole(&MonthStatistics::low).mean();
    all.push_back({named(FigureKind::DailyRange, "°C"), {0.5}, range});
    all.push_back(
        {named(FigureKind::Precipitation, "mm"),
         {2, 0.02},
         climate.yearlyPrecipitation(),
         byMonth(climate, [&](auto& of) { return climate.perYear(of.precipitation.sum); })});
    all.push_back({named(FigureKind::WetDays, "days"), {2}, climate.wetDaysAYear()});
    all.push_back({named(FigureKind::LongestDrought, "days"), {2}, climate.dryDays.longest()});
    all.push_back({named(FigureKind::SnowDays, "days"), {2}, climate.snowDaysAYear()});
    return all;
}

std::optional<FigureChange> changeOf(const Figure& before, const Figure& after,
                                     const Calendar& calendar) {
    FigureChange change = after.named;
    std::tie(change.before, change.after) = std::pair(before.year, after.year);
    const bool bearing = change.name == "wind_direction" && change.kind == FigureKind::Mean;
    if (after.threshold.timesPassed(before.year,
                                    bearing ? before.year + math::turn(before.year, after.year)
                                            : after.year) >= 1) {
        return change;
    }
    const Threshold monthly{std::max(4 * after.threshold.amount, 1.0), 4 * after.threshold.share};
    double most = 1;
    for (std::size_t month = 0;
         month < after.months.size() && after.months.size() == before.months.size(); ++month) {
        if (const double by = monthly.timesPassed(before.months[month], after.months[month]);
            by >= most) {
            most = by;
            change.month = calendar.monthName(month + 1);
            std::tie(change.before, change.after) =
                std::pair(before.months[month], after.months[month]);
        }
    }
    return change.month.empty() ? std::nullopt : std::optional(change);
}

/// A weather that only one has is 0% in the other.
std::vector<FigureChange> changedFigures(const std::vector<Figure>& before,
                                         std::vector<Figure> after, const Calendar& calendar) {
    const auto key = [](const Figure& of) { return std::tie(of.named.kind, of.named.name); };
    for (const Figure& old : before) {
        if (old.named.kind == FigureKind::WeatherShare &&
            std::ranges::find(after, key(old), key) == after.end()) {
            after.insert(after.begin(), {old.named, old.threshold});
        }
    }
    std::vector<FigureChange> changes;
    for (const Figure& now : after) {
        const auto old = std::ranges::find(before, key(now), key);
        if (old == before.end() && now.named.kind != FigureKind::WeatherShare) {
            continue;
        }
        if (auto change = changeOf(old != before.end() ? *old : Figure{}, now, calendar)) {
            changes.push_back(std::move(*change));
        }
    }
    return changes;
}

using SpellsById = std::map<std::string, std::vector<Spell>>;

SpellsById spellsAt(const Spot& spot, const Period& period, const Progress& progress) {
    SpellsById all;
    visitSpells(spot, period, progress, [&](const Spell& spell) {
        all[spot.pack->model().weathers[spell.weather].id].push_back(spell);
    });
    return all;
}

SpellChange changeOfSpells(const std::vector<Spell>& before, const std::vector<Spell>& after) {
    SpellChange change;
    std::vector<bool> met(after.size());
    GameTime both = 0;
    std::size_t first = 0;
    for (const Spell& old : before) {
        while (first < after.size() && after[first].end <= old.start) {
            ++first;
        }
        int* fate = &change.gone;
        for (std::size_t at = first; at < after.size() && after[at].start < old.end; ++at) {
            const Spell& now = after[at];
            met[at] = true;
            both += std::min(old.end, now.end) - std::max(old.start, now.start);
            fate = now.start == old.start && now.end == old.end ? &change.same : &change.resized;
        }
        ++*fate;
    }
    const auto timeOf = [](const std::vector<Spell>& spells) {
        GameTime total = 0;
        for (const Spell& spell : spells) {
            total += spell.end - spell.start;
        }
        return total;
    };
    const GameTime lesser = std::min(timeOf(before), timeOf(after));
    change.added = std::count(met.begin(), met.end(), false);
    change.inPlace = lesser > 0 ? 1.0 * both / lesser : 1;
    return change;
}

RegionChange compareSpots(const Spot& before, const Spot& after, int years,
                          const Progress& progress) {
    constexpr int mostYearsOfSpells = 10;
    const Model& old = before.pack->model();
    const bool oneCalendar = old.planet.has_value() == after.pack->model().planet.has_value();
    Spot alike = after;
    alike.seed = old.seed;
    const Period period =
        yearsAt(alike, years, oneCalendar ? std::optional(old.start) : std::nullopt);
    const Period first = yearsAt(before, std::min(years, mostYearsOfSpells));
    std::vector<Figure> oldFigures;
    std::vector<Figure> newFigures;
    SpellsById oldSpells;
    SpellsById newSpells;
    sideBySide(progress, {[&](const Progress& own) {
                              oldFigures =
                                  figuresAt(before, yearsAt(before, years), partOf(own, 0, 0.9));
                              oldSpells = spellsAt(before, first, partOf(own, 0.9, 1));
                          },
                          [&](const Progress& own) {
                              newFigures = figuresAt(alike, period, partOf(own, 0, 0.9));
                              newSpells = spellsAt(after, first, partOf(own, 0.9, 1));
                          }});
    RegionChange change{after.region,
                        changedFigures(oldFigures, newFigures, after.pack->calendar())};
    for (const auto& [weather, spells] : newSpells) {
        oldSpells.try_emplace(weather);
    }
    for (const auto& [weather, spells] : oldSpells) {
        SpellChange one = changeOfSpells(spells, newSpells[weather]);
        one.weather = weather;
        if (one.resized + one.gone + one.added > 0) {
            change.spells.push_back(std::move(one));
        }
    }
    return change;
}

/// Without its regions, and without what no climate depends on.
Document commonPart(Document document) {
    document.name.clear();
    document.regions.clear();
    document.targets.clear();
    document.preview = {};
    document.exports = {};
    return document;
}

std::vector<std::pair<Region, double>> regionsAt(const Document& document, const Spot& spot) {
    Cover cover;
    RegionSet(spot.pack->tables().regions).cover(spot.position, cover);
    std::vector<std::pair<Region, double>> regions;
    for (const Covering& part : cover) {
        regions.emplace_back(*findRegion(document, spot.pack->model().regions[part.region].id),
                             part.weight);
    }
    return regions;
}

} // namespace

std::vector<std::string> ProjectDiff::movedWeathers() const {
    std::set<std::string> moved;
    for (const RegionChange& region : regions) {
        for (const SpellChange& change : region.spells) {
            if (change.moved()) {
                moved.insert(change.weather);
            }
        }
    }
    return {moved.begin(), moved.end()};
}

Result<ProjectDiff> compareProjects(Document before, const Document& after, int years,
                                    const Progress& progress) {
    ProjectDiff comparison{years, editsBetween(before, after)};
    renameItems(before, renamesBetween(before, after));
    const Result<PackPtr> old = buildPack(before);
    const Result<PackPtr> now = buildPack(after);
    if (!old || !now) {
        return (old ? now : old).problems();
    }
    std::vector<std::string> ids = itemIds(after, ItemKind::Region);
    std::ranges::copy_if(itemIds(before, ItemKind::Region), std::back_inserter(ids),
                         [&](const std::string& id) { return findRegion(after, id) == nullptr; });
    ids.resize(std::max<std::size_t>(ids.size(), 1));
    const bool sameWorld = commonPart(before) == commonPart(after);
    const auto compare = [&](std::size_t index, const Progress& ownProgress) {
        Spot first = spotIn(*old, ids[index]);
        Spot second = spotIn(*now, ids[index]);
        // A region that came or went is compared with what was or is there without it. Fronts make
        // each spot's spells its own, so one spot serves both wherever it can.
        const auto own = first.pack->findRegion(ids[index]);
        if (second.region.empty()) {
            second = {*now, first.position, {}, first.region};
        } else if (!own || first.sampler().regionWeight(*own, second.position) >= 1) {
            first.position = second.position;
        }
        return sameWorld && regionsAt(before, first) == regionsAt(after, second)
                   ? RegionChange()
                   : compareSpots(first, second, years, ownProgress);
    };
    shareOut(ids.size(), progress, compare, [&](RegionChange change) {
        if (!change.figures.empty() || !change.spells.empty()) {
            comparison.regions.push_back(std::move(change));
        }
    });
    return comparison;
}

} // namespace almanac::doc
