#include "plugins/host/ffmpeg.h"

#include "plugins/host/files.h"
#include "plugins/remarks/remarks.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>

namespace almanac::host {

namespace {

constexpr int ffmpegPollMs = 40;
constexpr qsizetype mostKeptOutput = 1 << 20;

/// A program that is started from the desktop, or before ffmpeg was installed, has no PATH to them.
QStringList packageManagersFolders() {
#if defined(Q_OS_WIN)
    return {qEnvironmentVariable("LOCALAPPDATA") + "/Microsoft/WinGet/Links"};
#elif defined(Q_OS_MACOS)
    return {"/opt/homebrew/bin", "/usr/local/bin"};
#else
    return {};
#endif
}

} // namespace

Result<QString> findFfmpeg() {
    // An empty list stands for the PATH.
    for (const QStringList& folders : {QStringList{QCoreApplication::applicationDirPath()},
                                       QStringList(), packageManagersFolders()}) {
        if (const QString found = QStandardPaths::findExecutable("ffmpeg", folders);
            !found.isEmpty()) {
            return QFileInfo(found).absoluteFilePath();
        }
    }
    return Problem{"", "A film needs the program ffmpeg, which was not found."_msg,
                   "Install it with \"winget install Gyan.FFmpeg\" on Windows, \"brew install "
                   "ffmpeg\" on macOS, or \"sudo apt install ffmpeg\" on Debian and Ubuntu. Or get "
                   "it from ffmpeg.org, and put it on the PATH or beside Almanac's program."_msg};
}

Problem stoppedEarly() { return {"", "The work was stopped before it was done."_msg}; }

FfmpegRun::FfmpegRun(const QString& program, const QStringList& arguments, QString folder,
                     Vigil vigil)
    : m_folder(std::move(folder)), m_vigil(std::move(vigil)) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("AV_LOG_FORCE_NOCOLOR", "1");
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(m_folder);
    QObject::connect(&m_process, &QProcess::errorOccurred, [this](QProcess::ProcessError error) {
        m_isPipeBroken = m_isPipeBroken || error == QProcess::WriteError;
    });
    m_process.start(program,
                    QStringList{"-hide_banner", "-nostdin", "-loglevel", "error"} + arguments);
    m_process.waitForStarted();
}

FfmpegRun::~FfmpegRun() {
    m_process.kill();
    m_process.waitForFinished();
}

qint64 FfmpegRun::traces() const {
    qint64 sum = 0;
    if (!m_folder.isEmpty()) {
        for (const QFileInfo& file : QDir(m_folder).entryInfoList(QDir::Files)) {
            sum += file.size() + file.lastModified().toMSecsSinceEpoch();
        }
    }
    return sum;
}

Problems FfmpegRun::waitUntil(const std::function<bool()>& isOver) {
    QElapsedTimer quiet;
    quiet.start();
    qint64 seen = 0;
    while (m_process.state() != QProcess::NotRunning && !isOver()) {
        if (!m_vigil.goesOn()) {
            return {stoppedEarly()};
        }
        const bool isFeeding = m_process.bytesToWrite() > 0 && !m_isPipeBroken;
        const bool hasMoved = isFeeding ? m_process.waitForBytesWritten(ffmpegPollMs)
                                        : m_process.waitForFinished(ffmpegPollMs);
        const qint64 now = hasMoved ? seen : traces();
        if (std::exchange(seen, now) != now || hasMoved) {
            quiet.start();
        }
        m_printed = (m_printed + m_process.readAllStandardOutput()).left(mostKeptOutput);
        m_complaints = (m_complaints + m_process.readAllStandardError()).left(mostKeptOutput);
        if (quiet.elapsed() > m_vigil.patience.count()) {
            const auto seconds = std::chrono::ceil<std::chrono::seconds>(m_vigil.patience);
            return {{"", "ffmpeg did nothing for %1 s, and was stopped."_msg(seconds.count()),
                     "Nothing was changed. Check that ffmpeg works, or install it again."_msg}};
        }
    }
    return {};
}

Problems FfmpegRun::feed(QByteArrayView bytes) {
    if (m_process.state() == QProcess::Running) {
        m_process.write(bytes.data(), bytes.size());
    }
    // A broken pipe leaves nothing to write, and ffmpeg's last words are still to come.
    const Problems problems =
        waitUntil([this] { return m_process.bytesToWrite() == 0 && !m_isPipeBroken; });
    return problems.empty() && m_process.state() != QProcess::Running ? Problems{failure()}
                                                                      : problems;
}

Problems FfmpegRun::finish() {
    m_process.closeWriteChannel();
    if (Problems problems = waitUntil([] { return false; }); !problems.empty()) {
        return problems;
    }
    const bool isWell = m_process.error() != QProcess::FailedToStart && !m_isPipeBroken &&
                        m_process.exitStatus() == QProcess::NormalExit &&
                        m_process.exitCode() == 0 && !diskFailure();
    return isWell ? Problems() : Problems{failure()};
}

/// Some versions of ffmpeg report success after failing to write the end of a file.
std::optional<Problem> FfmpegRun::diskFailure() const {
    for (const char* reason : {"No space left on device", "Disk quota exceeded", "File too large",
                               "Input/output error"}) {
        if (m_complaints.contains(reason)) {
            return failureToWrite(reason);
        }
    }
    return std::nullopt;
}

Problem FfmpegRun::failure() const {
    constexpr qsizetype mostLetters = 400;
    const Message remedy = "Nothing was changed. Check that ffmpeg works, or install it again."_msg;
    const Message program = spelledPath(m_process.program());
    const QString said = QString::fromUtf8(m_complaints).simplified().left(mostLetters);
    if (const std::optional<Problem> disk = diskFailure()) {
        return *disk;
    }
    if (m_process.error() == QProcess::FailedToStart) {
        return {"", "%1 does not start: %2."_msg(program, worded(m_process.errorString())), remedy};
    }
    if (m_process.exitStatus() == QProcess::CrashExit) {
        return {"", "%1 crashed or was killed."_msg(program),
                "Nothing was changed. If memory ran out, choose a smaller size."_msg};
    }
    return {"",
            said.isEmpty() ? "%1 stopped with status %2."_msg(program, m_process.exitCode())
                           : "%1 stopped, and said: \"%2\"."_msg(program, worded(said)),
            remedy};
}

} // namespace almanac::host
