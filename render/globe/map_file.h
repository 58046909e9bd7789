#pragma once

#include "render/stage/mesh.h"

#include <QString>

#include <memory>
#include <variant>

class QTemporaryFile;

namespace almanac::render {

constexpr int widestMap = 8192;
constexpr int tallestMap = 4096;

/// A texture of the whole planet: a picture, a compressed file, or neither.
struct PlanetMap {
    std::shared_ptr<const Picture> picture{};
    /// A checked copy of a KTX file, which the graphics driver reads as it is.
    std::shared_ptr<QTemporaryFile> compressed{};
    bool hasMipmaps = true;
    bool isSouthFirst = false;

    explicit operator bool() const { return picture || compressed; }
};

/// The map, or the cause and the remedy of its failure. Any thread.
std::variant<PlanetMap, QString> readMap(const QString& path);

} // namespace almanac::render
