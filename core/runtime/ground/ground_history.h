#pragma once

#include "runtime/ground/physics.h"

#include <limits>

namespace almanac {

/// The weather over one stack of regions at one height.
class ForcingSource {
public:
    virtual ~ForcingSource() = default;
    virtual const Settings& settings() = 0;
    virtual Forcing at(GameTime time) = 0;
    /// Its mean over `halfWidthMs` before and after a time, sunlight aside.
    virtual Forcing around(GameTime time, GameTime halfWidthMs) = 0;
};

/// The ground under one stack of regions at one height, as a pure function of time.
///
/// The ground has memory, so it is integrated from fixed starting points: a run starts bare at each
/// epoch, and takes over from the run before it toward that epoch's end, when it has forgotten its
/// start. Snow and dust have epochs of a year and steps of a cell; water has epochs of a block.
/// So any time costs at most two epochs, and what is kept from earlier calls changes no answer.
class GroundHistory {
public:
    explicit GroundHistory(const GroundGrid& grid);

    void forget();
    bool reaches(const GroundGrid::Moment& moment) const;
    void reach(const GroundGrid::Moment& moment, ForcingSource& source);
    /// For a moment that it reaches.
    GroundState at(const GroundGrid::Moment& moment) const;

private:
    static constexpr std::int64_t none = std::numeric_limits<std::int64_t>::min();

    template <class T> struct Runs {
        T old{};
        T young{};
    };
    struct Epoch {
        std::int64_t number = none;
        std::vector<Runs<Deposit>> atBlocks; ///< At the start of each block so far.
    };
    struct Node {
        float waterLevel;
        float snowDepth;
        float dust;
    };
    struct Block {
        std::int64_t number = none;
        std::vector<Node> nodes; ///< At each step so far.
        Runs<double> water;      ///< At the last of them.
        Runs<Deposit> deposits;
    };

    const Runs<Deposit>& depositsAt(std::int64_t block, ForcingSource& source);
    void extend(Epoch& epoch, std::int64_t blocks, ForcingSource& source) const;
    Runs<DepositChange> stepCell(Runs<Deposit>& deposits, std::int64_t cell,
                                 ForcingSource& source) const;
    /// How much of the ground the young run gives, some cells into a block.
    double depositHandover(std::int64_t block, std::int64_t cells) const;

    Block& blockAt(std::int64_t number, ForcingSource& source);
    void begin(Block& block, std::int64_t number, double oldWater, ForcingSource& source);
    void extend(Block& block, std::int64_t steps, ForcingSource& source) const;
    void addCell(Block& block, ForcingSource& source) const;

    GroundGrid m_grid;
    std::array<Epoch, 2> m_epochs; ///< An even-numbered one and an odd-numbered one.
    std::array<Block, 2> m_blocks;
};

} // namespace almanac
