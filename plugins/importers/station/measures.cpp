#include "plugins/importers/station/measures.h"

#include "plugins/tables/words.h"

#include <cmath>

namespace almanac::station {

namespace {

bool isMissingCode(double number) {
    return number <= -999 || number == -99.9 || number == 99.99 || number == 999.9 ||
           number == 9999 || number == 9999.9 || number == 99999;
}

} // namespace

MeasureReader::MeasureReader(const QString& text, char separator) {
    static const QRegularExpression comma(R"((?<![\d,.])(0,\d|\d+,\d\d?(?![\d,.])))");
    static const QRegularExpression point(R"((?<![\d,.])(0\.\d|\d+\.\d\d?(?![\d.])))");
    static const QRegularExpression quotedComma(R"("-?(0,\d+|\d+,\d\d?)["])");
    const QString start = text.left(1 << 16);
    const qsizetype commas = start.count(separator == ',' ? quotedComma : comma);
    const qsizetype points = start.count(point);
    m_decimalMark = commas > points ? u',' : points > 0 ? u'.' : u'\0';
}

std::optional<double> MeasureReader::number(const QString& cell) const {
    static const auto byCommas = tables::wholly(R"([+−-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?)");
    static const auto byPoints = tables::wholly(R"([+−-]?[1-9]\d{0,2}([. ]\d{3})+(,\d+)?)");
    QString text = cell;
    if (m_decimalMark == ',') {
        if (text.size() > 4 && byPoints.match(text).hasMatch()) {
            text.remove('.').remove(' ');
        }
        text.replace(',', '.');
    } else if (!text.contains(',')) {
        bool read = false;
        if (const double plain = text.toDouble(&read); read && std::isfinite(plain)) {
            return plain;
        }
    } else if (m_decimalMark == '.' && byCommas.match(text).hasMatch()) {
        text.remove(',');
    }
    return tables::readNumber(text.replace(u'–', '-'));
}

std::optional<double> MeasureReader::read(const QString& cell, Quantity quantity,
                                          Unit& unit) const {
    static const auto blank = tables::wholly(R"(#?n/?a|nan|null|none|m|missing|[-–—−*?.]+)");
    static const auto trace = tables::wholly(R"(t|tr|trace)");
    static const auto withUnit = tables::wholly(R"((.*\d) ?(\D{1,12}))");
    if (cell.isEmpty()) {
        return unmeasured;
    }
    if (const auto plain = number(cell)) {
        return isMissingCode(*plain) ? unmeasured : *plain;
    }
    if (cell.size() > 40) {
        return std::nullopt;
    }
    if (blank.match(cell).hasMatch()) {
        return unmeasured;
    }
    if (quantity == Quantity::Precipitation && trace.match(cell).hasMatch()) {
        return 0;
    }
    const auto parts = withUnit.match(cell);
    const Unit own = findUnit(parts.captured(2), quantity);
    const QString rest = withoutUnits(parts.captured(2)).remove(u'°').trimmed();
    if (!rest.isEmpty() || (own != Unit::Unstated && unit != Unit::Unstated && own != unit)) {
        return std::nullopt;
    }
    unit = own == Unit::Unstated ? unit : own;
    return number(parts.captured(1));
}

} // namespace almanac::station
