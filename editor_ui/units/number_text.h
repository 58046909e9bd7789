#pragma once

#include <QLocale>
#include <QString>

namespace almanac::editor {

/// The system's, without separators between thousands.
QLocale numberLocale();
/// With no more digits than it needs, and at most `digits` significant ones after the point.
QString numberText(double number, int digits = 6);
/// "12.5 °C" or "270°".
QString withUnit(const QString& number, const QString& symbol);

} // namespace almanac::editor
