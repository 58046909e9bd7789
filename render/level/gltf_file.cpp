#include "render/level/gltf_file.h"

#include "render/level/json_survey.h"
#include "render/level/plain_json.h"
#include "runtime/base/lfs_pointer.h"

#include <QUrl>
#include <QtEndian>

namespace almanac::render {

namespace {

QByteArray readLevelFile(const QString& path, const QString& name) {
    const QFileInfo info(path);
    if (!info.isFile()) {
        throw LevelError{Gltf::tr("There is no file \"%1\".").arg(name)};
    }
    if (std::cmp_greater(info.size(), level_limits::bytes)) {
        throw LevelError{Gltf::tr("\"%1\" is larger than the limit of %2 MB.")
                             .arg(name, QString::number(level_limits::bytes >> 20U))};
    }
    QFile file(path);
    if (!file.open(QFile::ReadOnly)) {
        throw LevelError{Gltf::tr("\"%1\" cannot be read: %2.").arg(name, file.errorString())};
    }
    QByteArray bytes = file.readAll();
    if (bytes.isEmpty()) {
        throw LevelError{Gltf::tr("\"%1\" is empty.").arg(name)};
    }
    if (isLfsPointer(bytes.constData())) {
        throw LevelError{Gltf::tr("\"%1\" is only a Git LFS pointer. Run git lfs pull.").arg(name)};
    }
    return bytes;
}

/// The JSON chunk of a .glb, once both of its chunks are seen to lie within the file.
std::string_view jsonOfBinary(const QByteArray& bytes) {
    const auto word = [&](qint64 at) -> qint64 {
        if (at + 4 > bytes.size()) {
            throw LevelError{Gltf::tr("The file is cut short.")};
        }
        return qFromLittleEndian<quint32>(bytes.constData() + at);
    };
    if (word(4) != 2) {
        throw LevelError{Gltf::tr("It is glTF %1, and only glTF 2 is read.").arg(word(4))};
    }
    const qint64 jsonEnd = 20 + word(12);
    word(std::max(word(8), jsonEnd) - 4);
    if (jsonEnd < word(8)) {
        word(jsonEnd + 4 + word(jsonEnd));
    }
    return {bytes.constData() + 20, static_cast<std::size_t>(word(12))};
}

/// Gives a .glb that jsonOfBinary() has passed another JSON chunk, and drops the chunks of unknown
/// kinds, as glTF asks of a reader.
void replaceJsonChunk(QByteArray& bytes, std::string json) {
    const auto word = [&](qsizetype at) -> qsizetype {
        return qFromLittleEndian<quint32>(bytes.constData() + at);
    };
    const qsizetype jsonEnd = 20 + word(12);
    const bool hasBuffer = jsonEnd < word(8) && bytes.mid(jsonEnd + 4, 3) == "BIN";
    bytes.truncate(hasBuffer ? jsonEnd + 8 + word(jsonEnd) : jsonEnd);
    json.resize((json.size() + 3) / 4 * 4, ' ');
    bytes.replace(20, jsonEnd - 20, QByteArrayView(json));
    qToLittleEndian(static_cast<quint32>(bytes.size()), bytes.data() + 8);
    qToLittleEndian(static_cast<quint32>(json.size()), bytes.data() + 12);
}

/// tinygltf asks for the buffers' files in order, and then for every image's. The images are
/// refused here, so that only those which are drawn get read.
struct BufferFiles {
    static bool exists(const std::string& /*path*/, void* self) {
        const auto& files = *static_cast<BufferFiles*>(self);
        return files.next < files.wanted.size();
    }
    static std::string expand(const std::string& path, void* /*self*/) { return path; }
    static bool read(std::vector<unsigned char>* out, std::string* /*error*/,
                     const std::string& /*path*/, void* self) {
        auto& files = *static_cast<BufferFiles*>(self);
        const BufferFile& file = files.wanted.at(files.next++);
        const QByteArray bytes = files.gltf.readBeside(file.uri);
        out->assign(bytes.begin(),
                    bytes.begin() + std::min<std::size_t>(bytes.size(), file.length));
        return true;
    }

    const Gltf& gltf;
    std::vector<BufferFile> wanted;
    std::size_t next = 0;
};

bool keepEncoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/,
                 std::string* /*warning*/, int /*width*/, int /*height*/,
                 const unsigned char* bytes, int size, void* /*unused*/) {
    // The range of a buffer view has not been checked yet.
    if (image->bufferView == -1) {
        image->image.assign(bytes, bytes + size);
    }
    return true;
}

} // namespace

Gltf::Gltf(const QString& path) : folder(QFileInfo(path).dir()) {
    QByteArray bytes = readLevelFile(path, QDir::toNativeSeparators(path));
    const bool isBinary = bytes.startsWith("glTF");
    const std::string_view original =
        isBinary ? jsonOfBinary(bytes) : std::string_view(bytes.data(), bytes.size());
    surveyJson(original);
    PlainJson json(original);
    if (isBinary) {
        replaceJsonChunk(bytes, std::move(json.text));
    } else {
        bytes = QByteArray::fromRawData(json.text.data(), std::ssize(json.text));
    }
    BufferFiles files{*this, std::move(json.bufferFiles)};
    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks(
        {&BufferFiles::exists, &BufferFiles::expand, &BufferFiles::read, nullptr, &files});
    loader.SetImageLoader(&keepEncoded, nullptr);
    std::string error;
    std::string warning;
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.constData());
    const auto size = static_cast<unsigned>(bytes.size());
    const bool isRead = isBinary ? loader.LoadBinaryFromMemory(&model, &error, &warning, data, size)
                                 : loader.LoadASCIIFromString(&model, &error, &warning,
                                                              bytes.constData(), size, "");
    // Some faults, such as a primitive with no attributes, are reported and then passed over.
    if (!isRead || !error.empty()) {
        const QString first = QString::fromStdString(error).section('\n', 0, 0).left(200);
        throw LevelError{tr("It is not valid glTF: %1").arg(first)};
    }
}

QByteArray Gltf::readBeside(const std::string& uri) const {
    const QString name = QUrl::fromPercentEncoding(QByteArray::fromStdString(uri));
    return readLevelFile(folder.filePath(name), name.left(200));
}

} // namespace almanac::render
