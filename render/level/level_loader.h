#pragma once

#include "render/background/job.h"
#include "render/level/file_watch.h"
#include "render/level/read_level.h"

namespace almanac::render {

/// Reads a level on another thread, and again whenever its file is exported anew.
class LevelLoader : public QObject {
    Q_OBJECT

public:
    LevelLoader();

    /// Drops the one that is being read. No file finishes at once, with an empty result.
    void load(const Level& level);
    /// Returns once the level that is being read has been reported.
    void wait() { m_reading.wait(); }

signals:
    void started();
    void finished(const almanac::render::LoadedLevel& level);

private:
    void read();

    Level m_level;
    Job m_reading;
    FileWatch m_file;
};

} // namespace almanac::render
