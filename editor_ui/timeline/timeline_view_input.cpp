#include "editor_ui/timeline/timeline_view.h"

#include "editor_ui/graph/drawing.h"

#include <QLineEdit>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace almanac::editor {

void TimelineView::mousePressEvent(QMouseEvent* event) {
    m_grabbed = event->position();
    const QScopedValueRollback pressing(m_pressing, true);
    Canvas::mousePressEvent(event);
}

Gesture TimelineView::press(const Pointer& pointer) {
    const auto lane = laneAt(pointer.at);
    const auto gesture = lane ? lane->press(pointer) : std::nullopt;
    return gesture ? *gesture : boxGesture(pointer);
}

Gesture TimelineView::boxGesture(const Pointer& pressed) {
    const ClipSet kept = pressed.shift() ? m_sheet.clips() : ClipSet();
    const auto box = std::make_shared<QRectF>();
    Gesture gesture;
    gesture.click = [this, kept] { m_sheet.selectClips(kept); };
    gesture.drag = [box, from = pressed.at](const Pointer& pointer) {
        *box = QRectF(from, pointer.at).normalized().adjusted(0, 0, 1, 1);
    };
    gesture.finish = [this, kept, box] {
        ClipSet clips = kept;
        for (const auto& lane : m_lanes) {
            lane->collectClips(box->intersected(scrolled()), clips);
        }
        m_sheet.selectClips(clips);
    };
    gesture.paint = [box](QPainter& painter) { drawSelectionBox(painter, *box); };
    return gesture;
}

Canvas::Hint TimelineView::hint(QPointF at) const {
    const auto lane = laneAt(at);
    return lane ? lane->hint(at) : Hint{};
}

bool TimelineView::doubleClick(const Pointer& pointer) {
    const auto lane = laneAt(pointer.at);
    return lane && lane->doubleClick(pointer);
}

void TimelineView::fillMenu(QMenu& menu, QPointF at) {
    if (const auto lane = laneAt(at)) {
        lane->fillMenu(menu, at);
    }
}

void TimelineView::pan(QPointF pixels) {
    const auto lane = laneAt(gesturing() ? m_grabbed : pointer().value_or(QPointF()));
    if (lane && !lane->onCalendar()) {
        lane->pan(pixels.x());
        return;
    }
    m_sheet.show(m_sheet.scale().panned(pixels.x()));
    const int before = m_scroll->value();
    m_scroll->setValue(before - qRound(pixels.y()));
    m_grabbed.ry() += m_grabbed.y() >= scrolled().top() ? before - m_scroll->value() : 0;
}

void TimelineView::zoom(const Pointer& pointer, double factor) {
    const double pixels = 150 * std::log(factor);
    if (pointer.at.x() < headerWidth) {
        m_scroll->setValue(m_scroll->value() - qRound(pixels));
    } else if (pointer.shift()) {
        pan({2 * pixels, 0});
    } else if (const auto lane = laneAt(pointer.at)) {
        lane->zoom(pointer.at.x(), factor);
    } else {
        m_sheet.zoom(pointer.at.x(), factor);
    }
}

void TimelineView::editNote(std::size_t marker) {
    const doc::Marker edited = workspace().document().preview.markers.at(marker);
    const auto field = std::make_shared<QLineEdit*>();
    *field = makeTypedField(
        "markerNote", tr("Review note"), this,
        [this, marker, edited](const QString& note) {
            workspace().edit(tr("Edit note"), OnError::Refuse, [&](doc::Document& document) {
                auto& markers = document.preview.markers;
                if (marker < markers.size() && markers[marker] == edited) {
                    markers[marker].note = note.trimmed().toStdString();
                }
            });
        },
        [this, field] {
            (*field)->deleteLater();
            connect(
                *field, &QObject::destroyed, this,
                [this] {
                    if (window()->focusWidget() == nullptr) {
                        setFocus();
                    }
                },
                Qt::QueuedConnection);
        });
    const QRectF row = lane("markers")->area;
    const double wide = std::min(300.0, row.width());
    const double x = m_sheet.xOf(m_sheet.clock().fromStored(edited.time).value_or(m_sheet.now()));
    (*field)->setGeometry(
        QRectF(Interval{row.left(), row.right() - wide}.clamp(x), row.top() - 3, wide, 23)
            .toRect());
    (*field)->setPlaceholderText(tr("What should be looked at here?"));
    (*field)->setText(QString::fromStdString(edited.note));
    (*field)->selectAll();
    (*field)->show();
    (*field)->setFocus();
}

} // namespace almanac::editor
