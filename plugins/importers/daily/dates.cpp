#include "plugins/importers/daily/dates.h"

#include "plugins/tables/words.h"

#include <QDate>

#include <cmath>

namespace almanac::station {

namespace {

WrittenDate daysAfter(QDate start, double days) {
    const QDate date = start.addDays(static_cast<qint64>(std::floor(days)));
    return {date.year(), date.month(), date.day(),
            static_cast<int>((days - std::floor(days)) * 1440)};
}

/// 202401, 20240131, 2024013123 or 202401312359.
std::optional<WrittenDate> readDigits(const QString& digits) {
    const auto part = [&](qsizetype from) { return digits.mid(from, 2).toInt(); };
    const WrittenDate date{digits.left(4).toInt(), part(4), part(6), part(8) * 60 + part(10)};
    // The longer ones might be Unix times, of years that are still to come.
    const bool fits = digits.size() == 8
                          ? date.year >= 1000 && date.year < 3000
                          : date.year >= (digits.size() == 6 ? 1600 : 1900) && date.year < 2200 &&
                                date.month >= 1 && date.month <= 12;
    const bool isLength = digits.size() >= 6 && digits.size() <= 12 && digits.size() % 2 == 0;
    return fits && isLength ? std::optional(date) : std::nullopt;
}

/// 2024-01, 01/2024 or Jan 2024.
std::optional<WrittenDate> readMonthOfYear(const QString& cell) {
    static const auto pattern =
        tables::wholly(R"((?|(\d{4})[-/年](\d\d?)月?|()(\d\d?(?=[-/])|\p{L}{3,12})[-/ ](\d{4})))");
    const auto match = pattern.match(cell.left(30));
    const int month = tables::readEarthMonth(match.captured(2)).value_or(match.captured(2).toInt());
    return month >= 1 && month <= 12
               ? std::optional(WrittenDate{(match.captured(1) + match.captured(3)).toInt(), month})
               : std::nullopt;
}

std::optional<WrittenDate> readCountedDate(double number) {
    if (const auto date = number == std::floor(number) && std::abs(number) < 1e13
                              ? readDigits(QString::number(static_cast<qint64>(number)))
                              : std::nullopt) {
        return date;
    }
    if (number >= 3000 && number < 80000) {
        return daysAfter({1899, 12, 30}, number);
    }
    if (std::abs(number) >= 1e8 && std::abs(number) < 4e12) {
        return daysAfter({1970, 1, 1}, number / (std::abs(number) < 4e9 ? 86400 : 86'400'000));
    }
    return std::nullopt;
}

int fullYear(const QString& digits) {
    const int year = digits.toInt();
    return digits.size() > 2 ? year : year + (year < 50 ? 2000 : 1900);
}

} // namespace

std::optional<WrittenDate> readWrittenDate(const QString& cell) {
    static const auto pattern = tables::wholly(
        R"((?:[a-z]+day,? |[a-z]{3}, )?(\d{1,4}|\p{L}{3,12})(?:st|nd|rd|th)?[-/. 年]{1,2})"
        R"((\d\d?|\p{L}{3,12})(?:st|nd|rd|th)?[-/., 月]{1,2}(\d{1,4})日?)"
        R"((?:(?:[T ,]+|(?<=日))(\d\d?)(?::|時)(\d\d)?[\d:.分]* ?([ap]m)? ?(?:z|utc|gmt)?)"
        R"((?:[+-][\d:]+)?(?: [a-z]{3,4})?)?)");
    bool isNumber = false;
    if (const double number = cell.toDouble(&isNumber); isNumber) {
        return readCountedDate(number);
    }
    const auto match = pattern.match(cell.left(60));
    if (!match.hasMatch()) {
        return readMonthOfYear(cell);
    }
    const QString first = match.captured(1);
    const QString second = match.captured(2);
    const QString third = match.captured(3);
    const auto month = [](const QString& text) {
        return text.front().isDigit() ? text.toInt() : tables::readEarthMonth(text).value_or(0);
    };
    int hour = match.capturedView(4).toInt();
    if (const QString half = match.captured(6).toLower(); !half.isEmpty()) {
        hour = hour % 12 + (half == u"pm" ? 12 : 0);
    }
    const int minute = hour * 60 + match.capturedView(5).toInt();
    if (first.front().isDigit() && first.size() == 4) {
        return WrittenDate{first.toInt(), month(second), third.toInt(), minute};
    }
    if (third.size() % 2 != 0) {
        return std::nullopt;
    }
    if (!second.front().isDigit()) {
        return WrittenDate{fullYear(third), month(second), first.toInt(), minute};
    }
    return WrittenDate{fullYear(third), month(first), second.toInt(), minute,
                       first.front().isDigit()};
}

} // namespace almanac::station
