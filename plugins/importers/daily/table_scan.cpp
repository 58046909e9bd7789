#include "plugins/importers/daily/table_scan.h"

#include "plugins/importers/daily/layout.h"
#include "plugins/importers/station/measures.h"
#include "plugins/tables/cells.h"
#include "plugins/tables/words.h"

#include <QDate>
#include <QHash>
#include <QObject>

#include <algorithm>
#include <cmath>

namespace almanac::station {

namespace {

/// Lines that are neither headings nor days, beyond which the file is no such table. A long one
/// counts as several.
constexpr qsizetype mostStrayLines = 1000;
constexpr std::size_t mostRows = 2'000'000;

/// Cells or lines that could not be read.
struct Misfits {
    qsizetype count = 0;
    qsizetype firstLine = 0;
    QString first;

    void add(qsizetype line, const QString& text) {
        if (count++ == 0) {
            firstLine = line;
            first = tables::quoted(text);
        }
    }
};

/// The rows below one line of headings.
struct Block {
    Layout layout;
    Table table{};
    Misfits undated{};
    Misfits cells{};
};

class Scanner {
public:
    Scanner(Findings& findings, const QString& text, char separator)
        : m_findings(findings), m_numbers(text, separator) {}

    bool take(const QStringList& row) {
        ++m_line;
        if (tables::isBlankRow(row) || takeDay(row)) {
            return m_problems.empty();
        }
        if (!takeHeadings(row) && !takePlace(row)) {
            takeStray(row);
        }
        m_others += 1 + row.size() / 10;
        if (m_others >= mostStrayLines && !m_blocks.empty() && judge(m_blocks.back()).empty()) {
            m_problems.push_back(refusal(QObject::tr("Many lines are not days."),
                                         QObject::tr("Give a table with a row for each day."),
                                         m_line));
        }
        return m_others < mostStrayLines;
    }

    Result<Table> finish() {
        if (!m_problems.empty()) {
            return m_problems;
        }
        if (m_blocks.empty()) {
            return refusal(
                QObject::tr("No heading names a temperature or the precipitation."),
                QObject::tr("Give a table of days under headings such as date, tmax (°C), "
                            "tmin (°C) and precipitation (mm), or one of twelve months."));
        }
        Block& block = *std::ranges::max_element(m_blocks, {}, [](const Block& each) {
            return std::pair(!each.table.rows.empty(), each.layout.measures.size());
        });
        if (Problems problems = judge(block); !problems.empty()) {
            return problems;
        }
        if (std::ranges::count_if(m_blocks,
                                  [](const Block& each) { return !each.table.rows.empty(); }) > 1) {
            m_findings.note(
                QObject::tr("The file holds several tables. Only the one from here on is read."),
                {}, block.table.rows.front().line);
        }
        block.table.stations = m_stations;
        return std::move(block.table);
    }

private:
    /// A few misfits are named and passed over. Many mean that the table is misunderstood.
    Problems judge(const Block& block) {
        const auto rows = std::ssize(block.table.rows);
        if (rows == 0 && block.undated.count == 0) {
            return {refusal(QObject::tr("There are no days below the headings."),
                            QObject::tr("Give a table with a row for each day."))};
        }
        const auto weigh = [&](const Misfits& misfits, const QString& cause,
                               const QString& remedy) {
            const QString all =
                misfits.count > 1
                    ? cause + ' ' + QObject::tr("There are %1 such.").arg(misfits.count)
                    : cause;
            if (rows == 0 || misfits.count > 10 + rows / 50) {
                m_problems.push_back(refusal(all, remedy, misfits.firstLine));
            } else {
                m_findings.note(all, QObject::tr("It is left out."), misfits.firstLine);
            }
        };
        if (block.undated.count > 0) {
            weigh(block.undated, QObject::tr("%1 is not a date.").arg(block.undated.first),
                  QObject::tr("Write dates like 2024-01-31, in a column headed date."));
        }
        if (block.cells.count > 0) {
            weigh(block.cells,
                  QObject::tr("%1 is not a number in its column's unit.").arg(block.cells.first),
                  QObject::tr("Write plain numbers, and leave missing ones empty."));
        }
        return m_problems;
    }

