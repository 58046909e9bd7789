#include "runtime/ground/ground_history.h"

#include "runtime/base/math.h"

namespace almanac {

namespace {

constexpr std::size_t cellSteps = GroundGrid::stepsPerCell;

/// 0 until the last `share` of an epoch, then up to 1 at its end.
double handover(std::int64_t done, std::int64_t length, double share) {
    const double left = static_cast<double>(length - done) / static_cast<double>(length);
    return math::smoothstep(1 - left / share);
}

std::size_t parity(std::int64_t number) { return static_cast<std::size_t>(number) & 1U; }

/// How much of a cell's gain or loss has happened after each of its steps.
class Progress {
public:
    /// `rate(forcing)` tells when it happens; if never, it is spread evenly.
    template <class Rate> Progress(const std::array<Forcing, cellSteps>& steps, Rate rate) {
        for (std::size_t step = 0; step < cellSteps; ++step) {
            m_sums[step + 1] = m_sums[step] + rate(steps[step]) + 1e-9;
        }
    }

    double after(std::size_t step) const { return m_sums[step + 1] / m_sums.back(); }
    double during(std::size_t step) const {
        return (m_sums[step + 1] - m_sums[step]) / m_sums.back();
    }

private:
    std::array<double, cellSteps + 1> m_sums{};
};

/// An amount within a cell, which gains only while it falls and loses only while it goes.
double withinCell(double first, double last, double gain, double gained, double lost) {
    return std::max(first + gain * gained - (first + gain - last) * lost, 0.0);
}

} // namespace

GroundHistory::GroundHistory(const GroundGrid& grid) : m_grid(grid) {
    for (Epoch& epoch : m_epochs) {
        epoch.atBlocks.reserve(static_cast<std::size_t>(grid.blocksPerEpoch) + 1);
    }
    for (Block& block : m_blocks) {
        block.nodes.reserve(GroundGrid::stepsPerBlock + 1);
    }
}

void GroundHistory::forget() {
    for (std::size_t index = 0; index < 2; ++index) {
        m_epochs[index].number = none;
        m_blocks[index].number = none;
    }
}

bool GroundHistory::reaches(const GroundGrid::Moment& moment) const {
    const Block& block = m_blocks[parity(moment.block)];
    return block.number == moment.block && block.nodes.size() > moment.step + 1;
}

void GroundHistory::reach(const GroundGrid::Moment& moment, ForcingSource& source) {
    extend(blockAt(moment.block, source), static_cast<std::int64_t>(moment.step) + 1, source);
}

GroundState GroundHistory::at(const GroundGrid::Moment& moment) const {
    const Block& block = m_blocks[parity(moment.block)];
    const Node& before = block.nodes[moment.step];
    const Node& after = block.nodes[moment.step + 1];
    const double along = moment.along;
    return {math::lerp(before.waterLevel, after.waterLevel, along),
            math::lerp(before.snowDepth, after.snowDepth, along),
            math::lerp(before.dust, after.dust, along)};
}

GroundHistory::Runs<DepositChange>
GroundHistory::stepCell(Runs<Deposit>& deposits, std::int64_t cell, ForcingSource& source) const {
    const GameTime halfMs = m_grid.stepMs * GroundGrid::stepsPerCell / 2;
    const Forcing forcing = source.around((2 * cell + 1) * halfMs, halfMs);
    const Settings& settings = source.settings();
    return {stepDeposit(deposits.old, forcing, settings, GroundGrid::cellHours),
            stepDeposit(deposits.young, forcing, settings, GroundGrid::cellHours)};
}

void GroundHistory::extend(Epoch& epoch, std::int64_t blocks, ForcingSource& source) const {
    while (std::ssize(epoch.atBlocks) <= blocks) {
        const std::int64_t block =
            epoch.number * m_grid.blocksPerEpoch + std::ssize(epoch.atBlocks) - 1;
        Runs<Deposit> deposits = epoch.atBlocks.back();
        for (std::int64_t cell = 0; cell < GroundGrid::cellsPerBlock; ++cell) {
            stepCell(deposits, block * GroundGrid::cellsPerBlock + cell, source);
        }
        epoch.atBlocks.push_back(deposits);
    }
}

const GroundHistory::Runs<Deposit>& GroundHistory::depositsAt(std::int64_t block,
                                                              ForcingSource& source) {
    const std::int64_t number = math::floorDiv(block, m_grid.blocksPerEpoch);
    Epoch& epoch = m_epochs[parity(number)];
    if (epoch.number != number) {
        Epoch* previous = &m_epochs[parity(number - 1)];
        if (previous->number != number - 1) {
            // Only its young run is wanted, so it is run in the room that the new epoch takes.
            previous = &epoch;
            previous->number = number - 1;
            previous->atBlocks.assign(1, {});
        }
        extend(*previous, m_grid.blocksPerEpoch, source);
        const Deposit inherited = previous->atBlocks.back().young;
        epoch.number = number;
        epoch.atBlocks.assign(1, {inherited, {}});
    }
    const std::int64_t index = block - number * m_grid.blocksPerEpoch;
    extend(epoch, index, source);
    return epoch.atBlocks[static_cast<std::size_t>(index)];
}

double GroundHistory::depositHandover(std::int64_t block, std::int64_t cells) const {
    return handover(math::floorMod(block, m_grid.blocksPerEpoch) * GroundGrid::cellsPerBlock +
                        cells,
                    m_grid.blocksPerEpoch * GroundGrid::cellsPerBlock, 1.0 / 8);
}

GroundHistory::Block& GroundHistory::blockAt(std::int64_t number, ForcingSource& source) {
    Block& block = m_blocks[parity(number)];
    if (block.number != number) {
        Block* previous = &m_blocks[parity(number - 1)];
        if (previous->number != number - 1) {
            previous = &block;
            begin(*previous, number - 1, 0, source);
        }
        extend(*previous, GroundGrid::stepsPerBlock, source);
        begin(block, number, previous->water.young, source);
    }
    return block;
}

void GroundHistory::begin(Block& block, std::int64_t number, double oldWater,
                          ForcingSource& source) {
    block.deposits = depositsAt(number, source);
    block.number = number;
    block.water = {oldWater, 0};
    const auto [old, young] = block.deposits;
    const double share = depositHandover(number, 0);
    block.nodes.assign(1, {static_cast<float>(oldWater),
                           static_cast<float>(math::lerp(old.snowDepth, young.snowDepth, share)),
                           static_cast<float>(math::lerp(old.dust, young.dust, share))});
}

void GroundHistory::extend(Block& block, std::int64_t steps, ForcingSource& source) const {
    while (std::ssize(block.nodes) <= steps) {
        addCell(block, source);
    }
}

void GroundHistory::addCell(Block& block, ForcingSource& source) const {
    const std::int64_t cells = (std::ssize(block.nodes) - 1) / GroundGrid::stepsPerCell;
    const std::int64_t cell = block.number * GroundGrid::cellsPerBlock + cells;
    const Node first = block.nodes.back();
    const Runs<DepositChange> change = stepCell(block.deposits, cell, source);
    const auto [old, young] = block.deposits;
    const double share = depositHandover(block.number, cells + 1);
    const double lastSnow = math::lerp(old.snowDepth, young.snowDepth, share);
    const double lastDust = math::lerp(old.dust, young.dust, share);
    const double meltwater = math::lerp(change.old.meltwater, change.young.meltwater, share);

    // Each step takes the weather at its start, so that the ground never runs ahead of the rain.
    std::array<Forcing, cellSteps> steps;
    GameTime time = cell * GroundGrid::stepsPerCell * m_grid.stepMs;
    for (Forcing& step : steps) {
        step = source.at(time);
        time += m_grid.stepMs;
    }
    const Settings& settings = source.settings();
    const Progress snowing(steps, [](const Forcing& step) { return step.snow; });
    const Progress melting(steps, [&](const Forcing& step) { return meltRate(step, settings); });
    const Progress dusting(steps, [](const Forcing& step) { return step.dustfall; });
    const Progress washing(steps, [](const Forcing& step) { return step.rain + step.snow; });
    // Snow that melts as it lands, or that the limit on depth keeps off, never lies.
    const double snowGain = std::min(change.old.snowGain, lastSnow);
    const double dustGain = std::min(change.old.dustGain, std::max(lastDust - first.dust, 0.0));

    for (std::size_t step = 0; step < cellSteps; ++step) {
        const double melted = meltwater * (first.snowDepth > 0 ? melting : snowing).during(step);
        for (double* level : {&block.water.old, &block.water.young}) {
            *level = stepWater(*level, melted, steps[step], settings, GroundGrid::stepHours);
        }
        const double youngShare =
            handover(std::ssize(block.nodes), GroundGrid::stepsPerBlock, 1.0 / 4);
        const double snow = withinCell(first.snowDepth, lastSnow, snowGain, snowing.after(step),
                                       melting.after(step));
        const double dust =
            withinCell(first.dust, lastDust, dustGain, dusting.after(step), washing.after(step));
        block.nodes.push_back(
            {static_cast<float>(math::lerp(block.water.old, block.water.young, youngShare)),
             static_cast<float>(std::min(snow, setting(settings, Setting::MaxSnowDepth))),
             static_cast<float>(dust)});
    }
}

} // namespace almanac
