#include "plugins/host/plugin_registry.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>
#include <QPluginLoader>

namespace almanac::host {

PluginRegistry::PluginRegistry(const QString& folder) : m_folder(folder) {
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        if (QLibrary::isLibrary(entry.fileName())) {
            load(entry.absoluteFilePath());
        }
    }
}

QString PluginRegistry::defaultFolder() {
    return QCoreApplication::applicationDirPath() + "/plugins";
}

Result<const Exporter*> PluginRegistry::exporter(const QString& format) const {
    QStringList formats;
    for (const Exporter* candidate : m_exporters) {
        if (candidate->format() == format) {
            return candidate;
        }
        formats << candidate->format();
    }
    const QString remedy = formats.isEmpty() ? "Put Almanac's plugins in " + m_folder + "."
                                             : "Use one of: " + formats.join(", ") + ".";
    return Problem{"", "No plugin exports the format \"" + format.toStdString() + "\".",
                   remedy.toStdString()};
}

void PluginRegistry::load(const QString& file) {
    const auto skip = [&](const QString& reason) {
        m_skipped.push_back({file.toStdString(), "Skipped this plugin: " + reason.toStdString(),
                             "Rebuild it for this version of Almanac, or remove it.",
                             Severity::Warning});
    };
    QPluginLoader loader(file);
    // The interface is read from the file first, so that no code of another version runs.
    const QString iid = loader.metaData().value("IID").toString();
    if (!iid.isEmpty() && iid != ALMANAC_EXPORTER_IID) {
        skip("it implements " + iid + ", not " ALMANAC_EXPORTER_IID ".");
        return;
    }
    const auto* loaded = qobject_cast<Exporter*>(loader.instance());
    if (loaded == nullptr) {
        skip(loader.errorString() + ".");
    } else if (exporter(loaded->format())) {
        skip("another one exports \"" + loaded->format() + "\" already.");
    } else {
        m_exporters.push_back(loaded);
    }
}

} // namespace almanac::host
