#include "editor_ui/units/number_text.h"

#include <algorithm>
#include <cmath>

namespace almanac::editor {

QLocale numberLocale() {
    QLocale locale;
    // "1,500" must not be read as 1500 where the designer means 1.5, nor the other way round.
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    return locale;
}

QString numberText(double number, int digits) {
    const int before =
        number == 0 ? 1 : static_cast<int>(std::floor(std::log10(std::abs(number)))) + 1;
    const int decimals = std::clamp(digits - before, 0, digits + 1);
    const double rounded = QString::number(number, 'f', decimals).toDouble();
    return numberLocale().toString(rounded + 0.0, 'f', QLocale::FloatingPointShortest);
}

QString withUnit(const QString& number, const QString& symbol) {
    const bool joined = symbol.isEmpty() || symbol == u"°" || symbol == u"%" || symbol == u"×";
    return joined ? number + symbol : number + ' ' + symbol;
}

} // namespace almanac::editor
