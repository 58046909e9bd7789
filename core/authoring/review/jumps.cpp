#include "authoring/review/findings.h"
#include "authoring/text/text.h"
#include "runtime/base/math.h"

#include <algorithm>
#include <map>

namespace almanac::doc {

namespace {

/// A narrower blend is crossed within one step of a walk.
constexpr double softBorderMetres = 0.1;

double periodOf(const ValueInfo& value) { return value.kind == ValueKind::Angle ? value.max : 0; }

double gapBetween(double first, double second, double period) {
    return std::abs(period > 0 ? math::wrap(second - first + period / 2, period) - period / 2
                               : second - first);
}

/// A wrapping track, with the keys that follow the sun where they are at an equinox.
class Lap {
public:
    Lap(const almanac::Track& track, Wrapping wrapping) : m_track(track), m_wrapping(wrapping) {
        for (const almanac::Key& key : track) {
            m_positions.push_back(
                key.anchor == Anchor::Midnight ? key.x : equinoxPosition(key, wrapping.xPeriod));
        }
    }

    double at(double share) const {
        return m_track.empty()
                   ? 0
                   : evaluate(m_track, m_positions, share * m_wrapping.xPeriod, m_wrapping);
    }

    /// The change across the wrap, within `reach` of it, if that is far more than beside it.
    double jumpAtWrap(double reach) const {
        const auto change = [this](double from, double to) {
            return gapBetween(at(from), at(to), m_wrapping.yPeriod);
        };
        const double across = change(-reach, reach);
        const double beside = std::max(change(-3 * reach, -reach), change(reach, 3 * reach));
        return across > 4 * beside ? across : 0;
    }

private:
    const almanac::Track& m_track;
    Wrapping m_wrapping;
    std::vector<double> m_positions;
};

struct CurveLaps {
    CurveLaps(const Calendar& calendar, const almanac::Curve& curve, double period)
        : year(curve.year, {1.0 * calendar.commonYearDays(), period}),
          day(curve.day, {1.0 * calendar.dayMs() / secondMs}) {}

    Lap year;
    Lap day;
};

/// The most that the year tracks differ by, and the day tracks on top of that.
double widestGap(const CurveLaps& first, const CurveLaps& second, double period) {
    constexpr int points = 12;
    double year = 0;
    double day = 0;
    for (int point = 0; point < points; ++point) {
        const double share = (point + 0.5) / points;
        year = std::max(year, gapBetween(first.year.at(share), second.year.at(share), period));
        day = std::max(day, gapBetween(first.day.at(share), second.day.at(share), 0));
    }
    return year + day;
}

template <class T>
const T* topmost(std::span<const Climate* const> climates, std::vector<Entry<T>> Climate::* list,
                 std::uint16_t index) {
    const T* top = nullptr;
    for (const Climate* climate : climates) {
        const auto found = std::ranges::find(climate->*list, index, &Entry<T>::index);
        top = found != (climate->*list).end() ? &found->value : top;
    }
    return top;
}

std::string changesAtBorder(const Findings& findings, const Climate& climate,
                            std::span<const Climate* const> beneath) {
    std::string names;
    const auto differs = [&](const almanac::Curve& own, const almanac::Curve* under, double unset,
                             double period, double by) {
        const almanac::Curve flat{{{0, unset}}};
        return widestGap({findings.calendar, own, period},
                         {findings.calendar, under != nullptr ? *under : flat, period},
                         period) >= by;
    };
    const auto addUnlessEased = [&](Channel channel) {
        const double* speed = topmost(std::array{&climate}, &Climate::catchUp, channel);
        speed = speed != nullptr ? speed : topmost(beneath, &Climate::catchUp, channel);
        if (speed == nullptr || *speed == 0) {
            addQuoted(names, findings.values.owner(channel).name);
        }
    };
    for (const auto& [channel, curve] : climate.curves) {
        const ValueInfo& value = findings.values.owner(channel);
        if (differs(curve, topmost(beneath, &Climate::curves, channel),
                    value.fallback[channel - value.channel], periodOf(value),
                    noticeableChange(value))) {
            addUnlessEased(channel);
        }
    }
    for (const almanac::Effect& limit : climate.limits) {
        addUnlessEased(limit.channel);
    }
    for (const auto& [weather, chance] : climate.chances) {
        if (!findings.model.weathers[weather].effects.empty() &&
            differs(chance, topmost(beneath, &Climate::chances, weather), 0, 0, 0.01)) {
            addQuoted(names, findings.model.weathers[weather].id);
        }
    }
    return names;
}

void warnOfWrap(Findings& findings, const Location& place, const ValueInfo& value, double jump,
                Pattern cause) {
    if (jump >= noticeableChange(value)) {
        findings.warn(
            place, cause(inQuotes(value.name), roughly(std::round(jump * 100) / 100)),
            "A curve wraps by itself: remove its last key, or give it the level of the first."_msg);
    }
}

/// One end of a clip.
struct ClipEdge {
    const almanac::Clip& clip;
    bool start;

