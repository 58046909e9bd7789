#pragma once

#include "render/coast/tiles.h"

#include <map>
#include <utility>

namespace almanac::render {

/// Keeps what was made for the tiles of the last view, which the next one mostly shares.
template <class Made> class TileCache {
public:
    /// Forgets the tiles that were not asked for since the last call.
    void beginView() { m_older = std::exchange(m_newer, {}); }

    template <class Make> const Made& get(const Tile& tile, Make make) {
        m_newer.insert(m_older.extract(tile));
        const auto found = m_newer.find(tile);
        return (found != m_newer.end() ? found : m_newer.emplace(tile, make()).first)->second;
    }

private:
    std::map<Tile, Made> m_newer;
    std::map<Tile, Made> m_older;
};

} // namespace almanac::render
