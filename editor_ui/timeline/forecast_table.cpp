#include "editor_ui/timeline/forecast_table.h"

#include "editor_ui/graph/text/table_reader.h"
#include "editor_ui/graph/text/typed_text.h"
#include "editor_ui/timeline/forecast_axes.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace almanac::editor {

namespace {

using ForecastCells = std::vector<ForecastCell>;

bool startsWithWord(const QString& text, std::initializer_list<const char*> words) {
    return std::ranges::any_of(words, [&](const char* word) {
        return text.startsWith(QString::fromUtf8(word), Qt::CaseInsensitive);
    });
}

QStringList columnOf(const PastedTable& table, qsizetype column) {
    QStringList cells;
    for (const QStringList& row : table.rows) {
        cells << row[column];
    }
    return cells;
}

/// Bare numbers with no 0 among them, which could be hours or days.
bool countsUp(const QStringList& headings) {
    return !headings.empty() && std::ranges::all_of(headings, [](const QString& heading) {
        return readNumber(heading) > 0;
    });
}

/// Entries with their headings. A list of headings is empty if the table has none.
struct ForecastGrid {
    QStringList down;
    QStringList across;
    PastedTable entries;

    ForecastGrid turned() const { return {across, down, entries.transposed()}; }
};

class ForecastReader {
    Q_DECLARE_TR_FUNCTIONS(ForecastReader)

public:
    ForecastReader(PastedTable table, WallClock clock, GameTime now,
                   std::function<bool(const QString&)> isEntry)
        : m_table(std::move(table)), m_clock(std::move(clock)), m_today(m_clock.wall(now).date),
          m_isEntry(std::move(isEntry)) {
        readTitle();
        dropNotes();
    }

    Result<ForecastTable> read() {
        splitMoments();
        orderList();
        const Result<ForecastCells> cells = isList() ? readList() : readGrid();
        if (!cells) {
            return cells.problems();
        }
        return ForecastTable{m_table.title, m_heading.simplified(), *cells};
    }

private:
    /// A title such as "Forecast for June 2026" or "Week of 8 June" dates the days.
    void readTitle() {
        const QStringList words = m_table.title.left(200).split(' ', Qt::SkipEmptyParts);
        for (qsizetype first = 0; first < words.size() && !m_month; ++first) {
            if (const auto date = readDate(m_clock.calendar(), words.mid(first).join(' '))) {
                const Date day{date->year.value_or(m_today.year), date->month,
                               date->day.value_or(1)};
                if (m_clock.calendar().exists(day)) {
                    m_month = day;
                    m_today = day;
                    m_table.title = words.first(first).join(' ');
                }
            }
        }
    }

    void dropNotes() {
        while (m_table.width() > 1 &&
               startsWithWord(m_table.rows.front().back(), {"note", "comment", "remark", "备注"})) {
            for (QStringList& row : m_table.rows) {
                row.removeLast();
            }
        }
    }

    bool isHour(const QString& text) const {
        return readHourHeading(text, m_clock.daySeconds()).has_value();
    }

    Result<std::vector<std::int64_t>> days(const QStringList& headings) const {
        return readDays(headings, m_clock.calendar(), m_today, m_month);
    }

    bool isHeading(const QString& text) const { return isHour(text) || days({text}); }

    TimeSpan spanOf(std::int64_t day, const HourSpan& hour) const {
        const auto at = [&](double seconds) {
            const GameTime ms = std::llround(seconds * 1000);
            const Calendar& calendar = m_clock.calendar();
            return m_clock.at(calendar.date(day + ms / calendar.dayMs()), ms % calendar.dayMs());
        };
        return {at(hour.from), at(hour.to)};
    }

