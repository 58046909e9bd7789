#pragma once

#include "almanac/plugin.h"
#include "runtime/base/result.h"

namespace almanac::host {

struct Exporter : plugin::Format {
    const plugin::OutputRecognizer* recognizer = nullptr; ///< If its plugin is one.
};

/// The plugins in a folder, and in those that ALMANAC_PLUGIN_PATH lists. They stay loaded until the
/// program ends.
class PluginRegistry {
public:
    explicit PluginRegistry(const QString& folder = defaultFolder());

    /// Beside a built program, or where they were installed with it. Needs a QCoreApplication.
    static QString defaultFolder();

    /// By file name.
    const std::vector<Exporter>& exporters() const { return m_exporters; }
    /// The problem lists the formats that there are.
    Result<const Exporter*> exporter(const QString& format) const;
    /// The first whose suffix the name has, or null.
    const Exporter* exporterFor(const QString& path) const;
    /// A plain reader is among them as one that is sure or refuses, and has no columns.
    const std::vector<plugin::records::Reader>& importers() const { return m_importers; }
    Result<const plugin::records::Reader*> importer(const QString& format) const;
    /// The one that is surest of these bytes.
    Result<const plugin::records::Reader*> importerFor(const QByteArray& bytes) const;
    /// A warning for each plugin that was skipped, with its file as the place.
    const Problems& skipped() const { return m_skipped; }

private:
    /// These give the reason to skip the plugin, or nothing.
    Message load(const QString& file);
    Message add(const plugin::Plugin& loaded, QObject* instance);

    QString m_folder;
    std::vector<Exporter> m_exporters;
    std::vector<plugin::records::Reader> m_importers;
    Problems m_skipped;
};

} // namespace almanac::host
