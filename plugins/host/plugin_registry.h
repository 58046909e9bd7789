#pragma once

#include "plugins/host/exporter.h"

namespace almanac::host {

/// The plugins in a folder. They stay loaded until the program ends.
class PluginRegistry {
public:
    explicit PluginRegistry(const QString& folder = defaultFolder());

    /// "plugins", beside the running program. Needs a QCoreApplication.
    static QString defaultFolder();

    /// By file name.
    const std::vector<const Exporter*>& exporters() const { return m_exporters; }
    /// The problem lists the formats that there are.
    Result<const Exporter*> exporter(const QString& format) const;
    /// A warning for each plugin that was skipped, with its file as the place.
    const Problems& skipped() const { return m_skipped; }

private:
    void load(const QString& file);

    QString m_folder;
    std::vector<const Exporter*> m_exporters;
    Problems m_skipped;
};

} // namespace almanac::host
