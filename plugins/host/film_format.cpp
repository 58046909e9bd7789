#include "plugins/host/film_format.h"

#include "plugins/host/files.h"

#include <QFile>
#include <QtEndian>

#include <algorithm>

namespace almanac::host {

namespace {

/// The hardware decoders of phones and browsers stop here.
constexpr int longestFilmSide = 4096;
/// A GIF's delays are in hundredths of a second, and browsers make one under two into ten.
constexpr int fastestGif = 50;
constexpr char gifTrailer = ';';

/// It names the bytes before it, so a program that changes the file in place spoils it.
QByteArray filmMark(FilmFormat format, qint64 bytesBefore) {
    const QByteArray note =
        "Made with Almanac " + QByteArray::number(bytesBefore).rightJustified(16, '0');
    const auto length = static_cast<char>(note.size());
    switch (format) {
    case FilmFormat::Mp4: // A "free" box, whose length counts its head.
        return QByteArray(3, '\0') + static_cast<char>(length + 8) + "free" + note;
    case FilmFormat::WebM: // A Void element.
        return QByteArray("\xec") + static_cast<char>(0x80 | length) + note;
    case FilmFormat::Gif: // A comment extension.
        break;
    }
    return QByteArray("\x21\xfe") + length + note + '\0' + gifTrailer;
}

/// Where a WebM says how long its Segment is, in eight bytes of which the first is 1. It is -1
/// unless that Segment ends with the file.
qint64 segmentLengthAt(const QByteArray& head, qint64 fileBytes) {
    const qint64 at = head.indexOf("\x18\x53\x80\x67") + 4;
    const bool isWhole =
        at >= 4 && at + 8 <= head.size() &&
        qFromBigEndian<qint64>(head.constData() + at) == (qint64{1} << 56) + fileBytes - at - 8;
    return isWhole ? at : -1;
}

bool looksWhole(QFile& file, const QByteArray& head, FilmFormat format) {
    switch (format) {
    case FilmFormat::Mp4:
        return head.mid(4, 4) == "ftyp" && head.contains("moov");
    case FilmFormat::WebM:
        return segmentLengthAt(head, file.size()) >= 0;
    case FilmFormat::Gif:
        break;
    }
    return head.startsWith("GIF89a") && file.seek(file.size() - 1) &&
           file.read(1).startsWith(gifTrailer);
}

/// Readers complain of anything that follows a WebM's Segment, so that grows to hold the mark.
bool growSegment(QFile& file, const QByteArray& head, qint64 bytes) {
    const qint64 at = segmentLengthAt(head, file.size());
    QByteArray length(8, '\0');
    qToBigEndian(qFromBigEndian<qint64>(head.constData() + at) + bytes, length.data());
    return file.seek(at) && file.write(length) == length.size();
}

} // namespace

QString suffixOf(FilmFormat format) {
    constexpr std::array suffixes{"mp4", "webm", "gif"};
    return suffixes.at(static_cast<std::size_t>(format));
}

std::optional<FilmFormat> filmFormatOf(const QString& path) {
    for (const FilmFormat format : filmFormats) {
        if (path.endsWith('.' + suffixOf(format), Qt::CaseInsensitive)) {
            return format;
        }
    }
    return std::nullopt;
}

QSize filmSize(FilmFormat format, QSize wanted) {
    return format == FilmFormat::Gif ? wanted
                                     : wanted + QSize(wanted.width() % 2, wanted.height() % 2);
}

Problems refusalOfFilm(FilmFormat format, QSize size, int framesPerSecond) {
    if (std::max(size.width(), size.height()) > longestFilmSide) {
        return {{"", "Players cannot play a film of %1x%2."_msg(size.width(), size.height()),
                 "Keep each side to %1 pixels."_msg(longestFilmSide)}};
    }
    if (format == FilmFormat::Gif && framesPerSecond > fastestGif) {
        return {{"", "Browsers play no GIF at over %1 frames a second."_msg(fastestGif),
                 "Choose fewer, or make an MP4 or a WebM."_msg}};
    }
    return {};
}

Problems markFilm(const QString& path, FilmFormat format) {
    QFile file(path);
    const QByteArray head =
        file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly) ? file.read(256) : QByteArray();
    if (!looksWhole(file, head, format)) {
        return {{"", "ffmpeg ended without writing a whole film."_msg,
                 "Nothing was changed. Check that ffmpeg works, or install it again."_msg}};
    }
    const qint64 end = file.size() - (format == FilmFormat::Gif ? 1 : 0);
    const QByteArray mark = filmMark(format, end);
    if ((format == FilmFormat::WebM && !growSegment(file, head, mark.size())) || !file.seek(end) ||
        file.write(mark) != mark.size() || !flushToDisk(file)) {
        return {failureToWrite(file.errorString())};
    }
    return {};
}

bool isOwnFilm(const QByteArray& bytes) {
    return std::ranges::any_of(filmFormats, [&](FilmFormat format) {
        return bytes.endsWith(filmMark(format, bytes.size() - filmMark(format, 0).size()));
    });
}

} // namespace almanac::host
