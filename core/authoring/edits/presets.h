#pragma once

#include "authoring/document/document.h"

/// What designers ask for by name, in the project's own terms.
namespace almanac::doc {

/// For a cave or an interior. Limits that are there already stay as they are.
void keepWeatherOut(Effects& limits);

/// No weather, and next to no cloud or fog.
Clip clearSkies();

} // namespace almanac::doc
