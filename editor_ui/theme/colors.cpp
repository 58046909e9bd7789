#include "editor_ui/theme/colors.h"

#include "render/overlay/palette.h"

namespace almanac::editor::colors {

QColor ofItem(std::size_t index) { return render::palette::ofItem(index); }

} // namespace almanac::editor::colors
