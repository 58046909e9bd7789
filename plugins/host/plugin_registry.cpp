#include "plugins/host/plugin_registry.h"

#include "plugins/host/plugin_importer.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>
#include <QPluginLoader>

#include <algorithm>

namespace almanac::host {

namespace {

QString formatName(const Importer* importer) { return importer->format(); }
QString formatName(const plugin::Format& format) { return format.name; }

QString takenAlready(const QString& verb, const QString& format) {
    return "another one " + verb + " \"" + format + "\" already.";
}

template <class Plugin>
Result<const Plugin*> findFormat(const std::vector<Plugin>& plugins, const QString& format,
                                 const std::string& verb, const QString& folder) {
    QStringList formats;
    for (const Plugin& candidate : plugins) {
        formats << formatName(candidate);
        if (formats.back() == format) {
            return &candidate;
        }
    }
    const QString remedy = formats.isEmpty() ? "Put Almanac's plugins in " + folder + "."
                                             : "Use one of: " + formats.join(", ") + ".";
    return Problem{"", "No plugin " + verb + " the format \"" + format.toStdString() + "\".",
                   remedy.toStdString()};
}

} // namespace

PluginRegistry::PluginRegistry(const QString& folder) : m_folder(folder) {
    const QStringList others = qEnvironmentVariable("ALMANAC_PLUGIN_PATH")
                                   .split(QDir::listSeparator(), Qt::SkipEmptyParts);
    for (const QString& path : QStringList(folder) + others) {
        for (const QFileInfo& entry : QDir(path).entryInfoList(QDir::Files, QDir::Name)) {
            const QString file = entry.absoluteFilePath();
            if (const QString reason = QLibrary::isLibrary(file) ? load(file) : QString();
                !reason.isEmpty()) {
                m_skipped.push_back(
                    {file.toStdString(), "Skipped this plugin: " + reason.toStdString(),
                     "Rebuild it for this version of Almanac, or remove it.", Severity::Warning});
            }
        }
    }
}

QString PluginRegistry::defaultFolder() {
    const QDir program(QCoreApplication::applicationDirPath());
    return QDir::cleanPath(
        program.filePath(program.exists("plugins") ? "plugins" : ALMANAC_INSTALLED_PLUGINS));
}

const Exporter* PluginRegistry::exporterFor(const QString& path) const {
    const auto ends = [&](const Exporter& format) {
        return path.endsWith('.' + format.suffix, Qt::CaseInsensitive);
    };
    const auto found = std::ranges::find_if(m_exporters, ends);
    return found != m_exporters.end() ? &*found : nullptr;
}

Result<const Exporter*> PluginRegistry::exporter(const QString& format) const {
    return findFormat(m_exporters, format, "exports", m_folder);
}

Result<const Importer*> PluginRegistry::importer(const QString& format) const {
    const auto found = findFormat(m_importers, format, "imports", m_folder);
    return found ? Result(**found) : found.problems();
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

QString PluginRegistry::load(const QString& file) {
    QPluginLoader loader(file);
    // The interface is read from the file first, so that no code of another version runs.
    const QString iid = loader.metaData().value("IID").toString();
    if (!iid.isEmpty() && iid != ALMANAC_PLUGIN_IID && iid != ALMANAC_IMPORTER_IID) {
        return "it implements " + iid + ", not " ALMANAC_PLUGIN_IID ".";
    }
    if (const auto* reader = qobject_cast<Importer*>(loader.instance())) {
        if (importer(reader->format())) {
            return takenAlready("imports", reader->format());
        }
        m_importers.push_back(reader);
        return {};
    }
    const auto* loaded = qobject_cast<plugin::Plugin*>(loader.instance());
    return loaded != nullptr
               ? add(*loaded, qobject_cast<plugin::OutputRecognizer*>(loader.instance()))
               : loader.errorString() + '.';
}

QString PluginRegistry::add(const plugin::Plugin& loaded,
                            const plugin::OutputRecognizer* recognizer) {
    const QList<plugin::Format> formats = loaded.exporters();
    for (const plugin::Format& format : formats) {
        if (exporter(format.name)) {
            return takenAlready("exports", format.name);
        }
        if (!format.write) {
            return "its format \"" + format.name + "\" has no function to write it.";
        }
    }
    const QList<plugin::Reader> readers = loaded.importers();
    for (const plugin::Reader& reader : readers) {
        if (importer(reader.name)) {
            return takenAlready("imports", reader.name);
        }
        if (!reader.read) {
            return "its format \"" + reader.name + "\" has no function to read it.";
        }
    }
    for (const plugin::Format& format : formats) {
        m_exporters.push_back({format, recognizer});
    }
    for (const plugin::Reader& reader : readers) {
        m_ownImporters.push_back(std::make_shared<PluginImporter>(reader));
        m_importers.push_back(m_ownImporters.back().get());
    }
    return {};
}

} // namespace almanac::host
