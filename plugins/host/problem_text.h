#pragma once

#include "runtime/base/result.h"

#include <QString>

/// Plain text that quotes the user's own: never show it as rich text.
namespace almanac::host {

/// "FILE: error: PLACE: CAUSE REMEDY", without the parts that are empty.
QString describe(const Problem& problem, const QString& file = {});

/// One a line, with no line break at the end.
QString describe(const Problems& problems, const QString& file = {});

} // namespace almanac::host
