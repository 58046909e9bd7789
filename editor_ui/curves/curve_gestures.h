#pragma once

#include "editor_ui/curves/curve_layout.h"
#include "editor_ui/graph/gesture.h"

/// What each drag makes of the keys, as they lay when it began.
namespace almanac::editor {

using KeyDrag = std::function<KeySet(const Pointer&)>;

/// The grabbed key lands on round numbers and the rest keep their distance. Shift keeps to one
/// axis.
KeyDrag moveKeysDrag(const CurveLayout& layout, std::size_t grabbed, QPointF from, bool snapping);
/// About the opposite edge of the selection.
KeyDrag scaleKeysDrag(const CurveLayout& layout, Qt::Edge edge, QPointF from, bool snapping);
/// Both sides turn together, unless Alt parts them or they are parted already.
KeyDrag tangentDrag(const CurveLayout& layout, std::size_t key, int side);
/// Adds the keys in a box to the selection.
KeySet selectWithin(const CurveLayout& layout, const QRectF& box);

} // namespace almanac::editor
