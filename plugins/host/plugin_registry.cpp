#include "plugins/host/plugin_registry.h"

#include "plugins/remarks/remarks.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>
#include <QPluginLoader>

#include <algorithm>

namespace almanac::host {

namespace {

template <class Format>
Result<const Format*> findFormat(const std::vector<Format>& all, const QString& name,
                                 Pattern lacking, const QString& folder) {
    QStringList names;
    for (const Format& format : all) {
        if (format.name == name) {
            return &format;
        }
        names << format.name;
    }
    return Problem{"", lacking(name.toStdString()),
                   names.isEmpty() ? "Put Almanac's plugins in %1."_msg(folder.toStdString())
                                   : "Use one of: %1."_msg(names.join(", ").toStdString())};
}

QList<plugin::records::Reader> readersOf(const plugin::Plugin& loaded,
                                         const plugin::records::Importer* importer) {
    using plugin::records::Match;
    QList<plugin::records::Reader> readers;
    for (const plugin::Reader& plain : loaded.importers()) {
        readers.push_back({plain.name, plain.title, plain.suffixes});
        if (plain.matches) {
            readers.back().matches = [plain](const QByteArray& bytes) {
                return plain.matches(bytes) ? Match::Sure : Match::No;
            };
        }
        if (plain.read) {
            readers.back().read = [plain](const plugin::Source& source) {
                return plugin::records::Reading{plain.read(source)};
            };
        }
    }
    if (importer != nullptr) {
        readers += importer->recordReaders();
    }
    for (plugin::records::Reader& reader : readers) {
        if (!reader.matches) {
            reader.matches = [](const QByteArray&) { return Match::No; };
        }
    }
    return readers;
}

} // namespace

PluginRegistry::PluginRegistry(const QString& folder) : m_folder(folder) {
    const QStringList others = qEnvironmentVariable("ALMANAC_PLUGIN_PATH")
                                   .split(QDir::listSeparator(), Qt::SkipEmptyParts);
    for (const QString& path : QStringList(folder) + others) {
        for (const QFileInfo& entry : QDir(path).entryInfoList(QDir::Files, QDir::Name)) {
            const QString file = entry.absoluteFilePath();
            if (const Message reason = QLibrary::isLibrary(file) ? load(file) : Message();
                !reason.empty()) {
                m_skipped.push_back({Location::worded(file.toStdString()), reason,
                                     "Rebuild it for this version of Almanac, or remove it."_msg,
                                     Severity::Warning});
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
    return findFormat(m_exporters, format, "No plugin exports the format \"%1\"."_msg, m_folder);
}

Result<const plugin::records::Reader*> PluginRegistry::importer(const QString& format) const {
    return findFormat(m_importers, format, "No plugin imports the format \"%1\"."_msg, m_folder);
}

Result<const plugin::records::Reader*> PluginRegistry::importerFor(const QByteArray& bytes) const {
    const auto match = [&](const plugin::records::Reader& candidate) {
        return candidate.matches(bytes);
    };
    const auto surest = std::ranges::max_element(m_importers, {}, match);
    if (surest == m_importers.end() || match(*surest) == plugin::records::Match::No) {
        return Problem{
            "", "No plugin can import this."_msg,
            m_importers.empty()
                ? "Put Almanac's plugins in %1."_msg(m_folder.toStdString())
                : "Give an EPW file, a table of days or a table of twelve months, as text."_msg};
    }
    return &*surest;
}

Message PluginRegistry::load(const QString& file) {
    QPluginLoader loader(file);
    // The interface is read from the file first, so that no code of another version runs.
    const QString iid = loader.metaData().value("IID").toString();
    if (!iid.isEmpty() && iid != ALMANAC_PLUGIN_IID) {
        return "Skipped this plugin: it implements %1, not %2."_msg(
            iid.toStdString(), std::string_view(ALMANAC_PLUGIN_IID));
    }
    const auto* loaded = qobject_cast<plugin::Plugin*>(loader.instance());
    return loaded != nullptr ? add(*loaded, loader.instance())
                             : "Skipped this plugin: %1."_msg(worded(loader.errorString()));
}

Message PluginRegistry::add(const plugin::Plugin& loaded, QObject* instance) {
    const QList<plugin::Format> formats = loaded.exporters();
    for (const plugin::Format& format : formats) {
        if (exporter(format.name)) {
            return "Skipped this plugin: another one exports \"%1\" already."_msg(
                format.name.toStdString());
        }
        if (!format.write) {
            return "Skipped this plugin: its format \"%1\" has no function to write it."_msg(
                format.name.toStdString());
        }
    }
    const auto readers = readersOf(loaded, qobject_cast<plugin::records::Importer*>(instance));
    for (const plugin::records::Reader& reader : readers) {
        if (importer(reader.name)) {
            return "Skipped this plugin: another one imports \"%1\" already."_msg(
                reader.name.toStdString());
        }
        if (!reader.read) {
            return "Skipped this plugin: its format \"%1\" has no function to read it."_msg(
                reader.name.toStdString());
        }
    }
    for (const plugin::Format& format : formats) {
        m_exporters.push_back({format, qobject_cast<plugin::OutputRecognizer*>(instance)});
    }
    m_importers.insert(m_importers.end(), readers.begin(), readers.end());
    return {};
}

} // namespace almanac::host
