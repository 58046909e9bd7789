#include "plugins/host/film_writer.h"

#include "plugins/host/files.h"
#include "plugins/remarks/remarks.h"

#include <QDir>

#include <algorithm>

namespace almanac::host {

namespace {

constexpr bool isLittleEndian = Q_BYTE_ORDER == Q_LITTLE_ENDIAN;
constexpr const char* rawSoundName = "sound.raw";

QStringList wordsOf(const char* options) { return QString::fromLatin1(options).split(' '); }

/// The best first. Builds without the GPL's or patented code have only the later ones.
QStringList pictureEncoders(FilmFormat format) {
    constexpr std::array names{"libx264 libopenh264 h264_videotoolbox h264_mf", "libvpx-vp9 libvpx",
                               "gif"};
    return wordsOf(names.at(static_cast<std::size_t>(format)));
}

QStringList soundEncoders(FilmFormat format) {
    return wordsOf(format == FilmFormat::Mp4 ? "aac" : "libopus libvorbis");
}

/// Each line of "ffmpeg -encoders" has some flags, a name and a description.
Result<QString> firstEncoder(const QStringList& wanted, const QByteArray& listing,
                             const QString& program) {
    QStringList offered;
    for (const QByteArray& line : listing.split('\n')) {
        offered << QString::fromLatin1(line.simplified().split(' ').value(1));
    }
    for (const QString& name : wanted) {
        if (offered.contains(name)) {
            return name;
        }
    }
    return Problem{"",
                   "%1 lacks the encoder %2, which this format needs."_msg(spelledPath(program),
                                                                           worded(wanted.front())),
                   "Install a full build of ffmpeg, or choose another format."_msg};
}

QStringList qualityOptions(const QString& encoder, const FilmShape& shape) {
    if (encoder == "libx264") {
        return wordsOf("-crf 17 -preset medium");
    }
    if (encoder == "libvpx-vp9") {
        return wordsOf("-crf 24 -b:v 0 -deadline good -cpu-used 3 -row-mt 1");
    }
    // The others hold a rate, and not a quality. Rain needs about a quarter of a bit a pixel.
    const qint64 bits =
        qint64{shape.size.width()} * shape.size.height() * shape.framesPerSecond / 4;
    return {"-b:v", QString::number(std::clamp<qint64>(bits, 200'000, 200'000'000))};
}

QStringList pictureOptions(const QString& encoder, const FilmShape& shape) {
    // One palette cannot hold both noon and dusk, and to find it ffmpeg would keep every frame in
    // memory. So each frame has its own, with an ordered dither, which does not crawl.
    if (shape.format == FilmFormat::Gif) {
        return wordsOf("-filter_complex split[a][b];"
                       "[a]palettegen=stats_mode=single:reserve_transparent=0[p];"
                       "[b][p]paletteuse=new=1:dither=bayer:bayer_scale=3 -gifflags 0 -loop 0");
    }
    // Left alone, ffmpeg converts by BT.601 and does not say so, and players guess BT.709.
    return wordsOf("-vf scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,"
                   "format=yuv420p,setparams=range=tv:colorspace=bt709:color_primaries=bt709:"
                   "color_trc=iec61966-2-1,setsar=1 -color_range tv -colorspace bt709 "
                   "-color_primaries bt709 -color_trc iec61966-2-1") +
           QStringList{"-c:v", encoder, "-g", QString::number(2 * shape.framesPerSecond)} +
           qualityOptions(encoder, shape);
}

/// With its index first, an MP4 plays while it loads.
QStringList outputOptions(FilmFormat format, const QString& name) {
    return (format == FilmFormat::Mp4 ? wordsOf("-movflags +faststart") : QStringList()) << name;
}

QString scratchName(const char* stem, FilmFormat format) { return stem + ('.' + suffixOf(format)); }

} // namespace

FilmWriter::FilmWriter(Target target, const FilmShape& shape, Vigil vigil)
    : m_target(std::move(target)), m_shape(shape), m_vigil(std::move(vigil)),
      m_scratch(QFileInfo(behindLinks(m_target.path)).dir().filePath(".almanac-film-XXXXXX")),
      m_sound(m_scratch.isValid() ? m_scratch.filePath(rawSoundName) : QString()) {
    // The largest frames take an encoder on a slow machine a long while.
    constexpr int patientPixels = 1920 * 1080;
    m_vigil.patience *= 1 + shape.size.width() * shape.size.height() / patientPixels;
}

Result<std::unique_ptr<FilmWriter>> FilmWriter::open(const Target& target, const FilmShape& shape,
                                                     const Vigil& vigil) {
    for (const Problems& refusal : {refusalOfFilm(shape.format, shape.size, shape.framesPerSecond),
                                    refusalToReplace(target), refusalToWrite(target.path)}) {
        if (!refusal.empty()) {
            return refusal;
        }
    }
    auto writer = std::make_unique<FilmWriter>(target, shape, vigil);
    if (Problems problems = writer->start(); !problems.empty()) {
        return problems;
    }
    return writer;
}

Problems FilmWriter::start() {
    const Result<QString> program = findFfmpeg();
    if (!program) {
        return program.problems();
    }
    m_program = *program;
    if (!m_scratch.isValid()) {
        return {failureToWrite(m_scratch.errorString())};
    }
    FfmpegRun asking(m_program, {"-encoders"}, m_scratch.path(), {m_vigil.goesOn});
    if (Problems problems = asking.finish(); !problems.empty()) {
        return problems;
    }
    const auto encoder = firstEncoder(pictureEncoders(m_shape.format), asking.printed(), m_program);
    if (!encoder) {
        return encoder.problems();
    }
    if (m_shape.soundRate > 0) {
        const auto sound = firstEncoder(soundEncoders(m_shape.format), asking.printed(), m_program);
        if (!sound) {
            return sound.problems();
        }
        m_soundEncoder = *sound;
        if (!m_sound.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
            return {failureToWrite(m_sound.errorString())};
        }
    }
    const QStringList input =
        wordsOf("-xerror -f rawvideo -pixel_format")
        << (isLittleEndian ? "bgr0" : "0rgb") << "-video_size"
        << QStringLiteral("%1x%2").arg(m_shape.size.width()).arg(m_shape.size.height())
        << "-framerate" << QString::number(m_shape.framesPerSecond) << "-i" << "pipe:0";
    m_encoding.emplace(m_program,
                       input + pictureOptions(*encoder, m_shape) +
                           outputOptions(m_shape.format, scratchName("picture", m_shape.format)),
                       m_scratch.path(), m_vigil);
    return {};
}

Problems FilmWriter::add(QByteArrayView pixels, QByteArrayView sound) {
    if (m_sound.isOpen() && m_sound.write(sound.data(), sound.size()) != sound.size()) {
        return {failureToWrite(m_sound.errorString())};
    }
    return m_encoding->feed(pixels);
}

/// A second run, because only one pipe leads into a program on every system.
Problems FilmWriter::addSound(const QString& silent, const QString& whole) {
    m_sound.close();
    const QStringList inputs = wordsOf("-xerror -i")
                               << silent << "-f" << (isLittleEndian ? "s16le" : "s16be") << "-ar"
                               << QString::number(m_shape.soundRate) << "-ac" << "2" << "-i"
                               << rawSoundName;
    const QStringList encoding = wordsOf("-c:v copy -ar 48000 -b:a 160k -c:a") << m_soundEncoder;
    return FfmpegRun(m_program, inputs + encoding + outputOptions(m_shape.format, whole),
                     m_scratch.path(), m_vigil)
        .finish();
}

Problems FilmWriter::finish() {
    const QString silent = scratchName("picture", m_shape.format);
    const QString whole = m_sound.isOpen() ? scratchName("whole", m_shape.format) : silent;
    Problems problems = m_encoding->finish();
    if (problems.empty() && m_sound.isOpen()) {
        problems = addSound(silent, whole);
    }
    if (problems.empty()) {
        problems = markFilm(m_scratch.filePath(whole), m_shape.format);
    }
    if (problems.empty() && !m_vigil.goesOn()) {
        problems = {stoppedEarly()};
    }
    return problems.empty() ? moveToTarget(m_target, m_scratch.filePath(whole)) : problems;
}

} // namespace almanac::host
