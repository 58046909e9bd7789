#include "editor_ui/film/shoot.h"

#include "editor_ui/film/caption.h"
#include "editor_ui/film/playback.h"
#include "editor_ui/graph/text/labels.h"
#include "editor_ui/view/test_boats.h"
#include "plugins/host/ffmpeg.h"
#include "runtime/base/math.h"
#include "runtime/journal/world.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace almanac::editor {

namespace {

render::BoatSource boatSourceOf(const OrderedBoats& ordered) {
    if (!ordered.moored.empty()) {
        return [moored = ordered.moored](Coordinator&, render::vec2) { return moored; };
    }
    if (ordered.count == 0) {
        return {};
    }
    return [boats = TestBoats(ordered.count, ordered.speedLimit),
            last = RealTime{0}](Coordinator& coordinator, render::vec2 ahead) mutable {
        const RealTime before = std::exchange(last, coordinator.realTime());
        // The cells of a sheet and the days of a year are separate moments.
        last > before ? boats.advance(last - before, coordinator.water()) : boats.restart();
        return boats.placings(coordinator.water(), ahead);
    };
}

class Shoot {
public:
    Shoot(const Order& order, const TakeSink& sink, const doc::Progress& progress)
        : m_order(order), m_sink(sink), m_progress(progress), m_playback(order),
          m_still(order.still) {
        m_still.sea.boats = boatSourceOf(order.boats);
    }

    Problems sheet() {
        bool goesOn = true;
        const Result<QImage> sheet = render::renderContactSheet(
            m_order.pack, {.seed = m_playback.coordinator()->world()->seed, .story = m_order.story},
            m_order.from, *m_order.sheet, m_still, [&](double share) {
                goesOn = doc::goOn(m_progress, share);
                return goesOn;
            });
        if (!sheet) {
            return sheet.problems();
        }
        return goesOn ? m_sink({*sheet}) : Problems{host::stoppedEarly()};
    }

    Problems frames() {
        const Problems problems = render::renderSequence(
            m_playback.coordinator(), m_still,
            [this](const QImage& picture, const render::CameraPose& camera) {
                const Seen seen{picture,
                                m_order.hasCaption
                                    ? captionOf(m_order, *m_playback.coordinator(), camera.position)
                                    : Caption()};
                m_order.reel.isYear ? takeGlimpse(seen) : takeFrame(seen, camera);
                return wantsMore();
            });
        return problems.empty() ? m_problems : problems;
    }

private:
    struct Seen {
        QImage picture;
        Caption caption;
    };

    bool wantsMore() const { return m_problems.empty() && m_given < m_order.reel.frames; }

    void give(Seen seen, const QByteArray& sound = {}) {
        if (m_order.hasCaption) {
            drawCaption(seen.picture, seen.caption);
        }
        m_problems = m_sink({seen.picture, sound});
        ++m_given;
        if (m_problems.empty() && !doc::goOn(m_progress, 1.0 * m_given / m_order.reel.frames)) {
            m_problems = {host::stoppedEarly()};
        }
    }

    void takeFrame(const Seen& seen, const render::CameraPose& camera) {
        const bool playsOn = m_order.hasSound || m_given + 1 < m_order.reel.frames;
        give(seen, playsOn ? m_playback.playFrame(camera) : QByteArray());
    }

    /// Gives the frames that dissolve from the last day to this one, and goes to the next.
    void takeGlimpse(const Seen& seen) {
        const Calendar& calendar = m_order.pack->calendar();
        const int glimpses = glimpsesOfYear(m_order.reel, calendar);
        while (wantsMore()) {
            const double at = 1.0 * m_given * (glimpses - 1) / std::max(m_order.reel.frames - 1, 1);
            if (at > m_glimpse) {
                break;
            }
            const double weight = math::smoothstep(at - m_glimpse + 1);
            QImage blend = seen.picture;
            if (weight < 1) {
                QPainter painter(&blend);
                painter.setOpacity(1 - weight);
                painter.drawImage(0, 0, m_last.picture);
            }
            give({blend, weight < 0.5 ? m_last.caption : seen.caption});
        }
        m_last = seen;
        // Whole days, so that the sun does not leap when the clocks change.
        const GameTime days = ++m_glimpse * calendar.commonYearDays() / glimpses;
        m_playback.jumpTo(m_order.from + days * calendar.dayMs());
    }

    const Order& m_order;
    const TakeSink& m_sink;
    const doc::Progress& m_progress;
    Playback m_playback;
    render::StillOptions m_still;
    Problems m_problems;
    int m_given = 0;
    int m_glimpse = 0;
    Seen m_last;
};

} // namespace

GameTime afternoonOf(const PackPtr& pack, GameTime time) {
    const WallClock clock(pack);
    return clock.at(clock.wall(time).date, clock.calendar().dayMs() * 14 / 24);
}

/// A frame for each day would flicker with the weather, even at one hour. At two days a second the
/// eye can follow, and the light changes less often than the three times that count as flashing.
int glimpsesOfYear(const Reel& reel, const Calendar& calendar) {
    constexpr int fewest = 12;
    return std::min({std::max(static_cast<int>(2 * reel.seconds()), fewest), reel.frames,
                     calendar.commonYearDays()});
}

Problems shootHere(const Order& order, const TakeSink& sink, const doc::Progress& progress) {
    Shoot shoot(order, sink, progress);
    return order.sheet ? shoot.sheet() : shoot.frames();
}

} // namespace almanac::editor
