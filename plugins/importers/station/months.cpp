#include "plugins/importers/station/months.h"

#include "plugins/importers/station/days.h"
#include "plugins/tables/words.h"

#include <QLocale>
#include <QObject>

#include <algorithm>
#include <cmath>

namespace almanac::station {

namespace {

QString englishMonth(std::size_t month) {
    return QLocale(QLocale::English).monthName(static_cast<int>(month) + 1);
}

/// "(≥ 0.01 in)" in the heading of the wet days.
double wetThresholdMm(const QString& heading) {
    static const QRegularExpression threshold(R"([≥>]=? *(\d+(?:[.,]\d+)?)(.*))");
    const auto match = threshold.match(heading);
    const auto amount = tables::readNumber(match.captured(1));
    const Unit unit = findUnit(match.captured(2), Kind::Depth);
    return amount ? std::clamp(converted(*amount, unit), 0.1, 10.0) : 1;
}

/// Each month's mean day.
Result<doc::Monthly> meansOf(const Column& column, const auto& monthOf) {
    const bool isTotal = kindOf(column.field) == Kind::Depth || column.field == Field::WetDays ||
                         column.field == Field::MonthSunHours;
    doc::Monthly sums{};
    doc::Monthly counts{};
    for (std::size_t index = 0; index < column.values.size(); ++index) {
        const std::size_t month = monthOf(column, column.rows[index]);
        double value = column.amount(index);
        if (isRate(column.unit) && column.unit != Unit::MmPerMonth) {
            value *= 24 * column.valuesAYear / hoursAYear;
        } else if (isTotal) {
            const bool isLeap = column.field == Field::WetDays && value > 28;
            value /= isLeap ? std::ceil(doc::monthDays[month]) : doc::monthDays[month];
        }
        if (const auto quantity = quantityOf(column.field);
            quantity && !isPossible(*quantity, value)) {
            return refusal(QObject::tr("%1 for %2 is %3, which is impossible.")
                               .arg(column.title(), englishMonth(month),
                                    QString::number(column.values[index])),
                           QObject::tr("Correct the cell, or empty it."));
        }
        sums[month] += value;
        ++counts[month];
    }
    std::ranges::transform(sums, counts, sums.begin(), [](double sum, double count) {
        return count > 0 ? sum / count : unmeasured;
    });
    return sums;
}

Problems completeMeans(doc::Normals& normals) {
    auto& mean = normals.means[Quantity::Mean];
    const auto& low = normals.means[Quantity::Low];
    const auto& high = normals.means[Quantity::High];
    if (!mean && low && high) {
        mean.emplace().fill(unmeasured);
    }
    for (std::size_t month = 0; month < 12 && mean; ++month) {
        const double least = low ? (*low)[month] : unmeasured;
        const double most = high ? (*high)[month] : unmeasured;
        double& middle = (*mean)[month];
        middle = std::isnan(middle) ? (least + most) / 2 : middle;
        if (least > middle || middle > most) {
            return {refusal(QObject::tr("The low, mean and high of %1 are out of order.")
                                .arg(englishMonth(month)),
                            QObject::tr("Check the headings and their units."))};
        }
    }
    return {};
}

} // namespace

Result<doc::Normals>
normalsFromMonths(const Columns& columns,
                  const std::function<std::size_t(const Column&, std::uint32_t)>& monthOf) {
    doc::Normals normals;
    Columns used = columns;
    std::erase_if(used, [](const Column* column) { return !isMeasure(column->field); });
    // The rain comes before what is added to it.
    std::ranges::stable_sort(used, {}, &Column::field);
    for (const Column* column : used) {
        const Result<doc::Monthly> means = meansOf(*column, monthOf);
        if (!means) {
            return means.problems();
        }
        const auto quantity = quantityOf(column->field);
        std::optional<doc::Monthly>& months =
            quantity ? normals.means[*quantity] : normals.sunHours;
        if (!months) {
            months = *means;
        } else if (isAddedToRain(column->field)) {
            std::ranges::transform(*months, *means, months->begin(), [](double rain, double more) {
                return std::isnan(more) ? rain : rain + more;
            });
        }
        if (column->field == Field::WetDays) {
            normals.wetMm = wetThresholdMm(column->heading);
        }
    }
    if (Problems problems = completeMeans(normals); !problems.empty()) {
        return problems;
    }
    return normals;
}

} // namespace almanac::station
