#include "editor_ui/timeline/snapper.h"

#include "editor_ui/graph/drawing.h"
#include "editor_ui/graph/timeline_times.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/timeline/clip_edits.h"
#include "runtime/sky/sky.h"

#include <QPainter>

namespace almanac::editor {

Snapper::Snapper(Sheet& sheet, const ClipSet& dragged) : m_sheet(sheet), m_scale(sheet.scale()) {
    Workspace& workspace = sheet.workspace();
    m_targets.push_back(static_cast<double>(sheet.now()));
    for (const doc::Marker& marker : workspace.document().preview.markers) {
        if (const auto time = sheet.clock().fromStored(marker.time)) {
            m_targets.push_back(static_cast<double>(*time));
        }
    }
    for (const doc::Timeline& timeline : workspace.document().timelines) {
        if (!timeline.start.empty()) {
            addClips(
                timeline, dragged,
                TimelineTimes(workspace, timeline)
                    .starts(std::llround(m_scale.values.from), std::llround(m_scale.values.to)));
        }
    }
    // From further off they lie so close that nothing else could be reached.
    if (sheet.dayPixels() > 240) {
        addNature();
    }
}

Snapper::Snapper(Sheet& sheet, const ClipSet& dragged, const doc::Timeline& timeline)
    : m_sheet(sheet), m_scale{sheet.ownSpan(timeline), sheet.scale().pixels}, m_onCalendar(false),
      m_targets{0, timeline.loopSeconds * 1000} {
    addClips(timeline, dragged, {0});
}

void Snapper::addClips(const doc::Timeline& timeline, const ClipSet& dragged,
                       const std::vector<GameTime>& starts) {
    const double msPerSecond = trackMsPerSecond(m_sheet.workspace().document(), timeline);
    for (std::size_t index = 0; index < timeline.clips.size(); ++index) {
        if (dragged.contains({timeline.id, index})) {
            continue;
        }
        const doc::Clip& clip = timeline.clips[index];
        for (const GameTime start : starts) {
            for (const double seconds : {clip.at, clip.at + clip.length}) {
                m_targets.push_back(static_cast<double>(start) + seconds * msPerSecond);
            }
        }
    }
}

void Snapper::addNature() {
    for (const Spell& spell : m_sheet.survey().natural) {
        if (m_sheet.weatherShown()) {
            m_targets.push_back(static_cast<double>(spell.start));
            m_targets.push_back(static_cast<double>(spell.end));
        }
    }
    Sampler& sampler = m_sheet.workspace().survey();
    const Place place = sampler.placeAt(m_sheet.workspace().probe());
    const GameTime day = m_sheet.clock().calendar().dayMs();
    for (GameTime from = std::llround(m_scale.values.from); from < std::llround(m_scale.values.to);
         from += day) {
        const Crossings sun = sampler.sky().crossings(place, from, from + day);
        for (const auto& time : {sun.rise, sun.set}) {
            if (time) {
                m_targets.push_back(static_cast<double>(m_sheet.clock().rounded(*time, 1)));
            }
        }
    }
}

double Snapper::gridSeconds(const Scale& scale, const WallClock& clock) {
    const double day = clock.daySeconds();
    const double step = std::max(clockStep(scale.amount(3) / 1000, day), 0.001);
    return step > day / 4 ? day : step;
}

double Snapper::gridShift(double edge, double by) const {
    const WallClock clock = m_sheet.clock();
    const double step = gridSeconds(m_scale, clock);
    if (!m_onCalendar) {
        return roundTo(edge + by, step * 1000) - edge;
    }
    // From afar things move by whole days, and keep their time of day.
    const GameTime to = step >= clock.daySeconds()
                            ? clock.daysLater(std::llround(edge), std::llround(by / step / 1000))
                            : clock.rounded(std::llround(edge + by), step);
    return static_cast<double>(to) - edge;
}

double Snapper::shift(const std::vector<double>& edges, double fromX, const Pointer& pointer) {
    m_pointer = pointer.at;
    m_caught.reset();
    const double by = (pointer.at.x() - fromX) * m_scale.perPixel();
    if (!pointer.snaps(m_sheet.snapping())) {
        return roundTo(by, std::max(roundStep(m_scale.amount(0.1)), 1.0));
    }
    double shift = gridShift(edges.front(), by);
    double nearest = m_scale.amount(reach - 1);
    for (const double edge : edges) {
        for (const double target : m_targets) {
            if (const double gap = std::abs(edge + by - target); gap < nearest) {
                nearest = gap;
                shift = target - edge;
                m_caught = target;
            }
        }
    }
    return shift;
}

void Snapper::paint(QPainter& painter, const QString& readout) const {
    const QRectF area(m_scale.pixels.from, 0, m_scale.pixels.length(), painter.device()->height());
    if (m_caught) {
        drawUpright(painter, m_scale.toPixel(*m_caught), area, faded(colors::text, 0.7));
    }
    drawReadout(painter, m_pointer - QPointF(0, 6), readout, area);
}

} // namespace almanac::editor
