#pragma once

#include <string>
#include <vector>

namespace almanac::doc {

/// One thing that is exported. Its exporter judges the options, when it runs.
struct ExportOutput {
    std::string format = "pack";
    std::string path{};                 ///< Relative to the project's folder.
    std::vector<std::string> options{}; ///< Each is KEY=VALUE, as on the command line.

    bool operator==(const ExportOutput&) const = default;
};

/// None of it goes into a pack.
struct ExportSettings {
    bool onChange = false;
    std::vector<ExportOutput> outputs{};

    bool operator==(const ExportSettings&) const = default;
};

} // namespace almanac::doc
