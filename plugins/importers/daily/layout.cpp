#include "plugins/importers/daily/layout.h"

#include "plugins/importers/daily/dates.h"
#include "plugins/importers/daily/flags.h"
#include "plugins/tables/words.h"

#include <QHash>
#include <QObject>

#include <algorithm>

namespace almanac::station {

namespace {

constexpr std::size_t sampledRows = 1000;
constexpr qsizetype shownSamples = 3;

/// For files that have no headings and are known by the shape of their rows.
QStringList impliedHeadings(Findings& findings, const QStringList& row) {
    static const auto element = tables::wholly("[A-Z][A-Z0-9]{3}");
    static const auto digits = tables::wholly(R"(\d{8})");
    if (digits.match(row.value(1)).hasMatch() && element.match(row.value(2)).hasMatch() &&
        row.size() <= 8) {
        return {"ID", "DATE", "ELEMENT", "VALUE", "M-FLAG", "Q-FLAG", "S-FLAG", "OBS-TIME"};
    }
    const auto isPlain = [](const QString& cell) {
        return cell.isEmpty() || tables::readNumber(cell);
    };
    const bool elevenCells = row.size() == 11 || (row.size() == 12 && row.back().isEmpty());
    if (elevenCells && !isPlain(row.front()) && readWrittenDate(row.front()) &&
        std::ranges::all_of(row.mid(1), isPlain)) {
        QStringList meteostat{"date", "tavg °C",   "tmin °C", "tmax °C", "prcp mm", "snow depth",
                              "wdir", "wspd km/h", "wpgt",    "pres",    "tsun"};
        findings.note(
            QObject::tr("There are no headings. The eleven columns are read as Meteostat's: %1.")
                .arg(meteostat.join(", ")));
        return meteostat;
    }
    return QStringList(row.size());
}

/// Some cells from all through the table, but no blanks.
QStringList someCells(const Sheet& sheet, const Table& table, qsizetype index) {
    // No multiple of a day's readings, so that a daily figure among them is met with.
    const std::size_t step =
        table.rows.size() <= 4 * sampledRows ? 1 : table.rows.size() / sampledRows / 30 * 30 + 7;
    QStringList cells;
    for (std::size_t row = 0; row < table.rows.size(); row += row < 100 ? 1 : step) {
        if (const QStringView cell = sheet.cell(table.rows[row], index); !cell.isEmpty()) {
            cells << cell.left(60).toString();
        }
    }
    return cells;
}

template <class Test> bool mostly(const QStringList& cells, Test test) {
    const QStringList first = cells.mid(0, 50);
    return std::ranges::count_if(first, test) * 2 > first.size();
}

Heading guessOf(Source source, const QString& name, const QStringList& below,
                const QString& legend) {
    if (const auto own = headingOf(source, name)) {
        return *own;
    }
    Heading heading = readHeading(name);
    for (const QString& part : legend.split(" / ")) {
        if (const Heading told = readHeading(part);
            isMeasure(told.field) && quantityOf(told.field) != quantityOf(heading.field)) {
            heading = told;
        }
    }
    for (const QString& line : below) {
        const Heading told = withoutUnits(line).trimmed().isEmpty() ? Heading() : readHeading(line);
        if (const Heading both = readHeading(name + ' ' + line); isMeasure(both.field)) {
            heading = both;
        } else if (told.field == Field::Flag ||
                   (heading.field == Field::Other && isMeasure(told.field)) ||
                   (source == Source::Jma && told.field == Field::WindFrom)) {
            heading = told;
        } else if (source == Source::Jma) {
            // Whatever else stands under a heading there is about its value.
            return {};
        }
    }
    return heading;
}

/// The line above is the headings' first half if it makes names with them, as "Wind" over "Speed".
bool joinLineAbove(QStringList& headings, const QStringList& above) {
    QStringList joined = headings;
    int made = 0;
    for (qsizetype index = 0; index < std::min(headings.size(), above.size()); ++index) {
        joined[index] = (above[index] + ' ' + headings[index]).trimmed();
        const Field field = readHeading(joined[index]).field;
        made += isMeasure(field) && field != readHeading(headings[index]).field ? 1 : 0;
    }
    if (made >= 2) {
        headings = joined;
    }
    return made >= 2;
}

/// Headings for time are loose: "time" may be a date, and "day" or "date" a day of the month.
void guessTime(TableColumn& column, const QStringList& cells, bool hasDate) {
    static const auto clock = tables::wholly(R"(\d\d?:\d\d(:\d\d)? ?([ap]m)?)");
    static const auto smallNumber = tables::wholly(R"(\d\d?)");
    static const auto eightDigits = tables::wholly(R"((1[89]|20)\d\d(0[1-9]|1[0-2])[0-3]\d)");
    const auto look = [&](const QRegularExpression& pattern) {
        return mostly(cells, [&](const QString& cell) { return pattern.match(cell).hasMatch(); });
    };
    const auto isDate = [](const QString& cell) { return readWrittenDate(cell).has_value(); };
    const bool isOpen =
        column.field == Field::Other || column.field == Field::Day || column.field == Field::Month;
    if (column.field == Field::Date && (look(clock) || look(smallNumber))) {
        column.field = look(clock) || hasDate ? Field::Hour : Field::Day;
    } else if (!hasDate && isOpen &&
               (column.numeric && column.field == Field::Other ? look(eightDigits)
                                                               : mostly(cells, isDate))) {
        constexpr int belowAnyHeading = 1000;
        column.guess({Field::Date, Unit::Unstated, belowAnyHeading});
    }
}

/// Where each row names what it holds, each name becomes a column.
void spreadElements(Layout& layout, const Sheet& sheet, const Table& table) {
    constexpr qsizetype mostElements = 100;
    const qsizetype namedAt = layout.placeOf(Field::Element);
    const qsizetype index = layout.placeOf(Field::Value);
    if (namedAt < 0 || index < 0) {
        return;
    }
    QHash<QStringView, std::size_t> known;
    for (const std::uint32_t row : table.rows) {
        const QStringView name = sheet.cell(row, namedAt);
        if (!known.contains(name) && known.size() < mostElements) {
            known.insert(name, layout.columns.size());
            TableColumn& column = layout.columns.emplace_back();
            column.heading = column.name = name.toString();
            column.index = index;
            column.namedAt = namedAt;
            column.numeric = true;
            column.guess(readHeading(column.name));
        }
        if (known.contains(name) && layout.columns[known[name]].samples.size() < shownSamples) {
            layout.columns[known[name]].samples << sheet.cell(row, index).left(60).toString();
        }
    }
    std::erase_if(layout.columns, [&](const TableColumn& column) {
        return column.namedAt < 0 && (column.index == namedAt || column.index == index);
    });
}

} // namespace

const TableColumn* Layout::find(Field field) const {
    const TableColumn* best = nullptr;
    for (const TableColumn& column : columns) {
        best = column.field == field && (!best || column.rank < best->rank) ? &column : best;
    }
    return best;
}

qsizetype Layout::placeOf(Field field) const {
    const TableColumn* column = find(field);
    return column != nullptr ? column->index : -1;
}

Layout guessLayout(Findings& findings, const Sheet& sheet, const Table& table,
                   const Preamble& preamble, const MeasureReader& numbers) {
    static const QRegularExpression comment("^# +|^#(?=\\p{L})");
    QStringList headings = table.headings.empty()
                               ? impliedHeadings(findings, sheet.cells(table.rows.front()))
                               : table.headings;
    headings.front().remove(comment);
    const bool isJoined = joinLineAbove(headings, table.above);
    Layout layout{.source = sourceOf(headings), .columns = {}, .width = headings.size()};
    for (qsizetype index = 0; index < headings.size(); ++index) {
        const QStringList cells = someCells(sheet, table, index);
        if (cells.empty() && headings[index].isEmpty()) {
            continue;
        }
        QStringList below;
        for (const QStringList& line : table.below) {
            below << (line.size() > 1 ? line.value(index) : QString());
        }
        below.removeAll(QString());
        const bool hasDate = layout.find(Field::Date) || layout.find(Field::Year);
        TableColumn& column = layout.columns.emplace_back();
        column.index = index;
        column.name = headings[index].left(200);
        column.heading = (QStringList(column.name) + below).join(" · ").left(200);
        column.station =
            !isJoined && headings.count(headings[index]) > 1 ? table.above.value(index) : QString();
        column.samples = cells.mid(0, shownSamples);
        column.numeric =
            std::ranges::count_if(
                cells, [&](const QString& cell) { return numbers.number(cell).has_value(); }) *
                4 >
            cells.size();
        const auto entry = preamble.legend.find(column.name.toLower());
        column.legend = entry != preamble.legend.end() ? entry->second : QString();
        column.snowShare = layout.source == Source::OpenMeteo ? 1.0 / 7 : column.snowShare;
        column.guess(guessOf(layout.source, column.name, below, column.legend));
        guessFlag(column, layout.source, headings);
        guessTime(column, cells, hasDate);
    }
    spreadElements(layout, sheet, table);
    return layout;
}

} // namespace almanac::station
