#include "runtime/sampler/storm_wake.h"

#include "runtime/base/inlining.h"
#include "runtime/base/math.h"
#include "runtime/timeline/storm.h"

namespace almanac {

namespace {

constexpr std::int64_t wakeSteps = 288;

struct Wake {
    const Clip& clip;
    const StormTable& storm;
    double msPerGameMs;
    Playing now;

    double rainAt(Vec2 point, GameTime sinceNowMs) const {
        Playing then = now;
        then.ms += static_cast<double>(sinceNowMs) * msPerGameMs;
        const double weight = clipWeight(clip, then);
        if (weight <= 0) {
            return 0;
        }
        const StormReach reach =
            stormReach(placeStorm(clip, storm, then.ms - static_cast<double>(clip.atMs)), point);
        return storm.rainRate * weight * reach.body * reach.beyondEye;
    }

    double levelAt(Vec2 point, GameTime time, const GroundGrid& grid,
                   const Settings& settings) const {
        const std::int64_t last = math::floorDiv(time, grid.stepMs);
        double before = 0;
        double after = 0;
        for (std::int64_t step = last - wakeSteps; step <= last; ++step) {
            const double rain = rainAt(point, step * grid.stepMs - time);
            before = after;
            if (rain > 0 || before > 0) {
                after = stepWater(before, 0, {.rain = rain}, settings, GroundGrid::stepHours);
            }
        }
        // Slow-drying ground is let go over the last half of the two days, not at their end.
        const double gameMsSinceEnd =
            (now.ms - static_cast<double>(clip.atMs + clip.lengthMs)) / msPerGameMs;
        const auto stepMs = static_cast<double>(grid.stepMs);
        return math::lerp(before, after, static_cast<double>(time - last * grid.stepMs) / stepMs) *
               math::smoothstep(2 - 2 * gameMsSinceEnd / (wakeSteps * stepMs));
    }
};

} // namespace

ALMANAC_NOT_INLINE double stormWake(const Pack& pack, Schedule& schedule, const GroundGrid& grid,
                                    const Settings& settings, Vec2 point, GameTime time) {
    double level = 0;
    schedule.visitRuns(time, wakeSteps * grid.stepMs, [&](const Playing& run) {
        const TimelineTable& table = pack.tables().timelines[run.timeline];
        for (const StormTable& storm : table.storms) {
            const Clip& clip = pack.model().timelines[run.timeline].clips[storm.clip];
            if (storm.rainRate > 0 && run.ms > static_cast<double>(clip.atMs) &&
                storm.bounds.contains(point)) {
                const Wake wake{clip, storm, 1 / table.gameMsPerMs, run};
                level = std::max(level, wake.levelAt(point, time, grid, settings));
            }
        }
    });
    return level;
}

ALMANAC_NOT_INLINE bool anyStormWake(const Pack& pack, Schedule& schedule, const GroundGrid& grid,
                                     GameTime time) {
    bool any = false;
    schedule.visitRuns(time, wakeSteps * grid.stepMs, [&](const Playing& run) {
        any = any || !pack.tables().timelines[run.timeline].storms.empty();
    });
    return any;
}

} // namespace almanac
