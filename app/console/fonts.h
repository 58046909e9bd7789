#pragma once

namespace almanac::app {

/// Makes the fonts that a download carries in share/almanac/fonts known to Qt. Call it once the
/// application is made, and before any text is measured. Other builds use the system's fonts.
void loadCarriedFonts();

} // namespace almanac::app
