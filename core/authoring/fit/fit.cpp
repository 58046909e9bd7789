#include "authoring/fit/fit.h"

#include "authoring/compile/compile.h"
#include "authoring/edits/transfer.h"
#include "authoring/fit/estimate.h"
#include "authoring/fit/recipe.h"
#include "authoring/fit/simulate.h"
#include "authoring/validate/validate.h"
#include "runtime/base/math.h"

namespace almanac::doc {

namespace {

/// The lengths of the tuning rounds, as shares of the comparison's. Short ones come close, and the
/// long ones go on only until one finds the rain right.
constexpr std::array rainRounds{0.1, 0.15, 0.3, 1.0, 1.0, 1.0, 1.0, 1.0};
constexpr std::array airRounds{0.05, 0.1, 0.15};
constexpr double closeEnough = 0.02;
constexpr int tuningYear = 2200;

/// Beyond this, a month's mean over a century strays half a degree by chance alone.
constexpr double mostSpread = 5;

Monthly smoothed(const Monthly& months) {
    return eachMonth([&](std::size_t month) {
        return (months[(month + 11) % 12] + 2 * months[month] + months[(month + 1) % 12]) / 4;
    });
}

Monthly swingOf(const Normals& normals) {
    return eachMonth([&](std::size_t month) {
        return ((*normals.means[Quantity::High])[month] - (*normals.means[Quantity::Low])[month]) /
               2;
    });
}

/// The spread within a month, less the part that is the season's own rise or fall.
Monthly airMassSpread(const Normals& aim) {
    const Monthly& mean = *aim.means[Quantity::Mean];
    const Monthly swing = swingOf(aim);
    return smoothed(eachMonth([&](std::size_t month) {
        const double rise = (mean[(month + 1) % 12] - mean[(month + 11) % 12]) / 2;
        const double spread = (*aim.spread)[month];
        const double own = std::sqrt(std::max(spread * spread - rise * rise / 12, 0.0));
        return std::min({own, mostSpread, 2 * swing[month]});
    }));
}

Recipe firstRecipe(const Normals& aim) {
    using enum Quantity;
    Recipe recipe{aim.means, swingOf(aim), airMassSpread(aim)};
    const double middle = (yearMean(*aim.means[Low]) + yearMean(*aim.means[High])) / 2;
    recipe.skew = (yearMean(*aim.means[Mean]) - middle) / std::max(yearMean(recipe.swing), 1.0);
    for (const Quantity quantity : {Fog, Mist}) {
        if (auto& chances = recipe.levels[quantity]) {
            chances = eachMonth([&](std::size_t month) { return (*chances)[month] / 2; });
        }
    }
    if (auto& chances = recipe.levels[Thunder]; chances && aim.means[Wet]) {
        chances = eachMonth([&](std::size_t month) {
            return (*chances)[month] / std::max((*aim.means[Wet])[month], 0.05) / 4;
        });
    }
    return recipe;
}

class Fitter {
public:
    Fitter(const Normals& record, Document frame, std::string region, std::string prefix,
           const FitOptions& options)
        : m_record(record), m_aim(withEstimates(record, frame.site.place.latitude)),
          m_frame(std::move(frame)), m_region(std::move(region)), m_prefix(std::move(prefix)),
          m_options(options), m_recipe(firstRecipe(m_aim)) {}

    Result<Fitted> run() {
        m_yearsInAll = m_options.years + 1;
        for (const double round : airRounds) {
            m_yearsInAll += yearsOf(round);
        }
        for (const auto step : {&Fitter::fitRain, &Fitter::fitAir, &Fitter::centreTemperature}) {
            if (Problems problems = (this->*step)(); !problems.empty()) {
                return problems;
            }
        }
        const auto found = simulate(document(), {.years = m_options.years});
        if (!found) {
            return found.problems();
        }
        return Fitted{document(), m_region, {m_record, found->normals, m_options.years}};
    }

private:
    int yearsOf(double round) const { return static_cast<int>(std::ceil(round * m_options.years)); }

    Document document() const { return cook(m_recipe, m_frame, m_region, m_prefix); }

    /// The same rain, which is several times quicker to sample with nothing else around it.
    Document rainAlone() const {
        Recipe recipe = m_recipe;
        for (const Quantity quantity : {Quantity::Fog, Quantity::Mist, Quantity::Thunder}) {
            recipe.levels[quantity].reset();
        }
        Document bare = cook(recipe, m_frame, m_region, m_prefix);
        Region& region = *editRegion(bare, m_region);
        region.climate.clear();
        region.airMasses.clear();
        return bare;
    }

