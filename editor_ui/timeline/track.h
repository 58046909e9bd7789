#pragma once

#include "editor_ui/timeline/clip_edits.h"

#include <functional>

class QPainter;

namespace almanac::editor {

/// One playing of a clip, on screen. Lengths are pixels.
struct ClipBox {
    std::size_t index = 0;
    QRectF box;          ///< A few pixels wide at least, and cut off well outside the view.
    Interval edges;      ///< Where the clip truly starts and ends.
    Interval full;       ///< Where it is at full strength.
    double originMs = 0; ///< When this playing of the timeline starts.

    /// Only a clip that is wide enough has handles.
    bool hasHandles() const { return box.width() >= 22; }
    QPointF fadeHandle(ClipPart part) const;
    ClipPart partAt(QPointF at) const;
};

/// Where a timeline's clips lie in its lane. Those that overlap go on separate rows.
class TrackLayout {
public:
    /// The timeline must outlive it.
    TrackLayout(Sheet& sheet, const doc::Timeline& timeline);

    int rowCount() const { return m_rowCount; }
    /// From the track's milliseconds (see clip_edits.h) to pixels.
    Scale scale() const;
    /// The clips in view, in the order in which they are drawn.
    std::vector<ClipBox> boxes(const QRectF& rows) const;
    /// On the calendar: when the nearest clip before (-1) or after (1) the view starts.
    std::optional<GameTime> neighbour(int direction) const;
    /// The seconds into the timeline that lie under a pixel, on the grid.
    double secondsAt(double x) const;

private:
    Sheet& m_sheet;
    const doc::Timeline& m_timeline;
    std::vector<int> m_rows; ///< By clip.
    int m_rowCount = 1;
};

/// By the value's name.
std::map<std::string, const doc::Track*> keyedEffects(const doc::Clip& clip);
/// Its name, or else what it does.
QString clipLabel(const doc::Clip& clip);
/// The same in any language. `words` is given a catalogue's context, and the English.
QString clipLabel(const doc::Clip& clip,
                  const std::function<QString(const char*, const char*)>& words);
void drawClip(QPainter& painter, const ClipBox& placed, const doc::Clip& clip, const QColor& color,
              bool selected, const QRectF& area);

} // namespace almanac::editor
