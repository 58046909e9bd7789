#include "runtime/shores/waters.h"

#include "runtime/base/math.h"

namespace almanac {

/// A distance, with the direction in which it grows.
struct Gap {
    double metres = 0;
    Vec2 slope;
};

namespace {

Gap gapOf(Vec2 away) {
    const double metres = std::sqrt(dot(away, away));
    return {metres, away * (1 / std::max(metres, 1e-9))};
}

struct Ease {
    double share = 0;
    Vec2 slope;
};

/// Rises smoothly from 0 to 1 as a gap opens to a width.
Ease easeOver(const Gap& gap, double width) {
    const double x = math::saturate(gap.metres / width);
    return {math::smoothstep(x), gap.slope * (6 * x * (1 - x) / width)};
}

/// A bed falls fastest at the shore.
double shareOfDepth(double shore, double shelf) {
    const double x = math::saturate(shore / shelf);
    return x * (2 - x);
}

/// The rivers' pieces near a point, as a weighted mean, so that bends and confluences have no seam.
struct RiverBlend {
    double weight = 0;
    double level = 0;
    double halfWidth = 0;
    double depth = 0;
    Vec2 slope;
    Vec2 flow;

    void add(const RiverPoint& from, const RiverPoint& to, double along, double share) {
        const Gap run = gapOf(to.at - from.at);
        const double rise = to.height - from.height;
        // Each piece's slope runs on past its ends, or an even slope would come out in steps.
        level += share * (from.height + rise * math::heldBetween(-1, along, 2));
        slope = slope + run.slope * (share * rise / std::max(run.metres, 1e-3));
        flow = flow + run.slope * (share * math::lerp(from.speed, to.speed, math::saturate(along)));
        weight += share;
    }
};

Vector<Vec2> lineOf(const WaterBody& body) {
    Vector<Vec2> points = body.outline;
    if (!points.empty()) {
        points.push_back(body.outline.front());
    }
    for (const RiverPoint& point : body.course) {
        points.push_back(point.at);
    }
    return points;
}

} // namespace

/// The oceans, islands and lakes at a point.
struct Waters::Standing {
    std::optional<std::size_t> body;
    double shore = 0;
    Gap edge; ///< To the nearest outline, even where water lies on both of its sides.
};

Waters::Waters(const Water& water) : m_water(&water) {
    m_lines.reserve(water.bodies.size());
    for (const WaterBody& body : water.bodies) {
        double widest = 0;
        for (const RiverPoint& point : body.course) {
            widest = std::max(widest, point.width);
        }
        m_lines.push_back({LineTree(lineOf(body)), widest});
        m_leastReach = std::max(m_leastReach, body.kind == WaterKind::River ? widest : body.shelf);
    }
}

WaterSpot Waters::at(Vec2 point, double reach) const {
    reach = std::max(reach, m_leastReach);
    const Standing standing = standingAt(point, reach);
    WaterSpot spot{.body = standing.body, .shore = standing.shore};
    if (standing.body) {
        const WaterBody& body = m_water->bodies[*standing.body];
        spot.level = body.level;
        spot.depth = body.depth * shareOfDepth(standing.shore, body.shelf);
        if (spot.isWater()) {
            const Ease open = easeOver(standing.edge, body.shelf / 2);
            spot.exposure = open.share;
            spot.exposureSlope = open.slope;
        }
    }
    addRivers(spot, standing, point, reach);
    return spot;
}

Waters::Standing Waters::standingAt(Vec2 point, double reach) const {
    Standing standing{.shore = -reach, .edge = {reach, {}}};
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        const WaterKind kind = m_water->bodies[index].kind;
        const LineTree& line = m_lines[index].tree;
        if (kind == WaterKind::River ||
            (kind != WaterKind::Ocean && line.bounds().squaredDistance(point) > reach * reach)) {
            continue;
        }
        const Gap edge = gapOf(line.awayFromLine(point, reach));
        const bool wet = line.encloses(point) == (kind == WaterKind::Lake);
        const double shore = std::min(edge.metres, reach) * (wet ? 1 : -1);
        standing.edge = edge.metres < standing.edge.metres ? edge : standing.edge;
        if (kind == WaterKind::Island) {
            standing.shore = std::min(standing.shore, shore);
        } else if (wet || shore > standing.shore) {
            standing.shore = std::max(standing.shore, shore);
            standing.body = index;
        }
    }
    if (standing.shore <= -reach) {
        standing.body.reset();
    }
    return standing;
}

void Waters::addRivers(WaterSpot& spot, const Standing& standing, Vec2 point, double reach) const {
    RiverBlend blend;
    Gap bank{std::min(standing.shore, 0.0), {}}; // A further one changes nothing.
    std::size_t river = 0;
    double bankLevel = 0;
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        const WaterBody& body = m_water->bodies[index];
        if (body.kind != WaterKind::River) {
            continue;
        }
        const auto& [line, widest] = m_lines[index];
        const auto isNear = [&bank, point, most = widest](const LineTree::Bounds& bounds) {
            const double within = std::max(most, most / 2 - bank.metres);
            return bounds.squaredDistance(point) < within * within;
        };
        line.walk(isNear, [&, &tree = line](std::size_t piece) {
            const RiverPoint& from = body.course[piece];
            const RiverPoint& to = body.course[piece + 1];
            const LineTree::Foot foot = tree.foot(piece, point);
            const double along = math::saturate(foot.along);
            const double width = math::lerp(from.width, to.width, along);
            const Gap middle = gapOf(foot.away);
            if (width / 2 - middle.metres > bank.metres) {
                bank = {width / 2 - middle.metres, middle.slope * -1};
                bankLevel = math::lerp(from.height, to.height, along);
                river = index;
            }
            const double nearness = math::saturate(1 - dot(foot.away, foot.away) / (width * width));
            const double squared = nearness * nearness;
            const double share = squared * squared * squared * squared;
            blend.add(from, to, foot.along, share);
            blend.halfWidth += share * width / 2;
            blend.depth += share * body.depth;
        });
    }
    const bool isRivers = standing.shore <= 0 && bank.metres > standing.shore;
    spot.shore = std::min(std::max(standing.shore, bank.metres), reach);
    const double standingLevel = spot.level;
    if (isRivers) {
        spot.body = river;
        spot.level = bankLevel;
    }
    if (blend.weight < 1e-12) {
        return;
    }
    const double share = 1 / blend.weight;
    const double halfWidth = blend.halfWidth * share;
    spot.depth = std::max(spot.depth, blend.depth * share * shareOfDepth(bank.metres, halfWidth));
    spot.flow = blend.flow * (share * math::smoothstep(bank.metres / (halfWidth / 2)));
    if (isRivers) {
        // Within its own width of a lake or the sea, a river comes to that water's level.
        const Ease inland = easeOver(standing.body ? standing.edge : Gap{reach, {}}, 2 * halfWidth);
        const double rise = blend.level * share - standingLevel;
        spot.level = standingLevel + rise * inland.share;
        spot.levelSlope = blend.slope * (share * inland.share) + inland.slope * rise;
        const Ease open = easeOver(bank, halfWidth);
        spot.exposure = open.share * inland.share;
        spot.exposureSlope = open.slope * inland.share + inland.slope * open.share;
    }
}

} // namespace almanac
