#pragma once

#include <QTranslator>

namespace almanac::editor {

/// "en", "zh_CN", or empty for the system's. A choice counts from the next start.
QString chosenLanguage();
void chooseLanguage(const QString& language);

/// While it lives, the interface speaks the language if it can, and else English.
class Translations {
public:
    explicit Translations(const QString& language);

private:
    QTranslator m_editor;
    QTranslator m_model;
    QTranslator m_qt;
};

} // namespace almanac::editor
