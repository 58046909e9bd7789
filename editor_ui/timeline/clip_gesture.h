#pragma once

#include "editor_ui/graph/gesture.h"
#include "editor_ui/timeline/track.h"

namespace almanac::editor {

/// Selects the clip that was pressed (Shift adds or drops it), and drags the part under the
/// pointer: of all the selected clips that are on the same axis, as one undo step.
Gesture clipGesture(Sheet& sheet, const doc::Timeline& timeline, const ClipBox& placed,
                    const Pointer& pressed);

/// A fade's length, or else when the clip plays, for a playing that starts at `originMs`.
QString clipReadout(const Sheet& sheet, const doc::Timeline& timeline, const doc::Clip& clip,
                    ClipPart part, double originMs);

} // namespace almanac::editor
