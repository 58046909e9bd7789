#pragma once

#include "almanac/plugin.h"
#include "authoring/document/document.h"
#include "authoring/fit/normals.h"
#include "runtime/base/result.h"

#include <algorithm>

namespace almanac::host {

/// What the dialog and the command ask of any reader.
struct ImportRequest {
    QByteArray bytes;
    /// For what is made: the file's name without its suffix, unless the user gave another.
    QString name{};
    std::map<QString, QString> answers{}; ///< By the question's key.
    std::vector<plugin::records::ColumnChoice> columns{};
    /// The project that gets new regions, which is valid. With none, a new project is made.
    std::optional<doc::Document> project{};
    /// Where in that project a climate goes, if the file has no shapes of its own.
    Shape shape{};
    /// A region of that project which takes the climate and keeps its shape, in place of a new one.
    std::string region{};
    /// How long a fitted climate is simulated for.
    int years = 100;
    /// Takes the share that is done, and gives false to cancel: the result is then anything.
    std::function<bool(double)> progress = [](double) { return true; };
};

struct Imported {
    /// All that the file leaves open, answered or not.
    std::vector<plugin::Question> questions{};
    /// The new project, or the request's with its new regions. None until the needed answers come.
    std::optional<doc::Document> document{};
    std::vector<std::string> regions{}; ///< The ids of those that were added or changed.
    QString summary{};                  ///< One line on what was read.
    /// Warnings of what the file lacks or gets wrong, and with no document, the errors that a
    /// choice of columns might mend.
    Problems notes{};
    std::vector<plugin::records::ColumnReading> columns{};
    std::vector<plugin::records::Meaning> meanings{};
    std::optional<doc::Comparison> comparison{};

    /// Whether a needed question has no answer.
    bool waitsOn(const ImportRequest& request) const {
        return std::ranges::any_of(questions, [&](const plugin::Question& question) {
            return question.needed && !plugin::records::answerTo(question, request.answers);
        });
    }
};

} // namespace almanac::host
