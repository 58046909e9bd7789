#include "plugins/importers/epw/epw_reader.h"

#include "plugins/importers/epw/epw_site.h"
#include "plugins/importers/station/columns.h"
#include "plugins/importers/station/days.h"
#include "plugins/importers/station/measures.h"
#include "plugins/tables/cells.h"

#include <QObject>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <set>

namespace almanac::station {

namespace {

/// A field by its number from 1, and the code from which on it counts as missing.
struct EpwField {
    qsizetype number;
    double missing;
};

constexpr qsizetype fewestFields = 23;
constexpr EpwField visibility{25, 9999};
constexpr EpwField noObservation{27, 99};
constexpr EpwField precipitationHours{35, 99};
constexpr qsizetype weatherCodesIndex = 27;

struct EpwMeasure {
    EpwField place;
    const char* heading;
    Heading meaning;
};

constexpr std::array<EpwMeasure, 6> epwMeasures{{
    {{7, 99.9}, "Dry Bulb Temperature", {Field::Mean, Unit::Celsius}},
    {{9, 999}, "Relative Humidity", {Field::Humidity, Unit::Percent}},
    {{21, 999}, "Wind Direction", {Field::WindFrom}},
    {{22, 999}, "Wind Speed", {Field::Wind, Unit::MetresPerSecond}},
    {{23, 99}, "Total Sky Cover", {Field::Cloud, Unit::Tenths}},
    {{34, 999}, "Liquid Precipitation Depth", {Field::Precipitation, Unit::Mm}},
}};

bool isEpwMeasure(Field field) {
    return std::ranges::any_of(epwMeasures,
                               [=](const EpwMeasure& each) { return each.meaning.field == field; });
}

/// The hour of a reading, counted from the first, and the hours that its precipitation is of.
struct RainSpan {
    double hour = 0;
    double length = 0;
};

class EpwReader {
public:
    EpwReader(Findings& findings, const QString& text, char separator)
        : m_findings(findings), m_numbers(text, separator) {
        for (const EpwMeasure& measure : epwMeasures) {
            // Some files repeat a total over its hours, so what they add up to is judged later.
            m_columns.push_back({.number = static_cast<int>(measure.place.number),
                                 .heading = measure.heading,
                                 .numeric = true,
                                 .period = Period::Hours,
                                 .valuesAYear = 0});
            m_columns.back().guess(measure.meaning);
        }
    }

    /// False once it has a problem.
    bool take(const QStringList& row) {
        ++m_line;
        m_row = &row;
        if (tables::isBlankRow(row)) {
            return true;
        }
        if (row.front().compare(u"LOCATION", Qt::CaseInsensitive) == 0) {
            readEpwSite(m_findings, row, m_numbers);
        } else if (m_numbers.number(row.front())) {
            takeReading();
        } else if (!m_readings.empty()) {
            m_findings.note(
                QObject::tr("%1 does not begin a reading.").arg(tables::quoted(row.front())),
                QObject::tr("The line is left out."), m_line);
            if (m_findings.reading.warnings.size() > 10) {
                fail(QObject::tr("Many lines are not readings."));
            }
        }
        return m_problems.empty();
    }

    plugin::records::Reading finish() {
        if (m_readings.empty() && m_problems.empty()) {
            fail(QObject::tr("There are no readings below the header."));
        }
        if (!m_problems.empty()) {
            return {refusedFor(m_problems)};
        }
        const Columns columns = pointersTo(m_columns);
        return conclude(m_findings, columns, readNormals(columns));
    }

private:
    Result<doc::Normals> readNormals(const Columns& columns) {
        return settleAndSumUp(m_findings, columns, applyChoices(m_findings, columns, isEpwMeasure),
                              [&] { return sumUp(); });
    }

