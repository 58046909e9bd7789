#include "editor_ui/timeline/sheet.h"

#include <QAction>
#include <QSettings>

namespace almanac::editor {

namespace {

constexpr auto graphsKey = "timeline/graphs";

/// From two seconds to a dozen years, or fewer where years have thousands of days.
Interval viewLengths(const Calendar& calendar) {
    const double year = calendar.commonYearDays();
    const double days = std::max(std::min(12 * year, 5000.0), 1.2 * year);
    return {2000, std::max(days, 8.0) * static_cast<double>(calendar.dayMs())};
}

} // namespace

Sheet::Sheet(Workspace& workspace, QWidget* panel)
    : QObject(panel), m_workspace(workspace),
      m_graphs(
          QSettings().value(graphsKey, QStringList{"temperature", "precipitation"}).toStringList()),
      m_surveyor(workspace) {
    connect(&workspace, &Workspace::opened, this, &Sheet::startOver);
    connect(&workspace, &Workspace::selectionChanged, this, &Sheet::followSelection);
    connect(&workspace, &Workspace::renamed, this, &Sheet::followRenaming);
    connect(&workspace, &Workspace::probeChanged, this, [this] { show(m_scale.values); });
    connect(&workspace, &Workspace::momentChanged, this, &Sheet::changed);
    connect(&workspace.playhead(), &Playhead::transportChanged, this, &Sheet::changed);
    connect(&workspace.playhead(), &Playhead::moved, this,
            [this](qint64 played) { followPlayhead(played > 0); });
    connect(&m_surveyor, &Surveyor::surveyed, this, &Sheet::followSurvey);
    startOver();
}

QAction* Sheet::command(const char* name) const { return parent()->findChild<QAction*>(name); }

void Sheet::startOver() {
    m_chosenSpans.clear();
    m_clips.clear();
    m_spell.reset();
    m_followed = now();
    m_dayMs = clock().calendar().dayMs();
    const auto day = static_cast<double>(m_dayMs);
    show(Interval{-1.5 * day, 4.5 * day}.shifted(static_cast<double>(now())));
}

void Sheet::refresh() {
    if (m_dayMs != clock().calendar().dayMs()) {
        startOver();
    }
    if (!m_workspace.dragging()) {
        m_fittedSpans.clear();
    }
    followSelection();
    show(m_scale.values);
    emit lanesChanged();
}

void Sheet::setPixels(Interval pixels) {
    m_scale.pixels = pixels;
    show(m_scale.values);
}

void Sheet::show(Interval times) {
    constexpr double end = 0.99 * maxGameTime;
    m_scale.values =
        times.zoomed(times.middle(), 1, viewLengths(clock().calendar())).within({-end, end});
    m_surveyor.request(m_scale, m_graphs);
    emit changed();
}

void Sheet::frame(TimeSpan span) {
    show(Interval{static_cast<double>(span.from), static_cast<double>(span.to + 1)}.widened(0.02));
}

void Sheet::zoom(double x, double factor) {
    show(m_scale.values.zoomed(m_scale.toValue(x), factor, viewLengths(clock().calendar())));
}

TimeSpan Sheet::year() const {
    const int year = clock().wall(now()).date.year;
    return {clock().at({year, 1, 1}), clock().at({year + 1, 1, 1})};
}

TimeSpan Sheet::today() const {
    const GameTime midnight = clock().at(clock().wall(now()).date);
    return {midnight, clock().daysLater(midnight, 1)};
}

void Sheet::followPlayhead(bool playing) {
    const Interval seen = m_scale.values;
    const auto time = static_cast<double>(now());
    const auto before = static_cast<double>(std::exchange(m_followed, now()));
    // A designer who looks elsewhere while it plays is left there.
    if (seen.contains(time) || (playing && !seen.contains(before))) {
        return;
    }
    const double stepped = seen.contains(before) ? before : seen.middle();
    const double paged = time > before ? seen.widened(-0.05).from : seen.widened(-0.05).to;
    show(seen.shifted(time - (playing ? paged : stepped)));
}

Interval Sheet::ownSpan(const doc::Timeline& timeline) {
    if (const auto chosen = m_chosenSpans.find(timeline.id); chosen != m_chosenSpans.end()) {
        return chosen->second;
    }
    double end = timeline.loopSeconds;
    for (const doc::Clip& clip : timeline.clips) {
        end = std::max(end, clip.at + clip.length);
    }
    if (end <= 0) {
        end = timeline.clock == TimelineClock::Real ? 60 : clock().daySeconds() / 4;
    }
    return m_fittedSpans.try_emplace(timeline.id, Interval{-20 * end, 1500 * end}).first->second;
}

void Sheet::setOwnSpan(const std::string& timeline, std::optional<Interval> span) {
    m_chosenSpans.erase(timeline);
    if (span) {
        m_chosenSpans.emplace(timeline, *span);
    }
    emit changed();
}

void Sheet::showGraph(const QString& name, bool shown) {
    m_graphs.removeAll(name);
    if (shown) {
        m_graphs << name;
    }
    QSettings().setValue(graphsKey, m_graphs);
    refresh();
}

void Sheet::showWeather(bool shown) {
    m_weatherShown = shown;
    emit lanesChanged();
}

void Sheet::selectClips(ClipSet clips, const std::optional<ClipId>& first) {
    m_clips = std::move(clips);
    m_spell.reset();
    if (!m_clips.empty()) {
        Selections selections;
        for (const ClipId& id : m_clips) {
            selections.push_back({Selection::Kind::Timeline, id.timeline, id.index});
        }
        const ClipId leading = first.value_or(*m_clips.begin());
        selections.push_back({Selection::Kind::Timeline, leading.timeline, leading.index});
        m_workspace.selectSeveral(std::move(selections));
    } else if (m_workspace.selection().clip) {
        m_workspace.select({Selection::Kind::Timeline, m_workspace.selection().id});
    }
    emit changed();
}

void Sheet::selectSpell(std::optional<Spell> spell) {
    selectClips({});
    m_spell = spell;
    emit changed();
}

void Sheet::followSelection() {
    m_clips.clear();
    for (const Selection& selection : m_workspace.selections()) {
        if (selection.clip) {
            m_clips.insert({selection.id, *selection.clip});
        }
    }
    if (!m_clips.empty()) {
        m_spell.reset();
    }
    emit changed();
}

void Sheet::followRenaming(const Renaming& renaming) {
    const QStringList before = m_graphs;
    for (QString& name : m_graphs) {
        renaming.followShown(name);
    }
    if (m_graphs != before) {
        QSettings().setValue(graphsKey, m_graphs);
    }
    for (const auto& [id, span] : std::exchange(m_chosenSpans, {})) {
        std::string timeline = id;
        renaming.follow(doc::ItemKind::Timeline, timeline);
        m_chosenSpans.emplace(timeline, span);
    }
}

void Sheet::followSurvey() {
    if (m_spell && std::ranges::find(survey().natural, *m_spell) == survey().natural.end()) {
        m_spell.reset();
    }
    emit changed();
}

} // namespace almanac::editor
