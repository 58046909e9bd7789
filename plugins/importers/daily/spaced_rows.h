#pragma once

#include <QStringList>

#include <functional>

/// Tables whose cells are parted by spaces.
namespace almanac::station {

bool isSpaced(const QString& text);

/// As tables::forEachRow(). Where the columns line up, a word belongs to the one that it stands in,
/// so a blank shifts nothing. Where they do not, a row of numbers that lacks one is a single cell.
void forEachSpacedRow(const QString& text, const std::function<bool(const QStringList&)>& take);

} // namespace almanac::station
