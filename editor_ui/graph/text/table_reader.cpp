#include "editor_ui/graph/text/table_reader.h"

#include "editor_ui/graph/text/typed_text.h"

#include <QObject>
#include <QRegularExpression>

#include <csv.h>

namespace almanac::editor {

namespace {

using CellRows = std::vector<QStringList>;

qsizetype filledCells(const QStringList& row) { return row.size() - row.count(QString()); }

/// Empty, or the line under a wiki table's heading.
bool isBlankRow(const QStringList& row) {
    static const QRegularExpression rule(QStringLiteral("^([:-]{3,})?$"));
    return row.join(QString()).contains(rule);
}

CellRows splitCells(const QByteArray& bytes, char separator) {
    CellRows rows(1);
    const auto addCell = [](void* data, std::size_t size, void* target) {
        const QString cell =
            QString::fromUtf8(static_cast<char*>(data), static_cast<qsizetype>(size)).trimmed();
        // A leading apostrophe tells a spreadsheet that the cell is text.
        static_cast<CellRows*>(target)->back().append(cell.mid(cell.startsWith('\'') ? 1 : 0));
    };
    const auto endRow = [](int, void* target) { static_cast<CellRows*>(target)->emplace_back(); };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    csv_parse(&parser, bytes.data(), static_cast<std::size_t>(bytes.size()), addCell, endRow,
              &rows);
    csv_fini(&parser, addCell, endRow, &rows);
    csv_free(&parser);
    return rows;
}

/// Nothing if commas might as well be decimal commas in a single column.
std::optional<char> separatorOf(const QString& text) {
    static const QRegularExpression lone(QStringLiteral(R"(^[+-]?\d+(,\d+)? ?%?$)"));
    static const QRegularExpression digit(QStringLiteral(R"(\d)"));
    // Titles and notes may hold any punctuation, so the lines with numbers decide.
    const QStringList lines = text.split('\n').filter(digit);
    for (const char separator : {'\t', ';', '|'}) {
        const qsizetype count = lines.filter(QChar(separator)).size();
        if (count * 2 > lines.size() || (count > 0 && count >= lines.filter(QChar(',')).size())) {
            return separator;
        }
    }
    const bool oneColumn = std::ranges::all_of(
        lines, [](const QString& line) { return lone.match(line.trimmed()).hasMatch(); });
    if (!oneColumn) {
        return ',';
    }
    const bool couldBeTwo = std::ranges::all_of(
        lines, [](const QString& line) { return line.contains(',') && !line.contains('%'); });
    return couldBeTwo && !lines.empty() ? std::nullopt : std::optional('\t');
}

/// Leading rows with words in one cell only, above rows that have more.
QString takeTitle(CellRows& rows) {
    const auto isTitle = [](const QStringList& row) {
        return filledCells(row) == 1 && !row.front().isEmpty() &&
               !readAmount(row.front(), {QStringLiteral("%")}) && !readClock(row.front());
    };
    const auto table = std::ranges::find_if_not(rows, isTitle);
    if (table == rows.end()) {
        return {};
    }
    QStringList lines;
    std::transform(rows.begin(), table, std::back_inserter(lines),
                   [](const QStringList& row) { return row.front(); });
    rows.erase(rows.begin(), table);
    return lines.join(' ');
}

/// Takes off the empty columns on either side, and fills up the short rows.
bool squareOff(CellRows& rows) {
    qsizetype first = maxPastedLetters;
    qsizetype end = 0;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            if (!row[column].isEmpty()) {
                first = std::min(first, column);
                end = std::max(end, column + 1);
            }
        }
    }
    if ((end - first) * std::ssize(rows) > maxPastedCells) {
        return false;
    }
    for (QStringList& row : rows) {
        row = row.mid(first);
        row.resize(end - first);
    }
    return true;
}

} // namespace

PastedTable PastedTable::transposed() const {
    PastedTable turned{title, CellRows(static_cast<std::size_t>(width())), closedUp};
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < width(); ++column) {
            turned.rows[column].append(row[column]);
        }
    }
    return turned;
}

Result<PastedTable> readTable(const QString& text) {
    const Problem tooLarge = pasteProblem(QObject::tr("The table is too large. Copy fewer cells."));
    if (text.size() > maxPastedLetters) {
        return tooLarge;
    }
    // The compatibility form has plain spaces, digits and signs in place of wide ones.
    QString plain = text.normalized(QString::NormalizationForm_KC);
    plain.remove(QChar::ByteOrderMark).replace("\r\n", "\n").replace('\r', '\n');
    const auto separator = separatorOf(plain);
    if (!separator) {
        return pasteProblem(QObject::tr("The commas could part two columns or mark decimals. "
                                        "Write decimal points, or part the cells with tabs."));
    }
    PastedTable table{{}, splitCells(plain.toUtf8(), *separator)};
    while (!table.rows.empty() && isBlankRow(table.rows.back())) {
        table.rows.pop_back();
    }
    table.closedUp =
        std::erase_if(table.rows, isBlankRow) > 0 ||
        std::ranges::all_of(table.rows, [](const auto& row) { return row[0].isEmpty(); });
    if (table.rows.empty()) {
        return pasteProblem(QObject::tr("The clipboard holds no table. Copy some cells first."));
    }
    table.title = takeTitle(table.rows);
    if (!squareOff(table.rows)) {
        return tooLarge;
    }
    // A title may stand over any column, so it is seen only once the margin is off.
    if (table.title.isEmpty()) {
        table.title = takeTitle(table.rows);
    }
    return table;
}

QString writeTable(const std::vector<QStringList>& rows) {
    static const QRegularExpression formula(
        QStringLiteral(R"(^(?![+-]?[\d.]+(e[+-]?\d+)?$)[=+@-])"));
    QString text;
    for (QStringList row : rows) {
        for (QString& cell : row) {
            cell = cell.simplified();
            cell.prepend(cell.contains(formula) || cell.startsWith('"') ? "'" : "");
        }
        text += row.join('\t') + '\n';
    }
    return text;
}

QString exactText(double number) { return QString::number(number, 'g', 12); }

Problem pasteProblem(const QString& cause) { return {{}, cause.toStdString(), {}}; }

QString pasteMessage(const Problems& problems) {
    return QObject::tr("Nothing was pasted. %1")
        .arg(QString::fromStdString(problems.front().cause));
}

QString quoted(const QString& cell) {
    constexpr qsizetype longest = 30;
    return u'“' + cell.left(longest).simplified() + (cell.size() > longest ? "…" : "") + u'”';
}

} // namespace almanac::editor
