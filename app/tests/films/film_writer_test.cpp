#include "app/tests/films/film_probe.h"
#include "plugins/host/film_writer.h"
#include "plugins/host/problem_text.h"
#include "testing/testing.h"

#include <QStandardPaths>

namespace almanac::app::test {

class FilmWriterTest : public QObject {
    Q_OBJECT

    using Format = host::FilmFormat;
    static constexpr QSize side{64, 48};

    /// Gives what went wrong, or an empty string.
    static QString write(const host::Target& target, const host::FilmShape& shape,
                         const QList<QImage>& frames, const QByteArray& sound = {},
                         const host::Vigil& vigil = {}) {
        const auto writer = host::FilmWriter::open(target, shape, vigil);
        Problems problems = writer ? Problems() : writer.problems();
        for (qsizetype at = 0; problems.empty() && at < frames.size(); ++at) {
            const qsizetype each = sound.size() / frames.size();
            problems = (*writer)->add({frames[at].constBits(), frames[at].sizeInBytes()},
                                      sound.mid(at * each, each));
        }
        return host::describe(problems.empty() ? (*writer)->finish() : problems, {});
    }

    static QImage filled(QRgb color, QSize size = side) {
        QImage image(size, QImage::Format_RGB32);
        image.fill(color);
        return image;
    }

    static QString writeGray(const QString& path, const host::Vigil& vigil = {}) {
        constexpr QSize large{256, 256};
        return write({path, host::isOwnFilm}, {*host::filmFormatOf(path), large},
                     QList<QImage>(4, filled(0xff808080, large)), {}, vigil);
    }

    /// Puts a script first on the PATH. It lists its encoders as the real one does, but for some.
    void standIn(const Desk& tools, const QByteArray& body, const QByteArray& lacking = "none") {
        tools.write("ffmpeg", "#!/bin/sh\nreal='" + m_real.toUtf8() +
                                  "'\ncase $* in *-encoders) $real \"$@\" | grep -vE ' (" +
                                  lacking + ")'; exit;; esac\n" + body + '\n');
        QFile::setPermissions(tools.path("ffmpeg"), QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", tools.path(".").toUtf8() + ':' + m_path);
    }

    static void addFormats() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.mp4", "a.webm", "a.gif"}) {
            QTest::newRow(name) << name;
        }
    }

    QByteArray m_path = qgetenv("PATH");
    QString m_real = QStandardPaths::findExecutable("ffmpeg");

private slots:
    void cleanup() { qputenv("PATH", m_path); }

    void coloursComeBackAsTheyWentIn_data() { addFormats(); }
    void coloursComeBackAsTheyWentIn() {
        QFETCH(QString, name);
        const Desk desk;
        const QList<QImage> frames{filled(0xffc83c28), filled(0xff28b43c), filled(0xff3c78dc),
                                   filled(0xff000000), filled(0xffffffff), filled(0xffc83c28)};
        const Format format = *host::filmFormatOf(name);
        QCOMPARE(write({desk.path(name)}, {format, side, 25}, frames), "");
        const ProbedFilm film(desk.path(name));
        QCOMPARE(film.size(), side);
        QCOMPARE(film.video["r_frame_rate"].toString(), "25/1");
        QVERIFY(film.audio.isEmpty());
        const QList<QImage> read = film.frames();
        QCOMPARE(read.size(), frames.size());
        for (qsizetype at = 0; at < frames.size(); ++at) {
            QNEAR(unlikeness(read[at], frames[at]), 0, 2.5);
        }
        if (format != Format::Gif) {
            QCOMPARE(film.video["pix_fmt"].toString(), "yuv420p");
            QCOMPARE(film.video["color_range"].toString(), "tv");
            QCOMPARE(film.video["color_space"].toString(), "bt709");
            QCOMPARE(film.video["color_primaries"].toString(), "bt709");
            QCOMPARE(film.video["color_transfer"].toString(), "iec61966-2-1");
        }
        const QByteArray bytes = desk.read(name);
        QVERIFY(format != Format::Mp4 || bytes.indexOf("moov") < bytes.indexOf("mdat"));
        QCOMPARE(entriesOf(desk), QStringList{name});
    }

    void aGifHasColoursForBothNoonAndDusk() {
        const Desk desk;
        QList<QImage> skies(2, filled(0, {201, 17}));
        for (int y = 0; y < 17; ++y) {
            for (int x = 0; x < 201; ++x) {
                skies[0].setPixel(x, y, qRgb(x / 2, 50 + x, 250));
                skies[1].setPixel(x, y, qRgb(50 + x, x / 2, 20));
            }
        }
        QCOMPARE(write({desk.path("a.gif")}, {Format::Gif, {201, 17}}, skies), "");
        const QList<QImage> read = ProbedFilm(desk.path("a.gif")).frames();
        QNEAR(unlikeness(read.at(0), skies[0]) + unlikeness(read.at(1), skies[1]), 0, 4);
        // Qt has a reader of its own.
        QNEAR(unlikeness(QImage(desk.path("a.gif")).convertToFormat(QImage::Format_RGB32), read[0]),
              0, 0);
    }

