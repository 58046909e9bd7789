#include "render/level/level_loader.h"

#include <QFileInfo>
#include <QtConcurrentRun>

namespace almanac::render {

namespace {

std::pair<QDateTime, qint64> stampOf(const QString& path) {
    const QFileInfo info(path);
    return {info.lastModified(), info.size()};
}

} // namespace

LevelLoader::LevelLoader() {
    connect(&m_reading, &QFutureWatcherBase::finished, this, &LevelLoader::report);
    // An exporter writes in pieces, so the file must have been left alone for a while.
    m_settle.setSingleShot(true);
    m_settle.setInterval(500);
    connect(&m_settle, &QTimer::timeout, this, [this] {
        if (stampOf(m_level.file) != m_stamp) {
            read();
        }
    });
}

LevelLoader::~LevelLoader() { m_reading.cancel(); }

void LevelLoader::load(const Level& level) {
    m_level = level;
    if (!level.file.isEmpty()) {
        read();
        return;
    }
    m_reading.cancel();
    m_isReading = false;
    m_files.reset();
    m_settle.stop();
    emit finished({});
}

void LevelLoader::read() {
    watch();
    m_stamp = stampOf(m_level.file);
    m_reading.cancel();
    m_isReading = true;
    m_reading.setFuture(QtConcurrent::run([level = m_level](QPromise<LoadedLevel>& promise) {
        promise.addResult(readLevel(level, [&] { return promise.isCanceled(); }));
    }));
    emit started();
}

/// The folder too, since a file that is replaced or not there yet cannot be watched.
void LevelLoader::watch() {
    m_files = std::make_unique<QFileSystemWatcher>();
    for (const auto changed :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(m_files.get(), changed, &m_settle, qOverload<>(&QTimer::start));
    }
    for (const QString& path : {m_level.file, QFileInfo(m_level.file).absolutePath()}) {
        if (QFileInfo::exists(path)) {
            m_files->addPath(path);
        }
    }
}

void LevelLoader::wait() {
    if (m_isReading) {
        m_reading.waitForFinished();
        report();
    }
}

void LevelLoader::report() {
    if (std::exchange(m_isReading, false)) {
        emit finished(m_reading.future().takeResult());
    }
}

} // namespace almanac::render
