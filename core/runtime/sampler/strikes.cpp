#include "runtime/sampler/strikes.h"

#include "runtime/model/noise.h"

namespace almanac {

namespace {

constexpr double strikeCellsPerRealMinute = 180;
constexpr double cloudHeightMetres = 1500;
/// What is left of a strike's strength where limits keep all thunder out.
constexpr double muffledShare = 0.25;
/// In one tile and cell, no more small storms than these are tried.
constexpr std::size_t mostSources = 24;

/// The speed of sound in dry air, in m/s.
double soundSpeed(double temperature) {
    return 331.3 * std::sqrt(std::max(1 + temperature / 273.15, 0.1));
}

struct Air {
    double rate = 0;
    double force = 0;
    double temperature = 0;
};

/// The first few of some points, in the order of their draws.
class Sources {
public:
    void add(Hash draw, Vec3 point) {
        std::size_t at = std::min(m_count, mostSources);
        m_count = std::min(m_count + 1, mostSources);
        for (; at > 0 && m_sources[at - 1].first > draw; --at) {
            m_sources[at] = m_sources[at - 1];
        }
        m_sources[at] = {draw, point};
    }
    std::span<const std::pair<Hash, Vec3>> all() const { return {m_sources.data(), m_count}; }

private:
    std::array<std::pair<Hash, Vec3>, mostSources + 1> m_sources;
    std::size_t m_count = 0;
};

/// One cell of time, as one listener meets it.
class StrikeCell {
public:
    StrikeCell(Evaluator& evaluator, Vec3 listener, std::int64_t cell)
        : m_evaluator(evaluator), m_world(evaluator.world()), m_listener(listener),
          m_cellMs(strikeCellMs(evaluator.pack().model())), m_start(cell * m_cellMs),
          m_radius(evaluator.pack().model().strikeRadiusMetres),
          m_realMinutes(static_cast<double>(m_cellMs) / (evaluator.pack().model().pace * minuteMs)),
          m_draw(mix(mix(m_world.seed, hashText("lightning")), static_cast<std::uint64_t>(cell))) {}

    void find(Span span, double mostRate, Vector<Strike>& out) {
        const auto isPossible = [&](Hash draw) {
            return timeOf(draw) >= span.from && timeOf(draw) < span.until &&
                   rateNeeded(draw) < mostRate;
        };
        // The first strike lies at the same point of every tile, so a listener is near just one.
        if (isPossible(m_draw)) {
            const Vec3 point{nearestCopy(m_listener.x, 4), 0, nearestCopy(m_listener.z, 5)};
            if (const Air air = airAt(point, timeOf(m_draw)); rateNeeded(m_draw) < air.rate) {
                out.push_back(strikeAt(point, m_draw, air));
            }
        }
        const std::int64_t west = floorToInt(m_listener.x / (2 * m_radius) - 0.5);
        const std::int64_t north = floorToInt(m_listener.z / (2 * m_radius) - 0.5);
        for (const std::int64_t x : {west, west + 1}) {
            for (const std::int64_t z : {north, north + 1}) {
                const Hash draw =
                    mix(mix(~m_draw, static_cast<std::uint64_t>(x)), static_cast<std::uint64_t>(z));
                const Vec2 low =
                    Vec2{static_cast<double>(x), static_cast<double>(z)} * (2 * m_radius);
                if (isPossible(draw)) {
                    findSecond({low, low + Vec2{2 * m_radius, 2 * m_radius}}, draw, out);
                }
            }
        }
    }

private:
    GameTime timeOf(Hash draw) const {
        return m_start + static_cast<GameTime>(uniform(draw) * static_cast<double>(m_cellMs));
    }
    double rateNeeded(Hash draw) const { return uniform(mix(draw, 0)) / m_realMinutes; }

    double nearestCopy(double coordinate, std::uint64_t part) const {
        const double place = uniform(mix(m_draw, part)) * 2 * m_radius;
        return place + 2 * m_radius * std::floor((coordinate - place) / (2 * m_radius) + 0.5);
    }

    Air airAt(Vec3 point, GameTime time) {
        const Sample& air =
            m_evaluator.aside().run({time, point, Depth::Falling}, m_evaluator.cover(point));
        return {air[channel::ThunderRate], air[channel::ThunderStrength],
                air[channel::Temperature]};
    }

    /// One that is smaller than a tile belongs to the tile that holds its middle.
    template <class Weight>
    void addSource(Sources& sources, const Bounds& tile, Hash draw, Bounds area, Vec3 inside,
                   Weight weight) const {
        const Vec2 size = area.high - area.low;
        const bool isSmall = std::max(size.x, size.z) <= 2 * m_radius;
        if (isSmall ? inside.x < tile.low.x || inside.x >= tile.high.x || inside.z < tile.low.z ||
                          inside.z >= tile.high.z
                    : !area.overlaps(tile)) {
            return;
        }
        if (!isSmall) {
            area = {{std::max(area.low.x, tile.low.x), std::max(area.low.z, tile.low.z)},
                    {std::min(area.high.x, tile.high.x), std::min(area.high.z, tile.high.z)}};
        }
        for (std::uint64_t attempt = 0; attempt < 16; attempt += 2) {
            const Vec3 point{math::lerp(area.low.x, area.high.x, uniform(mix(draw, attempt))),
                             inside.y,
                             math::lerp(area.low.z, area.high.z, uniform(mix(draw, attempt + 1)))};
            if (weight(point) >= 1) {
                sources.add(draw, point);
                return;
            }
        }
        if (isSmall) {
            sources.add(draw, inside);
        }
    }

