#include "plugins/tables/cells.h"

#include <QRegularExpression>

#include <csv.h>

#include <algorithm>

namespace almanac::tables {

QString plainText(const QString& text) {
    // Qt's time for this grows with the square of the length, so it gets a piece at a time. An
    // ASCII letter never joins the one before it, so a piece ends before one if any is near.
    constexpr qsizetype piece = 4096;
    QString plain;
    plain.reserve(text.size());
    for (qsizetype start = 0, end = 0; start < text.size(); start = end) {
        end = std::min(start + piece, text.size());
        while (end < std::min(start + 2 * piece, text.size()) && text[end].unicode() > 127) {
            ++end;
        }
        plain += text.sliced(start, end - start).normalized(QString::NormalizationForm_KC);
    }
    return plain.remove(QChar::ByteOrderMark).replace("\r\n", "\n").replace('\r', '\n');
}

std::optional<char> separatorOf(const QString& plain) {
    static const QRegularExpression lone(QStringLiteral(R"(^[+-]?\d+(,\d+)? ?%?$)"));
    static const QRegularExpression digit(QStringLiteral(R"(\d)"));
    // Titles and notes may hold any punctuation, so the lines with numbers decide.
    const QStringList lines = plain.split('\n').filter(digit);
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

void forEachRow(const QString& plain, char separator,
                const std::function<bool(const QStringList&)>& take) {
    struct Reading {
        const std::function<bool(const QStringList&)>& take;
        QStringList row{};
        bool wanted = true;
    } reading{take};
    const auto addCell = [](void* data, std::size_t size, void* target) {
        const QString cell =
            QString::fromUtf8(static_cast<char*>(data), static_cast<qsizetype>(size)).trimmed();
        // A leading apostrophe tells a spreadsheet that the cell is text.
        static_cast<Reading*>(target)->row.append(cell.startsWith('\'') ? cell.mid(1) : cell);
    };
    const auto endRow = [](int, void* target) {
        Reading& now = *static_cast<Reading*>(target);
        now.wanted = now.wanted && now.take(now.row);
        now.row.clear();
    };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    constexpr qsizetype piece = 1 << 16;
    const QByteArray bytes = plain.toUtf8();
    for (qsizetype at = 0; at < bytes.size() && reading.wanted; at += piece) {
        csv_parse(&parser, bytes.data() + at,
                  static_cast<std::size_t>(std::min(piece, bytes.size() - at)), addCell, endRow,
                  &reading);
    }
    csv_fini(&parser, addCell, endRow, &reading);
    csv_free(&parser);
}

bool isBlankRow(const QStringList& row) {
    const auto ruled = [](const QString& cell) {
        return std::ranges::all_of(cell, [](QChar mark) { return mark == '-' || mark == ':'; });
    };
    if (!std::ranges::all_of(row, ruled)) {
        return false;
    }
    const qsizetype marks = row.join(QString()).size();
    return marks == 0 || marks >= 3;
}

QString quoted(const QString& cell) {
    constexpr qsizetype longest = 30;
    return u'“' + cell.left(longest).simplified() + (cell.size() > longest ? "…" : "") + u'”';
}

} // namespace almanac::tables
