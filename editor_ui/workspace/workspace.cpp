#include "editor_ui/workspace/workspace.h"

#include "authoring/edits/references.h"
#include "authoring/edits/refit.h"
#include "editor_ui/widgets/texts.h"
#include "editor_ui/workspace/background_review.h"
#include "editor_ui/workspace/live_preview.h"
#include "editor_ui/workspace/playhead.h"
#include "editor_ui/workspace/preferences.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QUndoStack>

namespace almanac::editor {

struct Workspace::State {
    Snapshot document;
    QString path;
    QUndoStack undoStack;
    Snapshot beforeDrag; ///< Null outside a drag.
    QString dragLabel;

    Playhead playhead;
    Preferences preferences;
    LivePreview preview{playhead};
    Problems errors;
    BackgroundReview review;

    Selection selection;
    CurveFocus focus;
};

/// Any edit. Neighbouring steps share a snapshot, and snapshots share their unchanged regions.
class Workspace::Change : public QUndoCommand {
public:
    Change(Workspace& workspace, const QString& label, Snapshot before, Snapshot after)
        : QUndoCommand(label), m_workspace(workspace), m_before(std::move(before)),
          m_after(std::move(after)), m_selectedBefore(workspace.selection()) {}

    void undo() override {
        m_selectedAfter = m_workspace.selection();
        restore(m_before, m_selectedBefore);
    }
    void redo() override { restore(m_after, m_selectedAfter); }

private:
    void restore(const Snapshot& snapshot, const Selection& selected) {
        m_workspace.cancelDrag();
        m_workspace.show(snapshot, selected);
    }

    Workspace& m_workspace;
    Snapshot m_before;
    Snapshot m_after;
    Selection m_selectedBefore;
    Selection m_selectedAfter;
};

Workspace::Workspace(doc::Document document, QObject* parent)
    : QObject(parent), m_state(std::make_unique<State>()) {
    open(std::move(document), {});
    connect(&m_state->review, &BackgroundReview::answered, this, &Workspace::problemsChanged);
    connect(&m_state->playhead, &Playhead::moved, this, [this](qint64 played) {
        m_state->preview.followPlayhead(played);
        emit momentChanged();
    });
    connect(&m_state->playhead, &Playhead::transportChanged, this,
            [this] { m_state->preview.followPlayhead(0); });
}

Workspace::~Workspace() = default;

const doc::Document& Workspace::document() const { return *m_state->document; }

void Workspace::open(doc::Document document, const QString& path) {
    cancelDrag();
    State& state = *m_state;
    state.playhead.setPlaying(false);
    state.playhead.setLoop({});
    state.document = std::make_shared<const doc::Document>(std::move(document));
    state.path = path;
    state.selection = {};
    state.focus = firstCurve(*state.document);
    state.preview.reset();
    state.review.forget();
    recompile();
    state.preview.restart();
    state.undoStack.clear();
    state.playhead.setSpeed(pack()->model().pace);
    state.playhead.seek(pack()->model().start);
    state.preview.followPlayhead(0);

    emit opened();
    emit packChanged();
    emit documentChanged();
    emit problemsChanged();
    emit selectionChanged();
    emit curveFocusChanged();
    emit probeChanged();
    emit momentChanged();
}

QString Workspace::path() const { return m_state->path; }

void Workspace::markSaved(const QString& path) {
    m_state->path = path;
    m_state->undoStack.setClean();
    emit saved();
}

QUndoStack& Workspace::undoStack() { return m_state->undoStack; }

void Workspace::edit(const QString& label, const Edit& change) {
    endDrag();
    auto changed = std::make_shared<doc::Document>(document());
    change(*changed);
    if (*changed != document()) {
        m_state->undoStack.push(new Change(*this, label, m_state->document, std::move(changed)));
    }
}

void Workspace::beginDrag(const QString& label) {
    endDrag();
    m_state->beforeDrag = m_state->document;
    m_state->dragLabel = label;
    QCoreApplication::instance()->installEventFilter(this);
}

void Workspace::updateDrag(const Edit& change) {
    if (!dragging()) {
        return;
    }
    auto changed = std::make_shared<doc::Document>(*m_state->beforeDrag);
    change(*changed);
    if (*changed != document()) {
        show(std::move(changed), {});
    }
}

void Workspace::endDrag() {
    if (Snapshot before = std::exchange(m_state->beforeDrag, nullptr)) {
        QCoreApplication::instance()->removeEventFilter(this);
        if (*before != document()) {
            m_state->undoStack.push(
                new Change(*this, m_state->dragLabel, std::move(before), m_state->document));
            emit problemsChanged();
        }
    }
}

void Workspace::cancelDrag() {
    if (Snapshot before = std::exchange(m_state->beforeDrag, nullptr)) {
        QCoreApplication::instance()->removeEventFilter(this);
        show(std::move(before), {});
        emit dragCancelled();
    }
}

bool Workspace::dragging() const { return m_state->beforeDrag != nullptr; }

bool Workspace::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool key = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (!key || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        cancelDrag();
    }
    event->accept();
    return true;
}

