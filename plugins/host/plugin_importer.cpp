#include "plugins/host/plugin_importer.h"

#include "authoring/json/project_json.h"
#include "authoring/validate/validate.h"

#include <algorithm>

namespace almanac::host {

namespace {

Problems problemsFrom(const QList<plugin::Remark>& remarks, Severity severity) {
    Problems problems;
    for (const auto& [place, cause, remedy] : remarks) {
        problems.push_back(
            {place.toStdString(), cause.toStdString(), remedy.toStdString(), severity});
    }
    return problems;
}

} // namespace

Importer::Match PluginImporter::matches(const QByteArray& bytes) const {
    return m_reader.matches && m_reader.matches(bytes) ? Match::Sure : Match::No;
}

Result<Imported> PluginImporter::read(const ImportRequest& request) const {
    const std::string project = request.project ? doc::writeProject(*request.project) : "";
    const plugin::Reading reading =
        m_reader.read({request.bytes, request.name, QByteArray::fromStdString(project),
                       request.answers, request.progress});
    if (!reading.refusals.empty()) {
        return problemsFrom(reading.refusals, Severity::Error);
    }
    Imported imported{.questions = reading.questions,
                      .summary = reading.summary,
                      .notes = problemsFrom(reading.warnings, Severity::Warning)};
    const auto waits = [&](const Question& question) {
        return question.needed && !request.answers.contains(question.key);
    };
    if (reading.project.isEmpty() && std::ranges::any_of(reading.questions, waits)) {
        return imported;
    }
    Result<doc::Document> document = doc::readProject(reading.project.toStdString());
    if (Problems problems = document ? doc::validate(*document) : document.problems();
        !problems.empty()) {
        return problems;
    }
    for (const QString& id : reading.regions) {
        if (doc::findRegion(*document, id.toStdString()) != nullptr) {
            imported.regions.push_back(id.toStdString());
        }
    }
    imported.document = std::move(*document);
    return imported;
}

} // namespace almanac::host
