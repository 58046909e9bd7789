#include "plugins/exporters/standard/identifiers.h"

#include <QStringList>

namespace almanac::exporters {

namespace {

QStringList asciiWords(const QString& text) {
    QString spaced;
    for (const QChar letter : text) {
        if (letter.unicode() >= 0x80) {
            spaced += QString::asprintf(" u%04x ", letter.unicode());
        } else {
            spaced += letter.isLetterOrNumber() ? letter : QChar(' ');
        }
    }
    return spaced.split(' ', Qt::SkipEmptyParts);
}

QString startWithLetter(const QString& name, const QString& prefix) {
    return name.isEmpty() || name.front().isDigit() ? prefix + name : name;
}

} // namespace

QString macroCase(const QString& text, const QString& prefix) {
    return startWithLetter(asciiWords(text).join('_').toUpper(), prefix);
}

QString pascalCase(const QString& text, const QString& prefix) {
    QString name;
    for (const QString& word : asciiWords(text)) {
        name += word.front().toUpper() + word.mid(1);
    }
    return startWithLetter(name, prefix);
}

QString UniqueNames::claim(const QString& wanted) {
    QString name = wanted;
    while (m_taken.contains(name.toLower())) {
        name = wanted + '_' + QString::number(++m_repeats[wanted.toLower()] + 1);
    }
    m_taken.insert(name.toLower());
    return name;
}

} // namespace almanac::exporters
