#include "editor_ui/theme/colors.h"

#include <array>

namespace almanac::editor::colors {

QColor ofItem(std::size_t index) {
    // Neighbours differ in hue and in lightness, and none is the playhead's amber.
    constexpr std::array<QRgb, 12> items{0x5b9bd5, 0x6cc5a1, 0xb48ee0, 0xe08a6a,
                                         0x8fd0e8, 0xc9c96b, 0xe07fa8, 0x7f86e8,
                                         0x86b85c, 0xc7a27c, 0x4fb3bf, 0xa9b4c4};
    return QColor::fromRgb(items[index % items.size()]);
}

} // namespace almanac::editor::colors
