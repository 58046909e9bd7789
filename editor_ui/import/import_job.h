#pragma once

#include "plugins/host/import_request.h"
#include "plugins/host/plugin_registry.h"

#include <QFutureWatcher>

namespace almanac::editor {

/// Runs one import at a time on another thread. One that is replaced or stopped says no more.
class ImportJob : public QObject {
    Q_OBJECT

public:
    ~ImportJob() override { stop(); }

    /// The request's bytes come from the file, if a path is given.
    void start(const host::PluginRegistry& plugins, const QString& path,
               host::ImportRequest request);
    void stop();

signals:
    void progressed(int percent);
    void finished(const almanac::Result<almanac::host::Imported>& result);

private:
    QFutureWatcher<Result<host::Imported>>* m_watcher = nullptr;
};

} // namespace almanac::editor
