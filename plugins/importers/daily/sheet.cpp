#include "plugins/importers/daily/sheet.h"

#include "plugins/importers/daily/spaced_rows.h"
#include "plugins/tables/cells.h"

#include <QObject>
#include <QRegularExpression>

namespace almanac::station {

namespace {

bool isGhcnMonths(const QString& text) {
    static const QRegularExpression line(R"(\A\w{11}\d{6}[A-Z][A-Z\d]{3}(?:[ \d-]{4}\d...){27})");
    return line.match(text.left(300)).hasMatch();
}

/// GHCN's .dly files have a line for a month of one element, with eight letters for each day: its
/// value and three flags. Each day becomes a row, as in GHCN's other files.
void forEachGhcnDay(const QString& text, const std::function<bool(const QStringList&)>& take) {
    for (const QStringView view : QStringView(text).tokenize(u'\n')) {
        const QString line = view.left(300).toString();
        const auto part = [&](qsizetype from, qsizetype length) {
            return line.mid(from, length).trimmed();
        };
        for (qsizetype day = 1, at = 21; day <= 31 && at < line.size(); ++day, at += 8) {
            const QString date = part(11, 6) + QString::number(day).rightJustified(2, '0');
            if (part(at, 5) != u"-9999" && !take({part(0, 11), date, part(17, 4), part(at, 5),
                                                  part(at + 5, 1), part(at + 6, 1)})) {
                return;
            }
        }
    }
}

} // namespace

Result<Sheet> Sheet::read(const QString& text, const std::function<bool(double)>& progress) {
    constexpr qsizetype mostRows = 2'000'000;
    constexpr qsizetype mostColumns = 300;
    const bool byMonths = isGhcnMonths(text);
    const qsizetype lines = (text.count('\n') + 1) * (byMonths ? 31 : 1);
    if (lines > mostRows + 1) {
        return refusal(QObject::tr("There are more than %1 rows.").arg(mostRows),
                       QObject::tr("Give one station, or fewer years."));
    }
    Sheet sheet;
    sheet.m_separator = tables::separatorOf(text.left(1 << 16)).value_or(',');
    const auto take = [&](const QStringList& row) {
        sheet.add(row.mid(0, mostColumns));
        return progress(readingShare * static_cast<double>(sheet.rowCount()) /
                        static_cast<double>(lines + 1));
    };
    if (byMonths) {
        forEachGhcnDay(text, take);
    } else if (sheet.m_separator == ',' && isSpaced(text)) {
        sheet.m_separator = ' ';
        forEachSpacedRow(text, take);
    } else {
        tables::forEachRow(text, sheet.m_separator, take);
    }
    return sheet;
}

QStringView Sheet::cell(std::size_t row, qsizetype column) const {
    if (column < 0 || column >= width(row)) {
        return {};
    }
    const std::size_t index = m_rowStarts[row] + static_cast<std::size_t>(column);
    return QStringView(m_text).sliced(m_cellStarts[index],
                                      m_cellStarts[index + 1] - m_cellStarts[index]);
}

QStringList Sheet::cells(std::size_t row) const {
    QStringList all;
    all.reserve(width(row));
    for (qsizetype column = 0; column < width(row); ++column) {
        all << cell(row, column).toString();
    }
    return all;
}

void Sheet::add(const QStringList& row) {
    for (const QString& cell : row) {
        m_text += cell;
        m_cellStarts.push_back(static_cast<std::uint32_t>(m_text.size()));
    }
    m_rowStarts.push_back(static_cast<std::uint32_t>(m_cellStarts.size() - 1));
}

} // namespace almanac::station
