#include "plugins/importers/epw/epw_site.h"

#include <QRegularExpression>

#include <cmath>

namespace almanac::station {

namespace {

bool isSiteAt(const QStringList& row, qsizetype first, const MeasureReader& numbers) {
    const auto within = [&](qsizetype offset, double most) {
        const auto number = numbers.number(row.value(first + offset));
        return number && std::abs(*number) <= most;
    };
    return within(0, 90) && within(1, 360) && (within(2, 14) || row.value(first + 2).isEmpty());
}

} // namespace

/// Commas in a town's name push the site along, and more fields may follow it. It comes after
/// the station's number.
void readEpwSite(Findings& findings, const QStringList& row, const MeasureReader& numbers) {
    static const QRegularExpression id(R"(^(\d{3,}|0|\d*-[\d-]*-\d+|-)$)");
    constexpr qsizetype ownPlace = 6;
    findings.name = row.value(1).replace('.', ' ');
    qsizetype first = ownPlace;
    while (first <= row.size() && !row.value(first - 1).contains(id)) {
        ++first;
    }
    if (first = isSiteAt(row, first, numbers) ? first : ownPlace; isSiteAt(row, first, numbers)) {
        findings.latitude = numbers.number(row.value(first));
        findings.longitude = numbers.number(row.value(first + 1));
        findings.utcOffsetHours = numbers.number(row.value(first + 2));
        findings.elevation = numbers.number(row.value(first + 3));
    }
}

} // namespace almanac::station
