#pragma once

#include "render/sound/synth.h"
#include "render/stage/camera_pose.h"
#include "runtime/coordinator/coordinator.h"

namespace almanac::render {

/// Tells a synthesizer what is heard at the camera as the clocks run.
class Listener {
public:
    /// Passes on the weather, and the strikes that were played through since the last call. Those
    /// that a jump passes over are not heard. True if there is anything to hear.
    bool follow(Coordinator& coordinator, const CameraPose& camera, Synth& synth);
    /// The next call starts afresh.
    void forget() { m_last.reset(); }

private:
    struct Clocks {
        GameTime game;
        RealTime real;
    };

    std::optional<Clocks> m_last;
};

} // namespace almanac::render
