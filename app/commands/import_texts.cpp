#include "app/commands/import_texts.h"

#include "authoring/fit/figures.h"
#include "authoring/text/text.h"
#include "plugins/remarks/remarks.h"

#include <QRegularExpression>

#include <cmath>

namespace almanac::app {

namespace {

/// The questions that have an option of their own.
constexpr std::array namedAnswers{"latitude", "longitude", "units", "station", "encoding"};

Message optionFor(const plugin::Question& question, const host::Imported& imported) {
    constexpr std::size_t mostListed = 20;
    const std::string key = question.key.toStdString();
    if (std::ranges::count(imported.meanings, question.key, &plugin::records::Meaning::field) > 0 &&
        question.choices.size() == 1 && question.choices.front().value == u"none") {
        return key == "temperature"
                   ? "Add --column temperature=HEADER[:UNIT] (or low= and high=), or --column "
                     "temperature=none if it is none of them."_msg
                   : "Add --column %1=HEADER[:UNIT], or --column %1=none if it is "
                     "none of them."_msg(key);
    }
    std::string choices;
    for (std::size_t index = 0; index < std::min(question.choices.size(), mostListed); ++index) {
        const auto& [value, label] = question.choices[index];
        choices += (index > 0 ? ", " : "") + doc::inQuotes(value.toStdString()) +
                   (label != value ? " (" + excerpt(label.toStdString()) + ')' : "");
    }
    const bool named = std::ranges::count(namedAnswers, key) > 0;
    const std::string option = named ? "--" + key + ' ' : "--answer " + key + '=';
    if (choices.empty()) {
        return "Add %1N."_msg(option);
    }
    return question.choices.size() > mostListed
               ? "Add %1NAME, with one of: %2…"_msg(option, choices)
               : "Add %1NAME, with one of: %2."_msg(option, choices);
}

/// On one line, with no control characters, and padded as a terminal shows it.
QString padded(QString text, qsizetype width) {
    static const QRegularExpression control(R"(\p{Cc})");
    static const QRegularExpression wide(R"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}])");
    text.replace(control, " ");
    return text + QString(std::max<qsizetype>(width - text.size() - text.count(wide), 0), ' ');
}

std::string figureText(double number, int decimals, int width) {
    const QString text = std::isnan(number) ? "-" : QString::number(number, 'f', decimals);
    return text.rightJustified(width).toStdString();
}

std::string figureTitle(const doc::Figure& figure, int width) {
    const QString title = QString::fromUtf8(figure.label) + ", " + QString::fromUtf8(figure.unit);
    return (width < 0 ? title.leftJustified(-width) : title.rightJustified(width)).toStdString();
}

} // namespace

std::string comparisonText(const doc::Comparison& comparison) {
    std::string text = "\nA year                  Record  Simulated for " +
                       std::to_string(comparison.years) + " years\n";
    for (const doc::Figure& figure : doc::yearFigures(comparison)) {
        text += figureTitle(figure, -22) + figureText(figure.record, figure.decimals, 8) +
                figureText(figure.simulated, figure.decimals, 11) + '\n';
    }
    text += "\nEach month, recorded and simulated\n   ";
    for (const doc::Figure& figure : doc::monthFigures(comparison, 0)) {
        text += figureTitle(figure, 22);
    }
    const Calendar earth;
    for (std::size_t month = 0; month < 12; ++month) {
        text += '\n' + std::string(earth.monthName(static_cast<int>(month) + 1).substr(0, 3));
        for (const doc::Figure& figure : doc::monthFigures(comparison, month)) {
            text += figureText(figure.record, figure.decimals, 15) +
                    figureText(figure.simulated, figure.decimals, 7);
        }
    }
    return text + '\n';
}

std::string columnsText(const host::Imported& imported) {
    constexpr qsizetype widest = 40;
    if (imported.columns.empty()) {
        return {};
    }
    qsizetype width = 8;
    for (const plugin::records::ColumnReading& column : imported.columns) {
        const qsizetype shown =
            widest - (padded(column.heading, widest).size() - column.heading.size());
        width = std::max(width, shown);
    }
    QString text;
    const auto addLine = [&](const QString& number, const QString& heading, const QString& field,
                             const QString& unit, const QString& rest) {
        text += number.rightJustified(4) + "  " + padded(heading, width) + "  " +
                padded(field, 16) + padded(unit, 10) + padded(rest, 0);
        while (text.endsWith(' ')) {
            text.chop(1);
        }
        text += '\n';
    };
    addLine({}, "Column", "Read as", "Unit", "First values");
    for (const plugin::records::ColumnReading& column : imported.columns) {
        addLine('#' + QString::number(column.number), column.heading,
                column.field.isEmpty() ? "-" : column.field, column.unit,
                column.remark.isEmpty() ? column.samples.join("  ").left(widest) : column.remark);
    }
    return text.toStdString() + "To change one, add --column FIELD=HEADER[:UNIT].\n";
}

Problems warningsOf(const host::Imported& imported) {
    Problems warnings = imported.notes;
    for (Problem& warning : warnings) {
        const auto question = std::ranges::find(imported.questions, translated(warning.cause),
                                                &plugin::Question::cause);
        if (question != imported.questions.end()) {
            warning.remedy = optionFor(*question, imported);
        }
    }
    return warnings;
}

Problems whyNotImported(const host::Imported& imported, const host::ImportRequest& request) {
    Problems problems = warningsOf(imported);
    for (const plugin::Question& question : imported.questions) {
        if (question.needed && !plugin::records::answerTo(question, request.answers)) {
            const auto given = request.answers.find(question.key);
            const Message cause = worded(question.cause);
            problems.push_back({"",
                                given == request.answers.end()
                                    ? cause
                                    : "%1 %2 does not answer that."_msg(
                                          cause, doc::inQuotes(given->second.toStdString())),
                                optionFor(question, imported)});
        }
    }
    return problems;
}

} // namespace almanac::app
