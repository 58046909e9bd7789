#include "editor_ui/files/modal_job.h"

#include "render/background/job.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

namespace almanac::editor {

bool runModal(QWidget* parent, const QString& label, Cancel cancel, std::function<void()> work) {
    constexpr int patienceMs = 300;
    QEventLoop loop;
    std::optional<QProgressDialog> dialog;
    Job job;
    job.start(
        [work = std::move(work)](const Job::Progress&) {
            work();
            return true;
        },
        [&](bool) { dialog ? dialog->accept() : loop.quit(); });
    QTimer::singleShot(patienceMs, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!job.busy()) {
        return true;
    }

    dialog.emplace(parent);
    dialog->setRange(0, 0);
    dialog->setLabelText(label);
    dialog->findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    if (cancel == Cancel::Refused) {
        dialog->setCancelButton(nullptr);
    }
    while (job.busy()) {
        if (dialog->exec() == QDialog::Rejected && cancel == Cancel::Allowed) {
            return false;
        }
        // While the application quits, exec() returns without hearing from the job.
        loop.processEvents(QEventLoop::ExcludeUserInputEvents);
    }
    return true;
}

} // namespace almanac::editor
