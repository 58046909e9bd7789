#include "editor_ui/graph/inheritance.h"

namespace almanac::editor {

Vec3 pointWithin(Workspace& workspace, const doc::Region& region) {
    const auto index = workspace.pack()->findRegion(region.id);
    const auto inside = [&](Vec3 point) {
        return index && workspace.survey().regionWeight(*index, point) > 0.99;
    };
    const Shape shape = toMap(region.shape, workspace.document().space);
    const Vec3 middle = centerOf(shape);
    if (std::holds_alternative<Unbound>(shape) || inside(workspace.probe())) {
        return workspace.probe();
    }
    // The middle of a hollow outline lies outside it.
    if (const auto* polygon = std::get_if<Polygon>(&shape); polygon && !inside(middle)) {
        return {polygon->points.front().x, middle.y, polygon->points.front().z};
    }
    return middle;
}

std::optional<Place> RegionsBeneath::place(const doc::Region& region) const {
    std::optional<Place> found = region.place;
    for (const doc::Region* under : m_topFirst) {
        found = found ? found : under->place;
    }
    return found;
}

} // namespace almanac::editor
