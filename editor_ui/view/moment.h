#pragma once

#include "editor_ui/workspace/workspace.h"
#include "render/viewport.h"

/// What is being looked at, as one line for a bug ticket, in the engine's coordinates:
///
///     almanac seed=7 time=2026-10-31T18:00:00-05:00 at=500,0,0 camera=0,20,80,45,-10
namespace almanac::editor {

QString momentText(Workspace& workspace, const render::CameraPose& camera);

/// Finds a moment anywhere in the text, goes there, and gives its camera, which is `camera` if the
/// moment has none. Otherwise it changes nothing and says why.
std::optional<render::CameraPose> goToMoment(Workspace& workspace, const QString& text,
                                             const render::CameraPose& camera);

} // namespace almanac::editor
