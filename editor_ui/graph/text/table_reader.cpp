#include "editor_ui/graph/text/table_reader.h"

#include "editor_ui/graph/text/typed_text.h"
#include "plugins/remarks/remarks.h"

#include <QObject>
#include <QRegularExpression>

namespace almanac::editor {

namespace {

using CellRows = std::vector<QStringList>;

qsizetype filledCells(const QStringList& row) { return row.size() - row.count(QString()); }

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
    const QString plain = tables::plainText(text);
    const auto separator = tables::separatorOf(plain);
    if (!separator) {
        return pasteProblem(QObject::tr("The commas could separate two columns or mark decimals. "
                                        "Write decimal points, or separate the cells with tabs."));
    }
    PastedTable table;
    tables::forEachRow(plain, *separator, [&](const QStringList& row) {
        if (!row.value(0).startsWith(u"```")) {
            table.rows.push_back(row);
        }
        return true;
    });
    while (!table.rows.empty() && tables::isBlankRow(table.rows.back())) {
        table.rows.pop_back();
    }
    table.closedUp =
        std::erase_if(table.rows, tables::isBlankRow) > 0 ||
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

Problem pasteProblem(const QString& cause) { return {{}, worded(cause)}; }

QString pasteMessage(const Problems& problems) {
    return QObject::tr("Nothing was pasted. %1").arg(translated(problems.front().cause));
}

} // namespace almanac::editor
