#pragma once

#include <QRegularExpression>

#include <optional>

/// What a cell says. Each gives nothing for text that it cannot read, or could read in two ways.
namespace almanac::tables {

/// Matches the whole of a text, in any letter case.
QRegularExpression wholly(const char* pattern);

/// In lower case, without spaces, hyphens or underscores, so that "Heavy Rain" is heavy_rain.
QString looseName(const QString& text);

/// With a decimal point or comma. "1,234" could be either a fraction or a thousand.
std::optional<double> readNumber(QString text);

/// A month's name, long or short, in the system's language or in one that many studios work in.
std::optional<int> readEarthMonth(const QString& text);

} // namespace almanac::tables
