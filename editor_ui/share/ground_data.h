#pragma once

#include "authoring/document/document.h"
#include "runtime/pack/pack.h"

#include <QJsonObject>

/// What lies under the weather: the terrain, the map's picture, and what grows.
namespace almanac::editor::share {

constexpr int mostTerrainSide = 1025;

QJsonObject terrainData(const doc::Relief& relief);

/// For a project that has a picture under its map. The problem is a warning.
Result<QJsonObject> pictureData(const doc::Document& document, const QString& projectPath);

QJsonObject biomeData(const PackPtr& pack);

} // namespace almanac::editor::share
