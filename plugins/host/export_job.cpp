#include "plugins/host/export_job.h"

#include "authoring/compile/compile.h"
#include "authoring/json/project_json.h"
#include "authoring/text/text.h"
#include "plugins/host/export_ledger.h"
#include "plugins/remarks/remarks.h"

#include <QDir>

#include <algorithm>

namespace almanac::host {

namespace {

#ifdef Q_OS_LINUX
constexpr Qt::CaseSensitivity caseOfNames = Qt::CaseSensitive;
#else
constexpr Qt::CaseSensitivity caseOfNames = Qt::CaseInsensitive;
#endif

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
            return Problem{"options", "%1 has no value."_msg(doc::inQuotes(text)),
                           "Write KEY=VALUE."_msg};
        }
        if (option == format.options.end()) {
            return Problem{"options",
                           "This format has no option %1."_msg(doc::inQuotes(key.toStdString())),
                           doc::suggestionAmong(key.toStdString(), keys, std::identity())};
        }
        if (!option->choices.isEmpty() && !option->choices.contains(value)) {
            return Problem{Location("options") / key.toStdString(),
                           "%1 is not a choice."_msg(doc::inQuotes(value.toStdString())),
                           "Use one of: %1."_msg(option->choices.join(", ").toStdString())};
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
    const QByteArray packBytes = QByteArrayView(*pack).toByteArray();
    const plugin::Outcome outcome =
        format.write({packBytes, QByteArray::fromStdString(doc::writeProject(document)),
                      target.completeBaseName(), *chosen});
    Problems problems;
    for (const auto& [option, cause, remedy] : outcome.refusals) {
        problems.push_back(
            {option.isEmpty() ? Location() : Location("options") / option.toStdString(),
             worded(cause), worded(remedy)});
    }
    if (!problems.empty()) {
        return problems;
    }
    const auto fileAt = [&](const QString& where, const QString& companion,
                            const QByteArray& bytes) {
        const auto isEarlier = [=, name = format.name, judge = format.recognizer,
                                named = consent == Consent::Named](const QByteArray& old) {
            // Whatever its name, a pack that the user names is no work of theirs.
            const bool pack = named && companion.isEmpty() && old.mid(4, 4) == "ALMP";
            return pack || old == bytes ||
                   (judge != nullptr ? judge->couldHaveWritten({name, companion, old, packBytes})
                                     : wasExported(where, old));
        };
        return ExportedFile{{where, isEarlier, consent}, bytes, format.recognizer == nullptr};
    };
    std::vector files{fileAt(path, {}, outcome.bytes)};
    for (auto file = outcome.companions.begin(); file != outcome.companions.end(); ++file) {
        const QString name = QFileInfo(file.key()).fileName();
        files.push_back(fileAt(target.dir().filePath(name), name, *file));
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
        return Problem{"path", "%1 has another format's ending."_msg(doc::inQuotes(output.path)),
                       "End the name with %1."_msg(doc::inQuotes(ending.toStdString()))};
    }
    return ExportJob{**format, QDir::cleanPath(QFileInfo(projectPath).dir().filePath(path)),
                     output.options};
}

std::optional<ExportFailure> writeExported(std::span<const ExportedFile> files) {
    for (const ExportedFile& file : files) {
        const auto differs = [&](const ExportedFile& other) {
            return other.target.path.compare(file.target.path, caseOfNames) == 0 &&
                   other.bytes != file.bytes;
        };
        if (std::ranges::any_of(files, differs)) {
            return ExportFailure{file.target.path,
                                 {{"", "Two of the exports go to this file."_msg,
                                   "Give each a name of its own."_msg}}};
        }
        if (Problems refusal = refusalToReplace(file.target); !refusal.empty()) {
            return ExportFailure{file.target.path, std::move(refusal)};
        }
    }
    for (const ExportedFile& file : files) {
        const QString& path = file.target.path;
        if (Problems problems = writeTarget({path, {}, Consent::Forced}, file.bytes);
            !problems.empty()) {
            return ExportFailure{path, std::move(problems)};
        }
        if (file.needsNote) {
            noteExport(path, file.bytes);
        }
    }
    return std::nullopt;
}

} // namespace almanac::host
