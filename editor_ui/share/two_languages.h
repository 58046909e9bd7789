#pragma once

#include "authoring/report/wording.h"

#include <QJsonObject>
#include <QTranslator>

namespace almanac::editor::share {

/// The editor's texts in English and in Chinese at once, whichever the interface speaks.
class TwoLanguages {
public:
    TwoLanguages();

    /// `context` is the one that the text has in the editor's catalogue.
    QString chinese(const char* context, const char* english) const;
    QJsonObject words(const char* context, const char* english) const;
    /// For a text of core/.
    QString modelChinese(std::string_view english) const;
    QJsonObject modelWords(std::string_view english) const;
    /// It must not outlive this.
    doc::Wording chineseWording() const;

private:
    QTranslator m_editor;
    QTranslator m_model;
};

QJsonObject wordsOf(const QString& english, const QString& chinese);
/// For a project's own name.
QJsonObject sameWords(const QString& text);

/// The sentences with which the page gives its reasons.
QJsonObject phrasesIn(const TwoLanguages& languages);
QJsonObject usUnitsIn(const TwoLanguages& languages);

} // namespace almanac::editor::share
