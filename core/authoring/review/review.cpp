#include "authoring/compile/to_model.h"
#include "authoring/review/chance_survey.h"
#include "authoring/text/problem_list.h"
#include "authoring/text/text.h"
#include "authoring/validate/validate.h"
#include "runtime/regions/region_set.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace almanac::doc {

namespace {

std::string percent(double share) { return roughly(std::round(share * 1000) / 10) + '%'; }

std::string chancesPlace(const almanac::Region& region) {
    return itemPlace("regions", 0, region.id) + ".chances";
}

/// Names that differ only in their last letter, as "cloud1" and "cloud2" do, are taken as meant.
bool looksMisspelt(std::string_view name, std::string_view other) {
    const auto stem = [](std::string_view text) { return text.substr(0, text.size() - 1); };
    return stem(name) != stem(other) && editDistance(name, other) <= other.size() / 4;
}

class Reviewer {
public:
    explicit Reviewer(const Document& document)
        : m_document(document), m_model(toModel(document)), m_surveyor(m_model) {}

    Problems run(const std::function<bool(double)>& goOn) {
        if (!surveyRegions(goOn)) {
            return {};
        }
        for (const auto& [region, weather, found] : m_doubts) {
            if (!m_possible.contains(found.chance)) {
                warnNever(*region, weather, found);
            }
        }
        reviewUnused();
        reviewLayerNames();
        return m_found.problems();
    }

private:
    /// A chance that never comes true in its own region, though it may in one above.
    struct Doubt {
        const almanac::Region* region;
        std::size_t weather;
        ChanceSurvey::Weather found;
    };

    /// Each region is surveyed over what lies beneath a point inside it. False if stopped.
    bool surveyRegions(const std::function<bool(double)>& goOn) {
        constexpr std::size_t mostSteps = 20'000'000;
        const PlacedRegions placed(m_model.regions);
        RegionSet regions(placed);
        Cover cover;
        std::set<Conditions> surveyed;
        std::size_t steps = 0;
        for (std::size_t index = 0; index < m_model.regions.size(); ++index) {
            const almanac::Region& region = m_model.regions[index];
            if (goOn && !goOn(static_cast<double>(index) / std::ssize(m_model.regions))) {
                return false;
            }
            if (!Conditions(m_model).cover(m_model.climates[region.climate])) {
                continue;
            }
            if (steps + m_surveyor.steps() > mostSteps) {
                warn(itemPlace("regions", index, region.id),
                     "There are too many different chances: those of this region and the ones "
                     "above it were not reviewed.",
                     "Review a part of the world at a time.");
                m_doubts.clear();
                return true;
            }
            const Volume& volume = placed.volumes[index];
            regions.cover(volume.insidePoint(), cover);
            steps += cover.size();
            Conditions here(m_model);
            for (const Covering& under : cover) {
                const bool counts = !volume.unbound() || placed.volumes[under.region].unbound();
                if (under.region < index && under.weight > 0.5 && counts) {
                    here.cover(m_model.climates[under.climate]);
                }
            }
            here.cover(m_model.climates[region.climate]);
            if (surveyed.insert(here).second) {
                reviewRegion(region, here);
            }
        }
        return true;
    }

    void warn(std::string place, std::string cause, std::string remedy) {
        m_found.add({std::move(place), std::move(cause), std::move(remedy), Severity::Warning});
    }

    std::string names(WeatherSet weathers) const {
        std::string list;
        for (std::size_t index = 0; index < m_model.weathers.size(); ++index) {
            if ((weathers & weatherBit(index)) != 0) {
                list += (list.empty() ? "" : ", ") + inQuotes(m_model.weathers[index].id);
            }
        }
        return list;
    }

