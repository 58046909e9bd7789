#pragma once

#include "authoring/document/document.h"
#include "editor_ui/workspace/held_story.h"
#include "editor_ui/workspace/renaming.h"
#include "runtime/coordinator/coordinator.h"

#include <QObject>

#include <functional>

class QUndoStack;

namespace almanac::link {
struct GameState;
}

namespace almanac::editor {

class LiveReview;
class Playhead;
class Preferences;

/// What becomes of an edit that would give the project a further error.
enum class OnError : std::uint8_t {
    Keep,   ///< It stands, and the Problems panel leads to the field that puts it right.
    Refuse, ///< It is not made, and Workspace::message() says why.
};

/// What the panels share: the document with its undo history, its live preview, the selection and
/// the playhead. Panels know this, and never each other. UI thread only.
class Workspace : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(doc::Document&)>;

    explicit Workspace(doc::Document document, QObject* parent = nullptr);
    ~Workspace() override;

    /// Valid until the next change.
    const doc::Document& document() const;
    /// Replaces the project and clears the history. The path is empty for one not yet saved.
    void open(doc::Document document, const QString& path);
    QString path() const;
    void markSaved(const QString& path);
    QUndoStack& undoStack();
    /// A terrain is read in the background, as is any picture whose file changes; documentChanged()
    /// then follows. This blocks until that is done.
    void waitForPictures();

    /// One undo step, unless it changes nothing. Edits that `change` makes in turn join it. False
    /// if it is refused.
    bool edit(const QString& label, OnError onError, const Edit& change);
    void edit(const QString& label, const Edit& change) { edit(label, OnError::Keep, change); }
    /// A drag is one undo step. Each update applies to the document as it was when the drag began.
    void beginDrag(const QString& label, OnError onError = OnError::Keep);
    /// False if the drag is over, or if the update is refused and the last one therefore stands.
    bool updateDrag(const Edit& change);
    void endDrag();
    /// Puts the document back. Escape does this anywhere, so check dragging() before updating.
    void cancelDrag();
    bool dragging() const;

    /// The last pack that compiled, or an empty world's; never null. errors() says why it lags.
    PackPtr pack() const;
    const Problems& errors() const;
    /// The errors or, if there are none, the warnings, which follow an edit a moment later.
    const Problems& problems() const;
    LiveReview& review();
    /// Plays that pack at the playhead, with the probe as observer. Replaced when the pack is.
    const std::shared_ptr<Coordinator>& coordinator() const;
    /// For graphs and maps over other times and places, so that they leave the preview's caches
    /// warm. Replaced when the pack is. Work on another thread makes its own from pack().
    Sampler& survey();
    /// The seed being tried in place of the project's, if any, and the held story. Samplers made
    /// elsewhere take these.
    SamplerOptions samplerOptions() const;
    void trySeed(std::optional<std::uint64_t> seed);

    /// These change the preview, not the project, and outlast edits. An empty id unlocks.
    void lockWeather(const std::string& id);
    const std::string& lockedWeather() const;
    void soloTimeline(const std::string& id);
    const std::string& soloedTimeline() const;
    void fireTimeline(const std::string& id);
    void releaseTimeline(const std::string& id);
    bool timelineFired(const std::string& id) const;
    void holdStory(const HeldStory& story);
    const HeldStory& heldStory() const;

    /// The game that is linked, or a moment of a recording; or null.
    const link::GameState* game() const;
    void showGame(std::shared_ptr<const link::GameState> game);
    /// The preview then plays that game's state, and the playhead keeps its time. Playing the
    /// preview ends this, as does a seed, a lock, a solo, a fired timeline or a held story.
    void followGame(bool follows);
    /// Null unless it is followed.
    const link::GameState* followedGame() const;
    /// The player that the probe keeps with while the game is followed. Moving it leaves 0.
    void followPlayer(ObserverId player);
    ObserverId followedPlayer() const;
    /// That player's, and otherwise 0.
    double probeShelter() const;

    Playhead& playhead();
    /// The site's wall clock at the playhead, to the second, as projects write times.
    std::string playheadText() const;
    Preferences& preferences();
    /// Where values are read, in map space.
    Vec3 probe() const;
    void setProbe(Vec3 position);

    /// Of several, the one that leads.
    const Selection& selection() const;
    /// Never empty. The world is selected only by itself.
    const Selections& selections() const;
    /// The others of its kind that are selected, if it is. An edit of it reaches them too.
    Selections selectedWith(const Selection& selection) const;
    /// Selecting a region or a response also moves the curve focus there.
    void select(const Selection& selection);
    void selectSeveral(Selections selections);
    /// Selects what a place such as "regions[marsh].priority" lies in, and shows that field.
    void showPlace(const Location& place);
    /// One undo step, which every panel follows. A refusal is reported through message().
    void rename(const doc::Item& item, const std::string& id);
    const CurveFocus& curveFocus() const;
    void focusCurve(const CurveFocus& focus);

signals:
    /// The document, and with it the pack and the problems, have changed.
    void documentChanged();
    /// Follows documentChanged(), but during a drag only while there are errors, and the
    /// arrival of other warnings.
    void problemsChanged();
    /// Another project was opened; documentChanged() follows.
    void opened();
    /// The project has been saved, perhaps under another path.
    void saved();
    /// The coordinator and the survey were replaced: by an edit, another seed or a solo.
    void packChanged();
    /// The preview holds other parameters or another season. The survey was replaced, and
    /// momentChanged() follows.
    void storyChanged();
    /// What is seen now has changed: the pack, the playhead, the probe or a preview override.
    void momentChanged();
    /// By an edit, an undo or a redo. The document has the new id; its other signals follow.
    void renamed(const almanac::editor::Renaming& renaming);
    /// The game has reported, or something else of it is followed.
    void gameChanged();
    /// The playhead was moved away from a followed game's time. Whoever shows the game moves it.
    void gameScrubbed(qint64 time);
    void probeChanged();
    void selectionChanged();
    void curveFocusChanged();
    /// Asks the window to bring the curve editor forward.
    void curveEditorWanted();
    /// Asks the window to bring the inspector forward, at a place within the selection.
    void placeWanted(const almanac::Location& place);
    /// Asks the window to bring the map forward, framing the selection.
    void mapWanted();
    /// Asks the window to bring the list of notes forward.
    void notesWanted();
    /// Asks the 3D view to look from here, in map space.
    void cameraWanted(almanac::Vec3 position, double heading, double pitch);
    void dragCancelled();
    /// One line for the status bar. Every refusal of an edit, an entry or a paste is told so.
    void message(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Change;
    using Snapshot = std::shared_ptr<const doc::Document>;

    bool refuses(const Problems& before, const Problems& after);
    void show(Snapshot snapshot, const Selections& fallback,
              const std::optional<Renaming>& renaming = {});
    void followItems(const doc::Document& before, const Selections& fallback,
                     const std::optional<Renaming>& renaming);
    void relink();
    void recompile();
    void restartPreview();
    void keepWithGame();

    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace almanac::editor
