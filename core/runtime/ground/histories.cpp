// The records of plots, and reading the ground from them.
#include "runtime/ground/histories.h"

namespace almanac {

namespace {

/// What playing a plot's patches costs, against drawing the weather once.
constexpr std::uint64_t patchedRecordWork = 20;

} // namespace

Histories::Histories(Tapes& tapes, Playback& playback, const Usage& usage, GroundRoom room)
    : m_world(&tapes.world()), m_grid(&m_world->pack->tables().grid), m_tapes(&tapes),
      m_playback(&playback), m_usage(&usage), m_records(room.readyBytes / sizeof(Record)),
      m_mostRecords(room.mostBytes / sizeof(Record)) {}

void Histories::allow(std::optional<std::uint64_t> work) {
    m_workUntil = work ? std::optional(m_tapes->work() + *work) : std::nullopt;
    m_ranOut = false;
}

bool Histories::mayWork() {
    m_ranOut = m_ranOut || (m_workUntil && m_tapes->work() >= *m_workUntil);
    return !m_ranOut;
}

Hash Histories::keyOf(const Plot& plot, Hash place, std::int64_t chunk) const {
    const auto part = [](auto number) {
        return static_cast<std::uint64_t>(static_cast<std::int64_t>(number));
    };
    const GameTime forgotten = m_world->journal.dryingForgotten();
    const bool isOld = (chunk - 1) * m_grid->chunkMs + plot.delayMs <= forgotten;
    return mix(mix(plot.stack->key + place + (isOld ? mix(0, part(forgotten)) : 0),
                   part(plot.heightMetres) + (part(plot.delayMs) << 28U)),
               part(chunk));
}

GameTime Histories::holdsUntil(const Record& record, const Plot& plot) const {
    const Journal& journal = m_world->journal;
    const GameTime until = journal.doings().holdsUntil(record.revision);
    return (plot.patches.empty() ? until
                                 : std::min(until, journal.paths().holdsUntil(record.revision))) -
           plot.delayMs;
}

Histories::Record* Histories::find(Hash key, const Plot& plot) {
    Record* record = m_records.find(key);
    if (record == nullptr || !record->isKnown) {
        return nullptr;
    }
    record->used = m_usage->now();
    if (record->revision == m_world->journal.revision()) {
        return record;
    }
    const GameTime holds = holdsUntil(*record, plot);
    const GameTime start = record->chunk * m_grid->chunkMs;
    record->revision = m_world->journal.revision();
    record->isKnown = holds >= (record->isPlain ? start + m_grid->chunkMs : start);
    if (holds < record->stretch.from) {
        record->state = record->start;
        record->stretch.from = start;
    }
    if (holds < record->stretch.until) {
        record->stretch.until = record->stretch.from;
        record->shownAt = endOfTime;
    }
    return record->isKnown ? record : nullptr;
}

Histories::Record& Histories::keep(Hash key, const Plot& plot, std::int64_t chunk) {
    Record* record = m_records.find(key);
    if (record == nullptr) {
        record = &m_records.add(key, [this](const Record& other) {
            return m_records.size() < m_mostRecords && m_usage->isFresh(other.used) &&
                   m_usage->holds(other.stack, other.chunk);
        });
    }
    *record = {plot.stack->key, chunk, m_world->journal.revision(), m_usage->now(), true};
    return *record;
}

Histories::Record& Histories::begin(Hash key, const Plot& plot, std::int64_t chunk,
                                    Runs<Deposit> earlier) {
    GroundState state{earlier};
    play(state, plot, chunk - 1, chunk, true);
    const auto [first, next] = Epochs(*m_world->pack, plot.stack->rules).around(chunk);
    Record& record = keep(key, plot, chunk);
    record.epochShare = static_cast<float>(chunk - first) / static_cast<float>(next - first);
    record.epochShareMore = 1 / static_cast<float>(next - first);
    record.start = record.state = state;
    record.stretch = {chunk * m_grid->chunkMs, chunk * m_grid->chunkMs};
    return record;
}

Histories::Record* Histories::plainRecord(const Plot& plot, std::int64_t chunk) {
    const Hash key = keyOf(plot, 0, chunk);
    if (Record* record = find(key, plot)) {
        return record;
    }
    for (std::int64_t known = chunk - 1; known >= chunk - 8 && mayWork(); --known) {
        if (const Record* earlier = find(keyOf(plot, 0, known), plot)) {
            GroundState state = earlier->start;
            play(state, plot, known, chunk - 1, false);
            return &begin(key, plot, chunk, state.deposits);
        }
    }
    const std::optional<std::int64_t> thaw = findThaw(plot, chunk);
    if (!thaw) {
        return nullptr;
    }
    GroundState state;
    play(state, plot, *thaw, chunk - 1, false);
    Record& record = begin(key, plot, chunk, state.deposits);
    record.thaw = thaw;
    return &record;
}

GroundValues Histories::read(Record& record, const Plot& plot, GameTime time, bool isPresent) {
    if (record.shownAt == time) {
        return record.shown;
    }
    const Physics& physics = *plot.physics;
    const GameTime start = record.chunk * m_grid->chunkMs;
    Stretch& stretch = record.stretch;
    if (time < stretch.from) {
        record.state = record.start;
        stretch = {start, start};
    }
    if (time >= stretch.until) {
        // One that is not yet read, or no longer holds, has no length.
        if (stretch.until > stretch.from) {
            m_playback->step(record.state, plot, stretch, stretch.until, record.epochShare);
        }
        m_playback->start(plot, stretch.until, true);
        for (stretch = m_playback->next(); stretch.until <= time; stretch = m_playback->next()) {
            m_playback->step(record.state, plot, stretch, stretch.until, record.epochShare);
        }
    }
    GroundState state = record.state;
    m_playback->step(state, plot, stretch, time, record.epochShare, isPresent);
    const float share = static_cast<float>(time - start) / static_cast<float>(m_grid->chunkMs);
    record.shown =
        valuesOf(state, physics, record.epochShare + share * record.epochShareMore, share);
    record.shownAt = stretch.hasStrokes ? endOfTime : time;
    return record.shown;
}

GroundValues Histories::at(const Plot& plot, GameTime time, bool isPresent) {
    Record* record = plainRecord(plot, m_grid->chunkOf(time));
    return record != nullptr ? read(*record, plot, time, isPresent) : GroundValues{};
}

std::int64_t Histories::thawBefore(const Plot& plot, GameTime time) {
    const std::int64_t chunk = m_grid->chunkOf(time);
    Record* record = plainRecord(plot, chunk);
    if (record != nullptr && !record->thaw) {
        record->thaw = findThaw(plot, chunk);
    }
    return record != nullptr ? record->thaw.value_or(chunk) : chunk;
}

Histories::Record* Histories::patchedRecord(const Plot& plot, Hash place, std::int64_t thaw,
                                            std::int64_t chunk) {
    const Hash key = keyOf(plot, place, chunk);
    if (Record* record = find(key, plot); record != nullptr || !mayWork()) {
        return record;
    }
    m_tapes->addWork(patchedRecordWork);
    const Record* earlier = find(keyOf(plot, place, chunk - 1), plot);
    const std::optional<Runs<Deposit>> deposits = earlier != nullptr && !earlier->isPlain
                                                      ? earlier->start.deposits
                                                      : patchedDeposits(plot, thaw, chunk - 1);
    const GameTime start = chunk * m_grid->chunkMs;
    const GameTime passed =
        m_playback->firstPass(plot, {start - m_grid->chunkMs, start + m_grid->chunkMs});
    if (deposits || passed < start) {
        return &begin(key, plot, chunk,
                      deposits ? *deposits : plainDeposits(plot.plain(), thaw, chunk - 1));
    }
    const Record* plain = plainRecord(plot.plain(), chunk);
    if (plain == nullptr) {
        return nullptr;
    }
    // Up to the first pass, it is as the plot without its patches.
    Record record = *plain;
    record.isPlain = passed == endOfTime;
    record.shownAt = endOfTime;
    if (record.stretch.from > passed) {
        record.state = record.start;
        record.stretch.from = start;
    }
    record.stretch.until = record.stretch.from;
    return &(keep(key, plot, chunk) = record);
}

GroundValues Histories::at(const Plot& plot, Hash place, std::int64_t thaw, GameTime time,
                           bool isPresent) {
    Record* record = patchedRecord(plot, mix(place, static_cast<std::uint64_t>(thaw)), thaw,
                                   m_grid->chunkOf(time));
    if (record == nullptr || record->isPlain) {
        return at(plot.plain(), time, isPresent);
    }
    return read(*record, plot, time, isPresent);
}

} // namespace almanac
