#pragma once

namespace almanac::editor {

/// Gives the running application the editor's style, palette and font.
///
/// A QLabel takes a role through its "role" property: "dim", "heading" or "title". A QPushButton
/// with the role "primary" stands out.
void applyTheme();

} // namespace almanac::editor
