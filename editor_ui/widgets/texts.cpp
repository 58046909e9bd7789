#include "editor_ui/widgets/texts.h"

#include "editor_ui/units/number_text.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTextDocument>

#include <algorithm>
#include <cmath>

namespace almanac::editor {

namespace {

/// core/ words its problems in English. One is looked up with %1, %2… in place of the names,
/// numbers and dates that it quotes, and stays as it is if it has no translation.
QString translatedSentence(const std::string& english) {
    static const QRegularExpression quoted(
        R"((?<dates>all year|(?<span>on \d+-\d+|from \d+-\d+ to \d+-\d+)(?: and (?&span))*))"
        R"(|"[^"]*"(?:, "[^"]*")*|(?<=one of: |the file: ).*(?=\.$)|\[.*?\])"
        R"(|(?<=valid JSON )\(.*(?=\.$)|(?<=^Found ).*(?=, which is the wrong)|\{.*\})"
        R"(|[-+]?\d(?:[\w:.+-]*\w)?%?(?: \([^)]*\))?)");
    const QString text = QString::fromStdString(english);
    QString pattern;
    QStringList parts;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : quoted.globalMatch(text)) {
        QString part = match.captured();
        if (match.hasCaptured(u"dates")) {
            part = modelText(part.toStdString()).replace(" to ", "–").replace(" and ", ", ");
            part.remove("from ").remove("on ");
        }
        parts << (text.left(match.capturedStart()).endsWith("the file: ")
                      ? translatedSentence(part.toStdString())
                      : part);
        pattern +=
            text.mid(done, match.capturedStart() - done) + '%' + QString::number(parts.size());
        done = match.capturedEnd();
    }
    pattern += text.mid(done);
    const QString translated = modelText(pattern.toStdString());
    const QStringList pieces = translated.split('%');
    QString filled = pieces.front();
    for (const QString& piece : pieces.mid(1)) {
        filled += parts.value(piece.left(1).toInt() - 1) + piece.mid(1);
    }
    return translated == pattern ? text : filled;
}

} // namespace

QString modelText(std::string_view english) {
    return QCoreApplication::translate("Model", std::string(english).c_str());
}

std::string translatableLabel(std::string_view key) {
    // The unit is shown beside the number, and an axis keeps its sign.
    for (const std::string_view unit : {"_mm", "_hours", "_days"}) {
        if (key.ends_with(unit)) {
            return translatableLabel(key.substr(0, key.size() - unit.size())) +
                   (unit == "_mm" ? " rain" : " time");
        }
    }
    if (key == "gltf") {
        return "glTF";
    }
    QString label = QString::fromUtf8(key).replace('_', ' ').replace("color", "colour");
    const int capitals = label.size() == 2 ? 2 : 1;
    return (label.left(capitals).toUpper() + label.mid(capitals)).toStdString();
}

QString keyLabel(std::string_view key) { return modelText(translatableLabel(key)); }

QString valueLabel(std::string_view name) {
    const bool builtIn =
        std::ranges::find(builtInValues, name, &BuiltInValue::name) != builtInValues.end();
    return builtIn ? keyLabel(name) : QString::fromUtf8(name);
}

QString kindLabel(doc::ItemKind kind) {
    constexpr std::array labels{
        QT_TRANSLATE_NOOP("Item", "Region"),   QT_TRANSLATE_NOOP("Item", "Weather"),
        QT_TRANSLATE_NOOP("Item", "Timeline"), QT_TRANSLATE_NOOP("Item", "Custom value"),
        QT_TRANSLATE_NOOP("Item", "Response"), QT_TRANSLATE_NOOP("Item", "Water"),
        QT_TRANSLATE_NOOP("Item", "Whirlpool")};
    return QCoreApplication::translate("Item", labels[static_cast<std::size_t>(kind)]);
}

QString kindIcon(doc::ItemKind kind) {
    constexpr std::array names{"region",   "weather", "timeline", "value",
                               "response", "water",   "whirlpool"};
    return names[static_cast<std::size_t>(kind)];
}

QString waterIcon(WaterKind kind) {
    return QString::fromUtf8(waterKindNames[static_cast<std::size_t>(kind)]);
}

QString readingText(double stored, const ShownUnit& unit) {
    const double shown = unit.show(stored);
    const double size = std::abs(shown);
    const int decimals = size >= 1000 ? 0 : size >= 100 ? 1 : size >= 1 ? 2 : 3;
    const double scale = std::pow(10, decimals);
    return withUnit(numberText(std::round(shown * scale) / scale), unit.symbol);
}

QString weathersText(const Model& model, const Sample& sample) {
    QStringList active;
    for (std::size_t index = 0; index < sample.weathers.size(); ++index) {
        const QString id = QString::fromStdString(model.weathers[index].id);
        if (const int percent = qRound(sample.weathers[index] * 100); percent > 0) {
            active << (percent < 100 ? QStringLiteral("%1 %2%").arg(id).arg(percent) : id);
        }
    }
    return active.isEmpty() ? QCoreApplication::translate("Item", "Fair") : active.join(", ");
}

QString problemText(const Problem& problem) {
    return (translatedSentence(problem.cause) + ' ' + translatedSentence(problem.remedy)).trimmed();
}

QString problemLines(const Problems& problems) {
    QStringList lines;
    for (const Problem& problem : problems) {
        lines << QString::fromStdString(problem.place.empty() ? "" : problem.place + ": ") +
                     problemText(problem);
    }
    return lines.join('\n');
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString plainItem(QString text) { return text.replace('&', "&&"); }

} // namespace almanac::editor
