#pragma once

namespace almanac::editor {

class Banners;

/// Says so if the 3D view is drawn by another graphics API than the first choice, and later if its
/// API refuses a shader. Call it once the viewport has started.
void postGraphicsNotices(Banners& banners);

} // namespace almanac::editor
