#include "plugins/importers/daily/table_scan.h"

#include "plugins/importers/daily/dates.h"
#include "plugins/importers/station/headings.h"
#include "plugins/tables/cells.h"

#include <QObject>

#include <algorithm>

namespace almanac::station {

namespace {

/// Lines without a number, beyond which the file is no such table. A long one counts as several.
constexpr qsizetype mostTextLines = 1000;
constexpr std::size_t mostTables = 40;
/// Fewer rows, beside a longer table, are a summary or a note.
constexpr std::size_t fewestRows = 12;

/// How much a line looks like headings.
struct Likeness {
    qsizetype known = 0;
    qsizetype different = 0;
    qsizetype words = 0;
    qsizetype measures = 0;
    bool ofPlaces = false;

    auto score() const { return std::pair(known, different); }
};

Likeness likenessOf(const QStringList& row) {
    Likeness found;
    QStringList words;
    bool hasSite = false;
    bool hasDate = false;
    for (const QString& cell : row) {
        if (std::ranges::any_of(cell, [](QChar letter) { return letter.isLetter(); }) ||
            isUndecoded(cell)) {
            words << cell;
            const bool isUnit = withoutUnits(cell).trimmed().isEmpty();
            const Field field = readHeading(cell).field;
            found.known += field != Field::Other && field != Field::Flag && !isUnit ? 1 : 0;
            found.different -= isUnit ? 1 : 0;
            found.measures += isMeasure(field) ? 1 : 0;
            hasSite = hasSite || field == Field::Latitude;
            hasDate = hasDate || field == Field::Date || field == Field::Year;
        }
    }
    found.words = words.size();
    found.different += words.size() - words.removeDuplicates();
    found.ofPlaces = hasSite && !hasDate && found.measures == 0;
    return found;
}

class Scanner {
public:
    Scanner(const Sheet& sheet, const MeasureReader& numbers)
        : m_sheet(sheet), m_numbers(numbers) {}

    Problems run() {
        qsizetype textLines = 0;
        for (std::size_t row = 0; row < m_sheet.rowCount(); ++row) {
            if (holdsData(row)) {
                placeTexts(row);
                m_tables[m_current].rows.push_back(static_cast<std::uint32_t>(row));
            } else if (const QStringList cells = m_sheet.cells(row);
                       !tables::isBlankRow(cells) &&
                       (!m_texts.empty() || !repeatsHeadings(cells))) {
                m_texts.push_back(row);
                textLines += 1 + cells.size() / 10;
            }
            if (textLines > mostTextLines || m_tables.size() > mostTables) {
                return {refusal(QObject::tr("Many lines are not days."),
                                QObject::tr("Give a table with a row for each day."),
                                static_cast<qsizetype>(row) + 1)};
            }
        }
        passOver(m_texts.size());
        return {};
    }

    std::vector<Table>& tables() { return m_tables; }

private:
    bool holdsData(std::size_t row) const {
        if (m_sheet.cell(row, 0).compare(u"total", Qt::CaseInsensitive) == 0) {
            return false;
        }
        for (qsizetype column = 0; column < m_sheet.width(row); ++column) {
            const QStringView cell = m_sheet.cell(row, column);
            if (cell.size() < 60 &&
                std::ranges::any_of(cell, [](QChar letter) { return letter.isDigit(); }) &&
                (m_numbers.number(cell.toString()) || readWrittenDate(cell.toString()))) {
                return true;
            }
        }
        return false;
    }

    bool repeatsHeadings(const QStringList& cells) const {
        return !m_tables.empty() && (m_tables[m_current].headings == cells ||
                                     std::ranges::count(m_tables[m_current].below, cells) > 0);
    }

    /// The first of the waiting lines are no part of a table's head.
    void passOver(std::size_t count) {
        for (std::size_t index = 0; index < count && !m_tables.empty(); ++index) {
            const QStringList cells = m_sheet.cells(m_texts[index]);
            const bool isPhrase = m_sheet.separator() == ' ' || cells.front().isEmpty();
            m_tables[m_current].undated.add(m_texts[index],
                                            isPhrase ? cells.join(' ') : cells.front());
        }
        m_texts.clear();
    }

    /// Whether the row could be one more of a table that is well under way.
    bool continuesTable(std::size_t row) const {
        if (m_tables.empty()) {
            return false;
        }
        const Table& table = m_tables[m_current];
        return m_sheet.width(table.rows.back()) == m_sheet.width(row) &&
               (table.rows.size() >= fewestRows || likenessOf(table.headings).measures > 0);
    }

