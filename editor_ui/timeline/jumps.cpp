#include "editor_ui/timeline/jumps.h"

#include "editor_ui/notes/note_commands.h"
#include "runtime/sky/sky.h"

#include <numeric>

namespace almanac::editor {

namespace {

/// Beaufort 7, in m/s.
constexpr double nearGale = 13.9;
constexpr int searchedYears = 5;

/// The nearest to `now` of what lies in that direction from it.
class Nearest {
public:
    Nearest(GameTime now, int direction) : m_now(now), m_time(now), m_direction(direction) {}

    bool offer(GameTime time) {
        const bool nearer =
            (time - m_now) * m_direction > 0 && (!found() || (m_time - time) * m_direction > 0);
        m_time = nearer ? time : m_time;
        return nearer;
    }

    std::optional<GameTime> found() const {
        return m_time != m_now ? std::optional(m_time) : std::nullopt;
    }

    /// The stretches of time to search, in turn. The first reaches a little to the other side.
    TimeSpan stretch(std::int64_t number, GameTime length) const {
        const GameTime near = m_now + m_direction * (number * length - 1);
        const GameTime far = near + m_direction * length;
        return {std::min(near, far), std::max(near, far)};
    }

private:
    GameTime m_now;
    GameTime m_time;
    int m_direction;
};

struct FoundSpell {
    std::optional<GameTime> time;
    std::string weather{};
};

FoundSpell findSpell(Sampler& sampler, Vec3 probe, WeatherSet weathers, Nearest nearest,
                     const Job::Progress& progress) {
    constexpr int stretchDays = 16;
    const Calendar& calendar = sampler.pack().calendar();
    const std::vector<Weather>& all = sampler.pack().model().weathers;
    const GameTime fade = std::ranges::max(all, {}, &Weather::fadeMs).fadeMs;
    std::string weather;
    for (int number = 0; number * stretchDays < searchedYears * calendar.commonYearDays() &&
                         !nearest.found() && !progress.stopped();
         ++number) {
        const TimeSpan span = nearest.stretch(number, stretchDays * calendar.dayMs());
        for (const Spell& spell : sampler.forecast(probe, span.from - 1, span.to + fade)) {
            const GameTime full = std::min(spell.start + all[spell.weather].fadeMs / 2,
                                           std::midpoint(spell.start, spell.end));
            if ((weathers & weatherBit(spell.weather)) != 0 && spell.start >= span.from &&
                spell.start < span.to && nearest.offer((full / secondMs + 1) * secondMs)) {
                weather = all[spell.weather].id;
            }
        }
    }
    return {nearest.found(), weather};
}

/// The largest amount that a weather's step can have, or a little more.
double mostOf(const Step& step) {
    const auto top = [](const Track& keys) {
        return keys.empty() ? 0 : std::ranges::max(keys, {}, &Key::y).y;
    };
    double most = step.curve.empty() ? step.high : top(step.curve.year) + top(step.curve.day);
    for (const By& by : step.curve.by) {
        most += top(by.keys);
    }
    return most;
}

} // namespace

WeatherSet stormyWeathers(const Model& model) {
    WeatherSet stormy = 0;
    for (std::size_t index = 0; index < model.weathers.size(); ++index) {
        for (const Effect& effect : model.weathers[index].effects) {
            for (const Step& step : effect.steps) {
                const bool raises = step.op != Op::Scale && step.op != Op::AtMost;
                if (raises &&
                    ((effect.channel == channel::ThunderRate && mostOf(step) > 0) ||
                     (effect.channel == channel::WindSpeed && mostOf(step) >= nearGale))) {
                    stormy |= weatherBit(index);
                }
            }
        }
    }
    return stormy;
}

Jumps::Jumps(Sheet& sheet) : QObject(&sheet), m_sheet(sheet) {
    // What was being searched for is no longer the next.
    for (const auto signal : {&Workspace::packChanged, &Workspace::storyChanged}) {
        connect(&sheet.workspace(), signal, this, [this] { m_job.cancel(); });
    }
    connect(&sheet.workspace().playhead(), &Playhead::moved, this, [this](qint64 played) {
        if (played == 0) {
            m_job.cancel();
        }
    });
}

void Jumps::toSun(bool rise, int direction) {
    Workspace& workspace = m_sheet.workspace();
    const Place place = workspace.survey().placeAt(workspace.probe());
    const Calendar& calendar = workspace.pack()->calendar();
    // The margin keeps a second press from finding the same crossing, a moment apart.
    Nearest nearest(m_sheet.now() + direction * 2 * secondMs, direction);
    for (int half = 0; half <= 2 * calendar.commonYearDays() + 4 && !nearest.found(); ++half) {
        const TimeSpan span = nearest.stretch(half, calendar.dayMs() / 2);
        const Crossings sun = workspace.survey().sky().crossings(place, span.from, span.to);
        if (const auto time = rise ? sun.rise : sun.set) {
            nearest.offer(m_sheet.clock().rounded(*time, 1));
        }
    }
    if (nearest.found()) {
        workspace.playhead().seek(*nearest.found());
    } else {
        emit m_sheet.workspace().message(tr("The sun neither rises nor sets here within a year."));
    }
}

void Jumps::toSpell(WeatherSet weathers, int direction) {
    auto work = [weathers, probe = m_sheet.workspace().probe(),
                 nearest = Nearest(m_sheet.now(), direction)](Sampler& sampler,
                                                              const Job::Progress& progress) {
        return findSpell(sampler, probe, weathers, nearest, progress);
    };
    m_job.start(
        m_sampler.lend(m_sheet.workspace(), std::move(work)), [this](const FoundSpell& found) {
            if (found.time) {
                m_sheet.workspace().playhead().seek(*found.time);
                emit m_sheet.workspace().message(tr("%1 at %2")
                                                     .arg(QString::fromStdString(found.weather),
                                                          m_sheet.clock().label(*found.time)));
            } else {
                emit m_sheet.workspace().message(
                    tr("No such spell begins at the probe within %1 years.").arg(searchedYears));
            }
        });
}

void Jumps::toStorm(int direction) {
    if (const WeatherSet stormy = stormyWeathers(m_sheet.workspace().pack()->model())) {
        toSpell(stormy, direction);
    } else {
        emit m_sheet.workspace().message(
            tr("No weather of this project brings thunder or a gale."));
    }
}

void Jumps::toMarker(int direction) {
    Nearest nearest(m_sheet.now(), direction);
    std::optional<doc::Marker> found;
    for (const doc::Marker& marker : m_sheet.workspace().document().preview.markers) {
        if (const auto time = m_sheet.clock().fromStored(marker.time);
            time && nearest.offer(*time)) {
            found = marker;
        }
    }
    if (found) {
        Notes::goTo(m_sheet.workspace(), *found);
    } else {
        emit m_sheet.workspace().message(tr("There is no marker that way."));
    }
}

} // namespace almanac::editor
