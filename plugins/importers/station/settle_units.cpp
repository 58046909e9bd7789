#include "plugins/importers/station/columns.h"

#include <QObject>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace almanac::station {

namespace {

/// The three ways in which NOAA writes the same columns, as bits.
enum System : unsigned { Metric = 1, Us = 2, RawTenths = 4, AnySystem = 7 };

struct SystemInfo {
    const char* answer;
    Unit temperature;
    Unit rain;
    Unit wind;
};

constexpr std::array<SystemInfo, 3> systemTable{{
    {"metric", Unit::Celsius, Unit::Mm, Unit::MetresPerSecond},
    {"us", Unit::Fahrenheit, Unit::Inches, Unit::MilesPerHour},
    {"tenths", Unit::TenthsCelsius, Unit::TenthsMm, Unit::TenthsMetresPerSecond},
}};

const SystemInfo& infoOf(unsigned system) {
    return systemTable.at(static_cast<std::size_t>(std::countr_zero(system)));
}

/// The numbers of some columns, as the file has them, in rising order.
struct Numbers {
    std::vector<double> all;

    void add(const Column& column) {
        all.insert(all.end(), column.values.begin(), column.values.end());
        std::ranges::sort(all);
    }
    /// These two pass over a few slips of the pen.
    double low() const { return all[all.size() / 200]; }
    double high() const { return all[all.size() - 1 - all.size() / 200]; }
    double mean() const {
        return std::accumulate(all.begin(), all.end(), 0.0) / static_cast<double>(all.size());
    }
    bool inStepsOf(double step) const {
        return std::ranges::all_of(
            all, [=](double number) { return std::abs(std::remainder(number, step)) < 1e-4; });
    }
};

Numbers numbersOf(const Column& column) {
    Numbers numbers;
    numbers.add(column);
    return numbers;
}

class Settler {
public:
    Settler(Findings& findings, const Columns& columns) : m_findings(findings), m_columns(columns) {
        for (Column* column : columns) {
            if (kindOf(column->field) == Kind::Degrees) {
                takeDegrees(*column);
            }
        }
        for (const Column* column : columns) {
            if (column->field == Field::Precipitation || column->field == Field::Rain) {
                takeRain(*column);
            }
        }
    }

    Problems run() {
        unsigned system = m_stated == Us ? Us : Metric;
        if (!m_degrees.all.empty() || !m_rain.all.empty()) {
            system = chooseSystem();
            if (system == 0) {
                return {};
            }
        } else if (const auto& answers = m_findings.source().answers;
                   answers.contains("units") && (answers.at("units") == u"us") != (system == Us)) {
            m_findings.note(QObject::tr("The file has units of its own, and those are used."));
        }
        const Unit degrees = infoOf(system).temperature;
        if (!m_degrees.all.empty() && !isOnEarth(degrees)) {
            return {
                refusal(QObject::tr("In those units the temperatures would run from %1 to %2 °C.")
                            .arg(std::round(converted(m_degrees.low(), degrees)))
                            .arg(std::round(converted(m_degrees.high(), degrees))),
                        QObject::tr("Choose other units, or name them in the headings."))};
        }
        const Unit rain = m_rain.all.empty() ? m_statedRain : settleRain(system);
        for (Column* column : m_columns) {
            if (kindOf(column->field) == Kind::Plain || isKnown(column->unit)) {
                continue;
            }
            if (column->field == Field::Snowfall) {
                column->unit = rain == Unit::Inches     ? rain
                               : rain == Unit::TenthsMm ? Unit::Mm
                                                        : Unit::Cm;
            } else if (column->field == Field::Wind) {
                settleWind(*column, system);
            } else if (kindOf(column->field) == Kind::Share) {
                settleShare(*column);
            } else {
                column->unit = kindOf(column->field) == Kind::Degrees ? degrees : rain;
            }
        }
        return {};
    }

private:
    void takeDegrees(Column& column) {
        if (column.unit == Unit::Unstated) {
            const Numbers own = numbersOf(column);
            if (own.low() > 200 && own.high() < 330 && !own.inStepsOf(1)) {
                column.unit = Unit::Kelvin;
                return;
            }
            m_degrees.add(column);
            m_meanLow = column.field == Field::Low ? own.mean() : m_meanLow;
            m_meanHigh = column.field == Field::High ? own.mean() : m_meanHigh;
        } else {
            m_stated = column.unit == Unit::Fahrenheit ? Us : Metric | RawTenths;
        }
    }

