#pragma once

#include "editor_ui/film/shoot.h"

/// Drawing in a second Almanac. A viewport can only draw on the interface's thread, and a full
/// frame may take it seconds. Apart, the window stays responsive, Cancel takes effect in the middle
/// of a frame, and a picture too large for the machine cannot take unsaved work down with it.
namespace almanac::editor {

/// The second Almanac's first argument. Its other is the language to write in.
constexpr const char* studioFlag = "--studio";

/// As shootHere(), but on any thread. `progress` is asked many times a second.
Problems shootApart(const Order& order, const TakeSink& sink, const doc::Progress& progress = {});
/// For an order of one take.
Result<QImage> pictureApart(const Order& order, const doc::Progress& progress = {});

/// Call in the second Almanac before all else, so that drivers' threads yield to the window too.
void prepareStudio();
/// Takes an order from standard input, and answers on standard output. Gives the exit status.
int serveStudio();

} // namespace almanac::editor
