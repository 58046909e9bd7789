#pragma once

#include "runtime/base/message.h"
#include "runtime/model/model.h"

#include <bitset>
#include <set>

namespace almanac::doc {

/// What decides the chances at one spot, once regions have fallen through. Points into a model.
struct Conditions {
    explicit Conditions(const Model& model);

    /// Lays a climate on top, and gives whether it sets a chance or the temperature.
    bool cover(const Climate& climate);

    std::vector<const almanac::Curve*> chances; ///< By weather; null is never.
    const almanac::Curve* temperature = nullptr;
    const Place* place;

    auto operator<=>(const Conditions&) const = default;
};

/// Each day of an Earth year, or as many evenly spread days of a longer one.
using SurveyDays = std::bitset<365>;

struct ChanceSurvey {
    struct Weather {
        const almanac::Curve* chance = nullptr;
        SurveyDays wanted;      ///< When its chance is above 0.
        bool temperate = false; ///< At some such moment, the temperature suits it;
        bool roomy = false;     ///< and its layer has time left;
        bool possible = false;  ///< and a weather that it needs can be on.
    };
    /// The moments when its chances add up past 1.
    struct Layer {
        SurveyDays overfull;
        double most = 0;
        WeatherSet members = 0;
        WeatherSet cutShort = 0;
    };
    std::vector<Weather> weathers;
    std::vector<Layer> layers;
};

/// No less than a chance ever is.
double highestChance(const almanac::Curve& chance);

struct CurveDay;

/// Reads the chances at 48 moments of each day that their bounds leave in doubt. The model must
/// outlive it.
class ChanceSurveyor {
public:
    explicit ChanceSurveyor(const Model& model);

    /// Chances that are known to come true somewhere count as possible, which saves proving it.
    ChanceSurvey survey(const Conditions& conditions, const std::set<const almanac::Curve*>& known);
    /// By weather: the share of all time that its chance asks for, with that of those it needs.
    std::vector<double> authoredShares(const Conditions& conditions);
    /// A measure of the time that the surveys have taken.
    std::size_t steps() const { return m_steps; }
    /// "all year", or "from 11-20 to 02-10 and on 07-04".
    Message dates(const SurveyDays& days) const;

private:
    int dayOfYear(std::size_t surveyDay) const;
    CurveDay curveDay(std::size_t surveyDay) const;
    bool surelyFine(const ChanceSurvey& survey) const;
    bool holdsNews(const almanac::Curve& temperature, std::size_t day, ChanceSurvey& survey) const;
    /// Each weather's chance at the first moment, then at the second, and so on.
    std::vector<double> chancesOn(const CurveDay& day, const Conditions& conditions) const;
    void tally(std::span<const double> chances, double temperature, std::size_t day,
               ChanceSurvey& survey);

    const Model& m_model;
    Calendar m_calendar;
    Sky m_sky;
    std::size_t m_days;
    std::size_t m_steps = 0;
    std::vector<ChanceSurvey::Layer> m_layers; ///< At one moment.
};

} // namespace almanac::doc
