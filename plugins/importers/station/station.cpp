#include "plugins/importers/station/station.h"

#include "plugins/tables/cells.h"

#include <QObject>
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
    imported.questions.push_back(std::move(question));
    return answer;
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

QString quantityName(Quantity quantity) {
    const std::array<QString, doc::quantityCount> names{
        QObject::tr("temperature"),   QObject::tr("daily low"),  QObject::tr("daily high"),
        QObject::tr("precipitation"), QObject::tr("wet days"),   QObject::tr("humidity"),
        QObject::tr("cloud"),         QObject::tr("wind speed"), QObject::tr("wind direction"),
        QObject::tr("fog"),           QObject::tr("mist"),       QObject::tr("thunder")};
    return names.at(static_cast<std::size_t>(quantity));
}

} // namespace almanac::station
