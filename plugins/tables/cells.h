#pragma once

#include <QStringList>

#include <functional>
#include <optional>

/// Tables as people save and paste them, for the importers and the editor alike.
namespace almanac::tables {

/// With plain spaces, digits and signs in place of wide ones, and one kind of line end.
QString plainText(const QString& text);

/// A tab, a semicolon, a bar or a comma. Nothing if commas might as well be decimal commas in a
/// single column.
std::optional<char> separatorOf(const QString& plain);

/// Hands over each row, its cells trimmed, until that gives false. An empty line is a row of none.
void forEachRow(const QString& plain, char separator,
                const std::function<bool(const QStringList&)>& take);

/// Empty, or the line under a wiki table's heading.
bool isBlankRow(const QStringList& row);

/// A cell's text, short enough to quote in a message.
QString quoted(const QString& cell);

} // namespace almanac::tables
