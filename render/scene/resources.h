#pragma once

#include "render/stage/mesh.h"

#include <QMatrix4x4>
#include <QQuick3DObject>
#include <QQuick3DTextureData>
#include <QVariant>

#include <span>

class QQuick3DGeometry;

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

/// Uploads to each DataInput of this name.
template <class... Data> void fillTextures(QObject& within, const char* name, const Data&... data) {
    for (QObject* texture : within.findChildren<QObject*>(name)) {
        upload(held<QQuick3DTextureData>(*texture, "textureData"), data...);
    }
}

/// Makes the Model of a file in qml/, within a pass, which owns it.
QObject* createModel(QObject& pass, const char* file, const QVariantMap& properties);

inline QVariant toQml(vec2 value) { return QVector2D(value.x, value.y); }
inline QVariant toQml(vec3 value) { return QVector3D(value.x, value.y, value.z); }
inline QVariant toQml(vec4 value) { return QVector4D(value.x, value.y, value.z, value.w); }
inline QVariant toQml(const glm::mat4& value) { return QMatrix4x4(&value[0][0]).transposed(); }

} // namespace almanac::render
