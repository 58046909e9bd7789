#pragma once

#include "authoring/statistics/progress.h"
#include "editor_ui/film/order.h"

#include <QImage>

/// The one way from an order to its pictures.
namespace almanac::editor {

/// A frame, a still or a whole sheet.
struct Take {
    QImage picture;     ///< In Format_RGB32.
    QByteArray sound{}; ///< As Playback gives it.
};

/// A problem ends the shoot.
using TakeSink = std::function<Problems(const Take& take)>;

/// Draws on this thread, which must be the interface's, and holds it meanwhile. No problems means
/// that every take was given; a cancel gives host::stoppedEarly().
Problems shootHere(const Order& order, const TakeSink& sink, const doc::Progress& progress = {});

/// The early afternoon of a time's date, which has daylight all year outside the polar circles.
GameTime afternoonOf(const PackPtr& pack, GameTime time);

/// How many days a film of a year shows.
int glimpsesOfYear(const Reel& reel, const Calendar& calendar);

} // namespace almanac::editor
