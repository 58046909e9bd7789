#include "plugins/importers/station/station.h"

#include "plugins/tables/cells.h"

#include <QObject>
#include <QStringDecoder>
#include <QTextStream>

#include <algorithm>

namespace almanac::station {

std::optional<QString> Findings::ask(host::Question question) {
    std::optional<QString> answer;
    if (const auto given = m_request.answers.find(question.key); given != m_request.answers.end()) {
        const bool offered =
            std::ranges::count(question.choices, given->second, &host::Question::Choice::value) > 0;
        if (question.choices.empty() || offered) {
            answer = given->second;
        }
    }
    m_waiting = m_waiting || (question.needed && !answer);
    if (std::ranges::count(imported.questions, question.key, &host::Question::key) == 0) {
        imported.questions.push_back(std::move(question));
    }
    return answer;
}

void Findings::askEncoding(bool needed) {
    host::Question question{
        "encoding",
        QObject::tr("Encoding"),
        needed ? QObject::tr("The text is not UTF-8, so its headings cannot be read.")
               : QObject::tr("The text is not UTF-8, so some of it cannot be read."),
        {{"windows-1252", QObject::tr("Western European")},
         {"windows-1250", QObject::tr("Central European")},
         {"windows-1251", QObject::tr("Cyrillic")},
         {"GB18030", QObject::tr("Simplified Chinese")},
         {"Big5", QObject::tr("Traditional Chinese")},
         {"Shift_JIS", QObject::tr("Japanese")},
         {"windows-949", QObject::tr("Korean")},
         {"UTF-16LE", "UTF-16LE"}},
        needed};
    // A Qt that was built without ICU knows few.
    std::erase_if(question.choices, [](const host::Question::Choice& choice) {
        return !QStringDecoder(qPrintable(choice.value)).isValid();
    });
    if (!needed) {
        note(question.cause, QObject::tr("Name its encoding."));
    }
    ask(std::move(question));
}

void Findings::note(const QString& cause, const QString& remedy, qsizetype line) {
    imported.notes.push_back(refusal(cause, remedy, line));
    imported.notes.back().severity = Severity::Warning;
}

Problem refusal(const QString& cause, const QString& remedy, qsizetype line) {
    return {line > 0 ? QObject::tr("line %1").arg(line).toStdString() : "", cause.toStdString(),
            remedy.toStdString()};
}

QString textOf(const QByteArray& bytes, qsizetype most) {
    return tables::plainText(QTextStream(most < 0 ? bytes : bytes.left(most)).readAll());
}

bool isUndecoded(const QString& text) {
    return text.contains(QChar::ReplacementCharacter) || text.contains(QChar::Null);
}

QString quantityName(Quantity quantity) {
    const std::array<QString, doc::quantityCount> names{
        QObject::tr("temperature"),   QObject::tr("daily low"),  QObject::tr("daily high"),
        QObject::tr("precipitation"), QObject::tr("wet days"),   QObject::tr("humidity"),
        QObject::tr("cloud"),         QObject::tr("wind speed"), QObject::tr("wind direction"),
        QObject::tr("fog"),           QObject::tr("mist"),       QObject::tr("thunder")};
    return names.at(static_cast<std::size_t>(quantity));
}

} // namespace almanac::station