    Result<Simulated> simulate(const Document& document, Simulation simulation) {
        const Result<PackPtr> pack = buildPack(document);
        if (!pack) {
            return pack.problems();
        }
        simulation.wetMm = m_aim.wetMm;
        simulation.prefix = m_prefix;
        auto found = simulateStation(*pack, simulation, [&] {
            // A year of rain alone is quick, and there may be few or many of them.
            m_yearsDone += simulation.rainAlone ? 0 : 1;
            m_rainYears += simulation.rainAlone ? 1 : 0;
            const double rain = m_rainYears / (m_rainYears + 150.0);
            return goOn(m_options.progress,
                        math::lerp(rain / 2, 1, 1.0 * m_yearsDone / m_yearsInAll));
        });
        if (!found) {
            return Problem{"", "The import was cancelled."_msg};
        }
        return std::move(*found);
    }

    /// Keeps the plan that did best in a long round, never one that was not tried.
    Problems fitRain() {
        const auto& amounts = m_aim.means[Quantity::Precipitation];
        if (!amounts || yearMean(*amounts) <= 0) {
            return {};
        }
        RainTuning tuning;
        std::optional<RainPlan> best;
        double leastMiss = 0;
        for (const double round : rainRounds) {
            m_recipe.rain = planRain(*amounts, *m_aim.means[Quantity::Wet], tuning);
            const auto found =
                simulate(rainAlone(), {tuningYear + m_rainYears, yearsOf(round), 0, true});
            if (!found) {
                return found.problems();
            }
            const double luck =
                found->weatherShares.front() / yearMean(monthMeans(m_recipe.rain->unsettled));
            const double miss = retune(tuning, m_aim, found->normals, luck, round < 1 ? 1 : 0.7);
            if (round >= 1 && (!best || miss < leastMiss)) {
                best = m_recipe.rain;
                leastMiss = miss;
            }
            if (best && leastMiss < closeEnough) {
                break;
            }
        }
        m_recipe.rain = best;
        return {};
    }

    Problems fitAir() {
        for (const double round : airRounds) {
            const auto found = simulate(document(), {tuningYear + m_yearsDone, yearsOf(round)});
            if (!found) {
                return found.problems();
            }
            // The last round averages its noise with that of the one before.
            const double gain = round == airRounds.back() ? 0.7 : 1;
            tuneAir(found->normals, gain);
            tuneEvents(found->normals, gain);
        }
        return {};
    }

    /// Weather and air masses add to the cloud, the damp, the wind and the day's range.
    void tuneAir(const Normals& found, double gain) {
        const auto correct = [gain](Monthly& levels, const Monthly& aim, const Monthly& reached) {
            const Monthly misses =
                smoothed(eachMonth([&](std::size_t month) { return aim[month] - reached[month]; }));
            levels = eachMonth([&](std::size_t month) {
                return std::max(levels[month] + gain * 1.15 * misses[month], 0.0);
            });
        };
        for (const Quantity quantity : {Quantity::Humidity, Quantity::Cloud, Quantity::Wind}) {
            correct(*m_recipe.levels[quantity], *m_aim.means[quantity], *found.means[quantity]);
        }
        correct(m_recipe.swing, swingOf(m_aim), swingOf(found));
    }

    /// A month has too few days of these to be corrected by itself.
    void tuneEvents(const Normals& found, double gain) {
        for (const Quantity quantity : {Quantity::Fog, Quantity::Mist, Quantity::Thunder}) {
            if (found.means[quantity]) {
                const double ratio =
                    yearMean(*m_aim.means[quantity]) / yearMean(*found.means[quantity]);
                for (double& chance : *m_recipe.levels[quantity]) {
                    chance *= math::pow(math::heldBetween(0.5, ratio, 2), gain);
                }
            }
        }
    }

    /// A year with neither weather nor air masses shows what the day curve adds, free of noise.
    Problems centreTemperature() {
        Document calm = document();
        calm.weathers.clear();
        Region& region = *editRegion(calm, m_region);
        region.chances.clear();
        region.airMasses.clear();
        region.climate["temperature"].year = flatTrack(0.0);
        const auto found = simulate(calm, {.years = 1});
        if (!found) {
            return found.problems();
        }
        const Monthly downpours =
            m_recipe.rain ? monthMeans(m_recipe.rain->unsettled, m_recipe.rain->downpour.share)
                          : Monthly{};
        for (std::size_t month = 0; month < 12; ++month) {
            (*m_recipe.levels[Quantity::Mean])[month] +=
                downpourChill * downpours[month] - (*found->normals.means[Quantity::Mean])[month];
        }
        return {};
    }

