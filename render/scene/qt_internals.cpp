#include "render/scene/qt_internals.h"

#include <QQuick3DObject>
#include <QQuickItem>
#include <QSGNode>
#include <QSGTextureProvider>

#include <utility>

namespace almanac::render {

void drawPassNow(QQuickItem& pass, bool isDue) {
    QSGTextureProvider* provider = pass.textureProvider();
    auto* node = dynamic_cast<QSGNode*>(provider);
    if (node == nullptr || !(isDue || node->flags().testFlag(QSGNode::UsePreprocess))) {
        return;
    }
    node->setFlag(QSGNode::UsePreprocess, false);

    // Those that read a pass answer textureChanged() by asking for another frame, so they are told
    // only of a new texture, and not of a new picture in the same one.
    const auto identity = [&] {
        const QSGTexture* texture = provider->texture();
        return std::pair(texture, texture != nullptr ? texture->textureSize() : QSize());
    };
    const auto before = identity();
    provider->blockSignals(true);
    node->preprocess();
    provider->blockSignals(false);
    if (identity() != before) {
        emit provider->textureChanged();
    }
}

void deleteTextures(QObject& within) {
    QList<QQuick3DObject*> objects = within.findChildren<QQuick3DObject*>();
    // A Texture's class is private, but this property of it is documented.
    objects.removeIf([](const QObject* object) {
        return object->metaObject()->indexOfProperty("generateMipmaps") < 0;
    });
    qDeleteAll(objects);
}

} // namespace almanac::render
