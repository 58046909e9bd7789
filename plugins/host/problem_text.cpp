#include "plugins/host/problem_text.h"

#include <QStringList>

namespace almanac::host {

QString describe(const Problem& problem, const QString& file) {
    QStringList parts{
        file, problem.severity == Severity::Error ? "error" : "warning",
        QString::fromStdString(problem.place.text()),
        QString::fromStdString(problem.cause.text() + ' ' + problem.remedy.text()).trimmed()};
    parts.removeAll(QString());
    return parts.join(": ");
}

QString describe(const Problems& problems, const QString& file) {
    QStringList lines;
    for (const Problem& problem : problems) {
        lines << describe(problem, file);
    }
    return lines.join('\n');
}

} // namespace almanac::host
