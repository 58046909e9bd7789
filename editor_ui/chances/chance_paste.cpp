#include "editor_ui/chances/chance_paste.h"

#include "editor_ui/graph/text/table_reader.h"
#include "editor_ui/graph/text/typed_text.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace almanac::editor {

namespace {

/// For each row or column of numbers: its weather or month, or nothing if it is left out.
template <class T> using Targets = std::vector<std::optional<T>>;

bool isWord(const QString& cell) {
    return !cell.isEmpty() && !readPercent(cell) &&
           std::ranges::any_of(cell, [](QChar letter) { return letter.isLetter(); });
}

/// "Rain (%)" is rain.
QString withoutPercent(QString label) {
    static const QRegularExpression percent(QStringLiteral(R"([(\[]?%[)\]]?$|:$)"));
    return label.remove(percent).trimmed();
}

std::optional<std::size_t> weatherNamed(const ChanceSheet& sheet, const QString& cell) {
    std::vector<std::size_t> alike;
    for (std::size_t index = 0; index < sheet.rows.size(); ++index) {
        if (sheet.rows[index].name() == cell) {
            return index;
        }
        if (looseName(sheet.rows[index].name()) == looseName(withoutPercent(cell))) {
            alike.push_back(index);
        }
    }
    return alike.size() == 1 ? std::optional(alike.front()) : std::nullopt;
}

std::optional<int> monthNamed(const ChanceSheet& sheet, const QString& cell) {
    const auto month = readNumber(cell)
                           ? std::nullopt
                           : readMonthHeading(sheet.clock.calendar(), withoutPercent(cell));
    return month ? std::optional(*month - 1) : std::nullopt;
}

/// Numbers and initials name months only where all of them stand in order.
Targets<int> monthsNamed(const ChanceSheet& sheet, const QStringList& labels) {
    Targets<int> months(labels.size());
    bool inOrder = labels.size() >= sheet.months() && sheet.months() > 2;
    for (int month = 0; inOrder && month < sheet.months(); ++month) {
        const QString& label = labels[month];
        inOrder = label.toInt() == month + 1 ||
                  (label.size() == 1 && sheet.monthName(month).startsWith(label.toUpper()));
    }
    for (int index = 0; index < labels.size(); ++index) {
        months[index] =
            inOrder && index < sheet.months() ? index : monthNamed(sheet, labels[index]);
    }
    return months;
}

std::ptrdiff_t countMonths(const ChanceSheet& sheet, const QStringList& line) {
    const auto count = [&](const QStringList& labels) {
        return std::ranges::count_if(monthsNamed(sheet, labels), &std::optional<int>::has_value);
    };
    // A line that starts with a weather holds its chances, even if they run from 1 to 12.
    return weatherNamed(sheet, line.front()) ? 0 : std::max(count(line), count(line.mid(1)));
}

std::ptrdiff_t countWeathers(const ChanceSheet& sheet, const QStringList& line) {
    return std::ranges::count_if(
        line, [&](const QString& cell) { return weatherNamed(sheet, cell).has_value(); });
}

bool isTotal(const ChanceSheet& sheet, const QString& label) {
    static const QRegularExpression words(
        QStringLiteral(
            R"(^(fair|left|total|sum|year|annual|average|avg|mean)\b|^(合计|总计|全年|平均))"),
        QRegularExpression::CaseInsensitiveOption);
    return words.match(label).hasMatch() || label == QObject::tr("Fair weather") ||
           std::ranges::find(sheet.layers, label, &ChanceSheet::Layer::name) != sheet.layers.end();
}

/// A pasted table, turned so that months run across, with its labels taken off.
struct LabelledTable {
    QString words; ///< Its title and its labels, which may say what the numbers count.
    QStringList rowLabels;
    QStringList columnLabels;
    std::vector<QStringList> numbers;
    bool adrift = false; ///< It had gaps, and no labels say where its cells belong.
};

/// What readTable() could not know: a title of several cells, or a label that it took for one.
void settleTitle(const ChanceSheet& sheet, PastedTable& table) {
    if (table.width() == 1 &&
        (weatherNamed(sheet, table.title) || monthNamed(sheet, table.title))) {
        table.rows.insert(table.rows.begin(), {std::exchange(table.title, {})});
    }
    const auto named = std::ranges::find_if(table.rows, [&](const QStringList& row) {
        return countMonths(sheet, row) + countWeathers(sheet, row) > 0;
    });
    const bool heading = named != table.rows.end() && !weatherNamed(sheet, named->front()) &&
                         !monthNamed(sheet, named->front());
    const auto isProse = [](const QStringList& row) { return isWord(row.front()); };
    if (heading && std::all_of(table.rows.begin(), named, isProse)) {
        std::for_each(table.rows.begin(), named,
                      [&](auto& row) { table.title += ' ' + row.join(' '); });
        table.rows.erase(table.rows.begin(), named);
    }
}

/// Numbers under the word "Month" are months.
void nameNumberedMonths(const ChanceSheet& sheet, PastedTable& table) {
    const QString corner = looseName(table.rows.front().front());
    for (QStringList& row : table.rows) {
        const int month = row.front().toInt();
        if ((corner == u"month" || corner == u"月份") && month >= 1 && month <= sheet.months()) {
            row.front() = sheet.monthName(month - 1);
        }
    }
}

/// The column that names the rows may stand anywhere.
void bringLabelsForward(const ChanceSheet& sheet, PastedTable& table) {
    const std::vector<QStringList> columns = table.transposed().rows;
    const auto labels = std::ranges::find_if(columns, [&](const QStringList& column) {
        return std::ranges::any_of(column.mid(1), [&](const QString& cell) {
            return weatherNamed(sheet, cell) || (isWord(cell) && monthNamed(sheet, cell));
        });
    });
    for (QStringList& row : table.rows) {
        row.move(labels != columns.end() ? labels - columns.begin() : 0, 0);
    }
}

LabelledTable takeLabels(const ChanceSheet& sheet, PastedTable table, std::size_t rowsThatFit) {
    settleTitle(sheet, table);
    bringLabelsForward(sheet, table);
    nameNumberedMonths(sheet, table);
    const PastedTable turned = table.transposed();
    // A lone line labels nothing.
    const QStringList top = table.rows.size() > 1 ? table.rows.front() : QStringList(QString());
    const QStringList side = table.width() > 1 ? turned.rows.front() : QStringList(QString());
    const auto upright = countMonths(sheet, top) + countWeathers(sheet, side);
    const bool yearDown = upright == 0 && table.width() == 1 && turned.width() == sheet.months() &&
                          table.rows.size() > rowsThatFit;
    const bool turn = yearDown || countMonths(sheet, side) + countWeathers(sheet, top) > upright;
    LabelledTable result{table.title, {}, {}, turn ? turned.rows : table.rows};
    std::vector<QStringList>& rows = result.numbers;
    const QStringList first = rows.front();
    const auto isText = [](const QString& cell) { return !cell.isEmpty() && !readPercent(cell); };
    const bool heading = rows.size() > 1 && std::ranges::any_of(first.mid(1), isText) &&
                         !weatherNamed(sheet, first.front()) && !readPercent(first.front());
    if (heading || countMonths(sheet, turn ? side : top) > 0) {
        result.columnLabels = first;
        rows.erase(rows.begin());
    }
    const auto labelled = [](const QStringList& row) { return isWord(row.front()); };
    const bool sideLabels = std::ranges::any_of(rows, labelled) && rows.front().size() > 1;
    // Some programs write no cell in the corner.
    const bool noCorner = !result.columnLabels.empty() && result.columnLabels.back().isEmpty() &&
                          monthsNamed(sheet, result.columnLabels).front();
    result.words += ' ' + result.columnLabels.join(' ');
    if (sideLabels) {
        for (QStringList& row : rows) {
            result.rowLabels << row.takeFirst();
        }
        result.columnLabels = result.columnLabels.mid(noCorner ? 0 : 1, rows.front().size());
        result.words += ' ' + result.rowLabels.join(' ');
    }
    result.adrift = table.closedUp && (turn ? result.columnLabels : result.rowLabels).empty() &&
                    (rows.size() > 1 || turn || result.columnLabels.empty());
    return result;
}

Result<Targets<int>> placeColumns(const ChanceSheet& sheet, const LabelledTable& table, int corner,
                                  QStringList& leftOut) {
    const auto width = static_cast<int>(table.numbers.front().size());
    if (table.columnLabels.empty()) {
        const int first = width == sheet.months() ? 0 : corner;
        if (first + width > sheet.months()) {
            return pasteProblem(QObject::tr("%1 columns do not fit from %2 on. Copy the months' "
                                            "names too.")
                                    .arg(QString::number(width), sheet.monthName(first)));
        }
        Targets<int> months(width);
        std::iota(months.begin(), months.end(), first);
        return months;
    }
    const Targets<int> months = monthsNamed(sheet, table.columnLabels);
    const auto known = std::ranges::count_if(months, &std::optional<int>::has_value);
    std::set<int> seen;
    for (int column = 0; column < width; ++column) {
        const QString& label = table.columnLabels[column];
        const bool empty = std::ranges::all_of(
            table.numbers, [&](const QStringList& row) { return row[column].isEmpty(); });
        if (months[column] && !seen.insert(*months[column]).second) {
            return pasteProblem(QObject::tr("%1 is there twice.").arg(quoted(label)));
        }
        if (months[column] || empty) {
            continue;
        }
        // With no label, it may be that a decimal comma has pushed a row's numbers along.
        if (label.isEmpty()) {
            return pasteProblem(
                QObject::tr("There are more numbers than months. If commas mark decimals, separate "
                            "the cells with tabs or semicolons."));
        }
        const bool numbers = std::ranges::any_of(table.numbers, [&](const QStringList& row) {
            return readPercent(row[column]).has_value();
        });
        if (numbers && known < sheet.months() && !isTotal(sheet, label)) {
            return pasteProblem(QObject::tr("%1 is no month of this calendar, such as %2.")
                                    .arg(quoted(label), sheet.monthName(0)));
        }
        leftOut << label;
    }
    return months;
}

Result<Targets<std::size_t>> placeRows(const ChanceSheet& sheet, const LabelledTable& table,
                                       const QString& title, const PasteCorner& corner,
                                       QStringList& leftOut) {
    Targets<std::size_t> weathers;
    // One row may be called anything, such as "Chance", where the title names its weather.
    if (table.numbers.size() == 1 && countWeathers(sheet, table.rowLabels) == 0 &&
        weatherNamed(sheet, title)) {
        return Targets<std::size_t>{weatherNamed(sheet, title)};
    }
    if (table.rowLabels.empty()) {
        if (table.numbers.size() > corner.weathers.size()) {
            return pasteProblem(QObject::tr("%1 rows do not fit from the current cell down. Copy "
                                            "the weathers' names too.")
                                    .arg(table.numbers.size()));
        }
        weathers.assign(corner.weathers.begin(), corner.weathers.end());
        return weathers;
    }
    for (const QString& label : table.rowLabels) {
        const auto weather = weatherNamed(sheet, label);
        if (weather && std::ranges::find(weathers, weather) != weathers.end()) {
            return pasteProblem(QObject::tr("%1 is there twice.").arg(quoted(label)));
        }
        const bool note =
            std::ranges::none_of(table.numbers[weathers.size()],
                                 [](const QString& cell) { return readPercent(cell).has_value(); });
        if (!weather && !note && !isTotal(sheet, label)) {
            return pasteProblem(QObject::tr("%1 is no weather of this project. Add it in the "
                                            "outliner, or correct its name.")
                                    .arg(quoted(label)));
        }
        if (!weather) {
            leftOut << label;
        }
        weathers.push_back(weather);
    }
    return weathers;
}

/// Looks at the numbers without a percent sign, and at the words around them.
std::optional<Problem> settleUnit(PastedChances& pasted, const std::vector<std::size_t>& bare,
                                  const QString& words) {
    const auto says = [&](const char* pattern) {
        return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption).match(words);
    };
    if (bare.empty() || says(R"(%|\bper ?cent)").hasMatch()) {
        return std::nullopt;
    }
    if (const auto unit = says(R"(\b(days|mm|inches)\b|\(hours\))"); unit.hasMatch()) {
        return pasteProblem(QObject::tr("The table counts %1, but a chance is a share of the time. "
                                        "Convert it to percentages.")
                                .arg(quoted(unit.captured())));
    }
    ChanceCells fractions = pasted.cells;
    bool fractional = false;
    for (const std::size_t index : bare) {
        const double number = fractions[index].share *= 100;
        if (number > 1) {
            return std::nullopt;
        }
        fractional = fractional || (number > 0 && number < 1);
    }
    if (fractional) {
        pasted.asFractions = fractions;
    }
    return std::nullopt;
}

} // namespace

