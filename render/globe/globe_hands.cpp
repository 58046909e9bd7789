#include "render/globe/globe_hands.h"

#include "render/globe/globe.h"
#include "render/globe/guides.h"
#include "render/navigation/navigator.h"
#include "runtime/base/math.h"

#include <map>

namespace almanac::render {

GlobeHands::GlobeHands(Globe& globe, QWidget& widget, GlobeOverlay& overlay)
    : m_globe(globe), m_widget(widget), m_overlay(overlay) {}

Lens GlobeHands::lens() const { return {m_globe.camera(), m_widget.size()}; }

bool GlobeHands::handle(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(static_cast<QMouseEvent&>(event));
        break;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent&>(event));
        break;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent&>(event));
        break;
    case QEvent::Wheel:
        zoom(static_cast<QWheelEvent&>(event).angleDelta().y() / 120.0);
        break;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        return key(static_cast<QKeyEvent&>(event));
    case QEvent::FocusOut:
    case QEvent::Hide:
        letGo(true);
        return false;
    case QEvent::Leave:
        if (!m_drag && !m_isTurning) {
            leave();
        }
        return false;
    default:
        return false;
    }
    showHint();
    return true;
}

void GlobeHands::press(const QMouseEvent& event) {
    if (m_drag) {
        letGo(true);
        return;
    }
    m_pointer = event.position();
    m_isClick = event.buttons() == Qt::LeftButton && event.modifiers() == Qt::NoModifier;
    const Pin* pin = m_isClick ? m_overlay.pinAt(*m_pointer) : nullptr;
    const auto foot = pin != nullptr ? lens().place(pin->point()) : std::nullopt;
    m_isTurning = !foot;
    m_held = lens().pointAt(*m_pointer);
    if (foot) {
        m_drag = {pin->region, *foot - *m_pointer};
        emit m_globe.pinPicked(QString(pin->region));
    }
}

void GlobeHands::move(const QMouseEvent& event) {
    const QPointF travel = event.position() - m_pointer.value_or(event.position());
    if (m_isClick && pixelsBetween({}, travel) < Navigator::clickSlack) {
        return;
    }
    m_isClick = false;
    m_pointer = event.position();
    if (m_drag) {
        dragPin(*m_pointer);
    } else if (m_isTurning) {
        turn(travel);
        holdUnder(*m_pointer);
    }
}

void GlobeHands::release(const QMouseEvent& event) {
    if (const Pin* pin = m_overlay.activePin(); m_isClick && !m_drag && pin != nullptr) {
        m_drag = {pin->region, {}};
        dragPin(event.position());
    }
    letGo(false);
}

bool GlobeHands::key(QKeyEvent& event) {
    static const std::map<int, QPointF> steps{{Qt::Key_Left, {40, 0}},
                                              {Qt::Key_Right, {-40, 0}},
                                              {Qt::Key_Up, {0, 40}},
                                              {Qt::Key_Down, {0, -40}}};
    const auto step = steps.find(event.key());
    const bool isPlain = (event.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    if (!m_drag && (step == steps.end() || !isPlain)) {
        return false;
    }
    event.accept();
    if (event.type() == QEvent::KeyPress && !m_drag) {
        turn(step->second);
    } else if (event.type() == QEvent::KeyPress && event.key() == Qt::Key_Escape) {
        letGo(true);
    }
    return true;
}

void GlobeHands::dragPin(QPointF pointer) {
    if (const auto point = lens().pointAt(pointer + m_drag->toFoot)) {
        m_drag->reached = point;
        emit m_globe.pinDragged(QString(m_drag->region), *point);
    }
}

void GlobeHands::letGo(bool cancelled) {
    m_isClick = false;
    m_isTurning = false;
    if (const auto drag = std::exchange(m_drag, std::nullopt); drag && drag->reached) {
        emit m_globe.pinDragEnded(cancelled);
    }
    showHint();
}

void GlobeHands::leave() {
    m_pointer.reset();
    letGo(true);
}

void GlobeHands::turn(QPointF pixels) {
    const QPointF degrees = pixels * lens().degreesPerPixel();
    GlobeCamera camera = m_globe.camera();
    const double squeeze = std::max(math::cos(camera.latitude), 0.4);
    camera.longitude = math::wrap(camera.longitude - degrees.x() / squeeze + 180, 360) - 180;
    camera.latitude = std::clamp(camera.latitude + degrees.y(), -90.0, 90.0);
    m_globe.setCamera(camera);
}

void GlobeHands::holdUnder(QPointF pointer) {
    // Near the rim or past a pole, no turn with north up keeps the hold: the planet just rolls.
    constexpr double slipPixels = 40;
    for (int round = 0; round < 4 && m_held; ++round) {
        const auto place = lens().place(*m_held);
        if (!place || pixelsBetween(*place, pointer) > slipPixels) {
            m_held = lens().pointAt(pointer);
            return;
        }
        turn(pointer - *place);
    }
}

void GlobeHands::zoom(double notches) {
    GlobeCamera camera = m_globe.camera();
    camera.zoom = std::clamp(camera.zoom * std::pow(1.18, notches), GlobeCamera::leastZoom,
                             GlobeCamera::mostZoom);
    m_globe.setCamera(camera);
}

void GlobeHands::setNotice(const QString& text) {
    m_notice = text;
    showHint();
}

void GlobeHands::showHint() {
    const bool isPointing = m_pointer && !m_drag && !m_isTurning;
    const Pin* under = isPointing ? m_overlay.pinAt(*m_pointer) : nullptr;
    const Pin* active = m_overlay.activePin();
    QString hint;
    if (m_drag && m_drag->reached) {
        hint = Screen::tr("%1  ·  Esc cancels").arg(coordinatesText(*m_drag->reached));
    } else if (under != nullptr) {
        hint = Globe::tr("%1  ·  Drag to move").arg(coordinatesText(under->point()));
    } else if (isPointing && active != nullptr && lens().pointAt(*m_pointer)) {
        hint = Globe::tr("Click to move %1 here  ·  Drag to turn").arg(active->name());
    }
    m_overlay.setHint(m_notice.isEmpty() ? hint : m_notice, m_drag ? std::optional(m_drag->region)
                                                            : under != nullptr
                                                                ? std::optional(under->region)
                                                                : std::nullopt);
    if (m_drag || under != nullptr) {
        m_widget.setCursor(m_drag ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    } else {
        m_widget.unsetCursor();
    }
}

} // namespace almanac::render
