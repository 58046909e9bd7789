#include "plugins/importers/station/station.h"

#include "plugins/tables/cells.h"
#include "plugins/tables/encodings.h"

#include <QObject>
#include <QTextStream>

#include <algorithm>

namespace almanac::station {

std::optional<QString> Findings::ask(plugin::Question question) {
    std::optional<QString> answer = plugin::records::answerTo(question, m_source.answers);
    m_waiting = m_waiting || (question.needed && !answer);
    if (std::ranges::count(reading.questions, question.key, &plugin::Question::key) == 0) {
        reading.questions.push_back(std::move(question));
    }
    return answer;
}

void Findings::askEncoding(bool needed) {
    plugin::Question question{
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
    std::erase_if(question.choices, [](const plugin::Question::Choice& choice) {
        return !tables::isKnownEncoding(choice.value);
    });
    if (!needed) {
        note(question.cause, QObject::tr("Name its encoding."));
    }
    ask(std::move(question));
}

plugin::records::Reading Findings::askEncodingFirst() {
    reading = {};
    askEncoding(true);
    return reading;
}

void Findings::note(const QString& cause, const QString& remedy, qsizetype line) {
    reading.warnings.push_back(remarkOf(refusal(cause, remedy, line)));
}

plugin::records::Station Findings::station(const doc::Normals& normals) const {
    plugin::records::Normals given{
        {}, normals.spread, normals.sunHours, normals.wetSpell, normals.drySpell, normals.wetMm};
    for (std::size_t index = 0; index < doc::quantityCount; ++index) {
        if (const auto& months = normals.means.at(index)) {
            given.means[static_cast<plugin::records::Quantity>(index)] = *months;
        }
    }
    return {name, latitude, longitude, elevation, utcOffsetHours, given};
}

Problem refusal(const QString& cause, const QString& remedy, qsizetype line) {
    return problemOf({line > 0 ? QObject::tr("line %1").arg(line) : "", cause, remedy});
}

QString textOf(const QByteArray& bytes, qsizetype most) {
    return tables::plainText(QTextStream(most < 0 ? bytes : bytes.left(most)).readAll());
}

bool isUndecoded(const QString& text) {
    return text.contains(QChar::ReplacementCharacter) || text.contains(QChar::Null);
}

} // namespace almanac::station
