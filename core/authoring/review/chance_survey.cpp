#include "authoring/review/chance_survey.h"

#include "authoring/json/key_text.h"
#include "runtime/base/math.h"
#include "runtime/model/limits.h"

#include <algorithm>

namespace almanac::doc {

namespace {

constexpr std::size_t momentsADay = 48;
constexpr double chanceRounding = 1e-9;

using DayOfValues = std::array<double, momentsADay>;

struct SurveyDay {
    double day;
    double yearDays;
    double seconds;
    SunAnchors sun;

    double overYear(const almanac::Track& track, double unset) const {
        return track.empty() ? unset : evaluate(track, day + 0.5, {yearDays});
    }

    DayOfValues values(const almanac::Curve& curve, bool chance) const {
        DayOfValues result;
        const double year = overYear(curve.year, chance ? 1 : 0);
        result.fill(year);
        if (curve.day.empty()) {
            return result;
        }
        const double size = overYear(curve.daySize, 1);
        std::vector<double> positions(curve.day.size());
        placeDayKeys(curve.day, sun, seconds, positions);
        for (std::size_t moment = 0; moment < momentsADay; ++moment) {
            const double swing =
                evaluate(curve.day, positions, seconds * moment / momentsADay, {seconds});
            result[moment] = chance ? year * math::lerp(1, swing, size) : year + size * swing;
        }
        return result;
    }
};

/// Free keys can overshoot, so they give no bound.
double highestOf(const almanac::Track& track) {
    constexpr double unbounded = 1e9;
    double highest = track.empty() ? 1 : 0;
    for (const almanac::Key& key : track) {
        const bool sloped = key.slopeIn != 0 || key.slopeOut != 0;
        highest = std::max(highest, sloped ? unbounded : key.y);
    }
    return highest;
}

} // namespace

double highestChance(const almanac::Curve& chance) {
    const double day = highestOf(chance.day);
    const double sized = std::max(1.0, math::lerp(1, day, highestOf(chance.daySize)));
    return highestOf(chance.year) * (chance.daySize.empty() ? day : sized);
}

Conditions::Conditions(const Model& model) : chances(model.weathers.size()), place(&model.site) {}

bool Conditions::cover(const Climate& climate) {
    const almanac::Curve* before = temperature;
    for (const auto& [weather, curve] : climate.chances) {
        chances[weather] = &curve;
    }
    for (const auto& [index, curve] : climate.curves) {
        temperature = index == channel::Temperature ? &curve : temperature;
    }
    place = climate.place ? &*climate.place : place;
    return !climate.chances.empty() || temperature != before;
}

ChanceSurveyor::ChanceSurveyor(const Model& model)
    : m_model(model), m_calendar(model.planet), m_sky(m_calendar),
      m_days(std::min<std::size_t>(SurveyDays().size(), m_calendar.commonYearDays())) {}

int ChanceSurveyor::dayOfYear(std::size_t surveyDay) const {
    return static_cast<int>(surveyDay * m_calendar.commonYearDays() / m_days);
}

/// Spares the survey where no weather has a condition and no layer can fill up.
bool ChanceSurveyor::surelyFine(const Conditions& conditions) const {
    std::vector<double> sums(m_model.layers.size());
    const almanac::Weather unconditional;
    for (std::size_t index = 0; index < m_model.weathers.size(); ++index) {
        const almanac::Weather& weather = m_model.weathers[index];
        if (conditions.chances[index] == nullptr) {
            continue;
        }
        sums[weather.layer] += highestChance(*conditions.chances[index]);
        if (sums[weather.layer] > 1 || weather.during != 0 ||
            weather.coldest != unconditional.coldest || weather.warmest != unconditional.warmest) {
            return false;
        }
    }
    return true;
}

void ChanceSurveyor::tally(std::span<const double> chances, double temperature, std::size_t day,
                           ChanceSurvey& survey) const {
    std::array<ChanceSurvey::Layer, limits::weathers> layers;
    WeatherSet allowed = 0;
    for (std::size_t index = 0; index < chances.size(); ++index) {
        const almanac::Weather& weather = m_model.weathers[index];
        ChanceSurvey::Weather& found = survey.weathers[index];
        if (chances[index] <= 0) {
            continue;
        }
        found.wanted.set(day);
        if (temperature < weather.coldest || temperature > weather.warmest) {
            continue;
        }
        ChanceSurvey::Layer& layer = layers[weather.layer];
        const bool roomy = layer.most < 1 - chanceRounding;
        layer.most += chances[index];
        layer.members |= weatherBit(index);
        layer.cutShort |= layer.most > 1 + chanceRounding ? weatherBit(index) : 0;
        found.temperate = true;
        found.roomy = found.roomy || roomy;
        allowed |= roomy ? weatherBit(index) : 0;
    }
    for (std::size_t index = 0; index < survey.layers.size(); ++index) {
        if (ChanceSurvey::Layer& layer = survey.layers[index]; layers[index].cutShort != 0) {
            layer.overfull.set(day);
            layer.most = std::max(layer.most, layers[index].most);
            layer.members |= layers[index].members;
            layer.cutShort |= layers[index].cutShort;
        }
    }
    // A weather may need one that comes later in the list, so this goes round until it settles.
    for (WeatherSet on = 0, before = 1; on != before;) {
        before = on;
        for (std::size_t index = 0; index < chances.size(); ++index) {
            const WeatherSet needs = m_model.weathers[index].during;
            if ((allowed & weatherBit(index)) != 0 && (needs == 0 || (needs & on) != 0)) {
                on |= weatherBit(index);
                survey.weathers[index].possible = true;
            }
        }
    }
}

ChanceSurvey ChanceSurveyor::survey(const Conditions& conditions) {
    const std::size_t count = m_model.weathers.size();
    ChanceSurvey survey{std::vector<ChanceSurvey::Weather>(count),
                        std::vector<ChanceSurvey::Layer>(m_model.layers.size())};
    const bool fine = surelyFine(conditions);
    for (std::size_t weather = 0; weather < count; ++weather) {
        survey.weathers[weather] = {.chance = conditions.chances[weather], .possible = fine};
    }
    if (fine) {
        return survey;
    }
    m_steps += m_days * momentsADay;
    const almanac::Curve unset{{{0, builtInValues[channel::Temperature].fallback[0]}}};
    std::vector<double> chances(count * momentsADay);
    for (std::size_t index = 0; index < m_days; ++index) {
        const SurveyDay day{1.0 * dayOfYear(index), 1.0 * m_calendar.commonYearDays(),
                            1.0 * m_calendar.dayMs() / secondMs,
                            m_sky.anchors(*conditions.place, dayOfYear(index))};
        for (std::size_t weather = 0; weather < count; ++weather) {
            const almanac::Curve* curve = conditions.chances[weather];
            const DayOfValues values = curve != nullptr ? day.values(*curve, true) : DayOfValues{};
            for (std::size_t moment = 0; moment < momentsADay; ++moment) {
                chances[moment * count + weather] = values[moment];
            }
        }
        const DayOfValues temperatures =
            day.values(conditions.temperature != nullptr ? *conditions.temperature : unset, false);
        for (std::size_t moment = 0; moment < momentsADay; ++moment) {
            tally(std::span(chances).subspan(moment * count, count), temperatures[moment], index,
                  survey);
        }
    }
    return survey;
}

std::string ChanceSurveyor::dates(const SurveyDays& days) const {
    if (days.count() == m_days) {
        return "all year";
    }
    const auto date = [this](std::size_t day) {
        return formatYearPosition(m_calendar, dayOfYear(day % m_days));
    };
    std::string text;
    for (std::size_t first = 0; first < m_days; ++first) {
        if (!days[first] || days[(first + m_days - 1) % m_days]) {
            continue;
        }
        std::size_t last = first;
        while (days[(last + 1) % m_days]) {
            ++last;
        }
        text += text.empty() ? "" : " and ";
        text += first == last ? "on " + date(first) : "from " + date(first) + " to " + date(last);
    }
    return text;
}

} // namespace almanac::doc
