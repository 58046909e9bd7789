#include "plugins/importers/daily/daily_reader.h"

#include "plugins/importers/daily/join_days.h"
#include "plugins/importers/daily/values.h"
#include "plugins/importers/station/days.h"
#include "plugins/importers/station/months.h"

#include <QObject>

#include <algorithm>

namespace almanac::station {

namespace {

bool isDaily(const std::vector<RecordedDay>& days) {
    std::size_t following = 0;
    for (std::size_t index = 1; index < days.size(); ++index) {
        following += days[index].number == days[index - 1].number + 1 ? 1 : 0;
    }
    return days.size() < 3 || following * 5 >= days.size();
}

/// Such as weeks. Even a log of wet days alone has some that follow each other.
bool areDaysApart(const DatedTable& dated) {
    const std::vector<Moment>& moments = dated.moments;
    return !dated.monthly && moments.size() > 2 &&
           std::ranges::adjacent_find(moments, [](const Moment& first, const Moment& second) {
               return second.day - first.day <= 1;
           }) == moments.end();
}

Problem notDays() {
    return refusal(QObject::tr("The rows are not days that follow each other."),
                   QObject::tr("Give a row for each day, or date a month's figures like 2024-01."));
}

class TableReader {
public:
    TableReader(Findings& findings, const Sheet& sheet, const MeasureReader& numbers,
                std::vector<Table> tables)
        : m_findings(findings), m_sheet(sheet), m_numbers(numbers),
          m_preamble(readPreamble(sheet, tables.front().start, numbers)) {
        for (Table& table : tables) {
            Layout layout = guessLayout(findings, sheet, table, m_preamble, numbers);
            m_tables.push_back({std::move(table), std::move(layout)});
        }
        for (std::size_t index = 0; index < m_tables.size(); ++index) {
            for (Column& column : m_tables[index].layout.columns) {
                m_columns.push_back(&column);
                column.number = static_cast<int>(m_columns.size());
                column.table = index;
            }
        }
    }

    plugin::records::Reading run() { return conclude(m_findings, m_columns, readNormals()); }

private:
    Result<doc::Normals> readNormals() {
        Problems problems = applyChoices(m_findings, m_columns, [](Field) { return true; });
        for (const auto step : {&TableReader::readDates, &TableReader::readMeasures}) {
            if (problems.empty() && !m_findings.waiting()) {
                problems = (this->*step)();
            }
        }
        return settleAndSumUp(m_findings, m_columns, problems,
                              [&] { return longest().monthly ? sumUpMonths() : sumUpDays(); });
    }

    const DatedTable& longest() const {
        return *std::ranges::max_element(
            m_tables, {}, [](const DatedTable& dated) { return dated.table.rows.size(); });
    }

    /// A shorter table that cannot be dated is something else, such as a list of records.
    Problems readDates() {
        chooseStation(m_findings, m_sheet, m_preamble, m_numbers, m_tables);
        const DatedTable* main = &longest();
        for (DatedTable& dated : m_tables) {
            const Problems problems = dateRows(m_findings, m_sheet, m_numbers, dated);
            if (!problems.empty() && &dated == main) {
                return problems;
            }
            if (!problems.empty()) {
                m_findings.reading.warnings.push_back(
                    remarkOf({problems.front().place, problems.front().cause,
                              worded(QObject::tr("That table is left out."))}));
                dated.moments.clear();
            }
        }
        return areDaysApart(*main) ? Problems{notDays()} : Problems();
    }

    Problems readMeasures() {
        const bool monthly = longest().monthly;
        for (DatedTable& dated : m_tables) {
            for (Column& column : dated.layout.columns) {
                const bool suits =
                    monthly ? isMonthlyMeasure(column.field) : !isForMonths(column.field);
                if (isMeasure(column.field) && (!suits || dated.monthly != monthly)) {
                    column.setAside(monthly ? QObject::tr("It is of no use in a table of months.")
                                            : QObject::tr("It is of no use in a table of days."));
                    column.spare = true;
                }
            }
            if (Problems problems = readValues(m_findings, m_sheet, m_numbers, dated);
                !problems.empty()) {
                return problems;
            }
        }
        return {};
    }

    Result<doc::Normals> sumUpMonths() {
        const std::vector<Moment>& months = longest().moments;
        m_findings.reading.summary.prepend(QObject::tr("Read %1 months, from %2 to %3.")
                                               .arg(QString::number(longest().table.rows.size()),
                                                    dateText(months.front().day).chopped(3),
                                                    dateText(months.back().day).chopped(3)));
        return normalsFromMonths(m_columns, [&](const Column& column, std::uint32_t row) {
            return static_cast<std::size_t>(m_tables[column.table].moments[row].month - 1);
        });
    }

    Result<doc::Normals> sumUpDays() {
        std::vector<RecordedDay> days = joinDays(m_findings, m_tables);
        if (m_findings.waiting()) {
            return doc::Normals();
        }
        if (!isDaily(days)) {
            return notDays();
        }
        m_findings.reading.summary.prepend(QObject::tr("Read %1 days, from %2 to %3.")
                                               .arg(QString::number(days.size()),
                                                    dateText(days.front().number),
                                                    dateText(days.back().number)));
        return normalsFromDays(m_findings, std::move(days));
    }

    Findings& m_findings;
    const Sheet& m_sheet;
    const MeasureReader& m_numbers;
    Preamble m_preamble;
    std::vector<DatedTable> m_tables;
    Columns m_columns;
};

} // namespace

plugin::records::Reading importDailyTable(const plugin::records::Source& source) {
    Findings findings(source);
    const QString text = textOf(source.bytes);
    const Result<Sheet> sheet = Sheet::read(text, source.progress);
    if (!sheet) {
        return {refusedFor(sheet.problems())};
    }
    const MeasureReader numbers(text, sheet->separator());
    Result<std::vector<Table>> tables = scanTables(findings, *sheet, numbers);
    const bool isWide = text.left(200).count(QChar::Null) > 20;
    if ((isWide || (!tables && isUndecoded(text))) && !source.answers.contains("encoding")) {
        return findings.askEncodingFirst();
    }
    if (!tables) {
        return {refusedFor(tables.problems())};
    }
    return TableReader(findings, *sheet, numbers, std::move(*tables)).run();
}

} // namespace almanac::station
