#pragma once

#include "editor_ui/graph/worker_sampler.h"
#include "editor_ui/timeline/sheet.h"

namespace almanac::editor {

/// The weathers that bring thunder, or a wind of a near gale or more.
WeatherSet stormyWeathers(const Model& model);

/// Moves the playhead to the next (direction 1) or previous (-1) time that something happens at
/// the probe, or says that it does not. Searches that may be long run on a thread of their own.
class Jumps : public QObject {
    Q_OBJECT

public:
    explicit Jumps(Sheet& sheet);

    void toSun(bool rise, int direction);
    /// To where a spell of one of the pack's weathers has just reached its full strength.
    void toSpell(WeatherSet weathers, int direction);
    void toStorm(int direction);
    void toMarker(int direction);

private:
    Sheet& m_sheet;
    WorkerSampler m_sampler;
    Job m_job;
};

} // namespace almanac::editor
