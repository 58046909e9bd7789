#pragma once

#include "render/stage/camera_pose.h"
#include "render/stage/mesh.h"

#include <QPointF>
#include <QSizeF>

namespace almanac::render {

/// A camera and the rectangle that it fills.
struct View {
    View(const CameraPose& pose, QSizeF rectangle);

    glm::mat4 worldToClip() const;
    /// The unit vector through a point of the rectangle.
    vec3 ray(QPointF point) const;
    float depth(vec3 point) const { return glm::dot(point - eye, forward); }
    /// For a point whose depth() is above 0.
    QPointF project(vec3 point) const;
    /// The angle of one unit of the rectangle, at its middle.
    float unitRadians() const { return 2 * tangents.y / static_cast<float>(size.height()); }

    vec3 eye;
    vec3 forward;
    vec3 right;
    vec3 upward;
    vec2 tangents; ///< Of half the fields of view, across and up.
    QSizeF size;
};

/// A view along parallel rays, for a map of shadows or of shelter.
struct MapView {
    /// It moves in whole texels, so that edges keep still as the camera travels.
    MapView(vec3 center, vec3 toSource, float halfWidth, float halfDepth, int texels);

    glm::mat4 worldToClip;
    vec3 right;
    vec3 upward;
    float texelMetres;
    int side;
};

} // namespace almanac::render
