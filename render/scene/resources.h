#pragma once

#include "render/stage/mesh.h"

#include <QMatrix4x4>
#include <QQuick3DObject>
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

/// Each must be declared.
void setProperties(QObject& object, const QVariantMap& values);

/// The object that a property holds, which is made on first use.
template <class T> T& held(QObject& owner, const char* property) {
    auto* object = owner.property(property).value<T*>();
    if (object == nullptr) {
        object = new T(qobject_cast<QQuick3DObject*>(&owner));
        owner.setProperty(property, QVariant::fromValue(object));
    }
    return *object;
}

/// Call before a material dies: Qt 6.4 calls into it when its texture does, even if that is later.
void deleteTextures(QObject& within);

inline QVariant toQml(vec2 value) { return QVector2D(value.x, value.y); }
inline QVariant toQml(vec3 value) { return QVector3D(value.x, value.y, value.z); }
inline QVariant toQml(vec4 value) { return QVector4D(value.x, value.y, value.z, value.w); }
inline QVariant toQml(const glm::mat4& value) { return QMatrix4x4(&value[0][0]).transposed(); }

} // namespace almanac::render
