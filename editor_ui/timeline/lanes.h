#pragma once

#include "editor_ui/timeline/lane.h"

/// The kinds of lane, from the top down, with the names that they go by.
namespace almanac::editor {

/// "year": the playhead's whole year, whatever the zoom.
std::unique_ptr<Lane> makeYearLane(Sheet& sheet);
/// "ruler": dates and times, the playhead's handle and the loop.
std::unique_ptr<Lane> makeRulerLane(Sheet& sheet);
/// "markers": day and night, with the review markers on them.
std::unique_ptr<Lane> makeMarkerLane(Sheet& sheet);
/// "weather.LAYER": the spells of one layer of the pack.
std::unique_ptr<Lane> makeWeatherLane(Sheet& sheet, std::size_t layer);
/// "graph.NAME". Null if the project has no such value.
std::unique_ptr<Lane> makeGraphLane(Sheet& sheet, const QString& name);
/// "new": the row under the tracks, where a new one begins.
std::unique_ptr<Lane> makeNewTrackLane(Sheet& sheet);

/// Lists every value, with a tick on those that have a graph.
void fillGraphMenu(QMenu& menu, Sheet& sheet);
/// Adds a marker, and asks for its note.
void addMarker(Sheet& sheet, GameTime time);

} // namespace almanac::editor