    bool takeHeadings(const QStringList& row) {
        if (std::ranges::any_of(
                row, [&](const QString& cell) { return m_numbers.number(cell).has_value(); })) {
            return false;
        }
        if (!m_blocks.empty() && m_blocks.back().layout.headings() == row) {
            return true;
        }
        Layout layout(row);
        if (!m_blocks.empty() && m_blocks.back().table.rows.empty() &&
            layout.measures.size() < m_blocks.back().layout.measures.size()) {
            // What says less than the headings just above it is their units, or a remark.
            if (m_blocks.back().layout.takeUnits(row) || !layout.measures.empty()) {
                return true;
            }
        }
        if (layout.measures.empty()) {
            const bool places = layout.has(Field::Latitude) && layout.has(Field::Longitude);
            m_places = places ? std::move(layout) : m_places;
            return places;
        }
        m_blocks.push_back({std::move(layout)});
        m_places = {};
        return true;
    }

    /// Open-Meteo lists its places in a table of their own, above the days.
    bool takePlace(const QStringList& row) {
        if (!m_numbers.number(m_places.cell(row, Field::Latitude))) {
            return false;
        }
        stationOf(m_places, row);
        return true;
    }

    void takeStray(const QStringList& row) {
        static const QRegularExpression site(
            R"(\blat(?:itude)?\W*?(-?[\d.]+)\W+lon(?:g|gitude)?\W*?(-?[\d.]+))",
            QRegularExpression::CaseInsensitiveOption);
        if (!m_blocks.empty() && m_blocks.back().layout.headings().size() > 1) {
            const QString date = m_blocks.back().layout.cell(row, Field::Date);
            m_blocks.back().undated.add(m_line, date.isEmpty() ? row.join(' ') : date);
        } else if (const auto match = site.match(row.join(' ').left(300)); match.hasMatch()) {
            m_findings.latitude = tables::readNumber(match.captured(1));
            m_findings.longitude = tables::readNumber(match.captured(2));
        }
    }

    std::optional<WrittenDate> dateOf(const Layout& layout, const QStringList& row) const {
        const auto whole = [&](Field field) {
            const QString cell = layout.cell(row, field);
            const auto number = m_numbers.number(cell);
            return number ? static_cast<int>(std::clamp(*number, -1.0, 1e5))
                          : tables::readEarthMonth(cell).value_or(0);
        };
        std::optional<WrittenDate> date = readWrittenDate(layout.cell(row, Field::Date));
        if (!date && layout.has(Field::Year) && whole(Field::Year) > 0) {
            if (layout.has(Field::Month) && layout.has(Field::Day)) {
                date = {whole(Field::Year), whole(Field::Month), whole(Field::Day)};
            } else if (layout.has(Field::DayOfYear)) {
                const QDate day =
                    QDate(whole(Field::Year), 1, 1).addDays(whole(Field::DayOfYear) - 1);
                date = {day.year(), day.month(), day.day()};
            }
        }
        if (date && layout.has(Field::Hour)) {
            date->minute = whole(Field::Hour) * 60;
        }
        return date;
    }

    std::size_t stationOf(const Layout& layout, const QStringList& row) {
        const QString name = layout.cell(row, Field::Name);
        const QString id = layout.has(Field::Station) ? layout.cell(row, Field::Station) : name;
        const QString key = id.toCaseFolded();
        if (!m_stationIndex.contains(key)) {
            m_stationIndex.insert(key, m_stations.size());
            m_stations.push_back({id, name, m_numbers.number(layout.cell(row, Field::Latitude)),
                                  m_numbers.number(layout.cell(row, Field::Longitude)),
                                  m_numbers.number(layout.cell(row, Field::Elevation))});
        }
        return m_stationIndex.value(key);
    }

    void takeValue(Block& block, TableRow& day, Heading& heading, const QString& cell) {
        const auto value = m_numbers.read(cell, heading.quantity, heading.unit);
        if (!value) {
            block.cells.add(m_line, cell);
            return;
        }
        if (!std::isnan(*value)) {
            block.table.units[heading.quantity] = heading.unit;
            day.values[heading.quantity] = *value;
            block.table.flagged = block.table.flagged || heading.quantity >= Quantity::Fog;
        }
    }