    double levelOf(const Step& step) const {
        return step.keys.empty() ? (std::abs(step.low) > std::abs(step.high) ? step.low : step.high)
                                 : evaluate(step.keys, start ? 0 : clip.lengthMs / 1000.0, {});
    }

    /// Whether it takes over a step from a clip that meets it, at much the same level.
    bool continues(Channel channel, Op op, double level, double noticeable) const {
        const auto effect = std::ranges::find(clip.effects, channel, &almanac::Effect::channel);
        return effect != clip.effects.end() &&
               std::ranges::any_of(effect->steps, [&](const Step& step) {
                   return step.op == op && std::abs(levelOf(step) - level) < noticeable;
               });
    }
};

std::string changesAtEdge(const Findings& findings, ClipEdge edge, std::span<const ClipEdge> met) {
    std::string names;
    for (const almanac::Effect& effect : edge.clip.effects) {
        const ValueInfo& value = findings.values.owner(effect.channel);
        for (const Step& step : effect.steps) {
            const double level = edge.levelOf(step);
            const double noticeable = step.op == Op::Scale ? 0.1 : noticeableChange(value);
            const double idle = std::array{1e300, 0.0, 1.0, value.min,
                                           value.max}[static_cast<std::size_t>(step.op)];
            const auto continued = [&](const ClipEdge& other) {
                return other.continues(effect.channel, step.op, level, noticeable);
            };
            if (std::abs(level - idle) >= noticeable && std::ranges::none_of(met, continued)) {
                addQuoted(names, value.name);
            }
        }
    }
    for (std::size_t weather = 0; weather < findings.model.weathers.size(); ++weather) {
        const auto rule = [weather](const ClipEdge& of) {
            return std::pair(of.clip.force == weather && of.clip.intensity > 0,
                             (of.clip.forbid & weatherBit(weather)) != 0);
        };
        if (rule(edge) != std::pair(false, false) &&
            std::ranges::count(met, rule(edge), rule) == 0) {
            addQuoted(names, findings.model.weathers[weather].id);
        }
    }
    return names;
}

void reviewClips(Findings& findings, const almanac::Timeline& timeline) {
    constexpr std::size_t mostMet = 16;
    std::map<std::pair<std::int64_t, bool>, std::vector<ClipEdge>> sudden;
    const auto timeOf = [](ClipEdge edge) {
        return edge.clip.atMs + (edge.start ? 0 : edge.clip.lengthMs);
    };
    std::vector<ClipEdge> edges;
    for (const almanac::Clip& clip : timeline.clips) {
        for (const bool start : {true, false}) {
            if (clip.lengthMs > 0 && (start ? clip.fadeInMs : clip.fadeOutMs) == 0) {
                edges.push_back({clip, start});
                sudden[{timeOf(edges.back()), start}].push_back(edges.back());
            }
        }
    }
    for (const ClipEdge& edge : edges) {
        const std::span<const ClipEdge> met = sudden[{timeOf(edge), !edge.start}];
        const std::string names =
            changesAtEdge(findings, edge, met.first(std::min(met.size(), mostMet)));
        if (!names.empty()) {
            findings.warn((Location("timelines").item(0, timeline.id) / "clips")
                                  .item(&edge.clip - timeline.clips.data()) /
                              (edge.start ? "fade_in" : "fade_out"),
                          (edge.start ? "There is a jump in %1 where the clip starts."_msg
                                      : "There is a jump in %1 where the clip ends."_msg)(names),
                          "Give it a fade, if only of a second."_msg);
        }
    }
}

} // namespace

double noticeableChange(const ValueInfo& value) {
    static const std::map<std::string_view, double> byUnit{
        {"°C", 1},     {"hPa", 3},   {"m/s", 1},    {"°", 20},
        {"mm/h", 0.2}, {"/km", 0.2}, {"/min", 0.5}, {"lux", 2000}};
    if (value.channel >= channel::BuiltInCount || value.unit.empty()) {
        return (value.max - value.min) / 20;
    }
    const auto found = byUnit.find(value.unit);
    return found != byUnit.end()                  ? found->second
           : value.channel == channel::Visibility ? 500
                                                  : 0.05;
}

void reviewJumps(Findings& findings, std::size_t index, std::span<const Climate* const> beneath) {
    const almanac::Region& region = findings.model.regions[index];
    const Climate& climate = findings.model.climates[region.climate];
    const Location place = Location("regions").item(index, region.id);
    if (!findings.placed.volumes[index].unbound() && region.blendMetres < softBorderMetres) {
        if (const std::string names = changesAtBorder(findings, climate, beneath); !names.empty()) {
            findings.warn(place / "blend_distance",
                          "There is a jump in %1 at its border."_msg(names),
                          "Give it a blend distance."_msg);
        }
    }
    const double oneDay = 1.0 / std::max(findings.calendar.commonYearDays(), 50);
    std::map<Channel, std::pair<double, double>> jumps;
    for (const auto& [channel, curve] : climate.curves) {
        const ValueInfo& value = findings.values.owner(channel);
        const CurveLaps laps(findings.calendar, curve, periodOf(value));
        auto& [year, day] = jumps[value.channel];
        year = std::max(year, laps.year.jumpAtWrap(oneDay));
        day = std::max(day, laps.day.jumpAtWrap(1.0 / 288));
    }
    for (const auto& [channel, jump] : jumps) {
        const ValueInfo& value = findings.values.owner(channel);
        const Location curve = place / "climate" / value.name;
        warnOfWrap(findings, curve / "year", value, jump.first, "%1 jumps by %2 at new year."_msg);
        warnOfWrap(findings, curve / "day", value, jump.second, "%1 jumps by %2 at midnight."_msg);
    }
}

void reviewEdges(Findings& findings) {
    for (const almanac::Timeline& timeline : findings.model.timelines) {
        if (!findings.found.full()) {
            reviewClips(findings, timeline);
        }
    }
    std::optional<Channel> warned;
    for (const almanac::Response& response : findings.model.responses) {
        const bool daily = response.input == channel::DayFraction;
        ValueInfo value = findings.values.owner(response.output);
        const auto [low, high] = std::ranges::minmax(response.keys, {}, &almanac::Key::y);
        if ((!daily && response.input != channel::YearFraction) || low.y == high.y ||
            warned == value.channel) {
            continue;
        }
        if (value.kind != ValueKind::Color) {
            std::tie(value.min, value.max) = std::pair(low.y, high.y);
        }
        const double jump = Lap(response.keys, {1}).jumpAtWrap(0.01);
        warned = jump >= noticeableChange(value) ? value.channel : warned;
        warnOfWrap(findings, Location("responses").item(0, value.name) / "keys", value, jump,
                   daily ? "%1 jumps by %2 at midnight."_msg : "%1 jumps by %2 at new year."_msg);
    }
}

} // namespace almanac::doc
