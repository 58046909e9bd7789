#include "plugins/importers/daily/values.h"

#include "plugins/importers/daily/codes.h"
#include "plugins/importers/daily/flags.h"
#include "plugins/importers/daily/running_totals.h"
#include "plugins/importers/station/days.h"

#include <QObject>

#include <algorithm>
#include <bitset>
#include <numeric>

namespace almanac::station {

namespace {

class ColumnReader {
public:
    ColumnReader(Findings& findings, const Sheet& sheet, const MeasureReader& numbers,
                 const DatedTable& dated, TableColumn& column)
        : m_findings(findings), m_sheet(sheet), m_numbers(numbers), m_dated(dated),
          m_column(column), m_flags(dated.layout.flagsOf(column)) {}

    Problems run() {
        if (m_flags != nullptr && m_flags->flagKind == FlagKind::Unknown && !m_flags->chosen) {
            m_faultMarks = faultMarks(m_findings, m_sheet, m_dated, *m_flags);
        }
        for (std::uint32_t at = 0; at < m_dated.moments.size(); ++at) {
            take(at);
        }
        if (m_misfits.count > std::ssize(m_column.values) && !m_column.chosen) {
            m_column.setAside(
                QObject::tr("Its cells, such as %1, are not numbers.").arg(m_misfits.first));
            m_column.numeric = true;
            return {};
        }
        if (m_failed > 0) {
            m_findings.note(QObject::tr("Values of %1 that are flagged as faulty: %2.")
                                .arg(m_column.title(), QString::number(m_failed)),
                            QObject::tr("Those values are left out."));
        }
        dropCodes(m_findings, m_column);
        settleDryMarks(m_findings, m_dated, m_column, m_dryMarks);
        dropImpliedTenths();
        dropSpecialReports(m_dated, m_column);
        measureCoverage();
        settleRunningTotal(m_findings, m_dated, m_column);
        const Problems problems =
            m_misfits.judge(m_findings, m_column.values.size(),
                            QObject::tr("%1 is not a number in its column's unit."),
                            QObject::tr("Write plain numbers, and leave missing ones empty."));
        return problems.empty() ? judgeClashes() : problems;
    }

private:
    std::optional<double> valueOf(QStringView cell) {
        if (m_column.field == Field::Conditions) {
            unsigned bits = 0;
            for (const Quantity event : events) {
                bits |= tellsOf(event, cell.toString()) ? eventBit(event) : 0;
            }
            return bits;
        }
        const auto coded = codedValue(m_dated.layout.source, m_column.field, m_column.unit, cell);
        return coded ? coded : m_numbers.read(cell.toString(), m_column.field, m_column.unit);
    }

    bool isFlagged(std::uint32_t row) const {
        if (m_flags == nullptr) {
            return false;
        }
        const QStringView flag = m_sheet.cell(row, m_flags->index);
        return m_faultMarks ? m_faultMarks->contains(flag)
                            : flagFails(m_flags->flagKind, flag, m_column.field, m_dated.monthly);
    }

    void take(std::uint32_t at) {
        const Moment& moment = m_dated.moments[at];
        const QStringView cell = m_sheet.cell(moment.row, m_column.index);
        if (cell.isEmpty() || (m_column.namedAt >= 0 &&
                               m_sheet.cell(moment.row, m_column.namedAt) != m_column.name)) {
            return;
        }
        if (isMarkedDoubtful(m_dated.layout.source, cell) || isFlagged(moment.row)) {
            ++m_failed;
            return;
        }
        const auto value = valueOf(cell);
        if (!value) {
            m_misfits.add(moment.row, cell.toString());
        } else if (m_mayBeDry && (*value == -1 || (std::isnan(*value) && isDash(cell)))) {
            m_dryMarks.push_back(at);
        } else if (std::isnan(*value)) {
            return;
        } else if (m_column.rows.empty() || !m_dated.moments[m_column.rows.back()].sameAs(moment)) {
            m_column.values.push_back(*value);
            m_column.rows.push_back(at);
        } else if (*value != m_column.values.back()) {
            m_clashes.push_back(moment);
        }
    }

    /// A service's headings may have been kept over values that were converted.
    void dropImpliedTenths() {
        const auto isWhole = [](double value) { return value == std::round(value); };
        if (isTenths(m_column.unit) && !m_column.chosen &&
            !std::ranges::all_of(m_column.values, isWhole)) {
            m_column.unit = Unit::Unstated;
        }
    }

