#include "runtime/pipeline/base_values.h"

#include "runtime/model/noise.h"

#include <bit>

namespace almanac {

namespace {

constexpr std::size_t usualLocals = 8;
constexpr std::size_t mostLocalsKept = 64;
constexpr std::size_t mostRows = 128;

} // namespace

BaseValues::BaseValues(const World& world, Sky& sky)
    : m_world(&world), m_sky(&sky), m_locals(usualLocals, LocalTime(*world.pack)),
      m_rows(std::min(std::bit_ceil(2 * world.pack->model().climates.size()), mostRows)),
      m_before(world.pack->values().channelCount()), m_other(m_before) {
    m_views.reserve(usualLocals);
    for (Row& row : m_rows) {
        row.values.reserve(m_before.size());
    }
}

void BaseValues::moveTo(GameTime time, Depth depth) {
    m_time = time;
    m_depth = depth;
    m_localsInUse = 0;
    ++m_instant;
}

void BaseValues::forget() {
    for (LocalTime& local : m_locals) {
        local.forget();
    }
    moveTo(m_time, m_depth);
}

std::size_t BaseValues::localAt(const Place& place, GameTime skyTime) {
    for (std::size_t local = 0; local < m_localsInUse; ++local) {
        if (m_locals[local].isAt(place, skyTime)) {
            return local;
        }
    }
    if (m_localsInUse == m_locals.size()) {
        m_locals.emplace_back(*m_world->pack);
    }
    m_locals[m_localsInUse].moveTo(place, m_time, skyTime, m_depth, *m_sky);
    return m_localsInUse++;
}

void BaseValues::addView(const Place& place, GameTime skyTime, double weight) {
    if (weight <= 0) {
        return;
    }
    const std::size_t local = localAt(place, skyTime);
    for (View& view : m_views) {
        if (view.local == local) {
            view.weight += weight;
            return;
        }
    }
    m_views.push_back({local, weight});
}

void BaseValues::look(const std::vector<StackShare>& mix, HeldSky held) {
    if (m_localsInUse > mostLocalsKept) {
        moveTo(m_time, m_depth);
    }
    m_views.clear();
    for (const auto& [stack, weight] : mix) {
        addView(*stack->rules.place, m_time, weight * (1 - held.weight));
        addView(*stack->rules.place, held.time, weight * held.weight);
    }
}

void BaseValues::paintBlank(const Canvas& canvas) {
    std::ranges::copy(m_locals[m_views.front().local].blank(), canvas.values);
    double total = m_views.front().weight;
    for (const View& view : std::span(m_views).subspan(1)) {
        total += view.weight;
        const std::vector<double>& blank = m_locals[view.local].blank();
        for (Channel channel = channel::Sunlight; channel <= channel::DayFraction; ++channel) {
            canvas.blend(channel, blank[channel], view.weight / total);
            canvas.holdToRange(channel);
        }
    }
}

const BaseValues::Row& BaseValues::rowOf(std::uint32_t climate, std::size_t local) {
    const Pack& pack = *m_world->pack;
    Row& row = m_rows[(climate + local * pack.model().climates.size()) & (m_rows.size() - 1)];
    if (row.instant != m_instant || row.climate != climate || row.local != local) {
        row.instant = m_instant;
        row.climate = climate;
        row.local = local;
        row.values.clear();
        for (const auto& [channel, curve] : pack.model().climates[climate].curves) {
            const double period = pack.tables().channels[channel].period;
            row.values.push_back({channel, m_locals[local].read(curve, period)});
        }
    }
    return row;
}

void BaseValues::paintView(const Canvas& canvas, const Cover& cover, Stage stage,
                           std::size_t local) {
    for (const Covering& part : cover) {
        for (const auto& [channel, value] : rowOf(part.climate, local).values) {
            if (canvas.channels[channel].stage != stage) {
                continue;
            }
            canvas.blend(channel, value, part.weight);
            if (canvas.traces(channel)) {
                canvas.trace->add(Explanation::Source::Region,
                                  m_world->regions.find(part.region)->id, 0, part.weight,
                                  canvas.values[channel]);
            }
        }
    }
}

void BaseValues::paintCurves(const Canvas& canvas, const Cover& cover, Stage stage) {
    if (m_views.size() == 1) {
        paintView(canvas, cover, stage, m_views.front().local);
        return;
    }
    std::copy_n(canvas.values, m_before.size(), m_before.begin());
    paintView(canvas, cover, stage, m_views.front().local);
    double total = m_views.front().weight;
    for (const View& view : std::span(m_views).subspan(1)) {
        m_other = m_before;
        paintView({m_other.data(), canvas.channels}, cover, stage, view.local);
        total += view.weight;
        for (const Channel channel :
             m_world->pack->tables().stageChannels[static_cast<std::size_t>(stage)]) {
            canvas.blend(channel, m_other[channel], view.weight / total);
            if (canvas.traces(channel)) {
                canvas.trace->steps.back().value = canvas.values[channel];
            }
        }
    }
}

void BaseValues::readAirMasses(Stack& stack) {
    const Pack& pack = *m_world->pack;
    const double phase = static_cast<double>(m_time) / static_cast<double>(pack.model().airMassMs);
    stack.instant = m_instant;
    stack.airOffsets.clear();
    for (std::size_t channel = 0; channel < stack.rules.airMasses.size(); ++channel) {
        if (const Track* size = stack.rules.airMasses[channel]) {
            const Hash key = mix(stack.rules.stream, ~pack.tables().channels[channel].key);
            const LocalTime& local = m_locals[localAt(*stack.rules.place, m_time)];
            stack.airOffsets.push_back(
                {static_cast<Channel>(channel), local.read(*size) * standardNoise(key, phase)});
        }
    }
}

void BaseValues::paintAirMasses(const Canvas& canvas, const std::vector<StackShare>& mix,
                                Stage stage) {
    for (const auto& [stack, weight] : mix) {
        if (stack->instant != m_instant) {
            readAirMasses(*stack);
        }
        for (const auto& [channel, offset] : stack->airOffsets) {
            if (canvas.channels[channel].stage == stage) {
                canvas.values[channel] += weight * offset;
                canvas.note(channel, Explanation::Source::AirMass, weight);
            }
        }
    }
}

} // namespace almanac
