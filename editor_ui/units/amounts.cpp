#include "editor_ui/units/amounts.h"

#include "authoring/document/project_calendar.h"
#include "editor_ui/units/number_text.h"
#include "plugins/tables/words.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace almanac::editor {

namespace {

struct Units {
    Q_DECLARE_TR_FUNCTIONS(Units)
};

/// What a unit measures. A time over a time is a pace, and no share, so nothing cancels.
struct UnitKind {
    Dimension over = Dimension::None;
    std::vector<Dimension> per{}; ///< Sorted.

    bool operator==(const UnitKind&) const = default;
};

/// A number with its unit, in metres, seconds, °C and so on.
struct Quantity {
    UnitKind kind;
    double amount = 0;
    double size = 1; ///< Of its first unit, with all that it is divided by.
    double zero = 0;

    bool is(Dimension over, Dimension per) const { return kind == UnitKind{over, {per}}; }
    /// Rain is a length in a time, as wind is, but in units that nothing moves by.
    bool falls() const { return is(Dimension::Length, Dimension::Time) && size < 1e-3; }
};

struct Term {
    std::optional<double> count;
    QString name;
};

/// One spelling for each sign, in lower case, with a slash for "per".
QString plainUnits(QString text) {
    static const QRegularExpression per(
        QStringLiteral(R"(\bper\b(?! *(?:cent|mille))|每|\ban?\b(?= \w))"));
    text = text.replace(u'º', u'°').normalized(QString::NormalizationForm_KC).toLower();
    text.replace(u'−', '-').replace(u'′', '\'').replace(u'’', '\'').replace(u'”', '"');
    return text.replace("''", "\"").replace(per, "/").simplified();
}

/// "1 h 30 min" has two. Nothing if a number is unclear, or follows one that has no unit.
std::optional<std::vector<Term>> termsOf(const QString& text) {
    static const QRegularExpression term(
        QStringLiteral(R"(\G *((?:\d|[.,]\d)[\d.,]*(?:e[-+]?\d+)?)?([^\d.,+-]*)(?:\.(?!\d))?)"));
    std::vector<Term> terms;
    for (qsizetype at = 0; at < text.size();) {
        const QRegularExpressionMatch match = term.match(text, at);
        const Term next{tables::readNumber(match.captured(1)), match.captured(2).remove(' ')};
        if (match.capturedLength() == 0 || (match.capturedLength(1) > 0 && !next.count) ||
            (!terms.empty() && (terms.back().name.isEmpty() || next.name.isEmpty()))) {
            return std::nullopt;
        }
        terms.push_back(next);
        at = match.capturedEnd();
    }
    return terms;
}

class QuantityReader {
public:
    /// A name that has several meanings takes the one that `like` has.
    QuantityReader(const Measures& measures, std::optional<Quantity> like)
        : m_measures(measures), m_like(std::move(like)) {}

    std::optional<Quantity> read(QString text) {
        const double sign = text.startsWith('-') ? -1 : 1;
        text.remove(0, text.startsWith('-') || text.startsWith('+') ? 1 : 0);
        QStringList parts = text.split('/');
        std::optional<Quantity> quantity = sum(parts.takeFirst().trimmed());
        for (const QString& part : parts) {
            const auto terms = termsOf(part.trimmed());
            if (!quantity || !terms || terms->size() != 1 || terms->front().name.isEmpty()) {
                return std::nullopt;
            }
            const auto unit =
                meaning(terms->front().name, m_like ? m_like->kind.per : Dimensions());
            if (!unit || unit->perHour) {
                return std::nullopt;
            }
            divide(*quantity, unit->dimension, terms->front().count.value_or(1) * unit->size);
        }
        if (quantity) {
            quantity->amount *= sign;
        }
        return quantity;
    }

    /// After a failure: the name that is no unit, if that was the reason.
    const QString& unknown() const { return m_unknown; }

private:
    using Dimensions = std::vector<Dimension>;

    static void divide(Quantity& quantity, Dimension by, double size) {
        quantity.kind.per.insert(std::ranges::upper_bound(quantity.kind.per, by), by);
        quantity.amount /= size;
        quantity.size /= size;
        quantity.zero = 0;
    }

    std::optional<NamedUnit> meaning(const QString& name, const Dimensions& wanted) {
        const std::vector<NamedUnit> units = unitsNamed(name, m_measures);
        if (units.empty()) {
            m_unknown = name;
            return name.isEmpty() ? std::optional(NamedUnit{}) : std::nullopt;
        }
        const auto suited = std::ranges::find_first_of(units, wanted, {}, &NamedUnit::dimension);
        return suited == units.end() ? units.front() : *suited;
    }

    std::optional<Quantity> sum(const QString& text) {
        const auto terms = termsOf(text);
        if (!terms || terms->empty()) {
            return std::nullopt;
        }
        std::optional<NamedUnit> first;
        double amount = 0;
        for (const auto& [count, name] : *terms) {
            const auto unit = count ? meaning(name, {m_like ? m_like->kind.over : Dimension::None})
                                    : std::nullopt;
            if (!unit || (first && (unit->dimension != first->dimension || unit->perHour ||
                                    unit->dimension == Dimension::Temperature ||
                                    unit->dimension == Dimension::None))) {
                return std::nullopt;
            }
            first = first.value_or(*unit);
            amount += *count * unit->size;
        }
        Quantity quantity{{first->dimension}, amount, first->size, first->zero};
        if (first->perHour) {
            divide(quantity, Dimension::Time, 3600);
        }
        return quantity;
    }