    const Normals& m_record;
    Normals m_aim;
    Document m_frame;
    std::string m_region;
    std::string m_prefix;
    const FitOptions& m_options;
    Recipe m_recipe;
    int m_rainYears = 0;
    int m_yearsDone = 0;
    int m_yearsInAll = 0;
};

/// Lower case, with underscores for all that an id cannot hold, and short enough to be a prefix.
std::string idLike(std::string_view name) {
    constexpr std::size_t longest = 32;
    std::string id;
    for (const char byte : name) {
        const bool continues = (static_cast<unsigned char>(byte) & 0xc0U) == 0x80;
        if (id.size() >= longest && !continues) {
            break;
        }
        if (!idProblem({&byte, 1})) {
            id += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
        } else if (!id.empty() && id.back() != '_') {
            id += '_';
        }
    }
    id.erase(id.find_last_not_of('_') + 1);
    return id.empty() ? "imported" : id;
}

bool namesWeathers(const Document& project, const std::string& stem) {
    return std::ranges::any_of(project.weathers, [&](const Weather& weather) {
        return weather.id.starts_with(stem + '_');
    });
}

/// The ids of its weathers start with the stem.
Result<Fitted> fitOnTop(const Normals& record, Document project, const std::string& id,
                        const std::string& stem, const Shape& shape, const FitOptions& options) {
    // It is fitted on Earth, and pasting carries it over to an invented calendar.
    Document frame{.seed = project.seed, .space = project.space};
    frame.site.place.latitude = project.site.place.latitude;
    if (!project.planet) {
        frame.site = project.site;
        frame.nature.airMassDays = project.nature.airMassDays;
    }
    frame.site.place.latitude *= options.otherHemisphere ? -1 : 1;
    Result<Fitted> fitted = Fitter(record, std::move(frame), id, stem + '_', options).run();
    if (!fitted) {
        return fitted;
    }

    int priority = 0;
    for (const Shared<Region>& other : project.regions) {
        priority = std::max(priority, other->priority + 1);
    }
    pasteItems(project, std::move(fitted->document), std::array{Item{ItemKind::Region, id}});
    Region& region = *editRegion(project, id);
    region.priority = priority;
    region.shape = shape;
    if (const auto* sphere = std::get_if<Sphere>(&shape)) {
        region.blendDistance = toDigits(sphere->radius / 4, 2);
    }
    for (const Weather& weather : project.weathers) {
        if (!region.chances.try_emplace(weather.id, Curve{flatTrack(0.0)}).second &&
            !weather.layer.empty()) {
            region.stretches[weather.layer] = 1;
        }
    }
    if (Problems problems = validate(project); !problems.empty()) {
        return problems;
    }
    fitted->document = std::move(project);
    return fitted;
}

} // namespace

Result<Fitted> fitProject(const Normals& record, const Site& site, const FitOptions& options) {
    Document frame{.site = site};
    frame.clock.start = site.place.latitude < 0 ? "2026-12-21T09:00" : "2026-06-21T09:00";
    frame.nature.airMassDays = 2.5;
    return Fitter(record, std::move(frame), "world", "", options).run();
}

Result<Fitted> fitRegion(const Normals& record, Document project, std::string_view name,
                         const Shape& shape, const FitOptions& options) {
    const std::string id = freeId(idLike(name), [&](const std::string& tried) {
        return findRegion(project, tried) != nullptr || namesWeathers(project, tried);
    });
    return fitOnTop(record, std::move(project), id, id, shape, options);
}

Result<Fitted> refitRegion(const Normals& record, Document project, const std::string& id,
                           const FitOptions& options) {
    const std::string stem =
        freeId(idLike(id), [&](const std::string& tried) { return namesWeathers(project, tried); });
    const std::string standIn = freeId(
        stem, [&](const std::string& tried) { return findRegion(project, tried) != nullptr; });
    Result<Fitted> fitted = fitOnTop(record, std::move(project), standIn, stem, Unbound{}, options);
    if (fitted) {
        absorbRegion(fitted->document, id, std::exchange(fitted->region, id));
    }
    return fitted;
}

} // namespace almanac::doc
