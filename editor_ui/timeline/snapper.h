#pragma once

#include "editor_ui/graph/gesture.h"
#include "editor_ui/timeline/sheet.h"

namespace almanac::editor {

/// Turns a drag along a track into a shift in time that ends on something worth ending on: the
/// playhead, a marker, another clip, a spell, sunrise or sunset, or else a round time.
class Snapper {
public:
    /// On the calendar. The clips that are being dragged attract nothing.
    explicit Snapper(Sheet& sheet, const ClipSet& dragged = {});
    /// On the own clock of a timeline that the game starts.
    Snapper(Sheet& sheet, const ClipSet& dragged, const doc::Timeline& timeline);

    /// In milliseconds, for edges that were taken hold of at `fromX`. The first keeps to the grid.
    double shift(const std::vector<double>& edges, double fromX, const Pointer& pointer);
    /// The line that an edge has caught on, and a readout beside the pointer.
    void paint(QPainter& painter, const QString& readout) const;

    /// The grid's step in seconds: a few pixels' worth.
    static double gridSeconds(const Scale& scale, const WallClock& clock);

private:
    void addClips(const doc::Timeline& timeline, const ClipSet& dragged,
                  const std::vector<GameTime>& starts);
    void addNature();
    double gridShift(double edge, double by) const;

    Sheet& m_sheet;
    Scale m_scale;
    bool m_onCalendar = true;
    std::vector<double> m_targets;
    std::optional<double> m_caught;
    QPointF m_pointer;
};

} // namespace almanac::editor
