#include "plugins/importers/station/rivals.h"

#include <QObject>

#include <algorithm>
#include <cmath>

namespace almanac::station {

namespace {

bool areRivals(const Column& first, const Column& second) {
    return first.table == second.table && first.period == second.period;
}

bool isBetter(const Column& first, const Column& second) {
    if (first.chosen != second.chosen) {
        return first.chosen;
    }
    if (!areRivals(first, second)) {
        return false;
    }
    if (isHeadedNormal(first.heading) != isHeadedNormal(second.heading)) {
        return isHeadedNormal(second.heading);
    }
    if (first.days * 2 < second.days || second.days * 2 < first.days) {
        return first.days > second.days;
    }
    // Beside a day's "tmax", an "average high" may be the normal, however well it is named.
    const Kind kind = kindOf(first.field);
    const bool namesTell = first.chosen || first.period == Period::Months ||
                           (kind != Kind::Degrees && kind != Kind::Depth);
    return namesTell && first.rank < second.rank;
}

/// They differ by no more than rounding does, as one reading in two units would.
bool agree(const Column& first, const Column& second) {
    double difference = 0;
    double allowed = 0;
    for (std::size_t index = 0, twin = 0; index < first.rows.size(); ++index) {
        while (twin < second.rows.size() && second.rows[twin] < first.rows[index]) {
            ++twin;
        }
        if (twin < second.rows.size() && second.rows[twin] == first.rows[index]) {
            difference += std::abs(first.amount(index) - second.amount(twin));
            allowed += kindOf(first.field) == Kind::Degrees ? 0.4 : 0.08 * first.amount(index);
        }
    }
    return difference <= allowed;
}

const Column* chooseAmong(Findings& findings, const Columns& equals) {
    const Column* first = *std::ranges::min_element(equals, {}, &Column::rank);
    // Words and a code may well tell of the same weather.
    if (first->field == Field::Conditions ||
        std::ranges::all_of(equals, [&](const Column* other) { return agree(*first, *other); })) {
        return first;
    }
    plugin::Question question{keyOf(first->field) + "-column", labelOf(first->field), {}};
    QStringList titles;
    for (const Column* column : equals) {
        question.choices.push_back({QString::number(column->number), column->heading});
        titles << column->title();
    }
    question.cause = QObject::tr("These columns differ, and each could be “%1”: %2.")
                         .arg(labelOf(first->field), titles.mid(0, 12).join(", "));
    const int number = findings.ask(question).value_or("").toInt();
    const auto chosen = std::ranges::find(equals, number, &Column::number);
    return chosen == equals.end() ? first : *chosen;
}

} // namespace

void giveWay(Column& column, const Column& better) {
    column.setAside(QObject::tr("%1 is used instead.").arg(better.title()));
    column.spare = true;
}

void dropRivals(Findings& findings, const Columns& columns) {
    for (Column* column : columns) {
        const auto better = std::ranges::find_if(columns, [&](const Column* other) {
            return isMeasure(column->field) && other->field == column->field &&
                   isBetter(*other, *column);
        });
        if (better != columns.end()) {
            giveWay(*column, **better);
        }
    }
    for (const Column* column : columns) {
        Columns equals;
        std::ranges::copy_if(columns, std::back_inserter(equals), [&](const Column* other) {
            return isMeasure(other->field) && other->field == column->field &&
                   areRivals(*column, *other);
        });
        const Column* kept = equals.size() > 1 ? chooseAmong(findings, equals) : column;
        for (Column* other : equals) {
            if (other != kept) {
                giveWay(*other, *kept);
            }
        }
    }
}

} // namespace almanac::station
