#include "render/globe/map_file.h"

#include "render/planet/sphere_map.h"
#include "runtime/base/lfs_pointer.h"

#include <QCoreApplication>
#include <QDir>
#include <QImageReader>
#include <QTemporaryFile>
#include <QtEndian>

#include <algorithm>
#include <bit>
#include <cstring>

namespace almanac::render {

/// The context of this file's translations.
struct MapFile {
    Q_DECLARE_TR_FUNCTIONS(MapFile)
};

namespace {

QString sizeProblem(qint64 width, qint64 height) {
    return width <= widestMap && height <= tallestMap
               ? QString()
               : MapFile::tr("It has %1x%2 pixels, which is too many. Scale it down to %3x%4.")
                     .arg(width)
                     .arg(height)
                     .arg(widestMap)
                     .arg(tallestMap);
}

std::variant<PlanetMap, QString> readPicture(QFile& file) {
    QImageReader reader(&file);
    if (QString problem = sizeProblem(reader.size().width(), reader.size().height());
        !problem.isEmpty()) {
        return problem;
    }
    // Premultiplied, what is transparent is black: no light, no water and no cloud.
    const QImage image = reader.read().convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    if (image.isNull()) {
        return MapFile::tr("It cannot be read as a picture (%1). Save it as PNG, JPEG or KTX.")
            .arg(reader.errorString());
    }
    auto picture = std::make_shared<Picture>(image.width(), image.height());
    std::memcpy(&picture->pixels.front().x, image.constBits(), image.sizeInBytes());
    smoothPoles(*picture);
    return PlanetMap{.picture = std::move(picture)};
}

/// What follows a KTX 1 file's identifier.
struct KtxHeader {
    quint32 byteOrder, type, typeSize, format, internalFormat, baseFormat, width, height, depth,
        layers, faces, levels, noteBytes;
};

constexpr qsizetype ktxIdentifierBytes = 12;
constexpr qsizetype ktxHeaderBytes = ktxIdentifierBytes + sizeof(KtxHeader);

struct BlockFormat {
    quint32 glName; ///< Of the variant that Qt Quick 3D takes, which is not sRGB.
    quint32 side;
    quint32 bytes;
};

/// The sRGB and the opaque variants of a format have the same blocks.
std::optional<BlockFormat> blockFormat(quint32 glName) {
    const std::pair<BlockFormat, std::array<quint32, 3>> formats[] = {
        {{0x83F0, 4, 8}, {0x83F1, 0x8C4C, 0x8C4D}}, // BC1
        {{0x83F2, 4, 16}, {0x8C4E}},                // BC2
        {{0x83F3, 4, 16}, {0x8C4F}},                // BC3
        {{0x9278, 4, 16}, {0x9279}},                // ETC2 RGBA
        {{0x93B0, 4, 16}, {0x93D0}},                // ASTC
        {{0x93B4, 6, 16}, {0x93D4}},
        {{0x93B7, 8, 16}, {0x93D7}}};
    for (const auto& [format, variants] : formats) {
        if (glName != 0 && (glName == format.glName || std::ranges::count(variants, glName) > 0)) {
            return format;
        }
    }
    return std::nullopt;
}

/// The mipmap levels, each after its length; empty if one is not what the header promises.
QByteArray readLevels(QFile& file, const KtxHeader& header, const BlockFormat& format) {
    QByteArray levels;
    for (quint32 level = 0; level < header.levels; ++level) {
        const auto blocks = [&](quint32 side) {
            return (std::max(side >> level, 1U) + format.side - 1) / format.side;
        };
        const quint32 length = blocks(header.width) * blocks(header.height) * format.bytes;
        const QByteArray bytes = file.read(4 + length);
        if (bytes.size() != 4 + length || qFromUnaligned<quint32>(bytes.data()) != length) {
            return {};
        }
        levels += bytes;
    }
    return levels;
}

/// Qt trusts a file, and keeps it by its name, so it is given a new copy that has been checked.
std::variant<PlanetMap, QString> readKtx(QFile& file) {
    constexpr quint32 mostNoteBytes = 1 << 20;
    const QByteArray start = file.read(ktxHeaderBytes).leftJustified(ktxHeaderBytes, '\0');
    auto header = qFromUnaligned<KtxHeader>(start.data() + ktxIdentifierBytes);
    const std::optional<BlockFormat> format = blockFormat(header.internalFormat);
    if (!start.startsWith("\xABKTX 11\xBB\r\n\x1A\n") || header.byteOrder != 0x04030201 ||
        !format || header.faces != 1 || header.layers > 0 || header.depth > 0) {
        return MapFile::tr(
            "This kind of KTX file cannot be shown. Save it as one flat KTX 1 texture "
            "in BC1, BC2, BC3, ETC2 RGBA, or ASTC 4x4, 6x6 or 8x8.");
    }
    if (QString problem = sizeProblem(header.width, header.height); !problem.isEmpty()) {
        return problem;
    }
    const quint32 allLevels = std::bit_width(std::max(header.width, header.height));
    const QByteArray notes = file.read(std::min(header.noteBytes, mostNoteBytes));
    header.internalFormat = format->glName;
    header.levels = header.levels == allLevels ? allLevels : 1;
    header.noteBytes = 0;
    const QByteArray levels = readLevels(file, header, *format);
    if (levels.isEmpty() || std::min(header.width, header.height) == 0) {
        return MapFile::tr("It is damaged or cut short. Export it again.");
    }
    const QByteArray checked = start.left(ktxIdentifierBytes) +
                               QByteArray(reinterpret_cast<const char*>(&header), sizeof header) +
                               levels;
    auto copy = std::make_shared<QTemporaryFile>(QDir::temp().filePath("almanac_XXXXXX.ktx"));
    if (!copy->open() || copy->write(checked) != checked.size() || !copy->flush()) {
        return MapFile::tr("It cannot be copied to the temporary folder (%1).")
            .arg(copy->errorString());
    }
    return PlanetMap{.compressed = std::move(copy),
                     .hasMipmaps = header.levels > 1,
                     .isSouthFirst = notes.contains("S=r,T=u")};
}

} // namespace

std::variant<PlanetMap, QString> readMap(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile()) {
        return MapFile::tr("There is no such file. Put it back, or choose another.");
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return MapFile::tr("It cannot be opened (%1).").arg(file.errorString());
    }
    if (isLfsPointer(file.peek(64).constData())) {
        return MapFile::tr("It is only a Git LFS pointer. Run git lfs pull.");
    }
    return file.peek(4) == "\xABKTX" ? readKtx(file) : readPicture(file);
}

} // namespace almanac::render