    Result<doc::Normals> sumUp() {
        for (const Column& column : m_columns) {
            for (std::size_t index = 0; index < column.rows.size() && isMeasure(column.field);
                 ++index) {
                m_readings[column.rows[index]].values[*quantityOf(column.field)] =
                    column.amount(index);
            }
        }
        for (std::size_t index = 0; index < m_readings.size(); ++index) {
            auto& values = m_readings[index].values;
            values[Quantity::Precipitation] = newRain(index);
            if (isCalm(values[Quantity::Wind], values[Quantity::WindFrom])) {
                values[Quantity::WindFrom] = unmeasured;
            }
        }
        markFog();
        noteMissingRain();
        std::vector<RecordedDay> days = daysFromReadings(m_findings, m_readings);

        m_findings.reading.summary.prepend(
            QObject::tr("Read %1 readings on %2 days.").arg(m_readings.size()).arg(days.size()));
        const doc::Normals normals = normalsFromDays(m_findings, days);
        noteUnmeasuredRain(days);
        return normals;
    }

    void fail(const QString& cause) {
        if (m_problems.empty()) {
            m_problems.push_back(
                refusal(cause, QObject::tr("Repair the file, or download it again."), m_line));
        }
    }

    double read(EpwField field) {
        const QString cell = m_row->value(field.number - 1);
        Unit none = Unit::Unstated;
        const auto value = m_numbers.read(cell, Field::Other, none);
        if (!value) {
            fail(QObject::tr("Field %1, %2, is not a number.")
                     .arg(QString::number(field.number), tables::quoted(cell)));
        }
        return value && *value < field.missing ? *value : unmeasured;
    }

    /// A typical year's months come from different years, so its days are dated in one of their
    /// own.
    std::optional<std::int64_t> readDay() {
        const double month = read({2, 13});
        const double day = read({3, 32});
        const double hour = read({4, 25});
        const bool areNumbers = month >= 1 && day >= 1 && hour >= 0;
        if (!areNumbers || !dayNumber(2000, static_cast<int>(month), static_cast<int>(day))) {
            fail(QObject::tr("%1 is not a date and an hour.")
                     .arg(tables::quoted(m_row->mid(0, 4).join(','))));
            return std::nullopt;
        }
        const std::array now{month, day, hour};
        const bool isNewYear = month == 1 && m_before[0] == 12;
        if (now < m_before && !isNewYear) {
            fail(QObject::tr("The readings are out of order."));
        }
        m_year += month < m_before[0] ? 1 : 0;
        m_before = now;
        // A leap day is passed over, unless that year has one.
        return dayNumber(m_year, static_cast<int>(month), static_cast<int>(day));
    }

    void takeReading() {
        using enum Quantity;
        m_width = m_width == 0 ? m_row->size() : m_width;
        if (m_row->size() != m_width || m_width < fewestFields) {
            fail(QObject::tr("The reading has %1 fields, not %2.")
                     .arg(m_row->size())
                     .arg(m_width < fewestFields ? precipitationHours.number : m_width));
        }
        const auto day = readDay();
        if (!day) {
            return;
        }
        RecordedDay reading(*day);
        for (std::size_t index = 0; index < epwMeasures.size(); ++index) {
            Column& column = m_columns[index];
            if (column.samples.size() < 3) {
                column.samples << m_row->value(column.number - 1);
            }
            if (const double value = read(epwMeasures[index].place); !std::isnan(value)) {
                column.values.push_back(value);
                column.rows.push_back(static_cast<std::uint32_t>(m_readings.size()));
            }
        }
        const double hour = m_spans.empty() ? 0 : m_spans.back().hour;
        m_spans.push_back({hour + (std::exchange(m_lastHour, m_before[2]) != m_before[2] ? 1 : 0),
                           read(precipitationHours)});

        // A spreadsheet drops the codes' leading zeros. 9 is none.
        const bool observed = read(noObservation) == 0;
        const QString codes = m_row->value(weatherCodesIndex).rightJustified(9, '0');
        const bool coded = observed && codes != u"000000000";
        reading.values[Thunder] = coded && codes[0] <= '1' ? 1 : 0;
        // The others in these places are squalls and tornadoes, and dust, sand and glaze.
        reading.values[Fog] = coded && QStringView(u"012578").contains(codes[6]) ? 1 : 0;
        if (coded && codes[1] != '9') {
            m_daysSaidWet.insert(*day);
        }
        m_visibilities.push_back(read(visibility));
        m_readings.push_back(reading);
    }

