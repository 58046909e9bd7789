#pragma once

#include <QColor>

#include <array>

namespace almanac::render::palette {

constexpr QColor light{0xf4, 0xf6, 0xfa};
constexpr QColor plate{0x14, 0x17, 0x1c, 205}; ///< Behind tags and the dial.
constexpr QColor sun{0xff, 0xc2, 0x55};
constexpr QColor summer{0xff, 0x9d, 0x7a};
constexpr QColor winter{0x7c, 0xcc, 0xff};
constexpr QColor north{0xff, 0x7b, 0x72};
constexpr QColor active{0xff, 0xe8, 0x5c}; ///< The handle under the pointer.
constexpr std::array<QColor, 3> axes{QColor{0xf2, 0x55, 0x55}, QColor{0x7e, 0xd3, 0x4f},
                                     QColor{0x4d, 0x9b, 0xff}};

/// By its index, the colour of a region, a weather or a timeline, here and in the editor's panels.
inline QColor ofItem(std::size_t index) {
    // Neighbours differ in hue and in lightness, and none is the playhead's amber.
    constexpr std::array<QRgb, 12> items{0x5b9bd5, 0x6cc5a1, 0xb48ee0, 0xe08a6a,
                                         0x8fd0e8, 0xc9c96b, 0xe07fa8, 0x7f86e8,
                                         0x86b85c, 0xc7a27c, 0x4fb3bf, 0xa9b4c4};
    return QColor::fromRgb(items[index % items.size()]);
}

inline QColor faded(QColor color, float opacity) {
    color.setAlphaF(color.alphaF() * opacity);
    return color;
}

} // namespace almanac::render::palette
