#pragma once

#include "runtime/sampler/evaluator.h"

namespace almanac {

/// Works out the ground that an observer will meet next, a little in each frame. It only fills
/// caches, so it changes no answer.
class Scout {
public:
    /// Call once a frame, after that much real time. Gives whether it had work left over.
    bool step(Evaluator& evaluator, Vec3 position, RealTime span, bool mayWork);

private:
    Vec3 nextPoint(Vec3 position);

    Vec3 m_last;
    Vec3 m_velocity; ///< Metres a real second.
    unsigned m_frames = 0;
    unsigned m_looks = 0;
    unsigned m_looksSinceMove = 0;
    std::optional<Vec3> m_unfinished;
};

} // namespace almanac
