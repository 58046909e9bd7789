#pragma once

#include "runtime/base/hash.h"
#include "runtime/base/math.h"

#include <QDate>
#include <QStringList>

#include <functional>

/// An invented station: 10 °C over the year, and rain that comes in runs of days.
namespace almanac::testing {

struct StationDay {
    QDate date;
    double low = 0; ///< °C and mm, in tenths.
    double high = 0;
    double rain = 0;
};

inline std::vector<StationDay> stationDays(int years) {
    std::vector<StationDay> days;
    bool wet = false;
    for (QDate date(2001, 1, 1); date.year() < 2001 + years; date = date.addDays(1)) {
        const auto draw = [&](std::uint64_t stream) {
            return uniform(mix(stream, static_cast<std::uint64_t>(date.toJulianDay())));
        };
        const double mean = 7 - 12 * math::cos(date.dayOfYear() - 20) + 6 * draw(1);
        wet = draw(2) < (wet ? 0.55 : 0.2);
        days.push_back({date, std::round(mean * 10 - 40) / 10, std::round(mean * 10 + 40) / 10,
                        wet ? std::round(12 - 70 * math::log(1 - draw(3))) / 10 : 0});
    }
    return days;
}

/// A line for each day, below the head.
inline QByteArray stationTable(const QString& head,
                               const std::function<QString(const StationDay&)>& line,
                               int years = 1) {
    QStringList lines{head};
    for (const StationDay& day : stationDays(years)) {
        lines << line(day);
    }
    return (lines.join('\n').trimmed() + '\n').toUtf8();
}

inline QString metricLine(const StationDay& day) {
    return QString("%1,%2,%3,%4")
        .arg(day.date.toString(Qt::ISODate))
        .arg(day.high)
        .arg(day.low)
        .arg(day.rain);
}

inline QByteArray metricTable(int years = 1) {
    return stationTable("date,tmax (°C),tmin (°C),precipitation (mm)", metricLine, years);
}

/// As a browser copies an encyclopedia's table.
inline QByteArray printedNormals() {
    const auto row = [](const QString& label, const QString& cells, double scale, double zero) {
        QString text = label;
        for (const QString& cell : cells.split(' ')) {
            text += '\t' + cell;
            if (scale != 0) {
                text += QString("\n(%1)").arg(QString(cell).remove(',').toDouble() * scale + zero,
                                              0, 'f', 1);
            }
        }
        return text.replace('-', u'−') + '\n';
    };
    return ("Climate data for Norhaven (1991–2020)[1]\n" +
            row("Month", "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec Year", 0, 0) +
            row("Record high °C (°F)", "11 13 19 26 31 34 36 35 30 23 16 12 36", 1.8, 32) +
            row("Mean maximum °C (°F)", "6 7 12 20 26 29 31 30 25 18 11 7 32", 1.8, 32) +
            row("Mean daily maximum °C (°F)", "-2.5 -1 4 11 18 22 24 22 16 9 3 -1 10.4", 1.8, 32) +
            row("Daily mean °C (°F)", "-5.5 -5 0 6 13 17 19 17 12 6 1 -3.5 6.4", 1.8, 32) +
            row("Mean daily minimum °C (°F)", "-8.5 -9 -4 1 8 12 14 12 8 3 -1 -6 2.5", 1.8, 32) +
            row("Average precipitation mm (inches)",
                "62.0 50.0 50.0 60.0 90.0 120.0 150.0 140.0 100.0 90.0 80.0 70.0 1,062.0", 1 / 25.4,
                0) +
            row("Average snowfall cm (inches)", "30 28 15 3 0 0 0 0 0 1 9 22 108", 1 / 2.54, 0) +
            row("Average precipitation days (≥ 0.2 mm)",
                "15.5 13 12 11 12 13 14 14 13 14 15 16 162.5", 0, 0) +
            row("Mean monthly sunshine hours", "35 70 140 200 270 280 285 240 150 80 35 20 1,805",
                0, 0) +
            "Source: the harbour office[2]\n")
        .toUtf8();
}

} // namespace almanac::testing
