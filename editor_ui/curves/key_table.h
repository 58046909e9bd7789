#pragma once

#include "editor_ui/curves/edited_track.h"

/// Keys as text, in the shown units: for the fields, and for the clipboard and spreadsheets.
namespace almanac::editor {

/// "15 Jan", "sunrise+00:30", "2 h 30 min" or "12 m/s".
QString positionLabel(const EditedTrack& track, const doc::Key& key);
QString levelLabel(const EditedTrack& track, const doc::Level& level);

/// Sets a key's x and anchor, or gives false.
bool readPosition(const EditedTrack& track, const QString& text, doc::Key& key);
/// Nothing if it is the wrong kind of level or out of range.
std::optional<doc::Level> readLevel(const EditedTrack& track, const QString& text);
/// A level, or "+=2", "-=2" or "*=1.5"; empty if it is neither.
std::function<void(doc::Key&)> readLevelChange(const EditedTrack& track, const QString& text);
/// Why those give nothing, if a unit is the reason; otherwise empty.
QString levelRefusal(const EditedTrack& track, const QString& text);
QString positionRefusal(const EditedTrack& track, const QString& text);
/// One slope, or "before / after", for each day of the year or each hour of the day.
QString slopeLabel(const EditedTrack& track, const doc::Key& key);
QString slopeHelp(const EditedTrack& track);
std::optional<std::pair<double, double>> readSlopes(const EditedTrack& track, const QString& text);
/// What to type, for a message.
QString positionExample(const EditedTrack& track);

/// A line for each key: position, level, interpolation and, if free, two slopes.
QString writeKeyTable(const EditedTrack& track, const doc::Track& keys);
/// Takes that, or positions and levels in columns or rows, or bare levels for each month or hour.
Result<doc::Track> readKeyTable(const EditedTrack& track, const QString& text);

} // namespace almanac::editor
