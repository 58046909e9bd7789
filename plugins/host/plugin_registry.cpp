#include "plugins/host/plugin_registry.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>
#include <QPluginLoader>

#include <algorithm>

namespace almanac::host {

namespace {

template <class Plugin>
Result<const Plugin*> findFormat(const std::vector<const Plugin*>& plugins, const QString& format,
                                 const std::string& verb, const QString& folder) {
    QStringList formats;
    for (const Plugin* candidate : plugins) {
        if (candidate->format() == format) {
            return candidate;
        }
        formats << candidate->format();
    }
    const QString remedy = formats.isEmpty() ? "Put Almanac's plugins in " + folder + "."
                                             : "Use one of: " + formats.join(", ") + ".";
    return Problem{"", "No plugin " + verb + " the format \"" + format.toStdString() + "\".",
                   remedy.toStdString()};
}

} // namespace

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
    return findFormat(m_exporters, format, "exports", m_folder);
}

Result<const Importer*> PluginRegistry::importer(const QString& format) const {
    return findFormat(m_importers, format, "imports", m_folder);
}

Result<const Importer*> PluginRegistry::importerFor(const QByteArray& bytes) const {
    const auto match = [&](const Importer* candidate) { return candidate->matches(bytes); };
    const auto surest = std::ranges::max_element(m_importers, {}, match);
    if (surest == m_importers.end() || match(*surest) == Importer::Match::No) {
        return Problem{
            "", "No plugin can import this.",
            m_importers.empty()
                ? "Put Almanac's plugins in " + m_folder.toStdString() + "."
                : "Give an EPW file, a table of days or a table of twelve months, as text."};
    }
    return *surest;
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
    if (!iid.isEmpty() && iid != ALMANAC_EXPORTER_IID && iid != ALMANAC_IMPORTER_IID) {
        skip("it implements " + iid +
             ", not " ALMANAC_EXPORTER_IID " or " ALMANAC_IMPORTER_IID ".");
        return;
    }
    if (const auto* reader = qobject_cast<Importer*>(loader.instance())) {
        if (importer(reader->format())) {
            skip("another one imports \"" + reader->format() + "\" already.");
        } else {
            m_importers.push_back(reader);
        }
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
