#include "editor_ui/import/import_job.h"

#include "plugins/host/files.h"
#include "plugins/host/import_run.h"

#include <QtConcurrentRun>

namespace almanac::editor {

namespace {

Result<host::Imported> readAndImport(const host::PluginRegistry& plugins, const QString& path,
                                     host::ImportRequest& request) {
    if (!path.isEmpty()) {
        Result<QByteArray> bytes = host::readFile(path);
        if (!bytes) {
            return bytes.problems();
        }
        request.bytes = std::move(*bytes);
    }
    return host::runImport(plugins, request);
}

} // namespace

void ImportJob::start(const host::PluginRegistry& plugins, const QString& path,
                      host::ImportRequest request) {
    stop();
    m_watcher = new QFutureWatcher<Result<host::Imported>>(this);
    connect(m_watcher, &QFutureWatcherBase::progressValueChanged, this, &ImportJob::progressed);
    connect(m_watcher, &QFutureWatcherBase::finished, this,
            [this] { emit finished(m_watcher->result()); });
    m_watcher->setFuture(QtConcurrent::run(
        [plugins, path](QPromise<Result<host::Imported>>& promise, host::ImportRequest own) {
            promise.setProgressRange(0, 100);
            own.progress = [&](double done) {
                promise.setProgressValue(static_cast<int>(done * 100));
                return !promise.isCanceled();
            };
            promise.addResult(readAndImport(plugins, path, own));
        },
        std::move(request)));
}

void ImportJob::stop() {
    if (m_watcher != nullptr) {
        m_watcher->disconnect(this);
        m_watcher->cancel();
        std::exchange(m_watcher, nullptr)->deleteLater();
    }
}

} // namespace almanac::editor
