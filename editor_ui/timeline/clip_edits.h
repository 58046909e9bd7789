#pragma once

#include "editor_ui/timeline/sheet.h"

/// Changes to clips, as functions of a document. Amounts of time are milliseconds as a track shows
/// them: game time on the calendar, and the timeline's own clock where the game starts it.
namespace almanac::editor {

enum class ClipPart : std::uint8_t { Body, Start, End, FadeIn, FadeOut };

/// How many of a track's milliseconds make one second of its clips.
double trackMsPerSecond(const doc::Document& document, const doc::Timeline& timeline);

/// Moves one part of each clip. A clip that comes before its timeline's start takes the start with
/// it or, where the game starts the timeline, stops there. Trimming leaves keys where they are.
void dragClips(doc::Document& document, const WallClock& clock, const ClipSet& clips, ClipPart part,
               double byMs);

/// Its `at` counts from the timeline's start, and may come before it.
ClipId insertClip(doc::Document& document, const WallClock& clock, const std::string& timeline,
                  doc::Clip clip);
/// Adds it at a time to the plain timeline of that name, which is made if there is none.
ClipId placeClip(doc::Document& document, const WallClock& clock, const std::string& timeline,
                 GameTime time, doc::Clip clip);
/// The order in which clips can be removed or added to without moving those still to come.
inline std::vector<ClipId> lastFirst(const ClipSet& clips) {
    return {clips.rbegin(), clips.rend()};
}
void eraseClips(doc::Document& document, const ClipSet& clips);
/// Cuts a clip in two, so many seconds into it, and gives the second half.
doc::Clip splitClip(doc::Clip& clip, double seconds);

} // namespace almanac::editor
