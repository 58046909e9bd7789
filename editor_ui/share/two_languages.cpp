#include "editor_ui/share/two_languages.h"

#include "editor_ui/units/preferences.h"

namespace almanac::editor::share {

namespace {

QJsonObject sourcePhrases(const TwoLanguages& languages) {
    const auto why = [&](const char* english) { return languages.words("WhyWording", english); };
    const QJsonObject name = sameWords("%1");
    return {{"default", why(QT_TRANSLATE_NOOP("WhyWording", "Default"))},
            {"derived", why(QT_TRANSLATE_NOOP("WhyWording", "Worked out from other values"))},
            {"region", name},
            {"height", why(QT_TRANSLATE_NOOP("WhyWording", "Height"))},
            {"airMass", why(QT_TRANSLATE_NOOP("WhyWording", "Air mass"))},
            {"weather", name},
            {"gusts", why(QT_TRANSLATE_NOOP("WhyWording", "Gusts"))},
            {"clip", name},
            {"override", why(QT_TRANSLATE_NOOP("WhyWording", "Override"))},
            {"limit", why(QT_TRANSLATE_NOOP("WhyWording", "Limit of %1"))},
            {"shelter", why(QT_TRANSLATE_NOOP("WhyWording", "Shelter"))},
            {"range", why(QT_TRANSLATE_NOOP("WhyWording", "Held to its range"))},
            {"response", why(QT_TRANSLATE_NOOP("WhyWording", "Read off %1"))},
            {"parameter", why(QT_TRANSLATE_NOOP("WhyWording", "By %1"))},
            {"formula", why(QT_TRANSLATE_NOOP("WhyWording", "Its formula"))},
            {"held", why(QT_TRANSLATE_NOOP("WhyWording", "Held by its slider"))}};
}

QJsonObject hindrancePhrases(const TwoLanguages& languages) {
    struct Rule {
        const char* key;
        const char* label;
        Pattern text;
    };
    const Rule rules[] = {
        {"none", "", "It is on."_msg},
        {"clip", QT_TRANSLATE_NOOP("WhyNotWording", "Timeline"),
         "The timeline %1 keeps it off."_msg},
        {"override", QT_TRANSLATE_NOOP("WhyNotWording", "Override"),
         "An override keeps it off."_msg},
        {"noChance", QT_TRANSLATE_NOOP("WhyNotWording", "No chance"),
         "Its chance here is 0 at this date and hour."_msg},
        {"parameter", QT_TRANSLATE_NOOP("WhyNotWording", "Parameter"),
         "The parameter %1 brings its chance to 0."_msg},
        {"when", QT_TRANSLATE_NOOP("WhyNotWording", "Only when"),
         "Its condition does not hold."_msg},
        {"temperature", QT_TRANSLATE_NOOP("WhyNotWording", "Temperature"),
         "The temperature curves are outside the range that it needs."_msg},
        {"during", QT_TRANSLATE_NOOP("WhyNotWording", "Only during"),
         "It comes only during %1."_msg},
        {"notDuring", QT_TRANSLATE_NOOP("WhyNotWording", "Not during"),
         "It never comes during %1, which is on."_msg},
        {"rival", QT_TRANSLATE_NOOP("WhyNotWording", "Layer"),
         "%1 is on, and they share a layer."_msg},
        {"minGap", QT_TRANSLATE_NOOP("WhyNotWording", "Least gap"),
         "Its last spell ended too lately, and it must wait %1 h more."_msg},
        {"after", QT_TRANSLATE_NOOP("WhyNotWording", "Only after"), "It starts only after %1."_msg},
        {"hours", QT_TRANSLATE_NOOP("WhyNotWording", "No room"),
         "Its shortest spell does not fit in the time that its rules leave."_msg},
        {"dryStretch", QT_TRANSLATE_NOOP("WhyNotWording", "Dry stretch"),
         "Its layer is in a dry stretch."_msg},
        {"chance", QT_TRANSLATE_NOOP("WhyNotWording", "Not drawn"),
         "No rule stops it. Its chance is %1%, and it was not drawn."_msg}};
    QJsonObject phrases;
    for (const Rule& rule : rules) {
        phrases[rule.key] = QJsonObject{{"label", languages.words("WhyNotWording", rule.label)},
                                        {"text", languages.modelWords(rule.text.english())}};
    }
    return phrases;
}

QJsonObject calendarPhrases(const TwoLanguages& languages) {
    QJsonObject names;
    const Calendar earth;
    for (int month = 1; month <= earth.monthCount(); ++month) {
        names[QString::fromUtf8(earth.monthName(month))] =
            languages.modelWords(earth.monthName(month));
    }
    for (const char* season :
         {QT_TRANSLATE_NOOP("SharedPage", "Spring"), QT_TRANSLATE_NOOP("SharedPage", "Summer"),
          QT_TRANSLATE_NOOP("SharedPage", "Autumn"), QT_TRANSLATE_NOOP("SharedPage", "Winter")}) {
        names[season] = languages.words("SharedPage", season);
    }
    return names;
}

QString chineseIn(const QTranslator& catalogue, const char* context, const char* english) {
    const QString found = catalogue.translate(context, english);
    return found.isEmpty() ? QString::fromUtf8(english) : found;
}

} // namespace

TwoLanguages::TwoLanguages() {
    // Both are compiled into the program.
    [[maybe_unused]] const bool loaded = m_editor.load(QStringLiteral(":/i18n/editor_zh_CN")) &&
                                         m_model.load(QStringLiteral(":/i18n/model_zh_CN"));
    Q_ASSERT(loaded);
}

QString TwoLanguages::chinese(const char* context, const char* english) const {
    return chineseIn(m_editor, context, english);
}

QJsonObject TwoLanguages::words(const char* context, const char* english) const {
    return wordsOf(QString::fromUtf8(english), chinese(context, english));
}

QString TwoLanguages::modelChinese(std::string_view english) const {
    return chineseIn(m_model, "Model", std::string(english).c_str());
}

QJsonObject TwoLanguages::modelWords(std::string_view english) const {
    return wordsOf(QString::fromUtf8(english), modelChinese(english));
}

doc::Wording TwoLanguages::chineseWording() const {
    return {[this](std::string_view english) { return modelChinese(english).toStdString(); }};
}

QJsonObject wordsOf(const QString& english, const QString& chinese) {
    return {{"en", english}, {"zh", chinese}};
}

QJsonObject sameWords(const QString& text) { return wordsOf(text, text); }

QJsonObject phrasesIn(const TwoLanguages& languages) {
    return {{"sources", sourcePhrases(languages)},
            {"hindrances", hindrancePhrases(languages)},
            {"or", languages.modelWords(("%1 or %2"_msg).english())},
            {"fair", languages.words("Item", QT_TRANSLATE_NOOP("Item", "Fair"))},
            {"calendar", calendarPhrases(languages)}};
}

QJsonObject usUnitsIn(const TwoLanguages& languages) {
    QJsonObject units;
    for (const UsUnit& unit : usUnitTable()) {
        units[QString::fromUtf8(unit.stored)] =
            QJsonObject{{"symbol", languages.modelWords(unit.symbol)},
                        {"factor", unit.factor},
                        {"offset", unit.offset}};
    }
    return units;
}

} // namespace almanac::editor::share
