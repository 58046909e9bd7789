#include "editor_ui/shell/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>

namespace almanac::editor {

namespace {

constexpr auto languageKey = "language";

} // namespace

QString chosenLanguage() { return QSettings().value(languageKey).toString(); }

void chooseLanguage(const QString& language) { QSettings().setValue(languageKey, language); }

Translations::Translations(const QString& language) {
    const QLocale locale = language.isEmpty() ? QLocale::system() : QLocale(language);
    const auto install = [&](QTranslator& translator, const QString& name, const QString& folder) {
        return translator.load(locale, name, "_", folder) &&
               QCoreApplication::installTranslator(&translator);
    };
    // Qt's own dialogs follow only where the rest does.
    if (install(m_editor, "editor", ":/i18n") && install(m_model, "model", ":/i18n")) {
        install(m_qt, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

} // namespace almanac::editor
