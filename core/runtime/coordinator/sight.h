#pragma once

#include "runtime/sampler/evaluator.h"
#include "runtime/time/clock.h"

namespace almanac {

/// The climate as one moving point meets it: with catch-up speeds, and easing from a saved game's
/// values where the content has changed. It is worked out when asked for, once for each change.
class Sight {
public:
    /// The evaluator must outlive it.
    explicit Sight(Evaluator& evaluator);

    Vec3 position() const { return m_position; }
    double shelter() const { return m_shelter; }
    void move(Vec3 position, double shelter);
    void teleport(Vec3 position, double shelter);

    /// Call before real time passes, and before anything else that values should catch up with.
    void beforeChange();
    void pass(RealTime span);
    /// The next look takes every value as it is.
    void snap();

    const Sample& outdoors();
    const Sample& sheltered();

    /// Carries on from saved values, of which those that are not finite are unknown. With `ease`
    /// they fade into the present ones.
    void resume(const Vector<double>& saved, bool ease);
    bool easing() const { return m_easeLeft > 0; }

private:
    Canvas canvasOf(Sample& sample) const;

    Evaluator* m_evaluator;
    Vec3 m_position;
    double m_shelter = 0;

    CatchUp m_catchUp;
    bool m_following = false;  ///< m_catchUp holds what was last seen.
    Vector<double> m_easeFrom; ///< By channel: the saved value less the one at loading.
    RealTime m_easeLeft = 0;

    Sample m_outdoors;
    Sample m_sheltered;
    bool m_outdoorsFresh = false;
    bool m_shelteredFresh = false;
};

} // namespace almanac
