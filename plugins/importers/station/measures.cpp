#include "plugins/importers/station/measures.h"

#include "plugins/tables/words.h"
#include "runtime/base/math.h"

#include <algorithm>
#include <cmath>

namespace almanac::station {

namespace {

bool isMissingCode(double number) {
    return number <= -999 || number == -99.9 || number == 99.99 || number == 999.9 ||
           number == 9999 || number == 9999.9 || number == 99999 || number == 999999 ||
           number == 32744 || number == 32766;
}

/// "NNE", or the same in Chinese or Japanese, whose letters come in another order.
std::optional<double> compassPoint(const QString& cell) {
    const auto count = [&](const QString& letters) {
        return static_cast<double>(
            std::ranges::count_if(cell, [&](QChar letter) { return letters.contains(letter); }));
    };
    const double east = count("E東东") - count("W西");
    const double north = count("N北") - count("S南");
    if (cell.size() > 3 || std::abs(east) + std::abs(north) != static_cast<double>(cell.size())) {
        return std::nullopt;
    }
    return math::wrap(std::round(math::atan2(east, north) / 22.5) * 22.5, 360);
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

std::optional<double> MeasureReader::read(const QString& cell, Field field, Unit& unit) const {
    static const auto blank =
        tables::wholly(R"(#?n/?a|nan|null|none|m|x|missing|vrb|v|calm|静穏|[-–—−*?./×#&]+)");
    static const auto trace =
        tables::wholly(R"(tr?\.?|traces?|ip|spur(en)?|微量|< ?(0[.,]\d+|1)( ?(mm|in))?)");
    static const QRegularExpression remark(R"((?<=\d) ?[*#$)]+$)");
    static const auto withUnit = tables::wholly(R"((.*\d) ?(\D{1,12}))");
    if (cell.isEmpty()) {
        return unmeasured;
    }
    if (cell.size() > 40) {
        return std::nullopt;
    }
    const auto bare = number(cell);
    if (const auto plain = bare ? bare : number(QString(cell).remove(remark))) {
        return isMissingCode(*plain) ? unmeasured : *plain;
    }
    if (blank.match(cell).hasMatch()) {
        return unmeasured;
    }
    if (kindOf(field) == Kind::Depth && trace.match(cell).hasMatch()) {
        return 0;
    }
    if (const auto bearing = field == Field::WindFrom ? compassPoint(cell) : std::nullopt) {
        return bearing;
    }
    const auto parts = withUnit.match(cell);
    const Unit own = findUnit(parts.captured(2), kindOf(field));
    const QString rest = withoutUnits(parts.captured(2)).remove(u'°').trimmed();
    const bool foreign =
        own == Unit::Unstated ? parts.captured(2) != u"°" : isKnown(unit) && own != unit;
    if (!rest.isEmpty() || foreign) {
        return std::nullopt;
    }
    unit = own == Unit::Unstated ? unit : own;
    return number(parts.captured(1));
}

} // namespace almanac::station
