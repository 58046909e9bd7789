#include "plugins/host/replace.h"

#include "authoring/text/text.h"
#include "plugins/host/files.h"
#include "plugins/host/project_file.h"

#include <QFileInfo>
#include <QMimeDatabase>

namespace almanac::host {

namespace {

bool hasSuffix(const QString& path, const QString& suffix) {
    return path.endsWith('.' + suffix, Qt::CaseInsensitive);
}

/// Gives what `judge` makes of a plain file's bytes, or false. A bake may be larger than any input.
bool judgeFile(const QString& path, const Recognizer& judge) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const auto* bytes = reinterpret_cast<const char*>(file.map(0, file.size()));
    return bytes != nullptr && judge(QByteArray::fromRawData(bytes, file.size()));
}

bool isProject(const QByteArray& bytes) {
    return bytes.size() <= qint64{limits::fileBytes} && bytes.contains("\"format\"") &&
           projectFrom(bytes);
}

} // namespace

Problems refusalToReplace(const Target& target) {
    const auto refusal = [](Pattern cause) {
        return Problems{{"", cause, "Choose another name, or move that file away."_msg}};
    };
    const QFileInfo file(target.path);
    if (target.consent == Consent::Forced) {
        return {};
    }
    if (file.isSymLink() && !file.exists()) {
        return refusal("A link by this name leads to a file that is not there."_msg);
    }
    // What is no plain file is never written to.
    if (!file.isFile() ||
        (file.size() == 0 && target.consent == Consent::Named && !file.isSymLink())) {
        return {};
    }
    const bool earlier = target.isEarlier && judgeFile(target.path, target.isEarlier);
    if (hasSuffix(file.canonicalFilePath(), "almanac") || judgeFile(target.path, isProject)) {
        return refusal("A project by this name exists already, and was left as it is."_msg);
    }
    return earlier
               ? Problems()
               : refusal(
                     "A file by this name exists that is no earlier output of this kind, and was "
                     "left as it is."_msg);
}

Problems writeTarget(const Target& target, QByteArrayView bytes) {
    if (judgeFile(target.path, [&](const QByteArray& old) { return bytes.compare(old) == 0; })) {
        return {};
    }
    const Problems refusal = refusalToReplace(target);
    return refusal.empty() ? writeFile(target.path, bytes) : refusal;
}

Problems moveToTarget(const Target& target, const QString& finished) {
    const Problems refusal = refusalToReplace(target);
    return refusal.empty() ? moveFile(finished, target.path) : refusal;
}

bool namesAFormat(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    static const QStringList ours{"almanac", "almpack"};
    static const QStringList anyData{"", "bin", "bytes", "dat", "pack", "pak", "bak", "old"};
    return ours.contains(suffix) ||
           (!anyData.contains(suffix) &&
            !QMimeDatabase().mimeTypesForFileName("file." + suffix).isEmpty());
}

Problems refusalOfName(const QString& path, const QStringList& suffixes) {
    const auto fits = [&](const QString& suffix) { return hasSuffix(path, suffix); };
    if (std::ranges::any_of(suffixes, fits) || !namesAFormat(path)) {
        return {};
    }
    return {{"",
             "%1 has another format's ending."_msg(
                 doc::inQuotes(QFileInfo(path).fileName().toStdString())),
             "End the name with %1."_msg(doc::inQuotes('.' + suffixes.front().toStdString()))}};
}

} // namespace almanac::host
