#pragma once

#include "runtime/base/result.h"

#include <QProcess>

#include <chrono>
#include <functional>
#include <optional>

/// ffmpeg is run as a program, with arguments and no shell. Nothing of it is linked.
namespace almanac::host {

/// Beside Almanac's program, or else on the PATH. The problem says how to get it.
Result<QString> findFfmpeg();

/// What work gives when it is told to stop. Whoever told it has no need to show this.
Problem stoppedEarly();

/// How a wait for ffmpeg may end before ffmpeg does.
struct Vigil {
    /// Asked many times a second. False cancels.
    std::function<bool()> goesOn = [] { return true; };
    /// For an ffmpeg that neither reads nor writes.
    std::chrono::milliseconds patience = std::chrono::seconds(60);
};

/// One run of ffmpeg, which is killed if it is still going when this ends. Its calls block, and
/// need no event loop.
class FfmpegRun {
public:
    /// It works in `folder`, if one is given, and writes its files there.
    FfmpegRun(const QString& program, const QStringList& arguments, QString folder, Vigil vigil);
    ~FfmpegRun();
    FfmpegRun(const FfmpegRun&) = delete;
    FfmpegRun& operator=(const FfmpegRun&) = delete;

    /// Returns once ffmpeg has taken them, so that nothing piles up.
    [[nodiscard]] Problems feed(QByteArrayView bytes);
    /// Ends its input, and waits for it to end.
    [[nodiscard]] Problems finish();
    /// The start of its standard output.
    const QByteArray& printed() const { return m_printed; }

private:
    Problems waitUntil(const std::function<bool()>& isOver);
    /// A number that changes whenever ffmpeg writes to its files.
    qint64 traces() const;
    std::optional<Problem> diskFailure() const;
    Problem failure() const;

    QString m_folder;
    Vigil m_vigil;
    bool m_isPipeBroken = false;
    QProcess m_process;
    QByteArray m_printed;
    QByteArray m_complaints;
};

} // namespace almanac::host