    void reviewRegion(const almanac::Region& region, const Conditions& conditions) {
        const ChanceSurvey survey = m_surveyor.survey(conditions);
        for (const ChanceSurvey::Weather& found : survey.weathers) {
            if (found.possible) {
                m_possible.insert(found.chance);
            }
        }
        WeatherSet own = 0;
        for (const auto& [weather, curve] : m_model.climates[region.climate].chances) {
            own |= weatherBit(weather);
            if (survey.weathers[weather].wanted.any() && !survey.weathers[weather].possible) {
                m_doubts.push_back({&region, weather, survey.weathers[weather]});
            }
        }
        for (std::size_t index = 0; index < survey.layers.size(); ++index) {
            const ChanceSurvey::Layer& layer = survey.layers[index];
            if ((layer.members & own) != 0) {
                warn(chancesPlace(region),
                     "The chances of " + names(layer.members) + " in the layer " +
                         inQuotes(m_model.layers[index].id) + " add up to as much as " +
                         percent(layer.most) + ", " + m_surveyor.dates(layer.overfull) + ", so " +
                         names(layer.cutShort) + " cannot get that share.",
                     "Lower them to 100% together, or move a weather to another layer.");
            }
        }
    }

    void warnNever(const almanac::Region& region, std::size_t index,
                   const ChanceSurvey::Weather& found) {
        const almanac::Weather& weather = m_model.weathers[index];
        const std::string place = memberPlace(chancesPlace(region), weather.id);
        const std::string start = inQuotes(weather.id) + " has a chance " +
                                  m_surveyor.dates(found.wanted) + ", but can never happen here: ";
        if (!found.temperate) {
            warn(place, start + "the base temperature is never in the range that it needs then.",
                 "Change its \"min_temperature\" or \"max_temperature\", or remove the chance.");
        } else if (!found.roomy) {
            warn(place, start + "earlier weathers of its layer take all the time.",
                 "Lower their chances, or move it to another layer.");
        } else {
            warn(place, start + "it needs " + names(weather.during) + ", which is never on then.",
                 "Give that a chance on those dates, or change \"during\".");
        }
    }

    void reviewUnused() {
        WeatherSet used = 0;
        for (const Climate& climate : m_model.climates) {
            for (const auto& [weather, curve] : climate.chances) {
                used |= highestChance(curve) > 0 ? weatherBit(weather) : 0;
            }
        }
        std::set<std::string_view> forced;
        for (const Timeline& timeline : m_document.timelines) {
            for (const Clip& clip : timeline.clips) {
                forced.insert(clip.force);
            }
        }
        for (std::size_t index = 0; index < m_model.weathers.size(); ++index) {
            const std::string& id = m_model.weathers[index].id;
            if ((used & weatherBit(index)) == 0 && !forced.contains(id)) {
                warn(itemPlace("weathers", index, id),
                     inQuotes(id) + " can never happen by itself: no region gives it a chance on "
                                    "any date, and no clip forces it.",
                     "Give it a chance in a region, unless only the game is to force it.");
            }
        }
    }

    /// Naming a layer makes it, so a misspelt one would go unnoticed.
    void reviewLayerNames() {
        const std::vector<Weather>& weathers = m_document.weathers;
        for (std::size_t index = 0; index < weathers.size(); ++index) {
            const std::string& layer = weathers[index].layer;
            const auto first = std::ranges::find_if(weathers, [&](const Weather& other) {
                return other.layer == layer || looksMisspelt(layer, other.layer);
            });
            if (first->layer != layer) {
                warn(itemPlace("weathers", index, weathers[index].id) + ".layer",
                     inQuotes(layer) + " is a layer apart from " + inQuotes(first->layer) +
                         ", so their weathers overlap.",
                     "If they are meant to exclude each other, spell the two alike.");
            }
        }
    }

    const Document& m_document;
    Model m_model;
    ChanceSurveyor m_surveyor;
    std::set<const almanac::Curve*> m_possible;
    std::vector<Doubt> m_doubts;
    ProblemList m_found;
};

} // namespace

Problems review(const Document& document, const std::function<bool(double)>& goOn) {
    return validate(document).empty() ? Reviewer(document).run(goOn) : Problems{};
}

} // namespace almanac::doc
