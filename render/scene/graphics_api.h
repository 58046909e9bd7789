#pragma once

#include <QList>
#include <QSGRendererInterface>
#include <QString>

namespace almanac::render {

struct GraphicsApi {
    QSGRendererInterface::GraphicsApi id = QSGRendererInterface::Unknown;
    QString key;  ///< As QSG_RHI_BACKEND spells it.
    QString name; ///< For people.
};

/// Those that this system may have, the best first.
QList<GraphicsApi> graphicsApis();

/// The key of the one that is tried first, as kept in the user's settings. Empty for the best.
QString preferredGraphicsApi();
/// It holds from the next start.
void preferGraphicsApi(const QString& key);

} // namespace almanac::render
