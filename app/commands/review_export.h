#pragma once

#include "app/commands/output_file.h"

/// The format "review" of `almanac export`, which needs more of a project than plugins are given.
namespace almanac::app {

struct ReviewExport {
    QString file;
    QString before; ///< Empty for a page of one world.
    OutputFile output;
    std::vector<std::string> options;
};

/// Its lines of `export --list`.
std::string reviewFormatText();

void exportReview(const ReviewExport& request);

} // namespace almanac::app