    void measureCoverage() {
        std::bitset<13> months;
        int daysOfSeveral = 0;
        for (std::size_t index = 0; index < m_column.rows.size(); ++index) {
            const auto isOnSameDay = [&](std::size_t back) {
                return index >= back && m_dated.moments[m_column.rows[index - back]].day ==
                                            m_dated.moments[m_column.rows[index]].day;
            };
            months.set(static_cast<std::size_t>(m_dated.moments[m_column.rows[index]].month));
            m_column.days += isOnSameDay(1) ? 0 : 1;
            daysOfSeveral += isOnSameDay(1) && !isOnSameDay(2) ? 1 : 0;
        }
        m_column.months = static_cast<int>(months.count());
        if (m_dated.monthly) {
            m_column.period = Period::Months;
            m_column.valuesAYear = 12;
            m_column.days *= 30;
        } else if (daysOfSeveral * 5 > m_column.days) {
            m_column.period = Period::Hours;
            m_column.valuesAYear *= static_cast<double>(m_column.values.size()) / m_column.days;
            // NASA's name stands for the amount of a day, or in a table of hours for an hour's.
            if (m_column.unit == Unit::MmPerDay && !m_column.chosen &&
                unitInHeading(m_column.heading + ' ' + m_column.legend, m_column.field) ==
                    Unit::Unstated) {
                m_column.unit = Unit::MmPerHour;
            }
        }
    }

    /// Where clocks go back, an hour comes twice.
    Problems judgeClashes() const {
        const std::size_t allowed =
            m_column.period == Period::Hours ? m_column.values.size() / 50 : 0;
        if (m_clashes.size() <= allowed) {
            return {};
        }
        return {refusal(
            QObject::tr("%1 comes twice, with different values.")
                .arg(dateText(m_clashes.front().day)),
            QObject::tr(
                "Keep one row for each, or say which column holds the station or the time of day."),
            m_clashes.front().row + 1)};
    }

    Findings& m_findings;
    const Sheet& m_sheet;
    const MeasureReader& m_numbers;
    const DatedTable& m_dated;
    TableColumn& m_column;
    const TableColumn* m_flags;
    std::optional<QSet<QStringView>> m_faultMarks;
    bool m_mayBeDry = kindOf(m_column.field) == Kind::Depth && !m_dated.monthly;
    std::vector<std::uint32_t> m_dryMarks;
    Misfits m_misfits;
    std::vector<Moment> m_clashes;
    int m_failed = 0;
};

/// Whether a column is mostly zero, and has amounts only when it is colder than usual.
bool looksLikeSnow(const Sheet& sheet, const MeasureReader& numbers, const DatedTable& dated,
                   const TableColumn& column, const Column& warmth) {
    const std::size_t step = warmth.rows.size() / 4000 * 2 + 1;
    const double usual = std::reduce(warmth.values.begin(), warmth.values.end()) /
                         static_cast<double>(warmth.values.size());
    std::size_t some = 0;
    std::size_t cold = 0;
    bool varies = false;
    for (std::size_t index = 0; index < warmth.rows.size(); index += step) {
        const QStringView cell = sheet.cell(dated.moments[warmth.rows[index]].row, column.index);
        if (const double amount = numbers.number(cell.toString()).value_or(0); amount > 0) {
            ++some;
            cold += warmth.values[index] < usual ? 1 : 0;
            varies = varies || amount != 1;
        }
    }
    return varies && some >= 5 && cold * 20 >= some * 19 && some * step * 3 < warmth.rows.size();
}

void findSnow(const Sheet& sheet, const MeasureReader& numbers, DatedTable& dated) {
    const Layout& layout = dated.layout;
    const Column* warmth = layout.find(layout.find(Field::Low) ? Field::Low : Field::Mean);
    if (dated.monthly || !layout.find(Field::Rain) || !warmth || warmth->values.empty()) {
        return;
    }
    for (TableColumn& column : dated.layout.columns) {
        column.likeSnow = column.field == Field::Other && column.numeric && column.namedAt < 0 &&
                          looksLikeSnow(sheet, numbers, dated, column, *warmth);
    }
}

} // namespace

Problems readValues(Findings& findings, const Sheet& sheet, const MeasureReader& numbers,
                    DatedTable& dated) {
    for (TableColumn& column : dated.layout.columns) {
        if (isMeasure(column.field) && findings.source().progress(readingShare)) {
            if (Problems problems = ColumnReader(findings, sheet, numbers, dated, column).run();
                !problems.empty()) {
                return problems;
            }
        }
    }
    findSnow(sheet, numbers, dated);
    return {};
}

} // namespace almanac::station