Result<PastedChances> readChanceTable(const ChanceSheet& sheet, const QString& text,
                                      const PasteCorner& corner) {
    const Result<PastedTable> read = readTable(text);
    if (!read) {
        return read.problems();
    }
    if (std::ranges::none_of(text, [](QChar letter) { return letter.isDigit(); })) {
        return pasteProblem(QObject::tr("The table holds no chances."));
    }
    const LabelledTable table = takeLabels(sheet, *read, corner.weathers.size());
    if (table.adrift) {
        return pasteProblem(QObject::tr("Empty rows or columns leave it unclear where the numbers "
                                        "belong. Copy the names of the weathers and months too."));
    }
    PastedChances pasted;
    const auto months = placeColumns(sheet, table, corner.month, pasted.leftOut);
    const auto weathers = placeRows(sheet, table, read->title, corner, pasted.leftOut);
    if (!months || !weathers) {
        return weathers ? months.problems() : weathers.problems();
    }
    std::vector<std::size_t> bare;
    for (std::size_t row = 0; row < table.numbers.size(); ++row) {
        for (int column = 0; (*weathers)[row] && column < std::ssize(*months); ++column) {
            const QString& cell = table.numbers[row][column];
            if (!(*months)[column] || cell.isEmpty()) {
                continue;
            }
            const auto share = readPercent(cell);
            const ChanceCell chance{*(*weathers)[row], *(*months)[column], share.value_or(0)};
            if (!share) {
                return pasteProblem(QObject::tr("%1, for %2 in %3, is no number such as 12.5.")
                                        .arg(quoted(cell), sheet.rows[chance.weather].name(),
                                             sheet.monthName(chance.month)));
            }
            if (const QString why = sheet.refusal(chance); !why.isEmpty()) {
                return pasteProblem(why);
            }
            if (cell.back().isDigit()) {
                bare.push_back(pasted.cells.size());
            }
            pasted.cells.push_back(chance);
        }
    }
    if (pasted.cells.empty()) {
        return pasteProblem(QObject::tr("The table holds no chances."));
    }
    if (const auto problem = settleUnit(pasted, bare, table.words)) {
        return *problem;
    }
    return pasted;
}

std::optional<double> readPercent(const QString& text) {
    return readAmount(text, {QStringLiteral("%"), 100});
}

std::optional<doc::Range> readRange(const QString& text, const ShownUnit& unit,
                                    const Measures& measures) {
    static const QRegularExpression between(QStringLiteral(R"(\s*(?:[-–—~]|\bto\b|\.\.)\s*)"));
    const QStringList ends = text.split(between);
    static const QRegularExpression lastUnit(QStringLiteral(R"(^[\d.,\s]+(\D*))"));
    const QString shared = readNumber(ends.front()) ? lastUnit.match(ends.back()).captured(1) : "";
    const auto low = readAmount(ends.front() + shared, unit, measures);
    const auto high = readAmount(ends.back(), unit, measures);
    if (ends.size() > 2 || !low || !high) {
        return std::nullopt;
    }
    return doc::Range{std::min(*low, *high), std::max(*low, *high)};
}

} // namespace almanac::editor