/// `fallback` is selected if the snapshot lacks what is selected now.
void Workspace::show(Snapshot snapshot, const Selection& fallback) {
    State& state = *m_state;
    if (snapshot == state.document) {
        return;
    }
    state.document = std::move(snapshot);
    const bool selectionGone = !exists(document(), state.selection);
    if (selectionGone) {
        state.selection = exists(document(), fallback) ? fallback : Selection{};
    }
    const CurveFocus focus = exists(document(), state.focus) ? state.focus : firstCurve(document());
    const bool focusMoved = std::exchange(state.focus, focus) != focus;

    const PackPtr before = pack();
    const bool hadErrors = !errors().empty();
    recompile();
    if (pack() != before) {
        state.preview.restart();
        emit packChanged();
    }
    emit documentChanged();
    if (!dragging() || hadErrors || !errors().empty()) {
        emit problemsChanged();
    }
    if (selectionGone) {
        emit selectionChanged();
    }
    if (focusMoved) {
        emit curveFocusChanged();
    }
    emit momentChanged();
}

void Workspace::recompile() {
    m_state->errors = m_state->preview.compile(document());
    m_state->review.request(m_state->document);
}

void Workspace::restartPreview() {
    m_state->preview.restart();
    emit packChanged();
    emit momentChanged();
}

PackPtr Workspace::pack() const { return m_state->preview.pack(); }

const Problems& Workspace::errors() const { return m_state->errors; }

const Problems& Workspace::problems() const {
    return errors().empty() ? m_state->review.warnings() : errors();
}

BackgroundReview& Workspace::review() { return m_state->review; }

const std::shared_ptr<Coordinator>& Workspace::coordinator() const {
    return m_state->preview.coordinator();
}

Sampler& Workspace::survey() { return m_state->preview.survey(); }

SamplerOptions Workspace::samplerOptions() const { return {m_state->preview.seed}; }

void Workspace::trySeed(std::optional<std::uint64_t> seed) {
    if (std::exchange(m_state->preview.seed, seed) != seed) {
        restartPreview();
    }
}

void Workspace::lockWeather(const std::string& id) {
    m_state->preview.lock(id);
    emit momentChanged();
}

const std::string& Workspace::lockedWeather() const { return m_state->preview.locked(); }

void Workspace::soloTimeline(const std::string& id) {
    if (id != m_state->preview.solo) {
        m_state->preview.solo = id;
        recompile();
        restartPreview();
    }
}

const std::string& Workspace::soloedTimeline() const { return m_state->preview.solo; }

void Workspace::fireTimeline(const std::string& id) {
    m_state->preview.fire(id);
    emit momentChanged();
}

void Workspace::releaseTimeline(const std::string& id) {
    m_state->preview.release(id);
    emit momentChanged();
}

bool Workspace::timelineFired(const std::string& id) const { return m_state->preview.fired(id); }

Playhead& Workspace::playhead() { return m_state->playhead; }

std::string Workspace::playheadText() const {
    const Calendar& calendar = pack()->calendar();
    WallTime wall = toWall(calendar, pack()->model().site, m_state->playhead.time());
    wall.msOfDay -= wall.msOfDay % secondMs;
    return doc::formatWallClock(calendar, wall);
}

Preferences& Workspace::preferences() { return m_state->preferences; }

Vec3 Workspace::probe() const { return m_state->preview.probe(); }

void Workspace::setProbe(Vec3 position) {
    if (position != probe()) {
        m_state->preview.setProbe(position);
        emit probeChanged();
        emit momentChanged();
    }
}

const Selection& Workspace::selection() const { return m_state->selection; }

void Workspace::select(const Selection& selection) {
    if (selection == m_state->selection || !exists(document(), selection)) {
        return;
    }
    m_state->selection = selection;
    CurveFocus focus = m_state->focus;
    if (selection.kind == Selection::Kind::Region) {
        if (focus.kind == CurveFocus::Kind::Response ||
            focus.kind == CurveFocus::Kind::ClipAmount) {
            focus = firstCurve(document());
        }
        focus.owner = m_state->selection.id;
    } else if (selection.kind == Selection::Kind::Response) {
        focus = {CurveFocus::Kind::Response, m_state->selection.id};
    }
    const bool focusMoved = std::exchange(m_state->focus, focus) != focus;
    emit selectionChanged();
    if (focusMoved) {
        emit curveFocusChanged();
    }
}

void Workspace::showPlace(const std::string& place) {
    select(selectionAt(document(), place));
    // What is wrong with an outline is better seen than read.
    if (place.ends_with(".outline") || place.ends_with("polygon.points")) {
        emit mapWanted();
    }
    emit placeWanted(place);
}

void Workspace::rename(const doc::Item& item, const std::string& id) {
    edit(tr("Rename %1").arg(QString::fromStdString(item.id)), [&](doc::Document& document) {
        if (const auto problem = doc::renameItem(document, item, id)) {
            emit message(problemText(*problem));
        }
    });
    if (!doc::hasItem(document(), item)) {
        select(selectionOf({item.kind, id}));
    }
}

const CurveFocus& Workspace::curveFocus() const { return m_state->focus; }

void Workspace::focusCurve(const CurveFocus& focus) {
    if (std::exchange(m_state->focus, focus) != focus) {
        emit curveFocusChanged();
    }
    emit curveEditorWanted();
}

} // namespace almanac::editor
