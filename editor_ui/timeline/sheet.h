#pragma once

#include "editor_ui/graph/text/labels.h"
#include "editor_ui/timeline/survey.h"
#include "editor_ui/workspace/playhead.h"

#include <set>

class QAction;

namespace almanac::editor {

struct ClipId {
    std::string timeline;
    std::size_t index = 0;

    auto operator<=>(const ClipId&) const = default;
};

using ClipSet = std::set<ClipId>;

/// What the timeline's lanes and commands share, apart from the project: the span in view, what is
/// selected in it, and the survey of it. The view follows the playhead.
class Sheet : public QObject {
    Q_OBJECT

public:
    /// The panel owns it, and the commands that command() finds.
    Sheet(Workspace& workspace, QWidget* panel);

    Workspace& workspace() const { return m_workspace; }
    WallClock clock() const { return WallClock(m_workspace.pack()); }
    GameTime now() const { return m_workspace.playhead().time(); }
    QAction* command(const char* name) const;

    /// From game time to pixels.
    const Scale& scale() const { return m_scale; }
    double xOf(GameTime time) const { return m_scale.toPixel(static_cast<double>(time)); }
    GameTime timeAt(double x) const { return std::llround(m_scale.toValue(x)); }
    double dayPixels() const { return clock().daySeconds() * 1000 / m_scale.amount(1); }
    void setPixels(Interval pixels);
    void show(Interval times);
    void frame(TimeSpan span);
    void zoom(double x, double factor);
    /// The calendar year and the day that hold the playhead.
    TimeSpan year() const;
    TimeSpan today() const;

    /// A timeline that the game starts is drawn on its own clock, in milliseconds. Unless one is
    /// set, the span fits its clips, and holds still during a drag.
    Interval ownSpan(const doc::Timeline& timeline);
    void setOwnSpan(const std::string& timeline, std::optional<Interval> span);

    bool snapping() const { return m_snapping; }
    void setSnapping(bool snapping) { m_snapping = snapping; }
    const QStringList& graphs() const { return m_graphs; }
    void showGraph(const QString& name, bool shown);
    bool weatherShown() const { return m_weatherShown; }
    void showWeather(bool shown);

    const ClipSet& clips() const { return m_clips; }
    /// `first` leads, or else the first of them.
    void selectClips(ClipSet clips, const std::optional<ClipId>& first = {});
    /// A natural spell of the survey.
    const std::optional<Spell>& spell() const { return m_spell; }
    void selectSpell(std::optional<Spell> spell);

    const Surveyor& surveyor() const { return m_surveyor; }
    const Survey& survey() const { return m_surveyor.survey(); }
    /// Catches up with the project.
    void refresh();

signals:
    void changed();
    void lanesChanged();
    /// Asks the view to let the designer type a marker's note.
    void noteWanted(std::size_t marker);

private:
    void startOver();
    void followPlayhead(bool playing);
    void followSelection();
    void followRenaming(const Renaming& renaming);
    void followSurvey();

    Workspace& m_workspace;
    Scale m_scale{{}, {0, 600}};
    GameTime m_followed = 0;
    GameTime m_dayMs = 0;
    std::map<std::string, Interval> m_fittedSpans;
    std::map<std::string, Interval> m_chosenSpans;
    bool m_snapping = true;
    bool m_weatherShown = true;
    QStringList m_graphs;
    ClipSet m_clips;
    std::optional<Spell> m_spell;
    Surveyor m_surveyor;
};

} // namespace almanac::editor
