#include "editor_ui/film/studio_process.h"

#include "plugins/host/ffmpeg.h"
#include "plugins/host/files.h"
#include "plugins/remarks/remarks.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QDir>
#include <QProcess>

#include <algorithm>
#include <cstdio>

#include <fcntl.h>
#ifdef Q_OS_WIN
#include <io.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace almanac::editor {

namespace {

struct StudioTexts {
    Q_DECLARE_TR_FUNCTIONS(StudioTexts)
};

/// The studio is sent the length of its order and then that. It answers with these, each followed
/// by a picture's pixels and a tail, and after each take it waits for a byte. So it is never more
/// than a frame ahead, however slow the encoder.
struct StudioReport {
    enum class Kind : std::uint8_t { Progress, Take, End };

    Kind kind = Kind::End;
    double share = 0;
    QSize size{0, 0};
    qsizetype tailBytes = 0; ///< A take's sound, or the problems at the end.
};

/// Standard output as it was before prepareStudio().
std::FILE* studioAnswers = nullptr;

QByteArray bytesOfProblems(const Problems& problems) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const Problem& problem : problems) {
        const plugin::Remark remark = remarkOf(problem);
        stream << remark.place << remark.cause << remark.remedy;
    }
    return bytes;
}

Problems problemsInBytes(const QByteArray& bytes) {
    Problems problems;
    for (QDataStream stream(bytes); !stream.atEnd();) {
        plugin::Remark remark;
        stream >> remark.place >> remark.cause >> remark.remedy;
        problems.push_back(problemOf(remark));
    }
    return problems;
}

bool answer(StudioReport report, const QImage& picture = {}, const QByteArray& tail = {}) {
    const auto send = [](const void* bytes, std::size_t count) {
        return count == 0 || std::fwrite(bytes, 1, count, studioAnswers) == count;
    };
    report.size = picture.size();
    report.tailBytes = tail.size();
    return send(&report, sizeof report) && send(picture.constBits(), picture.sizeInBytes()) &&
           send(tail.constData(), tail.size()) && std::fflush(studioAnswers) == 0;
}

/// Almanac's own program, also for another that lies beside it and links the editor.
QString studioProgram() {
    const QFileInfo own(QCoreApplication::applicationFilePath());
    const QString beside = own.dir().filePath(own.suffix() == "exe" ? "almanac.exe" : "almanac");
    const bool isAlmanac = own.fileName().startsWith("almanac", Qt::CaseInsensitive);
    return !isAlmanac && QFileInfo(beside).isFile() ? beside : own.filePath();
}

/// The side that waits for the studio.
class StudioClient {
public:
    explicit StudioClient(const doc::Progress& progress) : m_progress(progress) {
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start(studioProgram(),
                        {studioFlag, StudioTexts::tr("en", "the code of this language")});
        m_process.waitForStarted();
    }
    ~StudioClient() {
        m_process.kill();
        m_process.waitForFinished();
    }
    StudioClient(const StudioClient&) = delete;
    StudioClient& operator=(const StudioClient&) = delete;

    Problems follow(const Order& order, const TakeSink& sink) {
        if (m_process.state() != QProcess::Running) {
            return {{"",
                     "%1 does not start: %2."_msg(host::spelledPath(m_process.program()),
                                                  worded(m_process.errorString())),
                     "If Almanac has been updated or moved, start it again."_msg}};
        }
        send(orderBytes(order));
        for (StudioReport report; read(&report, sizeof report);) {
            Take take{QImage(report.size, QImage::Format_RGB32), {report.tailBytes, '\0'}};
            if (take.picture.size() != report.size ||
                !read(take.picture.bits(), take.picture.sizeInBytes()) ||
                !read(take.sound.data(), report.tailBytes)) {
                break;
            }
            if (report.kind == StudioReport::Kind::End) {
                return problemsInBytes(take.sound);
            }
            if (report.kind == StudioReport::Kind::Progress) {
                m_share = report.share;
                continue;
            }
            m_process.putChar('+');
            m_process.waitForBytesWritten(pollMs);
            if (Problems problems = sink(take); !problems.empty()) {
                return problems;
            }
        }
        if (m_isStopped) {
            return {host::stoppedEarly()};
        }
        return {{"", "The drawing broke off."_msg,
                 "The machine or its graphics card may be short of memory: choose a smaller "
                 "size."_msg}};
    }

private:
    static constexpr int pollMs = 40;

    void send(const QByteArray& order) {
        const qsizetype length = order.size();
        m_process.write(reinterpret_cast<const char*>(&length), sizeof length);
        m_process.write(order);
    }

    /// False if the studio ends first, or is no longer wanted.
    bool read(void* into, qsizetype count) {
        auto* next = static_cast<char*>(into);
        while (count > 0) {
            m_isStopped = !doc::goOn(m_progress, m_share);
            const bool isDry = m_process.bytesAvailable() == 0;
            if (m_isStopped || (isDry && m_process.state() == QProcess::NotRunning)) {
                return false;
            }
            if (!isDry || m_process.waitForReadyRead(pollMs)) {
                const qint64 got = std::max<qint64>(m_process.read(next, count), 0);
                next += got;
                count -= got;
            }
        }
        return true;
    }

    const doc::Progress& m_progress;
    QProcess m_process;
    double m_share = 0;
    bool m_isStopped = false;
};

} // namespace

Problems shootApart(const Order& order, const TakeSink& sink, const doc::Progress& progress) {
    return StudioClient(progress).follow(order, sink);
}

Result<QImage> pictureApart(const Order& order, const doc::Progress& progress) {
    QImage picture;
    const auto keep = [&](const Take& take) {
        picture = take.picture;
        return Problems();
    };
    const Problems problems = shootApart(order, keep, progress);
    return problems.empty() ? Result<QImage>(picture) : problems;
}

/// What a driver prints goes to standard error, where it cannot pass for a picture.
void prepareStudio() {
#ifdef Q_OS_WIN
    const int answers = _dup(_fileno(stdout));
    _setmode(answers, _O_BINARY);
    _setmode(_fileno(stdin), _O_BINARY);
    _dup2(_fileno(stderr), _fileno(stdout));
    studioAnswers = _fdopen(answers, "wb");
#else
    constexpr int niceness = 5;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
    studioAnswers = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3), "wb");
    dup2(STDERR_FILENO, STDOUT_FILENO);
#endif
}

int serveStudio() {
    using Kind = StudioReport::Kind;
    constexpr qsizetype longestOrder = 1 << 30;
    qsizetype length = 0;
    if (studioAnswers == nullptr || std::fread(&length, sizeof length, 1, stdin) != 1 ||
        length < 0 || length > longestOrder) {
        return 1;
    }
    const std::optional<Order> order = [length] {
        QByteArray bytes(length, '\0');
        bytes.truncate(static_cast<qsizetype>(std::fread(bytes.data(), 1, length, stdin)));
        return orderFrom(bytes);
    }();
    const auto give = [](const Take& take) {
        const bool isWanted =
            answer({Kind::Take}, take.picture, take.sound) && std::getchar() != EOF;
        return isWanted ? Problems() : Problems{host::stoppedEarly()};
    };
    const Problems problems =
        order
            ? shootHere(*order, give, [](double share) { return answer({Kind::Progress, share}); })
            : Problems{{"", "The drawing broke off."_msg,
                        "If Almanac has been updated or moved, start it again."_msg}};
    return answer({Kind::End}, {}, bytesOfProblems(problems)) ? 0 : 1;
}

} // namespace almanac::editor
