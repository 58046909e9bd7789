#include "plugins/importers/normals/normals_reader.h"

#include "plugins/importers/normals/month_grid.h"
#include "plugins/importers/station/measures.h"
#include "plugins/importers/station/months.h"
#include "plugins/tables/cells.h"

#include <QLocale>
#include <QObject>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace almanac::station {

namespace {

class NormalsReader {
public:
    NormalsReader(const plugin::records::Source& source, const MonthGrid& grid)
        : m_findings(source), m_grid(grid), m_numbers(grid.text, grid.separator) {}

    plugin::records::Reading run() {
        m_findings.name = m_grid.title;
        for (const MonthSeries& series : m_grid.series) {
            if (!std::ranges::all_of(series.cells, &QString::isEmpty)) {
                addColumn(series);
            }
        }
        const Columns columns = pointersTo(m_columns);
        return conclude(m_findings, columns, readNormals(columns));
    }

private:
    void addColumn(const MonthSeries& series) {
        m_series.push_back(&series);
        Column& column = m_columns.emplace_back(
            Column{.number = static_cast<int>(m_series.size()),
                   .heading = series.label,
                   .samples = {series.cells[0], series.cells[1], series.cells[2]},
                   .period = Period::Months,
                   .valuesAYear = 12});
        column.numeric = std::ranges::count_if(series.cells, [&](const QString& cell) {
                             return m_numbers.number(cell).has_value();
                         }) > 6;
        if (!series.label.isEmpty() && series.label.size() <= 24) {
            const QRegularExpression entry("^[# ]*" + QRegularExpression::escape(series.label) +
                                               R"((?: *[:=] *|  +)(\p{L}[^\n]*))",
                                           QRegularExpression::MultilineOption);
            column.legend = entry.match(m_grid.text).captured(1);
        }
        column.guess(readHeading(series.label));
    }

    Result<doc::Normals> readNormals(const Columns& columns) {
        Problems problems = applyChoices(m_findings, columns, isMonthlyMeasure);
        for (std::size_t index = 0; index < columns.size() && problems.empty(); ++index) {
            if (isMeasure(columns[index]->field)) {
                problems = readValues(*columns[index], *m_series[index]);
            }
        }
        return settleAndSumUp(m_findings, columns, problems, [&] { return sumUp(columns); });
    }

    Result<doc::Normals> sumUp(const Columns& columns) {
        for (std::size_t index = 0; index < columns.size(); ++index) {
            if (columns[index]->field == Field::Precipitation) {
                checkTotal(*columns[index], *m_series[index]);
            }
        }
        m_findings.reading.summary.prepend(QObject::tr("Read twelve months."));
        return normalsFromMonths(columns, [](const Column&, std::uint32_t row) { return row; });
    }

    Problems readValues(Column& column, const MonthSeries& series) const {
        for (std::uint32_t month = 0; month < 12; ++month) {
            const auto value = m_numbers.read(series.cells[month], column.field, column.unit);
            if (!value) {
                return {refusal(
                    QObject::tr("%1 for %2 is %3, which is not a number.")
                        .arg(column.title(),
                             QLocale(QLocale::English).monthName(static_cast<int>(month) + 1),
                             tables::quoted(series.cells[month])),
                    QObject::tr("Correct the cell, or empty it."), series.line)};
            }
            if (!std::isnan(*value)) {
                column.values.push_back(*value);
                column.rows.push_back(month);
            }
        }
        column.months = static_cast<int>(column.values.size());
        column.days = column.months * 30;
        return {};
    }

    void checkTotal(Column& column, const MonthSeries& series) {
        const double sum = std::accumulate(column.values.begin(), column.values.end(), 0.0);
        const auto stated = m_numbers.number(series.year);
        if (!stated || column.months < 12 ||
            (isRate(column.unit) && column.unit != Unit::MmPerMonth)) {
            return;
        }
        if (std::abs(*stated * 12 - sum) < 0.05 * sum &&
            (column.unit == Unit::Mm || column.unit == Unit::Inches)) {
            const auto answer =
                m_findings.ask({"amounts",
                                QObject::tr("Amounts"),
                                QObject::tr("The year's figure for %1 is the mean of the months, "
                                            "so they may be amounts a day.")
                                    .arg(column.title()),
                                {{"monthly", QObject::tr("The month's total")},
                                 {"daily", QObject::tr("The day's total")}}});
            if (answer == "daily") {
                column.unit = column.unit == Unit::Mm ? Unit::MmPerDay : Unit::InchesPerDay;
            }
        } else if (std::abs(*stated - sum) > 0.03 * sum + 1) {
            m_findings.note(
                QObject::tr("The months' precipitation adds up to %1, but the year's is %2.")
                    .arg(sum)
                    .arg(*stated),
                QObject::tr("The months are used."), series.line);
        }
    }

    Findings m_findings;
    const MonthGrid& m_grid;
    MeasureReader m_numbers;
    std::vector<Column> m_columns;
    std::vector<const MonthSeries*> m_series; ///< Of each column.
};

} // namespace

bool looksLikeNormals(const QByteArray& bytes) {
    // One that lacks a month is still meant as such, and is best refused as such.
    static const QRegularExpression month(
        R"((?<![^\n\t,;|])(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*(?=[\t,;|]))");
    if (bytes.size() < 1 << 14) {
        const qsizetype named = textOf(bytes).count(month);
        if (named >= 6 && named <= 13) {
            return true;
        }
    }
    return static_cast<bool>(readMonthGrid(bytes));
}

plugin::records::Reading importNormals(const plugin::records::Source& source) {
    const Result<MonthGrid> grid = readMonthGrid(source.bytes);
    if (!grid) {
        return {refusedFor(grid.problems())};
    }
    return NormalsReader(source, *grid).run();
}

} // namespace almanac::station
