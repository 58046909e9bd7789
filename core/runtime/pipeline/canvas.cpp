#include "runtime/pipeline/canvas.h"

namespace almanac {

void Trace::add(Explanation::Source source, std::string_view id, std::size_t index, double weight,
                double value) {
    if (!steps.empty() && steps.back().source == source && steps.back().id == id &&
        steps.back().index == index) {
        steps.back().weight = std::min(steps.back().weight + weight, 1.0);
        steps.back().value = value;
    } else {
        steps.push_back({source, String(id), index, weight, value});
    }
}

void Trace::start(const ChannelInfo& info, Stage stage, double value) {
    using enum Explanation::Source;
    if (info.stage == stage || (info.stage == Stage::ReadOnly && stage == Stage::Authored)) {
        add(info.stage == Stage::Authored ? Default : Derived, {}, 0, 1, value);
    }
}

void Trace::end(const ChannelInfo& info, Stage stage, double value) {
    if (info.stage != stage) {
        return;
    }
    if (info.period > 0 || std::abs(steps.back().value - value) < 1e-9) {
        steps.back().value = value;
    } else {
        add(Explanation::Source::Range, {}, 0, 1, value);
    }
}

} // namespace almanac