    Sources sourcesIn(const Bounds& tile, Hash draw) {
        Sources sources;
        const RegionSet& regions = m_world.regions;
        regions.visitNear(tile, [&](std::uint32_t index) {
            const Region& region = *regions.find(index);
            if (m_world.pack->tables().climates[region.climate].hasOwnThunder) {
                addSource(sources, tile, mix(draw, hashText(std::get<1>(stackingOrder(region)))),
                          regions.bounds(index), regions.insidePoint(index),
                          [&](Vec3 point) { return regions.weight(index, point); });
            }
        });
        for (const Cue& cue : m_evaluator.aside().cuesAt(timeOf(draw)).cues) {
            if (cue.sphere || cue.storm) {
                const Sphere core = cue.storm
                                        ? Sphere{{cue.storm->center.x, 0, cue.storm->center.z},
                                                 0.6 * cue.storm->radius}
                                        : *cue.sphere;
                const Volume volume(core, 0);
                addSource(sources, tile, mix(draw, cue.draw), volume.bounds(), core.center,
                          [&](Vec3 point) { return volume.weight(point); });
            }
        }
        return sources;
    }

    void findSecond(const Bounds& tile, Hash draw, Vector<Strike>& out) {
        const Sources sources = sourcesIn(tile, draw);
        if (sources.all().empty()) {
            return;
        }
        const Vec2 middle = (tile.low + tile.high) * 0.5;
        const Vec3 first{nearestCopy(middle.x, 4), 0, nearestCopy(middle.z, 5)};
        const double needed = rateNeeded(draw) + airAt(first, timeOf(draw)).rate;
        for (const auto& source : sources.all()) {
            const Vec3 point = source.second;
            if (const Air air = airAt(point, timeOf(draw)); needed < air.rate) {
                if (std::max(std::abs(point.x - m_listener.x), std::abs(point.z - m_listener.z)) <=
                    m_radius) {
                    out.push_back(strikeAt(point, draw, air));
                }
                return;
            }
        }
    }

    /// The share of a strike that the limits at the listener let in.
    double openness(const Air& air) {
        double share = 1;
        for (const Covering& part : m_evaluator.cover(m_listener)) {
            for (const Action& limit : m_world.pack->tables().climates[part.climate].limits) {
                const double whole = limit.channel == channel::ThunderRate       ? air.rate
                                     : limit.channel == channel::ThunderStrength ? air.force
                                                                                 : 0;
                if (whole > 0 && !m_world.regions.unbound(part.region)) {
                    share *= math::lerp(1, math::saturate(limit(whole) / whole), part.weight);
                }
            }
        }
        return share;
    }

    Strike strikeAt(Vec3 point, Hash draw, const Air& air) {
        const double open = openness(air);
        Strike strike{.time = timeOf(draw),
                      .toGround = uniform(mix(draw, 1)) < math::lerp(0.15, 0.5, air.force),
                      .strength = air.force * math::lerp(0.5, 1, uniform(mix(draw, 2))) *
                                  math::lerp(muffledShare, 1, open),
                      .shapeSeed = static_cast<std::uint32_t>(mix(draw, 3)),
                      .hidden = open <= 0};
        strike.position = {point.x, strike.toGround ? 0 : cloudHeightMetres, point.z};
        const Vec3 away = strike.position - m_listener;
        strike.thunderDelaySeconds = std::sqrt(dot(away, away)) / soundSpeed(air.temperature);
        return strike;
    }

    Evaluator& m_evaluator;
    const World& m_world;
    Vec3 m_listener;
    GameTime m_cellMs;
    GameTime m_start;
    double m_radius;
    double m_realMinutes;
    Hash m_draw;
};

} // namespace

GameTime strikeCellMs(const Model& model) {
    return std::max<GameTime>(
        static_cast<GameTime>(model.pace * minuteMs / strikeCellsPerRealMinute), 1);
}

void findStrikes(Evaluator& evaluator, Vec3 listener, GameTime from, GameTime to,
                 Vector<Strike>& out) {
    double mostRate = evaluator.pack().tables().mostThunder;
    const Journal& journal = evaluator.world().journal;
    const Span span{from, to};
    for (const Episode* episode : evaluator.aside().episodesDuring(
             journal.isLike(evaluator.world().clocks.game.time, to - 1) ? Span{} : span,
             influence::Thunder)) {
        mostRate =
            episode->what.kind == Override::Kind::Value ? strikeCellsPerRealMinute : mostRate;
    }
    const GameTime cellMs = strikeCellMs(evaluator.pack().model());
    for (std::int64_t cell = math::floorDiv(from, cellMs); mostRate > 0 && cell * cellMs < to;
         ++cell) {
        const auto first = static_cast<std::ptrdiff_t>(out.size());
        StrikeCell(evaluator, listener, cell).find(span, mostRate, out);
        std::sort(out.begin() + first, out.end(), [](const Strike& a, const Strike& b) {
            return std::pair(a.time, a.shapeSeed) < std::pair(b.time, b.shapeSeed);
        });
    }
}

} // namespace almanac
