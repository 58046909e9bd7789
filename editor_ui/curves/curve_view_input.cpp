#include "editor_ui/curves/curve_view.h"

#include "editor_ui/graph/drawing.h"
#include "editor_ui/workspace/playhead.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace almanac::editor {

Gesture CurveView::press(const Pointer& pointer) {
    if (!m_track) {
        return {};
    }
    const CurveLayout layout = curveLayout();
    const CurveHit hit = layout.hit(pointer.at);
    switch (hit.kind) {
    case CurveHit::Kind::Key:
        return pressKey(hit.key, pointer);
    case CurveHit::Kind::Tangent:
        return keyGesture(tr("Turn tangent"), tangentDrag(layout, hit.key, hit.side));
    case CurveHit::Kind::ScaleHandle:
        return keyGesture(tr("Scale keys"),
                          scaleKeysDrag(layout, hit.edge, pointer.at, m_snapping));
    case CurveHit::Kind::Line:
        select(withAllSelected(m_keys, true));
        [[fallthrough]];
    case CurveHit::Kind::Box: {
        Gesture gesture =
            keyGesture(tr("Move keys"), moveKeysDrag(curveLayout(), selectedIndices(m_keys).front(),
                                                     pointer.at, m_snapping));
        gesture.click = [this] { select(withAllSelected(m_keys, false)); };
        return gesture;
    }
    case CurveHit::Kind::Ruler:
        return scrubGesture(pointer.at);
    default:
        return boxGesture(pointer);
    }
}

Gesture CurveView::pressKey(std::size_t key, const Pointer& pointer) {
    const bool adding = pointer.shift() || pointer.control();
    const bool wasSelected = m_keys[key].selected;
    KeySet keys = adding || wasSelected ? m_keys : withAllSelected(m_keys, false);
    keys[key].selected = true;
    select(keys);
    Gesture gesture =
        keyGesture(tr("Move keys"), moveKeysDrag(curveLayout(), key, pointer.at, m_snapping));
    keys = adding ? keys : withAllSelected(keys, false);
    keys[key].selected = !(adding && wasSelected);
    gesture.click = [this, keys] { select(keys); };
    return gesture;
}

Gesture CurveView::keyGesture(const QString& label, KeyDrag drag) {
    Gesture gesture = editGesture(workspace(), label,
                                  [this, track = *m_track, drag = std::move(drag)](
                                      doc::Document& document, const Pointer& pointer) {
                                      m_keys = drag(pointer);
                                      writeTrack(document, track, plainKeys(m_keys));
                                  });
    gesture.finish = [this, finish = gesture.finish, before = m_track->keys] {
        finish();
        reveal(before);
    };
    gesture.cancel = [this, before = m_keys] {
        if (plainKeys(before) == plainKeys(m_keys)) {
            select(before);
        }
    };
    return gesture;
}

Gesture CurveView::boxGesture(const Pointer& pointer) {
    if (!pointer.shift() && !pointer.control()) {
        select(withAllSelected(m_keys, false));
    }
    const auto box = std::make_shared<QRectF>();
    Gesture gesture;
    gesture.drag = [this, box, from = pointer.at, layout = curveLayout()](const Pointer& to) {
        *box = QRectF(from, to.at).normalized();
        select(selectWithin(layout, *box));
    };
    gesture.cancel = [this] { select(withAllSelected(m_keys, false)); };
    gesture.paint = [box](QPainter& painter) { drawSelectionBox(painter, *box); };
    return gesture;
}

Gesture CurveView::scrubGesture(QPointF from) {
    const auto present = presentX(workspace(), *m_track);
    if (!present || !m_track->wraps()) {
        return {};
    }
    const GameTime start = workspace().playhead().time();
    Gesture gesture;
    gesture.drag = [this, start, present, layout = curveLayout()](const Pointer& pointer) {
        const EditedTrack& track = layout.track;
        double by = track.extent.clamp(layout.plot.x.toValue(pointer.at.x())) - *present;
        // By whole days along the year, so that the time of day holds still.
        by = std::round(track.axis == TrackAxis::Year ? by : by / 60) *
             (track.axis == TrackAxis::Year ? track.unitSeconds() : 60);
        workspace().playhead().seek(start + std::llround(by * 1000));
    };
    gesture.cancel = [this, start] { workspace().playhead().seek(start); };
    gesture.drag({from});
    return gesture;
}

