#include "render/overlay/gizmo.h"

#include "render/moment/read_moment.h"

namespace almanac::render {

namespace {

constexpr double discPixels = 7;
constexpr double arrowGrip = 9;
constexpr double headPixels = 15;
/// Near the horizon one pixel is any distance: a move stays within this many times the range.
constexpr float farthestMove = 30;

} // namespace

Gizmo::Gizmo(const View& view, vec3 position, const Space& space, bool movesUp)
    : m_view(view), m_position(position), m_center(view.project(position)) {
    const float metres = view.depth(position) * view.unitRadians() * arrowPixels;
    constexpr std::array<Vec3, 3> engineAxes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    for (std::size_t i = 0; i < m_axes.size(); ++i) {
        m_axes[i] = toGlm(space.directionToMap(engineAxes[i]));
        const auto tip = projected(view, position + m_axes[i] * metres);
        if (tip && pixelsBetween(m_center, *tip) > discPixels + headPixels + 4 &&
            (movesUp || m_axes[i].y == 0)) {
            m_arrows[i] = QLineF(m_center, *tip);
        }
    }
}

std::optional<int> Gizmo::handleAt(QPointF point) const {
    if (pixelsBetween(point, m_center) <= discPixels + 4) {
        return levelHandle;
    }
    std::optional<int> found;
    double nearest = arrowGrip;
    for (int i = 0; i < levelHandle; ++i) {
        const auto& arrow = m_arrows.at(i);
        const double pixels = arrow ? pixelsTo({QPolygonF({m_center, arrow->p2()})}, point) : 1e9;
        if (pixels < nearest) {
            nearest = pixels;
            found = i;
        }
    }
    return found;
}

/// From the gizmo to the point of the handle's line or plane that lies under the pointer.
std::optional<vec3> Gizmo::reach(int handle, QPointF point) const {
    const vec3 toGizmo = m_position - m_view.eye;
    vec3 normal = up;
    if (handle != levelHandle) {
        // The pointer is brought onto the arrow's line, and met in the plane that faces the eye.
        const QLineF unit = m_arrows.at(handle)->unitVector();
        const QPointF way(unit.dx(), unit.dy());
        point = m_center + way * QPointF::dotProduct(point - m_center, way);
        normal = toGizmo - m_axes.at(handle) * glm::dot(toGizmo, m_axes.at(handle));
    }
    const vec3 ray = m_view.ray(point);
    const float metres = glm::dot(toGizmo, normal) / glm::dot(ray, normal);
    if (metres > 0 && metres < farthestMove * glm::length(toGizmo)) {
        return ray * metres - toGizmo;
    }
    return std::nullopt;
}

std::optional<vec3> Gizmo::offset(int handle, QPointF from, QPointF to) const {
    // The disc's own centre follows the pointer, wherever on it the press fell.
    const auto start = handle == levelHandle ? vec3(0) : reach(handle, from);
    const auto end = reach(handle, handle == levelHandle ? m_center + to - from : to);
    if (!start || !end) {
        return std::nullopt;
    }
    const vec3 move = *end - *start;
    return handle == levelHandle ? vec3(move.x, 0, move.z)
                                 : m_axes.at(handle) * glm::dot(move, m_axes.at(handle));
}

void Gizmo::paint(Ink& ink, std::optional<int> active) const {
    for (int i = 0; i < levelHandle; ++i) {
        if (const auto& arrow = m_arrows.at(i)) {
            const QColor color = active == i ? palette::active : palette::axes.at(i);
            const QPointF way = (arrow->p2() - m_center) / arrow->length();
            const QPointF neck = arrow->p2() - way * headPixels;
            const QPointF wing = QPointF(-way.y(), way.x()) * 5.5;
            ink.stroke({QPolygonF({m_center + way * (discPixels + 3), neck})}, color, 2.6);
            ink.fill(QPolygonF({arrow->p2(), neck + wing, neck - wing}), color);
        }
    }
    ink.dot(m_center, discPixels, active == levelHandle ? palette::active : palette::light);
}

} // namespace almanac::render