    /// Gives a list of "4 Jun 06:00" and an entry a column for each part.
    void splitMoments() {
        static const QRegularExpression moment(
            QStringLiteral(R"(^(.+?)(?:[ ,]+|(?<=\d)T)(\d+:[\d:]+(?: ?[ap]m)?|\d+ ?[ap]m)$)"),
            QRegularExpression::CaseInsensitiveOption);
        const QString last = m_table.rows.back().front();
        if (m_table.width() != 2 || isHour(last) || !moment.match(last).hasMatch()) {
            return;
        }
        for (QStringList& row : m_table.rows) {
            const auto match = moment.match(row[0]);
            row = {match.hasMatch() ? match.captured(1) : row[0], match.captured(2), row[1]};
        }
    }

    /// A list whose headings name the day and the hour may have its columns in any order.
    void orderList() {
        const QStringList& headings = m_table.rows.front();
        const auto columnNamed = [&](std::initializer_list<const char*> words) {
            return std::ranges::find_if(headings,
                                        [&](const QString& each) {
                                            return startsWithWord(each, words) && !isHeading(each);
                                        }) -
                   headings.begin();
        };
        const auto day = columnNamed({"day", "date", "日"});
        const auto hour = columnNamed({"hour", "time", "时"});
        if (m_table.width() == 3 && day < 3 && hour < 3) {
            for (QStringList& row : m_table.rows) {
                row = {row[day], row[hour], row[3 - day - hour]};
            }
        }
    }

    bool isList() const {
        if (m_table.width() != 3 || !isHour(m_table.rows[m_table.rows.size() / 2][1])) {
            return false;
        }
        const QStringList& first = m_table.rows.front();
        return m_isEntry(first[2]) || !isHeading(first[1]);
    }

    Result<ForecastCells> readList() {
        if (!isHour(m_table.rows.front()[1])) {
            m_heading += ' ' + m_table.rows.front()[2];
            m_table.rows.erase(m_table.rows.begin());
        }
        QStringList dayHeadings;
        std::vector<QStringList> hoursByDay;
        for (const QStringList& row : m_table.rows) {
            if (dayHeadings.empty() || (!row[0].isEmpty() && row[0] != dayHeadings.back())) {
                dayHeadings << row[0];
                hoursByDay.emplace_back();
            }
            hoursByDay.back() << row[1];
        }
        const auto numbers = days(dayHeadings);
        if (!numbers) {
            return numbers.problems();
        }
        ForecastCells cells;
        bool open = false;
        for (std::size_t day = 0; day < numbers->size(); ++day) {
            const auto hours = readHours(hoursByDay[day], m_clock.daySeconds());
            if (!hours) {
                return hours.problems();
            }
            for (const HourSpan& hour : *hours) {
                const TimeSpan span = spanOf((*numbers)[day], hour);
                const bool nextDay = day > 0 && (*numbers)[day] == (*numbers)[day - 1] + 1;
                if (std::exchange(open, hour.open) && (nextDay || &hour != hours->data())) {
                    cells.back().span.to = span.from;
                }
                cells.push_back({span, m_table.rows[cells.size()][2]});
            }
        }
        return cells;
    }

    ForecastGrid takeHeadings() {
        ForecastGrid grid{.entries = m_table};
        auto& rows = grid.entries.rows;
        const bool hasAcross = std::ranges::none_of(rows.front(), m_isEntry);
        const bool hasDown = std::ranges::none_of(columnOf(m_table, 0), m_isEntry);
        if (hasAcross) {
            grid.across = rows.front();
            rows.erase(rows.begin());
        }
        if (hasDown) {
            for (QStringList& row : rows) {
                grid.down << row.takeFirst();
            }
        }
        // Typed by hand, the first line often leaves out the corner.
        if (hasAcross && hasDown && grid.across.back().isEmpty() &&
            !grid.across.front().isEmpty() && isHeading(grid.across.front())) {
            grid.across.removeLast();
        } else if (hasAcross && hasDown) {
            m_corner = grid.across.takeFirst();
            m_heading += ' ' + m_corner;
        }
        return grid;
    }