Canvas::Hint CurveView::hint(QPointF at) const {
    const CurveHit hit = m_track ? curveLayout().hit(at) : CurveHit{};
    switch (hit.kind) {
    case CurveHit::Kind::Key:
    case CurveHit::Kind::Box:
        return {Qt::SizeAllCursor};
    case CurveHit::Kind::Line:
        return {Qt::SizeAllCursor, tr("Drag the whole curve, or double-click to add a key.")};
    case CurveHit::Kind::Tangent:
        return {Qt::CrossCursor, tr("Drag to turn the tangent; with Alt, this side alone.")};
    case CurveHit::Kind::ScaleHandle:
        return {hit.edge == Qt::LeftEdge || hit.edge == Qt::RightEdge ? Qt::SizeHorCursor
                                                                      : Qt::SizeVerCursor};
    default:
        return {};
    }
}

void CurveView::addKeyAt(QPointF at) {
    const CurveLayout layout = curveLayout();
    const double y = layout.plot.y.toValue(at.y());
    const double x = layout.plot.x.toValue(at.x());
    const bool onLine = std::abs(layout.plot.y.toPixel(layout.placed.at(x)) - at.y()) < reach;
    commit(tr("Add key"),
           addKey(*m_track, m_keys, layout.roundX(x, m_snapping),
                  onLine ? std::nullopt : std::optional(layout.roundY(y, m_snapping))));
}

bool CurveView::doubleClick(const Pointer& pointer) {
    if (!m_track || pointer.at.y() > curveLayout().plot.area.bottom()) {
        return false;
    }
    if (curveLayout().hit(pointer.at).kind == CurveHit::Kind::Key) {
        emit levelWanted({});
    } else {
        addKeyAt(pointer.at);
    }
    return true;
}

void CurveView::middleClick(QPointF at) {
    if (m_track && curveLayout().hit(at).kind == CurveHit::Kind::Line) {
        addKeyAt(at);
    }
}

void CurveView::fillMenu(QMenu& menu, QPointF at) {
    if (!m_track) {
        return;
    }
    const CurveHit hit = curveLayout().hit(at);
    if (hit.kind != CurveHit::Kind::Key) {
        menu.addAction(tr("Add key here"), this, [this, at] { addKeyAt(at); });
    } else if (!m_keys[hit.key].selected) {
        pressKey(hit.key, {at});
    }
    emit menuWanted(menu);
}

void CurveView::setWindowX(Interval x) {
    m_window.x = m_track->wraps() ? x.within(m_track->extent.widened(0.5)) : x;
}

void CurveView::pan(QPointF pixels) {
    if (m_track) {
        const Plot plot = curveLayout().plot;
        setWindowX(plot.x.panned(pixels.x()));
        m_window.y = plot.y.panned(pixels.y());
    }
}

void CurveView::zoom(const Pointer& pointer, double factor) {
    if (!m_track) {
        return;
    }
    const Plot plot = curveLayout().plot;
    const bool onYAxis = pointer.at.x() < plot.area.left();
    const bool onXAxis = pointer.at.y() > plot.area.bottom();
    if (!onYAxis && !pointer.shift()) {
        const double length = m_track->extent.length();
        const Interval lengths = m_track->axis == TrackAxis::Input
                                     ? Interval{1e-3, 1e9}
                                     : Interval{length / 200, length * 2};
        setWindowX(m_window.x.zoomed(plot.x.toValue(pointer.at.x()), factor, lengths));
    }
    if (!onXAxis && !pointer.control()) {
        m_window.y = m_window.y.zoomed(plot.y.toValue(pointer.at.y()), factor, {1e-3, 1e9});
    }
}

void CurveView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int right =
        static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left);
    const int up = static_cast<int>(key == Qt::Key_Up) - static_cast<int>(key == Qt::Key_Down);
    const bool number = (key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Minus ||
                        key == Qt::Key_NumberSign || key == Qt::Key_Plus || key == Qt::Key_Asterisk;
    if (selectedIndices(m_keys).empty() ||
        event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ||
        (right == 0 && up == 0 && !number && key != Qt::Key_Escape)) {
        Canvas::keyPressEvent(event);
    } else if (number) {
        emit levelWanted(event->text());
    } else if (key == Qt::Key_Escape) {
        select(withAllSelected(m_keys, false));
    } else {
        const CurveLayout layout = curveLayout();
        const double size = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
        commit(tr("Move keys"), moveSelected(*m_track, m_keys, right * size * layout.xStep(true),
                                             up * size * layout.yStep(true)));
    }
}

void CurveView::focusInEvent(QFocusEvent* event) {
    Canvas::focusInEvent(event);
    emit focused();
}

void CurveView::hideEvent(QHideEvent* /*event*/) { m_job.cancel(); }

} // namespace almanac::editor