    /// An amount may be the total of several hours, part of which earlier readings have had.
    double newRain(std::size_t now) const {
        constexpr std::size_t mostLookedBack = 24 * 60;
        const auto [hour, length] = m_spans[now];
        double fresh = m_readings[now].values[Quantity::Precipitation];
        for (std::size_t back = 1;
             length > 1 && fresh > 0 && back <= std::min(now, mostLookedBack) &&
             m_spans[now - back].hour > hour - length;
             ++back) {
            const double earlier = m_readings[now - back].values[Quantity::Precipitation];
            fresh = std::max(fresh - (std::isnan(earlier) ? 0 : earlier), 0.0);
        }
        return fresh;
    }

    /// The format has kilometres, but TMYx files write metres. 777.7 and 999 stand for no limit.
    void markFog() {
        const auto many =
            std::ranges::count_if(m_visibilities, [](double far) { return far >= 1000; });
        const double kilometre = many * 10 > std::ssize(m_visibilities) ? 1000 : 1;
        for (std::size_t index = 0; index < m_readings.size(); ++index) {
            auto& values = m_readings[index].values;
            if (m_visibilities[index] < kilometre * 0.77 && values[Quantity::Humidity] >= 0.9 &&
                !(values[Quantity::Precipitation] > 0)) {
                values[Quantity::Fog] = 1;
            }
        }
    }

    void noteMissingRain() {
        const auto missing = std::ranges::count_if(m_readings, [](const RecordedDay& reading) {
            return std::isnan(reading.values[Quantity::Precipitation]);
        });
        if (const auto percent = missing * 100 / std::ssize(m_readings); percent > 0) {
            m_findings.note(
                QObject::tr("The precipitation is missing from %1% of the readings.").arg(percent));
        }
    }

    void noteUnmeasuredRain(const std::vector<RecordedDay>& days) {
        const auto unmet = std::ranges::count_if(days, [&](const RecordedDay& day) {
            return day.values[Quantity::Precipitation] == 0 && m_daysSaidWet.contains(day.number);
        });
        if (!m_findings.tooWet && unmet >= 20 && unmet * 2 > std::ssize(m_daysSaidWet)) {
            m_findings.note(
                QObject::tr("The precipitation looks too low: it is zero on %1 of the %2 "
                            "days on which the weather codes report rain.")
                    .arg(unmet)
                    .arg(m_daysSaidWet.size()),
                QObject::tr("Compare it with the place's normals."));
        }
    }

    Findings& m_findings;
    MeasureReader m_numbers;
    Problems m_problems;
    const QStringList* m_row = nullptr;
    qsizetype m_line = 0;
    qsizetype m_width = 0;
    int m_year = 2001;
    std::array<double, 3> m_before{}; ///< The month, day and hour of the latest reading.
    double m_lastHour = -1;
    std::vector<RecordedDay> m_readings;
    std::vector<Column> m_columns; ///< As epwMeasures.
    std::vector<RainSpan> m_spans; ///< Of each reading, as are the visibilities.
    std::vector<double> m_visibilities;
    std::set<std::int64_t> m_daysSaidWet;
};

} // namespace

bool looksLikeEpw(const QByteArray& bytes) {
    static const QRegularExpression header(R"(^\W*(DESIGN CONDITIONS|DATA PERIODS)\b)",
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::CaseInsensitiveOption);
    return textOf(bytes, 1 << 13).contains(header);
}

plugin::records::Reading importEpw(const plugin::records::Source& source) {
    const QString text = textOf(source.bytes);
    const char separator = tables::separatorOf(text.left(1 << 16)).value_or(',');
    Findings findings(source);
    EpwReader reader(findings, text, separator);
    tables::forEachRow(text, separator, [&](const QStringList& row) {
        return reader.take(row) && source.progress(0);
    });
    return reader.finish();
}

} // namespace almanac::station
