#include "plugins/importers/normals/normals_reader.h"

#include "plugins/importers/normals/month_grid.h"
#include "plugins/importers/station/days.h"
#include "plugins/importers/station/headings.h"
#include "plugins/importers/station/measures.h"
#include "plugins/tables/cells.h"
#include "plugins/tables/words.h"

#include <QLocale>
#include <QObject>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace almanac::station {

namespace {

/// "(≥ 0.01 in)" in the label of the wet days.
double wetThresholdMm(const QString& label) {
    static const QRegularExpression threshold(R"([≥>]=? *(\d+(?:[.,]\d+)?)(.*))");
    const auto match = threshold.match(label);
    const auto amount = tables::readNumber(match.captured(1));
    const Unit unit = findUnit(match.captured(2), Quantity::Precipitation);
    return amount ? std::clamp(converted(*amount, unit), 0.1, 10.0) : 1;
}

class NormalsReader {
public:
    NormalsReader(const host::ImportRequest& request, const MonthGrid& grid)
        : m_findings(request), m_grid(grid), m_numbers(grid.text, grid.separator) {}

    Result<host::Imported> run() {
        m_findings.name = m_grid.title;
        QStringList used;
        for (const MonthSeries* series : chooseSeries()) {
            if (Problems problems = take(*series); !problems.empty()) {
                return problems;
            }
            used << tables::quoted(series->label);
        }
        if (used.empty()) {
            return refusal(QObject::tr("No heading names a temperature or the precipitation."),
                           QObject::tr("Use headings such as Mean daily maximum °C, Mean daily "
                                       "minimum °C and Precipitation mm."));
        }
        m_findings.imported.summary = QObject::tr("Read twelve months of %1.").arg(used.join(", "));
        Problems problems = convertUnits(m_findings, m_months, m_units, 12);
        if (problems.empty() && !m_findings.waiting()) {
            problems = fillNormals();
        }
        if (!problems.empty()) {
            return problems;
        }
        return finishImport(m_findings, m_normals);
    }

private:
    /// The best named of each kind.
    std::vector<const MonthSeries*> chooseSeries() const {
        std::map<std::pair<Field, Quantity>, std::pair<int, const MonthSeries*>> best;
        for (const MonthSeries& series : m_grid.series) {
            const Heading heading = readHeading(series.label);
            const bool wanted =
                (heading.field == Field::Measure && heading.quantity < Quantity::WindFrom) ||
                heading.field == Field::MonthSunHours || heading.field == Field::DaySunHours;
            if (wanted && !std::ranges::all_of(series.cells, &QString::isEmpty)) {
                const std::pair candidate(heading.rank, &series);
                auto& kept =
                    best.try_emplace({heading.field, heading.quantity}, candidate).first->second;
                kept = std::min(kept, candidate);
            }
        }
        std::vector<const MonthSeries*> chosen;
        chosen.reserve(best.size());
        for (const auto& [kind, ranked] : best) {
            chosen.push_back(ranked.second);
        }
        return chosen;
    }

    static QString monthName(std::size_t month) {
        return QLocale(QLocale::English).monthName(static_cast<int>(month) + 1);
    }

    Problems take(const MonthSeries& series) {
        Heading heading = readHeading(series.label);
        doc::Monthly values{};
        for (std::size_t month = 0; month < 12; ++month) {
            const auto value = m_numbers.read(series.cells[month], heading.quantity, heading.unit);
            if (!value) {
                return {refusal(QObject::tr("%1 for %2 is %3, which is not a number.")
                                    .arg(tables::quoted(series.label), monthName(month),
                                         tables::quoted(series.cells[month])),
                                QObject::tr("Correct the cell, or empty it."), series.line)};
            }
            values[month] = *value;
        }
        if (heading.field != Field::Measure) {
            for (std::size_t month = 0; month < 12 && heading.field == Field::MonthSunHours;
                 ++month) {
                values[month] /= doc::monthDays[month];
            }
            if (std::ranges::any_of(values, [](double hours) { return hours > 0; })) {
                m_normals.sunHours = values;
            }
            return {};
        }
        for (std::size_t month = 0; month < 12; ++month) {
            m_months[month].values[heading.quantity] = values[month];
        }
        m_units[heading.quantity] = heading.unit;
        if (heading.quantity == Quantity::Wet) {
            m_normals.wetMm = wetThresholdMm(series.label);
        } else if (heading.quantity == Quantity::Precipitation) {
            checkTotal(series, std::accumulate(values.begin(), values.end(), 0.0));
        }
        return {};
    }

    void checkTotal(const MonthSeries& series, double sum) {
        const auto stated = m_numbers.number(series.year);
        if (stated && std::abs(*stated - sum) > 0.03 * sum + 1) {
            m_findings.note(
                QObject::tr("The months' precipitation adds up to %1, but the year's is %2.")
                    .arg(sum)
                    .arg(*stated),
                QObject::tr("The months are used."), series.line);
        }
    }

    Problems fillNormals() {
        using enum Quantity;
        for (std::size_t month = 0; month < 12; ++month) {
            auto& values = m_months[month].values;
            values[Precipitation] /= doc::monthDays[month];
            values[Wet] /=
                values[Wet] > 28 ? std::ceil(doc::monthDays[month]) : doc::monthDays[month];
            values[Mean] =
                std::isnan(values[Mean]) ? (values[Low] + values[High]) / 2 : values[Mean];
            if (values[Low] > values[High] || values[Low] > values[Mean] ||
                values[Mean] > values[High]) {
                return {refusal(QObject::tr("The low, mean and high of %1 are out of order.")
                                    .arg(monthName(month)),
                                QObject::tr("Check the headings and their units."))};
            }
            for (std::size_t index = 0; index < doc::quantityCount; ++index) {
                const auto quantity = static_cast<Quantity>(index);
                if (!isPossible(quantity, values[quantity])) {
                    return {refusal(QObject::tr("The figure for %1 in %2 is impossible.")
                                        .arg(quantityName(quantity), monthName(month)),
                                    QObject::tr("Check the headings and their units."))};
                }
                std::optional<doc::Monthly>& months = m_normals.means[quantity];
                if (!std::isnan(values[quantity])) {
                    if (!months) {
                        months.emplace().fill(unmeasured);
                    }
                    (*months)[month] = values[quantity];
                }
            }
        }
        return {};
    }

    Findings m_findings;
    const MonthGrid& m_grid;
    MeasureReader m_numbers;
    std::vector<RecordedDay> m_months = std::vector<RecordedDay>(12);
    Units m_units{};
    doc::Normals m_normals;
};

} // namespace

bool looksLikeNormals(const QByteArray& bytes) {
    // One that lacks a month is still meant as such, and is best refused as such.
    static const QRegularExpression month(
        R"((?<![^\n\t,;|])(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*(?=[\t,;|]))");
    if (bytes.size() < 1 << 14) {
        const qsizetype named = textOf(bytes).count(month);
        if (named >= 6 && named <= 13) {
            return true;
        }
    }
    return static_cast<bool>(readMonthGrid(bytes));
}

Result<host::Imported> importNormals(const host::ImportRequest& request) {
    const Result<MonthGrid> grid = readMonthGrid(request.bytes);
    if (!grid) {
        return grid.problems();
    }
    return NormalsReader(request, *grid).run();
}

} // namespace almanac::station
