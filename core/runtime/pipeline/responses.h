#pragma once

#include "runtime/model/track_reader.h"
#include "runtime/pack/pack.h"
#include "runtime/pipeline/canvas.h"

namespace almanac {

/// The last step: a project's curves from any value to a game's own.
class Responses {
public:
    /// The pack must outlive it.
    explicit Responses(const Pack& pack);

    void paint(Canvas canvas);

private:
    /// One channel of a response, with its last answer: many inputs are the same at every point.
    struct Line {
        const Response* response = nullptr;
        double input = std::numeric_limits<double>::quiet_NaN();
        double output = 0;
        TrackReader reader{};
    };

    void explain(const Line& line, Trace& trace) const;

    const Pack* m_pack;
    Vector<Line> m_lines;
};

} // namespace almanac
