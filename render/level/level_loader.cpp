#include "render/level/level_loader.h"

#include <QtConcurrentRun>

namespace almanac::render {

LevelLoader::LevelLoader() : m_file([this] { read(); }) {
    connect(&m_reading, &QFutureWatcherBase::finished, this, &LevelLoader::report);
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
    m_file.watch({});
    emit finished({});
}

void LevelLoader::read() {
    m_file.watch({m_level.file});
    m_reading.cancel();
    m_isReading = true;
    m_reading.setFuture(QtConcurrent::run([level = m_level](QPromise<LoadedLevel>& promise) {
        promise.addResult(readLevel(level, [&] { return promise.isCanceled(); }));
    }));
    emit started();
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
