#include "runtime/pipeline/canvas.h"

namespace almanac {

void Trace::add(Explanation::Source source, std::string_view id, std::size_t index, double weight,
                double value) {
    if (!steps.empty() && steps.back().source == source && steps.back().id == id &&
        steps.back().index == index) {
        steps.back().weight = std::min(steps.back().weight + weight, 1.0);
        steps.back().value = value;
    } else {
        steps.push_back({source, std::string(id), index, weight, value});
    }
}

} // namespace almanac
