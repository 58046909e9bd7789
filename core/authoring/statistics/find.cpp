#include "authoring/statistics/find.h"

#include "authoring/statistics/parallel.h"
#include "runtime/base/math.h"

#include <memory>

namespace almanac::doc {

namespace {

constexpr GameTime looksADay = 288;

GameTime searchStep(const Spot& spot) {
    return std::max(spot.pack->calendar().dayMs() / looksADay, secondMs);
}

class Seeker {
public:
    Seeker(const Spot& spot, const Condition& condition)
        : m_watcher(spot, condition.reads()), m_condition(condition), m_stepMs(searchStep(spot)) {}

    /// The first time from `from` when the condition is as wanted, or else `until`.
    GameTime first(bool wanted, GameTime from, GameTime until,
                   const std::function<bool(GameTime)>& goOnAt) {
        for (GameTime time = from, before = from;;) {
            if (holds(time) == wanted) {
                return edge(wanted, before, time);
            }
            if (time >= until - 1 || (++m_looks % looksADay == 0 && !goOnAt(time))) {
                return until;
            }
            before = time;
            time = std::min((math::floorDiv(time, m_stepMs) + 1) * m_stepMs, until - 1);
        }
    }

    /// The first runs, cut to the span.
    std::vector<Match> runs(GameTime from, GameTime until, std::size_t most,
                            const Progress& progress) {
        const auto atTime = [&](GameTime time) {
            return progress(1.0 * (time - from) / (until - from));
        };
        std::vector<Match> found;
        for (GameTime time = from; time < until && found.size() < most; time = found.back().end) {
            const GameTime start = first(true, time, until, atTime);
            if (start == until) {
                break;
            }
            found.push_back({start, first(false, start, until, atTime), readings(start)});
        }
        return found;
    }

private:
    bool holds(GameTime time) { return m_condition.holds(m_watcher.at(time)); }

    std::vector<double> readings(GameTime time) {
        std::vector<double> numbers;
        const Instant& instant = m_watcher.at(time);
        for (const Operand& operand : m_condition.reads()) {
            numbers.push_back(operand.at(instant));
        }
        return numbers;
    }

    /// Halves the way, on whole seconds.
    GameTime edge(bool wanted, GameTime before, GameTime after) {
        while (true) {
            const GameTime middle =
                math::floorDiv(before + (after - before) / 2, secondMs) * secondMs;
            if (middle <= before) {
                return after;
            }
            (holds(middle) == wanted ? after : before) = middle;
        }
    }

    Watcher m_watcher;
    const Condition& m_condition;
    GameTime m_stepMs;
    GameTime m_looks = 0;
};

} // namespace

std::vector<Match> findMoments(const Spot& spot, const Condition& condition, GameTime from,
                               GameTime until, std::size_t most, const Progress& progress) {
    // Each part ends with the look that the next starts with, so a run that spans them is in both.
    const GameTime step = searchStep(spot);
    const GameTime span = 183 * looksADay * step;
    const GameTime origin = math::floorDiv(from, step) * step;
    const auto parts = static_cast<std::size_t>(until > from ? (until - origin - 1) / span + 1 : 0);
    std::vector<Match> matches;
    const auto append = [&](const std::vector<Match>& found, GameTime partEnd) {
        for (const Match& match : found) {
            if (!matches.empty() && matches.back().end > match.start) {
                matches.back().end = match.end;
            } else if (matches.size() < most) {
                matches.push_back(match);
            }
        }
        return matches.size() < most || (most > 0 && matches.back().end == partEnd);
    };
    shareOut(parts, progress, [&]() -> Worker {
        return [&, seeker = std::make_shared<Seeker>(spot, condition)](
                   std::size_t part, const Progress& own) -> Gather {
            const GameTime start = origin + static_cast<GameTime>(part) * span;
            const GameTime end = std::min(start + span + 1, until);
            return std::bind_front(append, seeker->runs(std::max(start, from), end, most, own),
                                   end);
        };
    });
    return matches;
}

std::vector<SeedMatch> findSeeds(const Spot& spot, const Condition& condition,
                                 const SeedSearch& search, const Progress& progress) {
    const int atOnce = std::clamp(search.tries / 256, 1, 32);
    std::vector<SeedMatch> matches;
    const auto append = [&](const std::vector<SeedMatch>& found) {
        matches.insert(matches.end(), found.begin(), found.end());
        return std::ssize(matches) < search.most;
    };
    shareOut((search.tries + atOnce - 1) / atOnce, progress, [&]() -> Worker {
        return [&](std::size_t part, const Progress& own) -> Gather {
            const int first = static_cast<int>(part) * atOnce;
            const auto still = [&](GameTime) { return own(0); };
            std::vector<SeedMatch> found;
            Spot tried = spot;
            for (int index = first;
                 index < std::min(first + atOnce, search.tries) && std::ssize(found) < search.most;
                 ++index) {
                tried.seed = index + 1;
                const GameTime time =
                    Seeker(tried, condition)
                        .first(!search.throughout, search.from, search.until, still);
                if ((time == search.until) == search.throughout) {
                    found.push_back({*tried.seed, search.throughout ? search.from : time});
                }
            }
            return std::bind_front(append, std::move(found));
        };
    });
    matches.resize(std::min<std::size_t>(matches.size(), search.most));
    return matches;
}

} // namespace almanac::doc
