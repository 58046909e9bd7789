#include "runtime/weather/openings.h"

#include "runtime/base/ranges.h"
#include "runtime/time/zone.h"

namespace almanac {

namespace {

constexpr std::int64_t daysInPage = 4;
constexpr std::size_t mostPages = 2048;
/// Enough halvings to get from a day to a minute.
constexpr std::size_t deepestHalving = 14;
/// Within half of a span, a smooth quantity strays from its chord by an eighth of the span's second
/// difference, and one with a corner by up to a half.
constexpr double strayShare = 0.6;

} // namespace

Openings::Openings(const World& world, Sky& sky, StoryReader& story)
    : m_pack(world.pack.get()), m_sky(&sky), m_story(&story),
      m_minuteMs(std::max<GameTime>(m_pack->calendar().dayMs() / 1440, 1)),
      m_values(m_pack->values().channelCount() + 1), m_local(*m_pack) {}

void Openings::prepare(const StackRules& rules, std::size_t weather) {
    const WeatherTable& table = m_pack->tables().weathers[weather];
    const GameTime dayMs = m_pack->calendar().dayMs();
    m_rules = &rules;
    m_condition = &table.condition;
    m_readsDate = readsDate(table.condition);
    m_comparisons = static_cast<std::size_t>(
        std::count_if(table.condition.begin(), table.condition.end(),
                      [](const Instruction& it) { return isComparison(it.code); }));
    m_rows.resize(m_comparisons * (2 * deepestHalving + 4));
    m_local.forget();
    m_inputs.clear();
    m_depth = Depth::Falling;
    m_stepMs = m_readsDate ? dayMs / 4 : dayMs;
    for (const Channel channel : table.reads) {
        const bool isCurve = channel == rules.curves.size();
        Input& input = m_inputs.emplace_back(
            Input{channel, isCurve ? Channel{channel::Temperature} : channel});
        const auto air = ranges::find(rules.airMasses, channel, &Entry<const Track*>::index);
        if (air != rules.airMasses.end()) {
            input.airMass = air->value;
            m_stepMs = std::min(m_stepMs, m_pack->model().airMassMs / 8);
        }
        const Curve* curve = rules.curves[input.source];
        const bool isSky = channel >= channel::SunElevation && channel <= channel::DayFraction;
        if (isSky || (curve != nullptr && !curve->day.empty())) {
            m_stepMs = std::min(m_stepMs, dayMs / 4);
        }
        if (isSky && channel <= channel::MoonPhase) {
            const bool ofSun = channel == channel::SunElevation || channel == channel::SunAzimuth;
            m_depth = std::max(m_depth, ofSun ? Depth::Light : Depth::Whole);
        }
    }
    if (const std::optional<Planet>& planet = m_pack->model().planet;
        planet && m_depth == Depth::Whole) {
        const double days = planet->moons.empty() ? 1 : std::min(planet->moons[0].periodDays, 2.0);
        m_stepMs = std::min(m_stepMs, static_cast<GameTime>(days * static_cast<double>(dayMs) / 8));
    }
    m_stepMs = std::max(m_stepMs / m_minuteMs, GameTime{1}) * m_minuteMs;
}

Openings::Node Openings::read(GameTime time, double* differences) {
    const Tables& tables = m_pack->tables();
    const Story& story = m_story->heeded(time, m_chapter);
    m_local.moveTo(*m_rules->place, time, time, story, m_depth, *m_sky);
    for (Input& input : m_inputs) {
        const ChannelInfo& info = tables.channels[input.source];
        const Curve* curve = m_rules->curves[input.source];
        double value = curve != nullptr ? m_local.read(*curve, input.curve, info.period)
                                        : m_local.blank()[input.source];
        for (const auto& [channel, modifier] : m_rules->curveModifiers) {
            value += channel == input.source ? m_local.read(*modifier, input.curve, 0) : 0;
        }
        if (input.airMass != nullptr) {
            value += m_local.read(*input.airMass, input.airSize) *
                     input.noise.at(mix(m_rules->stream, ~info.key),
                                    static_cast<double>(time) /
                                        static_cast<double>(m_pack->model().airMassMs));
        }
        m_values[input.channel] = info.held(value);
    }
    const Facts facts{m_values.data(), nullptr,
                      m_readsDate ? tables.dates.at(*m_rules->place, time, story.season)
                                  : DateWords{}};
    return {time, evaluate(*m_condition, facts, differences) != 0, differences};
}

// A span is halved until no comparison can change sides within it.
void Openings::divide(Node first, Node last, const double* bends, std::size_t depth, Spans& open) {
    bool isSettled = bends != nullptr;
    bool isAlike = true;
    for (std::size_t index = 0; index < m_comparisons; ++index) {
        const double a = first.differences[index];
        const double b = last.differences[index];
        isAlike = isAlike && (a < 0) == (b < 0) && (a > 0) == (b > 0);
        isSettled = isSettled && (bends[index] == 0 ||
                                  std::min(std::abs(a), std::abs(b)) > strayShare * bends[index]);
    }
    const GameTime minutes = (last.time - first.time + m_minuteMs / 2) / m_minuteMs;
    double* differences = scratch(2 * depth + 2);
    if ((isSettled && isAlike) || minutes <= 1 || depth == deepestHalving) {
        if (first.holds && (isAlike || read(last.time - 1, differences).holds)) {
            append(open, {first.time, last.time});
        }
        return;
    }
    const Node middle = read(first.time + minutes / 2 * m_minuteMs, differences);
    double* own = scratch(2 * depth + 3);
    for (std::size_t index = 0; index < m_comparisons; ++index) {
        own[index] =
            std::abs(first.differences[index] + last.differences[index] - 2 * differences[index]);
    }
    divide(first, middle, own, depth + 1, open);
    divide(middle, last, own, depth + 1, open);
}

// A day track may turn round at any key.
GameTime Openings::nextBreak(const ChanceDay& day, GameTime time) {
    GameTime next = std::min(day.part.until, time + m_stepMs - (time - day.whole.from) % m_stepMs);
    const double daySeconds = static_cast<double>(day.whole.length()) / secondMs;
    for (const Input& input : m_inputs) {
        const Curve* curve = m_rules->curves[input.source];
        if (curve == nullptr || curve->day.size() < 3) {
            continue;
        }
        std::array<double, maxDayKeys> positions; // Filled before it is read.
        placeDayKeys(curve->day, m_local.sunAnchors(), daySeconds, positions);
        for (const double seconds : std::span(positions).first(curve->day.size())) {
            const auto ms = static_cast<GameTime>(math::wrap(seconds, daySeconds) * secondMs);
            const GameTime key = day.whole.from + (ms + m_minuteMs - 1) / m_minuteMs * m_minuteMs;
            next = key > time ? std::min(next, key) : next;
        }
    }
    return next;
}

const Openings::Page& Openings::pageAt(const StackRules& rules, std::size_t weather, GameTime time,
                                       const Chapter& chapter) {
    const GameTime pageMs = daysInPage * m_pack->calendar().dayMs();
    const GameTime offset = standardOffsetMs(*rules.place);
    const GameTime from = math::floorDiv(time + offset, pageMs) * pageMs - offset;
    m_chapter = m_story->chapterBefore(from + pageMs, chapter);
    const Hash key =
        mix(mix(rules.conditionKeys[weather], static_cast<std::uint64_t>(from)), m_chapter.key);
    Page* page = m_pages.find(key);
    if (page == nullptr) {
        page = &m_pages.add(key, [this](const Page& other) {
            return m_pages.size() < mostPages && other.used + 8 * mostPages > m_uses;
        });
        page->span = {from, from + pageMs};
        page->open.clear();
        prepare(rules, weather);
        ChanceDay day;
        for (GameTime at = from; at < page->span.until;) {
            if (at == from || at >= day.part.until) {
                day = ChanceDay(*m_pack, rules, at, m_chapter, *m_story);
            }
            const Node first = read(at, scratch(0));
            at = nextBreak(day, at);
            Node last = read(at - 1, scratch(1));
            last.time = at;
            divide(first, last, nullptr, 0, page->open);
        }
    }
    page->used = ++m_uses;
    return *page;
}

std::pair<bool, Span> Openings::at(const StackRules& rules, std::size_t weather, GameTime time,
                                   const Chapter& chapter) {
    const Page& page = pageAt(rules, weather, time, chapter);
    const auto next = spanFrom(page.open, time);
    if (next != page.open.end() && next->holds(time)) {
        return {true, *next};
    }
    return {false, {time, next != page.open.end() ? next->from : page.span.until}};
}

void Openings::within(const StackRules& rules, std::size_t weather, Span span,
                      const Chapter& chapter, Spans& found) {
    found.clear();
    for (GameTime time = span.from; time < span.until;) {
        const Page& page = pageAt(rules, weather, time, chapter);
        for (const Span& open : page.open) {
            append(found, overlap(open, span));
        }
        time = page.span.until;
    }
}

} // namespace almanac
