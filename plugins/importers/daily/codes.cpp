#include "plugins/importers/daily/codes.h"

#include "plugins/tables/words.h"

#include <QObject>

#include <algorithm>
#include <cmath>
#include <set>

namespace almanac::station {

namespace {

void dropIfLone(Column& column, double low, double high, std::ptrdiff_t fewest) {
    const auto isCode = [=](double value) { return value >= low && value <= high; };
    const auto isNear = [&](double value) {
        return !isCode(value) && std::abs(value / low - 1) < 0.2;
    };
    const auto fitsWhole = [&](double value) {
        return isCode(value) || value == std::round(value);
    };
    // Among whole numbers, 99.9 is no reading.
    if (std::ranges::count_if(column.values, isCode) >= fewest &&
        (std::ranges::none_of(column.values, isNear) ||
         (low == 99.9 && std::ranges::all_of(column.values, fitsWhole)))) {
        column.keepIf([&](std::size_t index) { return !isCode(column.values[index]); });
    }
}

/// With only a few different values, none can be said to lie outside the rest.
bool isVaried(const std::vector<double>& values) {
    std::set<double> seen;
    return std::ranges::any_of(values, [&](double value) {
        seen.insert(value);
        return seen.size() > 15;
    });
}

/// The highest value, or with a sign of -1 the lowest, if it is a code.
std::optional<double> outlyingCode(const Column& column, double sign) {
    static const auto oneDigit = tables::wholly(R"(-?([1-9])(\.?\1){2,})");
    const auto [least, most] = std::ranges::minmax(column.values);
    const double end = sign > 0 ? most : least;
    const double otherEnd = sign > 0 ? least : most;
    double gap = most - least;
    int count = 0;
    int runs = 0;
    double before = otherEnd;
    for (const double value : column.values) {
        if (value == end) {
            ++count;
            runs += before == end ? 0 : 1;
        } else {
            gap = std::min(gap, std::abs(end - value));
        }
        before = value;
    }
    // Temperatures thin out quickly toward their ends, and amounts slowly.
    const double rest = most - least - gap;
    const bool isFar =
        kindOf(column.field) == Kind::Degrees ? gap > std::max(3.0, 0.1 * rest) : gap > 0.5 * rest;
    const bool repeats =
        runs >= 3 || (count >= 2 && oneDigit.match(QString::number(end)).hasMatch());
    return isFar && repeats ? std::optional(end) : std::nullopt;
}

} // namespace

void dropCodes(Findings& findings, Column& column) {
    constexpr int mostCodes = 3;
    const Kind kind = kindOf(column.field);
    dropIfLone(column, -99.99, -99, 1);
    dropIfLone(column, 990, 999.99, 1);
    if (kind == Kind::Depth) {
        dropIfLone(column, -9.99, -9, 1);
    }
    if (kind == Kind::Share || kind == Kind::Plain || column.values.size() <= 100) {
        return;
    }
    // Weather can come to just this, but hardly again and again.
    dropIfLone(column, 99.9, 99.9, 3);
    dropIfLone(column, 99, 99, 3);
    for (int round = 0; round < mostCodes && isVaried(column.values); ++round) {
        std::optional<double> code = outlyingCode(column, 1);
        if (!code && (kind == Kind::Degrees || std::ranges::min(column.values) < 0)) {
            code = outlyingCode(column, -1);
        }
        if (!code) {
            return;
        }
        column.keepIf([&](std::size_t index) { return column.values[index] != *code; });
        findings.note(QObject::tr("In %1, %2 comes again and again, far outside the other values.")
                          .arg(column.title(), QString::number(*code)),
                      QObject::tr("It is read as a code for a missing value."));
    }
}

bool isDash(QStringView cell) {
    return std::ranges::all_of(cell,
                               [](QChar mark) { return QStringView(u"-–—−.").contains(mark); });
}

void settleDryMarks(Findings& findings, const DatedTable& dated, Column& column,
                    const std::vector<std::uint32_t>& marks) {
    // A gauge that is out of order leaves few gaps, and long ones.
    std::size_t runs = 0;
    for (std::size_t index = 1; index < marks.size(); ++index) {
        runs += marks[index] > marks[index - 1] + 1 ? 1 : 0;
    }
    const plugin::Question question{
        "blanks",
        QObject::tr("Blanks"),
        QObject::tr("%1 often has a dash or -1, which may mean that it was dry.")
            .arg(column.title()),
        {{"dry", QObject::tr("It was dry")}, {"missing", QObject::tr("It was not measured")}}};
    const bool isOpen =
        !isAddedToRain(column.field) && runs >= 10 && marks.size() * 10 >= column.values.size();
    if (!isOpen || findings.ask(question) != "dry") {
        return;
    }
    std::vector<std::uint32_t> rows;
    std::ranges::merge(column.rows, marks, std::back_inserter(rows));
    const std::vector<std::uint32_t> measured = std::exchange(column.rows, {});
    const std::vector<double> values = std::exchange(column.values, {});
    std::size_t next = 0;
    for (const std::uint32_t row : rows) {
        const double value = next < measured.size() && measured[next] == row ? values[next++] : 0;
        if (column.rows.empty() || !dated.moments[column.rows.back()].sameAs(dated.moments[row])) {
            column.rows.push_back(row);
            column.values.push_back(value);
        } else {
            column.values.back() = std::max(column.values.back(), value);
        }
    }
}

} // namespace almanac::station
