#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace almanac::fuzzing {

struct Target {
    std::vector<std::string> seeds;
    /// Aborts if the reader lets through what it should not.
    std::function<void(std::string)> read;
};

/// By name.
const std::map<std::string, Target (*)()>& targets();

} // namespace almanac::fuzzing