    const Measures& m_measures;
    std::optional<Quantity> m_like;
    QString m_unknown;
};

QString kindName(const Quantity& quantity) {
    using enum Dimension;
    if (quantity.kind.per.empty()) {
        return std::array{
            Units::tr("a share or a factor"), Units::tr("a length"), Units::tr("a duration"),
            Units::tr("a temperature"),       Units::tr("an angle"), Units::tr("a pressure"),
            Units::tr("an amount of light")}[static_cast<int>(quantity.kind.over)];
    }
    if (quantity.is(Length, Time)) {
        return quantity.falls() ? Units::tr("a rate of precipitation") : Units::tr("a speed");
    }
    return Units::tr("a rate");
}

struct AmountReading {
    std::optional<double> shown{};
    QString refusal{};
    bool shifted = false; ///< From a scale with another zero.
};

AmountReading readShown(const QString& typed, const ShownUnit& unit, const Measures& measures) {
    constexpr qsizetype longest = 200;
    const QString text = typed.size() > longest ? QString() : plainUnits(typed);
    const QString symbol = plainUnits(unit.symbol);
    // A project's own unit needs no entry in the table, and degrees are the shown scale's.
    for (const QString& suffix :
         {QString(), symbol, symbol.startsWith(u'°') ? symbol.left(1) : symbol}) {
        if (const auto number =
                tables::readNumber(text.chopped(text.endsWith(suffix) ? suffix.size() : 0))) {
            return {number};
        }
    }
    const auto own =
        symbol.isEmpty() ? std::nullopt : QuantityReader(measures, {}).read("1 " + symbol);
    const bool isFactor = symbol == u"×";
    const bool mayBePace = isFactor && text.contains('/');
    QuantityReader reader(measures,
                          mayBePace ? Quantity{{Dimension::Time, {Dimension::Time}}} : own);
    const std::optional<Quantity> given = reader.read(text);
    const QString example = withUnit(numberText(12.5), unit.symbol);
    if (!given) {
        return {{},
                reader.unknown().isEmpty()
                    ? QString()
                    : Units::tr("“%1” has no unit that Almanac knows. Type a number such as %2.")
                          .arg(typed.trimmed(), example)};
    }
    if (!own) {
        return {{},
                Units::tr("“%1” is %2, but this takes a plain number, such as %3.")
                    .arg(typed.trimmed(), kindName(*given), example)};
    }
    const bool suits = (given->kind == own->kind && given->falls() == own->falls()) ||
                       (isFactor && given->is(Dimension::Time, Dimension::Time));
    if (!suits) {
        return {{},
                Units::tr("“%1” is %2, but this takes %3, in a unit like %4.")
                    .arg(typed.trimmed(), kindName(*given), kindName(*own),
                         isFactor ? QStringLiteral("%") : unit.symbol)};
    }
    const double shift = unit.isChange ? 0 : given->zero - own->zero;
    const double shown = (given->amount + shift) / own->amount;
    return {std::isfinite(shown) ? std::optional(shown) : std::nullopt, {}, shift != 0};
}

} // namespace

Measures measuresOf(const doc::Document& document) {
    const Calendar calendar = doc::calendarOf(document);
    return {doc::daySeconds(document), static_cast<double>(calendar.commonYearDays()),
            static_cast<double>(calendar.monthCount()), document.space.metresPerUnit};
}

std::optional<double> readAmount(const QString& text, const ShownUnit& unit,
                                 const Measures& measures) {
    const AmountReading reading = readShown(text, unit, measures);
    if (!reading.shown) {
        return std::nullopt;
    }
    // Drops the binary noise that converting leaves, which would otherwise be saved in the project.
    const double stored = unit.store(*reading.shown);
    const bool shifted = reading.shifted || unit.offset != 0;
    return QString::number(stored, shifted ? 'f' : 'g', shifted ? 10 : 13).toDouble() + 0.0;
}

QString unitRefusal(const QString& text, const ShownUnit& unit, const Measures& measures) {
    return readShown(text, unit, measures).refusal;
}

std::optional<ShownUnit> otherUnit(const QString& symbol, const ShownUnit& unit,
                                   const Measures& measures) {
    const auto zero = readShown("0 " + symbol, unit, measures).shown;
    const auto one = readShown("1 " + symbol, unit, measures).shown;
    if (!zero || !one) {
        return std::nullopt;
    }
    const double factor = 1 / (unit.store(*one) - unit.store(*zero));
    return ShownUnit{symbol, factor, -unit.store(*zero) * factor, unit.isChange};
}

ShownUnit orShare(ShownUnit unit, double min, double max) {
    if (unit.symbol.isEmpty() && min >= -1 && max <= 1) {
        unit.symbol = QStringLiteral("×");
    }
    return unit;
}

} // namespace almanac::editor
