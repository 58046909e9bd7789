#include "plugins/host/export_job.h"

#include "authoring/compile/compile.h"
#include "authoring/json/project_json.h"
#include "authoring/text/text.h"
#include "plugins/host/files.h"
#include "plugins/host/plugin_registry.h"

#include <QDir>

#include <algorithm>

namespace almanac::host {

namespace {

Result<QMap<QString, QString>> readOptions(const plugin::Format& format,
                                           const std::vector<std::string>& given) {
    QMap<QString, QString> options;
    std::vector<std::string> keys;
    for (const plugin::Option& option : format.options) {
        options.insert(option.key, option.fallback);
        keys.push_back(option.key.toStdString());
    }
    for (const std::string& text : given) {
        const QString pair = QString::fromStdString(text);
        const QString key = pair.section('=', 0, 0).trimmed();
        const QString value = pair.section('=', 1).trimmed();
        const auto option = std::ranges::find(format.options, key, &plugin::Option::key);
        if (!pair.contains('=')) {
            return Problem{"options", doc::inQuotes(text) + " has no value.", "Write KEY=VALUE."};
        }
        if (option == format.options.end()) {
            return Problem{"options",
                           "This format has no option " + doc::inQuotes(key.toStdString()) + ".",
                           doc::suggestionAmong(key.toStdString(), keys, std::identity())};
        }
        if (!option->choices.isEmpty() && !option->choices.contains(value)) {
            return Problem{"options." + key.toStdString(),
                           doc::inQuotes(value.toStdString()) + " is not a choice.",
                           "Use one of: " + option->choices.join(", ").toStdString() + "."};
        }
        options[key] = value;
    }
    return options;
}

} // namespace

Result<std::vector<ExportedFile>> ExportJob::make(const doc::Document& document) const {
    const auto chosen = readOptions(format, options);
    if (!chosen) {
        return chosen.problems();
    }
    const auto pack = doc::compilePack(document);
    if (!pack) {
        return pack.problems();
    }
    const QFileInfo target(path);
    const plugin::Outcome outcome =
        format.write({QByteArrayView(*pack).toByteArray(),
                      QByteArray::fromStdString(doc::writeProject(document)),
                      target.completeBaseName(), *chosen});
    Problems problems;
    for (const auto& [option, cause, remedy] : outcome.refusals) {
        problems.push_back({option.isEmpty() ? "" : "options." + option.toStdString(),
                            cause.toStdString(), remedy.toStdString()});
    }
    if (!problems.empty()) {
        return problems;
    }
    std::vector<ExportedFile> files{{path, outcome.bytes}};
    for (auto file = outcome.companions.begin(); file != outcome.companions.end(); ++file) {
        files.push_back({target.dir().filePath(QFileInfo(file.key()).fileName()), *file});
    }
    return files;
}

Result<ExportJob> planExport(const PluginRegistry& plugins, const doc::ExportOutput& output,
                             const QString& projectPath) {
    const auto format = plugins.exporter(QString::fromStdString(output.format));
    if (!format) {
        return format.problems();
    }
    const QString path = QString::fromStdString(output.path);
    if (const QString ending = '.' + (*format)->suffix;
        !path.endsWith(ending, Qt::CaseInsensitive)) {
        return Problem{"path", doc::inQuotes(output.path) + " has another format's ending.",
                       "End the name with " + ending.toStdString() + "."};
    }
    return ExportJob{**format, QDir::cleanPath(QFileInfo(projectPath).dir().filePath(path)),
                     output.options};
}

Problems writeExported(const ExportedFile& file, const QString& projectPath) {
    if (sameFile(file.path, projectPath)) {
        return {{"", "The output would replace the input.", "Export to another file."}};
    }
    if (const QFileInfo old(file.path); old.isFile() && old.size() == file.bytes.size()) {
        if (const auto bytes = readFile(file.path); bytes && *bytes == file.bytes) {
            return {};
        }
    }
    return writeFile(file.path, file.bytes);
}

} // namespace almanac::host
