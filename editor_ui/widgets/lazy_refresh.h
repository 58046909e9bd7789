#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>

namespace almanac::editor {

/// Brings a widget up to date once for any number of requests, when control returns to the event
/// loop. While the widget is hidden it does nothing, and catches up when it is shown.
class LazyRefresh : public QObject {
    Q_OBJECT

public:
    LazyRefresh(QWidget* widget, std::function<void()> refresh);

    void request();
    /// Within a twentieth of a second, for what need not keep up with every step of a drag.
    void requestSoon();
    /// At once, if a request is waiting.
    void flush();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* m_widget;
    std::function<void()> m_refresh;
    QTimer m_soon;
    bool m_stale = true;
};

} // namespace almanac::editor