    Result<ForecastCells> readGrid() {
        ForecastGrid grid = takeHeadings();
        if (grid.entries.rows.empty() || grid.entries.width() == 0) {
            return pasteProblem(
                tr("A forecast is a table of weathers, with a heading for each hour "
                   "and each day."));
        }
        // One column under a heading such as "Weather" is one day.
        if (grid.across.size() == 1 && !grid.across[0].contains(QRegularExpression("\\d")) &&
            !isHeading(grid.across[0])) {
            m_heading += ' ' + grid.across.takeFirst();
        }
        auto hoursDown = readHoursDown(grid);
        auto hoursAcross = readHoursDown(grid.turned());
        const bool eitherWay =
            (hoursDown && hoursAcross) || (countsUp(grid.down) && countsUp(grid.across));
        if (!eitherWay && (hoursDown || hoursAcross)) {
            return hoursDown ? hoursDown : hoursAcross;
        }
        if (startsWithWord(m_corner, {"hour", "time", "时"})) {
            return hoursDown;
        }
        if (startsWithWord(m_corner, {"day", "date", "日"})) {
            return hoursAcross;
        }
        if (eitherWay) {
            return pasteProblem(tr("Either the rows or the columns could be the hours. Write them "
                                   "like 06:00, or write “Hour” or “Day” over the first column."));
        }
        return hourLikeness(grid.down) >= hourLikeness(grid.across) ? hoursDown : hoursAcross;
    }

    /// To tell which of two failures the designer should hear of.
    double hourLikeness(const QStringList& headings) const {
        const auto count = static_cast<double>(
            std::ranges::count_if(headings, [this](const QString& each) { return isHour(each); }));
        return headings.empty() ? 0.5 : count / static_cast<double>(headings.size() + 1);
    }

    Result<ForecastCells> readHoursDown(ForecastGrid grid) const {
        const auto rowCount = static_cast<int>(grid.entries.rows.size());
        if (grid.down.empty() && rowCount * hourMs != m_clock.calendar().dayMs()) {
            return pasteProblem(
                tr("The hours have no headings, and there is not one entry for each "
                   "hour of the day. Head them like 06:00."));
        }
        for (int hour = 0; grid.down.size() < rowCount; ++hour) {
            grid.down << QString::number(hour);
        }
        for (int day = 1; grid.across.size() < grid.entries.width(); ++day) {
            grid.across << QStringLiteral("day %1").arg(day);
        }
        const auto hours = readHours(grid.down, m_clock.daySeconds());
        if (!hours) {
            return hours.problems();
        }
        const auto numbers = days(grid.across);
        if (!numbers) {
            return numbers.problems();
        }
        ForecastCells cells;
        for (qsizetype day = 0; day < grid.across.size(); ++day) {
            for (int hour = 0; hour < rowCount; ++hour) {
                cells.push_back(
                    {spanOf((*numbers)[day], (*hours)[hour]), grid.entries.rows[hour][day]});
            }
        }
        return cells;
    }

    PastedTable m_table;
    WallClock m_clock;
    Date m_today;
    std::optional<Date> m_month;
    std::function<bool(const QString&)> m_isEntry;
    QString m_heading;
    QString m_corner;
};

} // namespace

Result<ForecastTable> readForecastTable(const QString& text, const WallClock& clock, GameTime now,
                                        const std::function<bool(const QString&)>& isEntry) {
    const Result<PastedTable> table = readTable(text);
    if (!table) {
        return table.problems();
    }
    Result<ForecastTable> read = ForecastReader(*table, clock, now, isEntry).read();
    if (read) {
        // On the night when the clocks go forward, an hour is missing.
        for (std::size_t index = 0; index + 1 < read->cells.size(); ++index) {
            GameTime& end = read->cells[index].span.to;
            end = std::min(end, read->cells[index + 1].span.from);
        }
        std::erase_if(read->cells,
                      [](const ForecastCell& cell) { return cell.span.to <= cell.span.from; });
    }
    return read;
}

} // namespace almanac::editor