    void takeRain(const Column& column) {
        if (column.unit != Unit::Unstated) {
            const bool inInches =
                column.unit == Unit::Inches || column.unit == Unit::HundredthsInch ||
                column.unit == Unit::InchesPerHour || column.unit == Unit::InchesPerDay;
            m_statedRain = column.unit;
            if (m_stated == AnySystem) {
                m_stated = inInches ? Us : Metric | RawTenths;
            }
        } else if (m_rain.all.empty()) {
            m_rain.add(column);
            m_rainAYear = m_rain.mean() * column.valuesAYear;
            m_rainIsDaily = column.period == Period::Days;
            std::erase_if(m_rain.all, [](double amount) { return amount <= 0; });
        }
    }

    bool isOnEarth(Unit unit) const {
        return converted(m_degrees.low(), unit) >= -90 && converted(m_degrees.high(), unit) <= 54;
    }

    unsigned systemsOfDegrees() const {
        if (m_degrees.all.empty()) {
            return m_stated;
        }
        const double range = m_meanHigh - m_meanLow;
        const bool metric = isOnEarth(Unit::Celsius) && !(range > 25);
        // A place that never thaws has a hard winter.
        const bool us = isOnEarth(Unit::Fahrenheit) && !(range > 48) &&
                        (m_degrees.high() >= 36 || m_degrees.low() <= -25);
        const bool tenths = isOnEarth(Unit::TenthsCelsius) && m_degrees.inStepsOf(1) &&
                            (m_degrees.high() > 130 || !(range < 35));
        return (metric ? Metric : 0U) | (us ? Us : 0U) | (tenths ? RawTenths : 0U);
    }

    /// Gauges read tenths of a millimetre, or hundredths of an inch.
    unsigned systemsOfRain() const {
        if (m_rain.all.empty()) {
            return m_degrees.all.empty() ? AnySystem : m_stated;
        }
        const bool tooCoarse = m_rain.all.size() >= 30 && m_rain.inStepsOf(0.1);
        const bool us = m_rainAYear <= 500 && !tooCoarse;
        return (m_rainAYear <= 15000 ? Metric : 0U) | (us ? Us : 0U) |
               (m_rain.inStepsOf(1) ? RawTenths : 0U);
    }

    /// 0 while it waits for the answer.
    unsigned chooseSystem() {
        const unsigned ofDegrees = systemsOfDegrees();
        const unsigned ofBoth = ofDegrees & systemsOfRain();
        const unsigned possible = ofBoth != 0 ? ofBoth : ofDegrees;
        const bool settled = std::has_single_bit(possible);
        const QStringList labels{QObject::tr("°C and mm"), QObject::tr("°F and inches"),
                                 QObject::tr("tenths of °C and of mm")};
        plugin::Question question{
            "units",
            QObject::tr("Units"),
            settled ? QObject::tr("The file does not state its units. Only %1 fit the values.")
                          .arg(labels[std::countr_zero(possible)])
                    : QObject::tr("The file does not state its units, and the values do not "
                                  "settle them."),
            {},
            !settled};
        for (qsizetype index = 0; index < labels.size(); ++index) {
            question.choices.push_back({infoOf(1U << index).answer, labels[index]});
        }
        const std::optional<QString> answer = m_findings.ask(question);
        m_answered = answer.has_value();
        if (!answer) {
            if (settled) {
                m_findings.reading.summary += ' ' + question.cause;
            }
            return settled ? possible : 0;
        }
        if (*answer == "metric") {
            return (possible & (Metric | RawTenths)) == RawTenths ? RawTenths : Metric;
        }
        return *answer == "us" ? Us : RawTenths;
    }

