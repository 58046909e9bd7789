#include "authoring/statistics/find.h"

#include "runtime/base/math.h"

namespace almanac::doc {

namespace {

class Seeker {
public:
    Seeker(const Spot& spot, const Condition& condition)
        : m_watcher(spot, condition.reads()), m_condition(condition),
          m_stepMs(std::max(spot.pack->calendar().dayMs() / 288, secondMs)) {}

    /// The first time from `from` when the condition is as wanted, or else `until`.
    GameTime first(bool wanted, GameTime from, GameTime until,
                   const std::function<bool(GameTime)>& goOnAt) {
        for (GameTime time = from, before = from;;) {
            if (holds(time) == wanted) {
                return edge(wanted, before, time);
            }
            if (time >= until - 1 || !goOnAt(time)) {
                return until;
            }
            before = time;
            time = std::min((math::floorDiv(time, m_stepMs) + 1) * m_stepMs, until - 1);
        }
    }

    std::vector<double> readings(GameTime time) {
        std::vector<double> numbers;
        const Instant& instant = m_watcher.at(time);
        for (const Operand& operand : m_condition.reads()) {
            numbers.push_back(operand.at(instant));
        }
        return numbers;
    }

private:
    bool holds(GameTime time) { return m_condition.holds(m_watcher.at(time)); }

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
};

} // namespace

std::vector<Match> findMoments(const Spot& spot, const Condition& condition, GameTime from,
                               GameTime until, std::size_t most, const Progress& progress) {
    const auto atTime = [&](GameTime time) {
        return goOn(progress, 1.0 * (time - from) / (until - from));
    };
    Seeker seeker(spot, condition);
    std::vector<Match> matches;
    for (GameTime time = from; time < until && matches.size() < most; time = matches.back().end) {
        const GameTime start = seeker.first(true, time, until, atTime);
        if (start == until) {
            break;
        }
        matches.push_back(
            {start, seeker.first(false, start, until, atTime), seeker.readings(start)});
    }
    return matches;
}

std::vector<SeedMatch> findSeeds(Spot spot, const Condition& condition, const SeedSearch& search,
                                 const Progress& progress) {
    std::vector<SeedMatch> matches;
    for (int tried = 0; tried < search.tries && std::ssize(matches) < search.most; ++tried) {
        const auto still = [&](GameTime) { return goOn(progress, 1.0 * tried / search.tries); };
        if (!still(0)) {
            break;
        }
        spot.seed = tried + 1;
        const GameTime time =
            Seeker(spot, condition).first(!search.throughout, search.from, search.until, still);
        if ((time == search.until) == search.throughout) {
            matches.push_back({*spot.seed, search.throughout ? search.from : time});
        }
    }
    return matches;
}

} // namespace almanac::doc
