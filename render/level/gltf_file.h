#pragma once

#include "render/level/level_limits.h"

#include <QCoreApplication>
#include <QDir>

#include <tiny_gltf.h>

namespace almanac::render {

/// Why a level cannot be shown. It is thrown within this folder, and never leaves it.
struct LevelError {
    QString reason;
};

/// A glTF file as tinygltf reads it, with its buffers. Its indices and ranges are still unchecked,
/// and its images still encoded, or not yet read if they are files of their own.
struct Gltf {
    Q_DECLARE_TR_FUNCTIONS(Gltf)

public:
    explicit Gltf(const QString& path);

    /// A file that this one names.
    QByteArray readBeside(const std::string& uri) const;

    tinygltf::Model model;
    QDir folder;
};

/// An item of one of a model's lists, such as "nodes".
template <class T> const T& itemOf(const std::vector<T>& list, int index, const char* name) {
    if (index < 0 || index >= std::ssize(list)) {
        throw LevelError{Gltf::tr("It refers to %1[%2], which is not there.").arg(name).arg(index)};
    }
    return list[index];
}

} // namespace almanac::render