    /// A remark amid a table must not pass for the headings of another.
    static bool couldHead(const Likeness& line, const QStringList& cells, bool amidTable) {
        if (amidTable) {
            return line.known > 0 && line.words * 4 >= cells.size() * 3;
        }
        const qsizetype filled = cells.size() - cells.count(QString());
        return line.words >= 2 ? line.words * 2 >= filled || line.measures > 0
                               : line.measures > 0 && cells.size() == 2;
    }

    /// Of the lines of text above a row of data, one may be the headings of a new table.
    void placeTexts(std::size_t row) {
        const bool amidTable = !m_texts.empty() && continuesTable(row);
        std::optional<std::pair<Likeness, std::size_t>> best;
        for (std::size_t index = 0; index < m_texts.size(); ++index) {
            const Likeness line = likenessOf(m_sheet.cells(m_texts[index]));
            if (couldHead(line, m_sheet.cells(row), amidTable) &&
                (!best || line.score() >= best->first.score())) {
                best = {line, index};
            }
        }
        if (!best) {
            passOver(m_texts.size());
            if (m_tables.empty()) {
                m_tables.push_back({.start = row});
            }
            return;
        }
        const std::size_t head = best->second;
        Table table{.headings = m_sheet.cells(m_texts[head]), .start = m_texts[head]};
        if (head > 0 && m_texts[head - 1] + 1 == table.start) {
            table.above = m_sheet.cells(m_texts[head - 1]);
        }
        for (std::size_t index = head + 1; index < m_texts.size(); ++index) {
            table.below.push_back(m_sheet.cells(m_texts[index]));
        }
        m_texts.clear();
        const auto same = std::ranges::find_if(m_tables, [&](const Table& other) {
            return other.headings == table.headings && other.below == table.below;
        });
        m_current = static_cast<std::size_t>(same - m_tables.begin());
        if (same == m_tables.end()) {
            m_tables.push_back(std::move(table));
        }
    }

    const Sheet& m_sheet;
    const MeasureReader& m_numbers;
    std::vector<Table> m_tables;
    std::size_t m_current = 0;
    std::vector<std::size_t> m_texts; ///< The rows of text since the last one of data.
};

} // namespace

void Misfits::add(std::size_t row, const QString& text) {
    const auto line = static_cast<qsizetype>(row) + 1;
    if (count++ == 0 || line < firstLine) {
        firstLine = line;
        first = tables::quoted(text);
    }
}

Problems Misfits::judge(Findings& findings, std::size_t rows, const QString& cause,
                        const QString& remedy) const {
    const QString all =
        cause.arg(first) +
        (count > 1 ? ' ' + QObject::tr("There are %1 such.").arg(count) : QString());
    if (count > (rows == 0 ? 0 : 10 + static_cast<qsizetype>(rows) / 50)) {
        return {refusal(all, remedy, firstLine)};
    }
    if (count > 0) {
        findings.note(all, QObject::tr("It is left out."), firstLine);
    }
    return {};
}

Result<std::vector<Table>> scanTables(Findings& findings, const Sheet& sheet,
                                      const MeasureReader& numbers) {
    Scanner scanner(sheet, numbers);
    if (Problems problems = scanner.run(); !problems.empty()) {
        return problems;
    }
    std::vector<Table>& all = scanner.tables();
    std::erase_if(all, [](const Table& table) { return likenessOf(table.headings).ofPlaces; });
    if (all.empty()) {
        return refusal(QObject::tr("There is no table with rows of days or months here."),
                       QObject::tr("Give a table of days under headings such as date, tmax (°C), "
                                   "tmin (°C) and precipitation (mm), or one of twelve months."));
    }
    std::size_t longest = 0;
    for (const Table& table : all) {
        longest = std::max(longest, table.rows.size());
    }
    std::vector<Table> kept;
    for (Table& table : all) {
        const bool isPreamble = table.headings.empty() && table.rows.size() < longest;
        if (table.rows.size() >= std::min(longest, fewestRows) && !isPreamble) {
            kept.push_back(std::move(table));
        } else if (!kept.empty()) {
            findings.note(QObject::tr("This table is too short to use."),
                          QObject::tr("It is left out."), static_cast<qsizetype>(table.start) + 1);
        }
    }
    return kept;
}

} // namespace almanac::station
