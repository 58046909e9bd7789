// Playing a plot's deposits, from no further back than they can show.
#include "runtime/ground/histories.h"

namespace almanac {

Runs<Deposit> Histories::plainDeposits(const Plot& plot, std::int64_t thaw, std::int64_t chunk) {
    const Hash fromThaw = mix(hashText("thaw"), static_cast<std::uint64_t>(thaw));
    if (const Record* known = find(keyOf(plot, fromThaw, chunk), plot)) {
        return known->start.deposits;
    }
    const Record* earlier = find(keyOf(plot, fromThaw, chunk - 1), plot);
    GroundState state = earlier != nullptr ? earlier->start : GroundState{};
    play(state, plot, earlier != nullptr ? chunk - 1 : thaw, chunk, false);
    keep(keyOf(plot, fromThaw, chunk), plot, chunk).start = state;
    return state.deposits;
}

std::optional<Runs<Deposit>> Histories::patchedDeposits(const Plot& plot, std::int64_t thaw,
                                                        std::int64_t chunk) {
    const Plot plain = plot.plain();
    const GameTime until = chunk * m_grid->chunkMs;
    for (std::int64_t at = thaw; at < chunk;) {
        const GameTime passed = m_playback->firstPass(plot, {at * m_grid->chunkMs, until});
        if (passed == endOfTime) {
            break;
        }
        at = m_grid->chunkOf(passed);
        GroundState state{plainDeposits(plain, thaw, at)};
        // Rain leaves no deposit, and a little snow is soon gone. The rest need not be played then.
        bool isPlain = false;
        for (int tries = 0; tries < 3 && at < chunk && !isPlain; ++tries) {
            play(state, plot, at, at + 1, false);
            isPlain = state.deposits == plainDeposits(plain, thaw, ++at);
        }
        if (!isPlain) {
            play(state, plot, at, chunk, false);
            return state.deposits;
        }
    }
    return std::nullopt;
}

void Histories::playWithWater(GroundState& state, const Plot& plot, std::int64_t chunk,
                              float epochShare) {
    m_playback->start(plot, chunk * m_grid->chunkMs, true);
    for (GameTime time = chunk * m_grid->chunkMs; time != (chunk + 1) * m_grid->chunkMs;) {
        const Stretch stretch = m_playback->next();
        time = stretch.until;
        m_playback->step(state, plot, stretch, time, epochShare);
    }
}

void Histories::playDeposits(GroundState& state, const Plot& plot, std::int64_t chunk) {
    const Physics physics = *plot.physics;
    Runs<Deposit>& runs = state.deposits;
    const bool areOne = runs.old == runs.young;
    m_playback->visitChunk(
        plot, chunk,
        [&](const Forcing& forcing, float hours) {
            physics.step(runs.old, forcing, hours);
            if (!areOne) {
                physics.step(runs.young, forcing, hours);
            }
        },
        [&](const Stretch& stretch) {
            runs.young = areOne ? runs.old : runs.young;
            m_playback->step(state, plot, stretch, stretch.until, std::nullopt);
        });
    runs.young = areOne ? runs.old : runs.young;
}

void Histories::play(GroundState& state, const Plot& plot, std::int64_t from, std::int64_t to,
                     bool withWater) {
    const Epochs epochs(*m_world->pack, plot.stack->rules);
    for (std::int64_t chunk = from; chunk < to; ++chunk) {
        const auto [first, next] = epochs.around(chunk);
        if (withWater) {
            playWithWater(state, plot, chunk,
                          static_cast<float>(chunk - first) / static_cast<float>(next - first));
        } else {
            playDeposits(state, plot, chunk);
        }
        state.water.renew();
        if (chunk + 1 == next) {
            state.deposits.renew();
        }
    }
}

Histories::Losses Histories::lossesIn(const Plot& plot, std::int64_t chunk) {
    const Physics physics = *plot.physics;
    const Deposit full{physics.maxSnowWater(), physics.maxSnowDepth(), 0, 1};
    const Deposit slight{1, 0, 0, 0.01F};
    Losses losses;
    const auto add = [&](const Forcing& forcing, float hours) {
        losses.snow += physics.snowLoss(forcing) * hours;
        losses.dust += physics.dustLoss(forcing) * hours;
    };
    m_playback->visitChunk(plot, chunk, add, [&](const Stretch& stretch) {
        add(stretch.forcing, m_playback->hoursOf(stretch.until - stretch.from));
        if (stretch.hasStrokes) {
            GroundState struck{{full, slight}};
            m_playback->applyStrokes(struck, plot, stretch.from, stretch.until, false);
            losses.clearsSnow = losses.clearsSnow || struck.deposits.old.snowWater == 0;
            losses.addsSnow = losses.addsSnow || struck.deposits.young.snowWater > slight.snowWater;
            losses.addsDust = losses.addsDust || struck.deposits.young.dust > slight.dust;
        }
    });
    return losses;
}

// A thaw is a run of chunks that would take more snow than can lie, or a stroke that leaves none;
// and the same for dust. It ends before the chunk whose water is played.
std::optional<std::int64_t> Histories::findThaw(const Plot& plot, std::int64_t chunk) {
    const Epochs epochs(*m_world->pack, plot.stack->rules);
    const std::int64_t earliest = epochs.around(epochs.around(chunk - 1).first - 1).first;
    // Far more than rounding can come to.
    constexpr float allDust = 1.01F;
    const float allSnow = allDust * plot.physics->maxSnowWater() + 1e-3F;
    float snow = 0;
    float dust = 0;
    for (std::int64_t at = chunk - 2; at > earliest; --at) {
        if (!mayWork()) {
            return std::nullopt;
        }
        const Losses losses = lossesIn(plot, at);
        if (snow < allSnow) {
            snow = losses.clearsSnow ? allSnow
                   : losses.addsSnow ? 0
                                     : std::max(snow + losses.snow, 0.F);
        }
        if (dust < allDust) {
            dust = losses.addsDust ? 0 : std::max(dust + losses.dust, 0.F);
        }
        if (snow >= allSnow && dust >= allDust) {
            return at;
        }
    }
    return earliest;
}

} // namespace almanac
