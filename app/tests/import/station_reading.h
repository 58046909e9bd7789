#pragma once

#include "editor_ui/tests/support/records.h"
#include "plugins/host/import_run.h"
#include "plugins/host/problem_text.h"

namespace almanac::testing {

/// What the tests of the station readers share.
class StationReading {
protected:
    using Answers = std::map<QString, QString>;
    using Day = const StationDay&;
    using Q = doc::Quantity;

    Result<host::Imported>
    read(const QByteArray& bytes, Answers answers = {}, bool withSite = true,
         const std::vector<plugin::records::ColumnChoice>& columns = {}) const {
        if (withSite) {
            answers.insert({{"latitude", "50"}, {"longitude", "10"}});
        }
        auto result = host::runImport(
            m_plugins, {.bytes = bytes, .answers = answers, .columns = columns, .years = 1});
        if (result) {
            std::erase_if(result->questions, [&](const plugin::Question& it) {
                return withSite && (it.key == "latitude" || it.key == "longitude");
            });
        }
        return result;
    }

    /// The keys of the open questions, or else the problems or the notes.
    static QString said(const Result<host::Imported>& result) {
        if (!result) {
            return host::describe(result.problems());
        }
        QString open;
        for (const plugin::Question& question : result->questions) {
            open += question.needed && !result->document ? '?' + question.key : "";
        }
        const bool refused =
            std::ranges::count(result->notes, Severity::Error, &Problem::severity) > 0;
        return open.isEmpty() || refused ? host::describe(result->notes) : open;
    }

    /// Such as "date high:C -".
    static QString mapping(const Result<host::Imported>& result) {
        QStringList words;
        for (const plugin::records::ColumnReading& column : result->columns) {
            words << (column.field.isEmpty() ? "-" : column.field) +
                         (column.unit.isEmpty() ? "" : ':' + column.unit);
        }
        return words.join(' ');
    }

    static doc::Normals recordOf(const Result<host::Imported>& result) {
        if (!result || !result->comparison) {
            throw std::runtime_error(said(result).toStdString());
        }
        return result->comparison->record;
    }

    static double year(const doc::Normals& normals, Q quantity) {
        return doc::yearMean(normals.means[quantity].value());
    }

    /// The year's mean day, of the days that count, with each month weighed by its length.
    static double yearOf(const std::function<double(Day)>& value,
                         const std::function<bool(Day)>& counts = {}) {
        doc::Monthly sums{};
        doc::Monthly days{};
        for (Day day : stationDays(1)) {
            if (!counts || counts(day)) {
                sums.at(day.date.month() - 1) += value(day);
                ++days.at(day.date.month() - 1);
            }
        }
        std::ranges::transform(sums, days, sums.begin(), std::divides());
        return doc::yearMean(sums);
    }

    static double middle(Day day) { return (day.low + day.high) / 2; }
    static QString iso(Day day) { return day.date.toString(Qt::ISODate); }
    static QString numbers(const std::vector<double>& values, const QString& between = ",") {
        QStringList cells;
        for (const double value : values) {
            cells << QString::number(value);
        }
        return between + cells.join(between);
    }
    static QString metric(Day day, const QString& between = ",") {
        return numbers({day.high, day.low, day.rain}, between);
    }

    /// A line for every third hour. Nights are at the low and days at the high.
    static QString eightTimes(Day day,
                              const std::function<QString(int hour, double degrees)>& line) {
        QStringList lines;
        for (int hour = 1; hour <= 24; hour += 3) {
            lines << line(hour, hour < 12 ? day.low : day.high);
        }
        return lines.join('\n');
    }

private:
    host::PluginRegistry m_plugins;
};

} // namespace almanac::testing
