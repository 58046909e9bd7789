#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace almanac::exporters {

/// Any text as an ASCII identifier: "valley é" gives "VALLEY_U00E9". Both put the prefix before
/// what would not start with a letter.
QString macroCase(const QString& text, const QString& prefix = {});
/// "ValleyU00e9".
QString pascalCase(const QString& text, const QString& prefix);

/// Keeps names apart, whatever their case, by numbering those that would meet.
class UniqueNames {
public:
    QString claim(const QString& wanted);

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_repeats;
};

} // namespace almanac::exporters
