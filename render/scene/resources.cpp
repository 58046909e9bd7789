#include "render/scene/resources.h"

#include <QFloat16>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuick3DGeometry>
#include <QQuick3DTextureData>

namespace almanac::render {

namespace {

template <class T> QByteArray bytesOf(const std::vector<T>& items) {
    return {reinterpret_cast<const char*>(items.data()),
            static_cast<qsizetype>(items.size() * sizeof(T))};
}

} // namespace

void upload(QQuick3DGeometry& geometry, const Mesh& mesh) {
    using Attribute = QQuick3DGeometry::Attribute;
    geometry.clear();
    geometry.setStride(sizeof(Vertex));
    geometry.setVertexData(bytesOf(mesh.vertices));
    geometry.setIndexData(bytesOf(mesh.indices));
    geometry.addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    for (const auto& [semantic, offset] :
         {std::pair(Attribute::PositionSemantic, offsetof(Vertex, position)),
          {Attribute::NormalSemantic, offsetof(Vertex, normal)},
          {Attribute::TexCoord0Semantic, offsetof(Vertex, uv)},
          {Attribute::TexCoord1Semantic, offsetof(Vertex, traits)},
          {Attribute::ColorSemantic, offsetof(Vertex, color)}}) {
        geometry.addAttribute(semantic, static_cast<int>(offset), Attribute::F32Type);
    }
    // Shaders place the vertices, so no part is ever out of view.
    geometry.setBounds({-1e5, -1e5, -1e5}, {1e5, 1e5, 1e5});
    geometry.update();
}

void upload(QQuick3DTextureData& texture, const Picture& picture) {
    texture.setFormat(QQuick3DTextureData::RGBA8);
    texture.setSize({picture.width, picture.height});
    texture.setTextureData(bytesOf(picture.pixels));
}

void upload(QQuick3DTextureData& texture, std::span<const vec4> texels, int width) {
    std::vector<qfloat16> halves(texels.size() * 4);
    qFloatToFloat16(halves.data(), &texels.front().x, static_cast<qsizetype>(halves.size()));
    texture.setFormat(QQuick3DTextureData::RGBA16F);
    texture.setSize({width, static_cast<int>(texels.size()) / width});
    texture.setTextureData(bytesOf(halves));
}

void setProperties(QObject& object, const QVariantMap& values) {
    for (auto value = values.begin(); value != values.end(); ++value) {
        [[maybe_unused]] const bool isDeclared =
            object.setProperty(value.key().toLatin1(), value.value());
        assert(isDeclared);
    }
}

QObject* createModel(QObject& pass, const char* file, const QVariantMap& properties) {
    QQmlComponent component(qmlEngine(&pass), QUrl(QStringLiteral("qrc:/render/qml/") + file));
    auto* model = qobject_cast<QQuick3DObject*>(component.createWithInitialProperties(properties));
    model->setParent(&pass);
    model->setParentItem(pass.property("scene").value<QQuick3DObject*>());
    return model;
}

} // namespace almanac::render
