#include "render/level/level_loader.h"

namespace almanac::render {

LevelLoader::LevelLoader() : m_file([this] { read(); }) {}

void LevelLoader::load(const Level& level) {
    m_level = level;
    if (!level.file.isEmpty()) {
        read();
        return;
    }
    m_reading.cancel();
    m_file.watch({});
    emit finished({});
}

void LevelLoader::read() {
    m_file.watch({m_level.file});
    m_reading.start(
        [level = m_level](const Job::Progress& progress) {
            return readLevel(level, [&] { return progress.stopped(); });
        },
        [this](const LoadedLevel& loaded) { emit finished(loaded); });
    emit started();
}

} // namespace almanac::render
