#pragma once

#include "almanac/plugin.h"
#include "authoring/fit/normals.h"
#include "runtime/base/result.h"

/// From the normals that a plugin gives, which may be any numbers, to those that can be fitted.
namespace almanac::host {

/// Refuses what is impossible, and leaves out what cannot stand for a year. It adds a warning to
/// `notes` for each thing that is lacking or doubtful.
Result<doc::Normals> usableNormals(const plugin::records::Normals& given, Problems& notes);

/// With the months that were not measured filled in.
doc::Normals bridged(doc::Normals normals);

/// A sentence that lists what the fit will have to estimate, if anything.
Message estimatesFor(const doc::Normals& normals);

} // namespace almanac::host