    void aBangStaysWithItsFrame() {
        QByteArray sound(44100 * 4, '\0');
        for (int at = 0; at < 2000; ++at) {
            reinterpret_cast<qint16*>(sound.data())[44100 + at] = at % 200 < 100 ? 16000 : -16000;
        }
        for (const auto& [format, codec] :
             {std::pair(Format::Mp4, "aac"), {Format::WebM, "opus"}}) {
            const Desk desk;
            const QString path = desk.path("a." + host::suffixOf(format));
            QCOMPARE(write({path}, {format, side, 10, 44100}, QList<QImage>(10, filled(0)), sound),
                     "");
            const ProbedFilm film(path);
            QCOMPARE(film.audio["codec_name"].toString(), codec);
            QCOMPARE(film.frameCount(), 10);
            QCOMPARE(film.video["color_space"].toString(), "bt709");
            QNEAR(onsetOf(film.sound(), 8000) + film.audio["start_time"].toString().toDouble() -
                      film.video["start_time"].toString().toDouble(),
                  0.5, 0.02);
            QNEAR(secondsOfSound(film.sound()), 1, 0.03);
            QCOMPARE(entriesOf(desk).size(), 1);
        }
    }

    void onlyAFilmOfAlmanacsOwnIsReplaced_data() { addFormats(); }
    void onlyAFilmOfAlmanacsOwnIsReplaced() {
        QFETCH(QString, name);
        const Desk desk;
        QCOMPARE(writeGray(desk.path(name)), "");
        QCOMPARE(writeGray(desk.path(name)), "");
        const QString cut = desk.path("cut" + name);
        outputOf("ffmpeg", {"-i", desk.path(name), "-frames", "2", "-c", "copy", cut});
        const QByteArray theirs = desk.read("cut" + name);
        QVERIFY(writeGray(cut).contains("no earlier output"));
        QCOMPARE(desk.read("cut" + name), theirs);
        QVERIFY(!host::isOwnFilm(desk.read(name).insert(40, "a title")));
        QCOMPARE(write({cut, host::isOwnFilm, host::Consent::Forced},
                       {*host::filmFormatOf(name), side}, {filled(0)}),
                 "");
        QCOMPARE(ProbedFilm(cut).size(), side);
    }

    void aLinkStaysALinkAndAMissingFolderIsNamedAtOnce() {
        const Desk desk;
        QCOMPARE(desk.run("mkdir far; ln -s far/b.gif a.gif").status, 0);
        QCOMPARE(writeGray(desk.path("far/b.gif")), "");
        QCOMPARE(write({desk.path("a.gif"), host::isOwnFilm}, {Format::Gif, side}, {filled(0)}),
                 "");
        QVERIFY(QFileInfo(desk.path("a.gif")).isSymLink());
        QCOMPARE(ProbedFilm(desk.path("far/b.gif")).size(), side);
        const auto writer = host::FilmWriter::open({desk.path("none/a.gif")}, {Format::Gif, side});
        QVERIFY(!writer && host::describe(writer.problems(), {}).contains("No such file"));
    }

    void aFailingFfmpegLeavesTheOldFilm_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* name, const QByteArray& script, const char* said) {
            QTest::newRow(name) << script << said;
        };
        row("refuses", "echo 'Bad mood' >&2; exit 1", "stopped, and said: \"Bad mood\"");
        row("dies", "head -c 300000 >/dev/null; kill -KILL $$", "crashed or was killed");
        row("quits early", "head -c 300000 >/dev/null", "stopped with status 0");
        row("fails at the end", "$real \"$@\"; exit 3", "stopped with status 3");
        row("writes nothing", "cat >/dev/null", "without writing a whole film");
        row("full disk", "exec $real \"$@\" -y -f mp4 -movflags frag_keyframe /dev/full",
            "Cannot write the file: No space left on device");
        row("stalls", "exec sleep 1000", "did nothing for 1 s");
        row("stalls at the end", "cat >/dev/null; exec sleep 1000", "did nothing for 1 s");
    }

    void aFailingFfmpegLeavesTheOldFilm() {
        QFETCH(QByteArray, script);
        QFETCH(QString, said);
        const Desk desk;
        const Desk tools;
        QCOMPARE(writeGray(desk.path("a.mp4")), "");
        const QByteArray old = desk.read("a.mp4");
        standIn(tools, script);
        host::Vigil vigil;
        vigil.patience = script.contains("sleep") ? std::chrono::milliseconds(200) : vigil.patience;
        const QString failure = writeGray(desk.path("a.mp4"), vigil);
        QVERIFY2(failure.contains(said), qPrintable(failure));
        QCOMPARE(desk.read("a.mp4"), old);
        QCOMPARE(entriesOf(desk), QStringList{"a.mp4"});
    }

    void aCancelEndsTheWaitForAStalledFfmpeg() {
        const Desk desk;
        const Desk tools;
        standIn(tools, "touch '" + tools.path("stalled").toUtf8() + "'; exec sleep 1000");
        const auto goesOn = [&] { return !QFile::exists(tools.path("stalled")); };
        QVERIFY(writeGray(desk.path("a.webm"), {goesOn, std::chrono::hours(1)})
                    .contains("stopped before it was done"));
        QCOMPARE(entriesOf(desk), QStringList());
    }

    void aMissingEncoderIsNamedOrAnotherIsTaken() {
        const Desk desk;
        const Desk tools;
        standIn(tools, "exec $real \"$@\"", "libx264|libopenh264|libvpx-vp9");
        const auto writer = host::FilmWriter::open({desk.path("a.mp4")}, {Format::Mp4, side});
        QVERIFY(!writer && host::describe(writer.problems(), {}).contains("encoder libx264"));
        QCOMPARE(writeGray(desk.path("a.webm")), "");
        QCOMPARE(ProbedFilm(desk.path("a.webm")).video["codec_name"].toString(), "vp8");
        QCOMPARE(entriesOf(desk), QStringList{"a.webm"});
    }
};

ALMANAC_TEST(FilmWriterTest)

} // namespace almanac::app::test

#include "film_writer_test.moc"