    static void takeConditions(TableRow& day, const QString& cell) {
        const int code = cell.toInt();
        const auto says = [&](const char* word) {
            return cell.contains(word, Qt::CaseInsensitive);
        };
        day.values[Quantity::Fog] = code == 45 || code == 48 ? 1 : 0;
        day.values[Quantity::Mist] = says("fog") || says("mist") ? 1 : 0;
        day.values[Quantity::Thunder] = (code >= 95 && code <= 99) || says("thunder") ? 1 : 0;
    }

    bool takeDay(const QStringList& row) {
        if (m_blocks.empty() && !startBare(row)) {
            return false;
        }
        Block& block = m_blocks.back();
        Layout& layout = block.layout;
        layout.findDate(row);
        const auto date = dateOf(layout, row);
        if (!date) {
            return false;
        }
        checkWidth(layout, row);
        TableRow day{*date, m_line, stationOf(layout, row)};
        if (const QString cell = layout.cell(row, Field::Conditions); !cell.isEmpty()) {
            takeConditions(day, cell);
        }
        for (Layout::Column& column : layout.measures) {
            takeValue(block, day, column.heading, row.value(column.index));
        }
        if (layout.namesItsValue) {
            takeElement(block, day, row);
        }
        block.table.rows.push_back(day);
        return true;
    }

    void checkWidth(const Layout& layout, const QStringList& row) {
        const qsizetype width = layout.headings().size();
        if (!layout.namesItsValue && row.size() > width &&
            !std::ranges::all_of(row.mid(width), &QString::isEmpty)) {
            m_problems.push_back(refusal(
                QObject::tr("The row has %1 cells under %2 headings.").arg(row.size()).arg(width),
                QObject::tr("If commas mark decimals, part the cells with semicolons."), m_line));
        }
    }

    /// A value that failed one of GHCN's checks has a flag in the sixth cell.
    void takeElement(Block& block, TableRow& day, const QStringList& row) {
        auto known = m_elements.find(row.value(2));
        if (known == m_elements.end()) {
            known = m_elements.insert(row.value(2), readHeading(row.value(2)));
        }
        if (known->field == Field::Measure && row.value(5).isEmpty()) {
            takeValue(block, day, *known, row.value(3));
        }
    }

    bool startBare(const QStringList& row) {
        auto layout = Layout::ofBareRow(row);
        if (layout && !layout->namesItsValue) {
            m_findings.note(QObject::tr("There are no headings. The eleven columns are read as "
                                        "Meteostat's: %1.")
                                .arg(layout->headings().join(", ")));
        }
        if (layout) {
            m_blocks.push_back({std::move(*layout)});
        }
        return !m_blocks.empty();
    }

    Findings& m_findings;
    MeasureReader m_numbers;
    Problems m_problems;
    qsizetype m_line = 0;
    qsizetype m_others = 0;
    Layout m_places;
    std::vector<Block> m_blocks;
    std::vector<TableStation> m_stations;
    QHash<QString, std::size_t> m_stationIndex;
    QHash<QString, Heading> m_elements;
};

} // namespace

Result<Table> scanTable(Findings& findings) {
    const host::ImportRequest& request = findings.request();
    const QString text = textOf(request.bytes);
    if (std::ranges::none_of(text, [](QChar letter) { return letter.isDigit(); })) {
        return refusal(QObject::tr("There are no days below the headings."),
                       QObject::tr("Give a table with a row for each day."));
    }
    const char separator = tables::separatorOf(text.left(1 << 16)).value_or(',');
    const auto lines = static_cast<double>(text.count('\n') + 1);
    if (lines > mostRows + 1) {
        return refusal(QObject::tr("There are more than %1 rows.").arg(mostRows),
                       QObject::tr("Give one station, or fewer years."));
    }
    Scanner scanner(findings, text, separator);
    double line = 0;
    tables::forEachRow(text, separator, [&](const QStringList& row) {
        return scanner.take(row) && request.progress(readingShare * ++line / lines);
    });
    return scanner.finish();
}

} // namespace almanac::station
