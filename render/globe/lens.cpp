#include "render/globe/lens.h"

#include "render/moment/read_moment.h"
#include "render/planet/sphere_map.h"

namespace almanac::render {

namespace {

CameraPose poseOver(const GlobeCamera& camera) {
    const auto distance = static_cast<float>(1 + 3.5 / camera.zoom);
    return {fromGlm(distance * toGlm(GlobePoint{camera.latitude, camera.longitude})),
            -camera.longitude, -camera.latitude};
}

} // namespace

vec3 toGlm(GlobePoint point) {
    return pointOnGlobe(static_cast<float>(point.latitude), static_cast<float>(point.longitude));
}

Lens::Lens(const GlobeCamera& camera, QSizeF size) : view(poseOver(camera), size) {
    constexpr float shorterTangent = 0.255F;
    view.tangents *= shorterTangent / std::min(view.tangents.x, view.tangents.y);
}

std::optional<QPointF> Lens::place(GlobePoint point) const {
    const vec3 position = toGlm(point);
    return glm::dot(position, view.eye) > 1 ? std::optional(view.project(position)) : std::nullopt;
}

std::optional<GlobePoint> Lens::pointAt(QPointF place) const {
    const vec3 ray = view.ray(place);
    const vec3 nearest = view.eye - ray * glm::dot(view.eye, ray);
    const float inside = 1 - glm::dot(nearest, nearest);
    if (inside < 0) {
        return std::nullopt;
    }
    const vec3 point = nearest - ray * std::sqrt(inside);
    return GlobePoint{glm::degrees(std::atan2(point.y, std::hypot(point.x, point.z))),
                      glm::degrees(std::atan2(point.x, point.z))};
}

Strokes Lens::strokes(Lines lines) const {
    View fromHorizon = view;
    const vec3 horizonCenter = view.eye / glm::dot(view.eye, view.eye);
    fromHorizon.eye -= horizonCenter;
    for (Line& line : lines) {
        for (vec3& point : line) {
            point -= horizonCenter;
        }
    }
    return projected(fromHorizon, clipped(lines, view.eye));
}

double Lens::degreesPerPixel() const {
    return glm::degrees((glm::length(view.eye) - 1) * view.unitRadians());
}

} // namespace almanac::render
