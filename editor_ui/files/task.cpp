#include "editor_ui/files/task.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

namespace almanac::editor {

bool await(QWidget* parent, const QString& label, Cancel cancel, const QFuture<void>& future) {
    constexpr int patienceMs = 300;
    QEventLoop loop;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcher<void>::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(future);
    QTimer::singleShot(patienceMs, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (future.isFinished()) {
        return true;
    }

    QProgressDialog dialog(parent);
    dialog.setRange(0, 0);
    dialog.setLabelText(label);
    dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    if (cancel == Cancel::Refused) {
        dialog.setCancelButton(nullptr);
    }
    QObject::connect(&watcher, &QFutureWatcher<void>::finished, &dialog, &QDialog::accept);
    while (!future.isFinished()) {
        if (dialog.exec() == QDialog::Rejected && cancel == Cancel::Allowed) {
            return false;
        }
    }
    return true;
}

} // namespace almanac::editor
