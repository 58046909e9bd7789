#pragma once

#include "editor_ui/film/shoot.h"
#include "plugins/host/film_format.h"
#include "plugins/host/replace.h"

/// From an order to a file. On any problem, and on a cancel, the old file stays.
namespace almanac::editor {

/// On any thread. It is encoded while it is drawn, so no more than a few frames are ever held.
/// Sound is left out where the format has none, and an odd side grows as host::filmSize() says.
Problems saveFilm(Order order, host::FilmFormat format, const QString& path, host::Consent consent,
                  const doc::Progress& progress);

/// As PNG.
Problems savePicture(const QImage& picture, const QString& path, host::Consent consent);

} // namespace almanac::editor
