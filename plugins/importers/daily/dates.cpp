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

std::optional<WrittenDate> readCountedDate(double number) {
    if (number >= 1e7 && number < 3e7 && number == std::floor(number)) {
        const int digits = static_cast<int>(number);
        return WrittenDate{digits / 10000, digits / 100 % 100, digits % 100};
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
        R"((?:[T ,]+(\d\d?):(\d\d)[\d:.]* ?([ap]m)? ?(?:z|utc|[+-][\d:]+)?)?)");
    bool isNumber = false;
    if (const double number = cell.toDouble(&isNumber); isNumber) {
        return readCountedDate(number);
    }
    const auto match = pattern.match(cell.left(60));
    if (!match.hasMatch()) {
        return std::nullopt;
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