    Unit settleRain(unsigned system) {
        Unit unit = infoOf(system).rain;
        const bool likeInches = m_rain.all.size() >= 30 && !m_rain.inStepsOf(0.1) &&
                                (m_rainIsDaily ? m_rain.mean() < 0.8 : m_rainAYear < 120);
        const bool doubtful = (systemsOfRain() & system) == 0 || (system == Metric && likeInches);
        // Less than a gauge can read in either.
        const bool isTiny = m_rain.all.size() >= 30 && m_rain.mean() < 0.01;
        if (isTiny || (doubtful && (!m_answered || converted(m_rainAYear, unit) > 15000))) {
            const auto answer = m_findings.ask(
                {"rain-unit",
                 QObject::tr("Precipitation in"),
                 QObject::tr("The precipitation does not look like the temperature's kind of unit: "
                             "it adds up to %1 a year.")
                     .arg(std::round(m_rainAYear)),
                 {{"mm", "mm"},
                  {"inches", QObject::tr("inches")},
                  {"0.1mm", "0.1 mm"},
                  namesOf(Unit::Metres),
                  namesOf(Unit::MmPerHour),
                  namesOf(Unit::MmPerSecond)}});
            unit = findUnit(answer.value_or(""), Kind::Depth);
        }
        return unit;
    }

    /// It is left out where neither the values nor the user tell.
    void settleWind(Column& column, unsigned system) {
        Unit& unit = column.unit;
        if (unit == Unit::MetresOrMiles || unit == Unit::KilometresOrMiles) {
            unit = unit == Unit::KilometresOrMiles && system == Metric ? Unit::KilometresPerHour
                                                                       : infoOf(system).wind;
        } else {
            const double mean = numbersOf(column).mean();
            const QString likely = system == Us       ? "mph"
                                   : system != Metric ? ""
                                   : mean < 5.5       ? "m/s"
                                   : mean > 11        ? "km/h"
                                                      : "";
            const QString cause =
                likely.isEmpty()
                    ? QObject::tr("The wind's unit is not stated, so the wind is left out.")
                    : QObject::tr("The wind's unit is not stated, and is taken as %1.").arg(likely);
            const auto answer = m_findings.ask({"wind-unit",
                                                QObject::tr("Wind in"),
                                                cause,
                                                {{"m/s", "m/s"},
                                                 {"km/h", "km/h"},
                                                 {"mph", "mph"},
                                                 {"knots", QObject::tr("knots")},
                                                 namesOf(Unit::FeetPerSecond),
                                                 namesOf(Unit::Beaufort)},
                                                false});
            unit = findUnit(answer.value_or(likely), Kind::Speed);
            if (unit == Unit::Unstated) {
                column.setAside(cause);
            }
            if (!answer) {
                m_findings.note(cause, QObject::tr("Choose its unit."));
            }
        }
    }

    static void settleShare(Column& column) {
        const double most = numbersOf(column).high();
        column.unit = most > 10     ? Unit::Percent
                      : most > 9    ? Unit::Tenths
                      : most > 1.05 ? Unit::Oktas
                                    : Unit::Fraction;
    }

    Findings& m_findings;
    const Columns& m_columns;
    Numbers m_degrees; ///< Those with no stated unit.
    Numbers m_rain;    ///< Likewise, and above zero.
    double m_meanLow = unmeasured;
    double m_meanHigh = unmeasured;
    double m_rainAYear = 0;
    bool m_rainIsDaily = false;
    Unit m_statedRain = Unit::Mm;
    unsigned m_stated = AnySystem;
    bool m_answered = false;
};

} // namespace

Problems settleUnits(Findings& findings, const Columns& columns) {
    return Settler(findings, columns).run();
}

} // namespace almanac::station
