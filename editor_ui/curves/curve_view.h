#pragma once

#include "editor_ui/curves/curve_gestures.h"
#include "editor_ui/curves/spread.h"
#include "editor_ui/graph/canvas.h"
#include "editor_ui/graph/worker_sampler.h"

#include <QPixmap>
#include <QTimer>

namespace almanac::editor {

/// Shows and edits one part of the curve in focus.
class CurveView : public Canvas {
    Q_OBJECT

public:
    CurveView(Workspace& workspace, CurvePart part, QWidget* parent);

    /// Reads the document. The simulated spread follows only while this is visible.
    void refresh();
    CurvePart part() const { return m_part; }
    /// Nothing while there is no curve to show.
    const std::optional<EditedTrack>& track() const { return m_track; }
    const KeySet& keys() const { return m_keys; }
    const Spread& spread() const { return m_spread; }
    /// These need a track.
    CurveLayout curveLayout() const { return {*m_track, m_keys, m_window, size()}; }
    QPoint keyPosition(std::size_t key) const { return curveLayout().keyPoint(key).toPoint(); }

    void select(KeySet keys);
    /// One undo step.
    void commit(const QString& label, const KeySet& keys);
    void frame(bool all);
    /// What is drawn behind the curve: the inherited one, the kept one and other regions'.
    std::vector<Ghost> ghosts() const;
    void showOtherRegions(bool shown);
    /// Remembers the keys, to compare with and go back to, until another curve is shown.
    void keep();
    const doc::Track& kept() const { return m_kept; }
    void swapWithKept();
    void setSnapping(bool snapping) { m_snapping = snapping; }

signals:
    /// The keys or the selection.
    void changed();
    void focused();
    /// The designer wants to give the selected keys a level, and may have typed its start.
    void levelWanted(const QString& typed);
    void menuWanted(QMenu& menu);

protected:
    void paint(QPainter& painter) override;
    Gesture press(const Pointer& pointer) override;
    Hint hint(QPointF at) const override;
    bool doubleClick(const Pointer& pointer) override;
    void middleClick(QPointF at) override;
    void fillMenu(QMenu& menu, QPointF at) override;
    void pan(QPointF pixels) override;
    void zoom(const Pointer& pointer, double factor) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    const QPixmap& backdrop(const CurveLayout& layout);
    void followMoment();
    void simulate();
    void reveal(const doc::Track& before);
    void setWindowX(Interval x);
    void addKeyAt(QPointF at);
    Gesture pressKey(std::size_t key, const Pointer& pointer);
    Gesture keyGesture(const QString& label, KeyDrag drag);
    Gesture boxGesture(const Pointer& pointer);
    Gesture scrubGesture(QPointF from);

    CurvePart m_part;
    std::optional<EditedTrack> m_track;
    KeySet m_keys;
    CurveWindow m_window;
    bool m_snapping = true;
    bool m_showsOthers = false;
    doc::Track m_kept;
    Spread m_spread;
    QPixmap m_backdrop; ///< Null when it must be painted again.
    CurveWindow m_backdropWindow;
    GameTime m_simulatedAt = 0;
    QTimer m_rest; ///< Simulating waits for a pause in the edits.
    WorkerSampler m_sampler;
    Job m_job;
};

} // namespace almanac::editor
