#include "editor_ui/widgets/lazy_refresh.h"

#include <QEvent>

namespace almanac::editor {

LazyRefresh::LazyRefresh(QWidget* widget, std::function<void()> refresh)
    : QObject(widget), m_widget(widget), m_refresh(std::move(refresh)) {
    widget->installEventFilter(this);
    m_soon.setSingleShot(true);
    m_soon.setInterval(50);
    connect(&m_soon, &QTimer::timeout, this, &LazyRefresh::request);
}

void LazyRefresh::requestSoon() {
    if (!m_soon.isActive()) {
        m_soon.start();
    }
}

void LazyRefresh::request() {
    if (!std::exchange(m_stale, true) && m_widget->isVisible()) {
        QMetaObject::invokeMethod(this, &LazyRefresh::flush, Qt::QueuedConnection);
    }
}

void LazyRefresh::flush() {
    if (std::exchange(m_stale, false)) {
        m_refresh();
    }
}

bool LazyRefresh::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show) {
        flush();
    }
    return false;
}

} // namespace almanac::editor
