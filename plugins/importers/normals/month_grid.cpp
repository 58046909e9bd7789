#include "plugins/importers/normals/month_grid.h"

#include "plugins/importers/station/headings.h"
#include "plugins/tables/cells.h"
#include "plugins/tables/words.h"

#include <QObject>

#include <algorithm>

namespace almanac::station {

namespace {

constexpr qsizetype mostBytes = 200'000;
constexpr qsizetype mostSide = 200;

using Rows = std::vector<QStringList>;

/// Where each month is among some cells, and the year.
struct MonthPlaces {
    std::array<qsizetype, 12> months{};
    qsizetype year = -1;

    qsizetype first() const { return std::ranges::min(months); }
};

std::optional<MonthPlaces> findMonths(const QStringList& cells) {
    static const auto yearName = tables::wholly("year(ly)?|ann(ual)?|jahr|année|año|全年");
    static const auto numbered = tables::wholly(R"(0?(\d\d?)(?:月|\.0)?)");
    const bool counted = std::ranges::any_of(
        cells, [](const QString& cell) { return readHeading(cell).field == Field::Month; });
    const qsizetype initials =
        cells.join('\n').toUpper().prepend('\n').indexOf("\nJ\nF\nM\nA\nM\nJ\nJ\nA\nS\nO\nN\nD");
    const qsizetype firstInitial = initials < 0 ? -1 : cells.join('\n').left(initials).count('\n');
    MonthPlaces places;
    places.months.fill(-1);
    for (qsizetype index = 0; index < cells.size(); ++index) {
        qsizetype month = tables::readEarthMonth(cells[index]).value_or(0);
        if (firstInitial >= 0) {
            month = index - firstInitial + 1;
        } else if (month == 0 && counted) {
            month = numbered.match(cells[index]).captured(1).toInt();
        }
        if (month >= 1 && month <= 12) {
            if (std::exchange(places.months.at(static_cast<std::size_t>(month) - 1), index) >= 0) {
                return std::nullopt;
            }
        } else if (yearName.match(cells[index]).hasMatch()) {
            places.year = index;
        }
    }
    return places.first() >= 0 ? std::optional(places) : std::nullopt;
}

/// A browser copies "8.5 (47.3)" with or without a line break inside it.
QString withoutAsides(QString text) {
    static const QRegularExpression second(
        R"((?:(?<=\d)|(?<=trace)|(?<=\d °[CF])|(?<=\d°[CF]))[ \n]*\((?:[-−–+]?[\d.,]+ ?(?:°[CF]|mm|in)?|trace)\)(?: °[CF])?)");
    static const QRegularExpression footnote(R"(\[(?:note |lower-alpha )?(?:\d+|[a-b])\])");
    return text.remove(footnote).remove(second);
}

/// Where a paste has lost its tabs, a line is a label and then numbers, or months.
QString withTabs(const QString& text) {
    static const QRegularExpression tail(R"((?: +[-−–+]?[\d.,]*[\d—–]%?| +trace){12,13} *$)");
    static const QRegularExpression spaces(" +");
    QStringList lines = text.split('\n');
    for (QString& line : lines) {
        const qsizetype numbers = line.size() < 1000 ? line.indexOf(tail) : -1;
        const qsizetype from =
            numbers >= 0 || !findMonths(line.left(1000).split(' ')) ? numbers : 0;
        if (from >= 0) {
            line = line.left(from) + line.mid(from).replace(spaces, "\t");
        }
    }
    return lines.join('\n');
}

Rows transposed(const Rows& rows) {
    Rows columns;
    for (const QStringList& row : rows) {
        columns.resize(std::max(columns.size(), static_cast<std::size_t>(row.size())));
    }
    for (std::size_t column = 0; column < columns.size(); ++column) {
        for (const QStringList& row : rows) {
            columns[column] << row.value(static_cast<qsizetype>(column));
        }
    }
    return columns;
}

/// Of what stands before the months, the nearest cell that is a heading, with the units after it.
QString labelBefore(const QStringList& cells, qsizetype end) {
    const QStringList before = cells.mid(0, end);
    for (qsizetype start = before.size() - 1; start >= 0; --start) {
        if (isMeasure(readHeading(before[start]).field)) {
            return before.mid(start).join(' ').trimmed();
        }
    }
    return before.join(' ').trimmed();
}

bool takeSeries(const Rows& rows, bool across, MonthGrid& grid) {
    for (std::size_t header = 0; header < rows.size(); ++header) {
        auto places = findMonths(rows[header]);
        if (!places) {
            continue;
        }
        // Months that were copied without their corner cell stand one place too far left.
        const qsizetype shift = across && places->first() == 0 ? 1 : 0;
        for (std::size_t index = across ? header + 1 : 0; index < rows.size(); ++index) {
            const QStringList& row = rows[index];
            if (index != header && findMonths(row)) {
                break;
            }
            MonthSeries series{.label = labelBefore(row, places->first() + shift),
                               .year =
                                   places->year < 0 ? QString() : row.value(places->year + shift),
                               .line = across ? static_cast<qsizetype>(index) + 1 : 0};
            std::ranges::transform(places->months, series.cells.begin(),
                                   [&](qsizetype place) { return row.value(place + shift); });
            grid.series.push_back(std::move(series));
        }
        return true;
    }
    return false;
}

} // namespace

Result<MonthGrid> readMonthGrid(const QByteArray& bytes) {
    const Problem none =
        refusal(QObject::tr("No row or column names each of the twelve months once."),
                QObject::tr("Copy the whole table, with its headings."));
    if (bytes.size() > mostBytes) {
        return none;
    }
    const QString text = withoutAsides(textOf(bytes));
    MonthGrid grid{.text = text, .separator = tables::separatorOf(text).value_or('\t')};
    for (int attempt = 0; attempt < 2; ++attempt) {
        Rows rows;
        tables::forEachRow(grid.text, grid.separator, [&](const QStringList& row) {
            rows.push_back(row.mid(0, mostSide));
            return std::ssize(rows) <= mostSide;
        });
        if (std::ssize(rows) > mostSide) {
            break;
        }
        if (takeSeries(rows, true, grid) || takeSeries(transposed(rows), false, grid)) {
            static const QRegularExpression title(R"(Climate data for ([^\n\t(,"\[]+))");
            grid.title = title.match(text).captured(1);
            return grid;
        }
        grid = {.text = withTabs(text)};
    }
    return none;
}

} // namespace almanac::station
