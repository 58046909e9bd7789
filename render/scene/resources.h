#pragma once

#include "render/stage/mesh.h"

#include <QMatrix4x4>
#include <QVariant>

#include <span>

class QQuick3DGeometry;
class QQuick3DTextureData;

/// Hands plain data to Qt Quick 3D.
namespace almanac::render {

void upload(QQuick3DGeometry& geometry, const Mesh& mesh);
void upload(QQuick3DTextureData& texture, const Picture& picture);
/// As half floats.
void upload(QQuick3DTextureData& texture, std::span<const vec4> texels, int width);

inline QVariant toQml(vec2 value) { return QVector2D(value.x, value.y); }
inline QVariant toQml(vec3 value) { return QVector3D(value.x, value.y, value.z); }
inline QVariant toQml(vec4 value) { return QVector4D(value.x, value.y, value.z, value.w); }
inline QVariant toQml(const glm::mat4& value) { return QMatrix4x4(&value[0][0]).transposed(); }

} // namespace almanac::render
