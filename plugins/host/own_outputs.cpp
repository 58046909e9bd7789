#include "plugins/host/own_outputs.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QtEndian>

namespace almanac::host {

namespace {

bool isReportPage(const QByteArray& bytes) {
    return bytes.startsWith("<!DOCTYPE html>") &&
           bytes.left(16'384).contains("</style><header><div><small>ALMANAC</small><h1>") &&
           bytes.right(16).trimmed().endsWith("</main>");
}

bool isReportJson(const QByteArray& bytes) {
    return QJsonDocument::fromJson(bytes).object().keys() ==
           QStringList{"name",    "pace", "play_minutes", "play_seeds",
                       "regions", "seed", "targets",      "years"};
}

bool isReportText(const QByteArray& bytes) {
    static const QRegularExpression head(
        R"(\A.*\RThe climate over \d+ simulated years, with seed \d+\. .*\R\R== .* ==\R)");
    return head.match(QString::fromUtf8(bytes.left(1024))).hasMatch();
}

} // namespace

bool isReport(const QByteArray& bytes) {
    return isReportPage(bytes) || isReportText(bytes) || isReportJson(bytes);
}

bool isRenderedPicture(const QByteArray& bytes) {
    constexpr QByteArrayView signature = "\x89PNG\r\n\x1a\n";
    constexpr qsizetype frame = 12; // A chunk's length, type and checksum.
    constexpr qsizetype fullChunk = 8192;
    if (!bytes.startsWith(signature)) {
        return false;
    }
    QByteArray layout;
    qsizetype at = signature.size();
    while (at + frame <= bytes.size()) {
        const qsizetype length = qFromBigEndian<quint32>(bytes.data() + at);
        if (const QByteArray type = bytes.mid(at + 4, 4); type != "IDAT" || length != fullChunk) {
            layout += length > fullChunk ? "long" : type;
        }
        at += frame + length;
    }
    // Eight bits of red, green and blue, not interlaced.
    return at == bytes.size() && (layout == "IHDRpHYsIDATIEND" || layout == "IHDRpHYsIEND") &&
           bytes.mid(24, 5) == QByteArray::fromHex("0802000000");
}

} // namespace almanac::host
