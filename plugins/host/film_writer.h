#pragma once

#include "plugins/host/ffmpeg.h"
#include "plugins/host/film_format.h"
#include "plugins/host/replace.h"

#include <QFile>
#include <QTemporaryDir>

#include <memory>

namespace almanac::host {

struct FilmShape {
    FilmFormat format = FilmFormat::Mp4;
    QSize size; ///< As filmSize() gives it.
    int framesPerSecond = 30;
    int soundRate = 0; ///< Samples a second, or 0 for a silent film.
};

/// Encodes frames as they come, in a scratch folder beside the target. ffmpeg is told no name or
/// text of the user's. Unless finish() succeeds, the target stays as it was and nothing is left.
class FilmWriter {
public:
    /// Finds out all that can be known before there is a frame: that ffmpeg is there and has the
    /// encoders, and that the target may and can be written.
    static Result<std::unique_ptr<FilmWriter>> open(const Target& target, const FilmShape& shape,
                                                    const Vigil& vigil = {});

    /// sRGB pixels as QImage::Format_RGB32 has them, and what is heard until the next frame, as
    /// pairs of 16-bit samples, left and right, in the machine's byte order.
    [[nodiscard]] Problems add(QByteArrayView pixels, QByteArrayView sound);
    [[nodiscard]] Problems finish();

    /// For open().
    FilmWriter(Target target, const FilmShape& shape, Vigil vigil);

private:
    Problems start();
    Problems addSound(const QString& silent, const QString& whole);

    Target m_target;
    FilmShape m_shape;
    Vigil m_vigil;
    QString m_program;
    QString m_soundEncoder;
    /// It is removed last, as Windows removes no file that is open.
    QTemporaryDir m_scratch;
    QFile m_sound;
    std::optional<FfmpegRun> m_encoding;
};

} // namespace almanac::host
