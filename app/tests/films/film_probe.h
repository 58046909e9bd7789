#pragma once

#include "app/tests/commands/program.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <stdexcept>

/// Films as the real ffprobe and ffmpeg read them. One that they complain of throws.
namespace almanac::app::test {

inline QByteArray outputOf(const QString& tool, const QStringList& arguments) {
    QProcess process;
    process.start(tool, QStringList{"-v", "warning"} + arguments);
    const bool ended = process.waitForFinished(600'000);
    if (const QByteArray said = process.readAllStandardError();
        !ended || process.exitCode() != 0 || !said.isEmpty()) {
        throw std::runtime_error((tool + " failed: " + said).toStdString());
    }
    return process.readAllStandardOutput();
}

struct ProbedFilm {
    explicit ProbedFilm(const QString& path) : input("file:" + path) {
        const QByteArray json =
            outputOf("ffprobe", {"-count_frames", "-show_streams", "-of", "json", input});
        for (const auto& stream : QJsonDocument::fromJson(json)["streams"].toArray()) {
            (stream.toObject()["codec_type"] == "video" ? video : audio) = stream.toObject();
        }
    }

    QSize size() const { return {video["width"].toInt(), video["height"].toInt()}; }
    int frameCount() const { return video["nb_read_frames"].toString().toInt(); }

    QList<QImage> frames() const {
        const QByteArray bytes = outputOf("ffmpeg", {"-i", input, "-fps_mode", "passthrough",
                                                     "-sws_flags", "accurate_rnd+full_chroma_int",
                                                     "-f", "rawvideo", "-pix_fmt", "rgba", "-"});
        const qsizetype each = qsizetype{4} * size().width() * size().height();
        QList<QImage> images;
        for (qsizetype at = 0; at < bytes.size(); at += each) {
            images << QImage(reinterpret_cast<const uchar*>(bytes.data() + at), size().width(),
                             size().height(), QImage::Format_RGBA8888)
                          .convertToFormat(QImage::Format_RGB32);
        }
        return images;
    }

    /// At 44,100 samples a second.
    QByteArray sound() const {
        return outputOf("ffmpeg", {"-i", input, "-ar", "44100", "-ac", "2", "-f", "s16le", "-"});
    }

    QString input;
    QJsonObject video;
    QJsonObject audio;
};

inline double secondsOfSound(const QByteArray& sound) { return sound.size() / 4.0 / 44100; }

/// Of the first sample that is louder than this, in seconds; or the length.
inline double onsetOf(const QByteArray& sound, int quiet) {
    const auto* samples = reinterpret_cast<const qint16*>(sound.constData());
    qsizetype at = 0;
    while (at < sound.size() / 2 && std::abs(samples[at]) <= quiet) {
        ++at;
    }
    return at / 2.0 / 44100;
}

/// The mean difference in a channel, from 0 to 255.
inline double unlikeness(const QImage& one, const QImage& other) {
    double sum = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            const QRgb a = one.pixel(x, y);
            const QRgb b = other.pixel(x, y);
            sum += std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) +
                   std::abs(qBlue(a) - qBlue(b));
        }
    }
    return sum / (3.0 * one.width() * one.height());
}

inline int meanGray(const QImage& image) {
    return qGray(image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
}

/// Folders too, and hidden ones.
inline QStringList entriesOf(const Desk& desk) {
    return QDir(desk.path(".")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

} // namespace almanac::app::test
