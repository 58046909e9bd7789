#pragma once

#include <QColor>

/// The editor's palette. Panels take every colour from here.
namespace almanac::editor::colors {

constexpr QColor canvas{0x14, 0x17, 0x1c}; ///< Behind graphs, maps and fields.
constexpr QColor panel{0x1c, 0x20, 0x27};
constexpr QColor raised{0x27, 0x2c, 0x36}; ///< Buttons, headers and hovered rows.
constexpr QColor border{0x33, 0x3a, 0x46};
constexpr QColor grid{0x22, 0x27, 0x2f};
constexpr QColor text{0xdc, 0xe1, 0xe8};
constexpr QColor dimText{0x8a, 0x94, 0xa3}; ///< Labels, and whatever is inherited.
constexpr QColor accent{0x5a, 0xa9, 0xf0};  ///< Selection and focus.
constexpr QColor playhead{0xf2, 0xb1, 0x4c};
constexpr QColor warning{0xe8, 0xc1, 0x5a};
constexpr QColor error{0xf0, 0x71, 0x6b};
constexpr QColor note{0xe9, 0x9a, 0xd2}; ///< A reviewer's, while it is open.

/// The colour by which a weather, a region or a timeline is known in every panel.
QColor ofItem(std::size_t index);

/// Shores, and whatever stands for water.
constexpr QColor water{0x7c, 0xc7, 0xdd};

} // namespace almanac::editor::colors
