#pragma once

namespace almanac::render {
class Globe;
}

namespace almanac::editor {

class Banners;
class Workspace;

/// For as long as the globe lives, it shows the project's look and the selection, its pins edit the
/// project, and a map that fails raises a banner.
void linkGlobe(render::Globe& globe, Workspace& workspace, Banners& banners);

} // namespace almanac::editor
