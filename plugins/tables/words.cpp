#include "plugins/tables/words.h"

#include <QHash>
#include <QLocale>

#include <cmath>

namespace almanac::tables {

QRegularExpression wholly(const char* pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(QString::fromUtf8(pattern)),
                              QRegularExpression::CaseInsensitiveOption);
}

QString looseName(const QString& text) {
    static const QRegularExpression filler(QStringLiteral(R"([\s_.\-])"));
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(filler);
}

std::optional<double> readNumber(QString text) {
    static const auto twoWays = wholly(R"([+-]?[1-9]\d{0,2},\d{3})");
    text = text.trimmed().replace(u'−', '-');
    if (twoWays.match(text).hasMatch()) {
        return std::nullopt;
    }
    bool read = false;
    const double number = text.replace(',', '.').toDouble(&read);
    return read && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<int> readEarthMonth(const QString& text) {
    static const auto months = [] {
        QMultiHash<QString, int> found;
        for (const QLocale::Language language :
             {QLocale::system().language(), QLocale::Chinese, QLocale::Dutch, QLocale::English,
              QLocale::French, QLocale::German, QLocale::Italian, QLocale::Korean, QLocale::Polish,
              QLocale::Portuguese, QLocale::Russian, QLocale::Spanish, QLocale::Swedish}) {
            for (int month = 1; month <= 12; ++month) {
                for (const auto length : {QLocale::LongFormat, QLocale::ShortFormat}) {
                    found.insert(looseName(QLocale(language).standaloneMonthName(month, length)),
                                 month);
                }
            }
        }
        found.insert("sept", 9);
        return found;
    }();
    const QList<int> meant = months.values(looseName(text));
    return !meant.empty() && meant.count(meant.front()) == meant.size()
               ? std::optional(meant.front())
               : std::nullopt;
}

} // namespace almanac::tables
