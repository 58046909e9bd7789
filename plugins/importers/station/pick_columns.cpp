#include "plugins/importers/station/plausible.h"

#include <QObject>

#include <algorithm>

namespace almanac::station {

namespace {

/// The one that covers the most days, or null.
Column* widest(const Columns& columns, Field field) {
    Column* best = nullptr;
    for (Column* column : columns) {
        best = column->field == field && (!best || column->days > best->days) ? column : best;
    }
    return best;
}

Problems rejectColumn(Findings& findings, Column& column, const QString& why) {
    const QString cause =
        QObject::tr("%1 is not read as “%2”. %3").arg(column.title(), labelOf(column.field), why);
    if (column.chosen) {
        return {refusal(cause, QObject::tr("Choose another meaning, or another unit."))};
    }
    findings.note(cause);
    column.setAside(why);
    return {};
}

Problems dropImplausible(Findings& findings, const Columns& columns) {
    Problems problems;
    for (Column* column : columns) {
        if (!isMeasure(column->field) || !problems.empty()) {
            continue;
        }
        if (column->values.empty()) {
            column->setAside(QObject::tr("It has no values."));
            column->spare = true;
        } else if (!isPlausible(*column)) {
            const auto [low, high] = std::ranges::minmax(column->values);
            const QString unit = isKnown(column->unit) ? ' ' + namesOf(column->unit).label : "";
            problems = rejectColumn(findings, *column,
                                    QObject::tr("Its values, from %1 to %2, are not plausible.")
                                        .arg(QString::number(low), QString::number(high) + unit));
        }
    }
    return problems;
}

/// Compares the rows that both have, in one unit.
bool liesAbove(const Column& first, const Column& second) {
    if (first.table != second.table || (isKnown(first.unit) != isKnown(second.unit))) {
        return false;
    }
    std::size_t above = 0;
    std::size_t both = 0;
    for (std::size_t index = 0; index < first.rows.size(); ++index) {
        const auto twin = std::ranges::lower_bound(second.rows, first.rows[index]);
        if (twin != second.rows.end() && *twin == first.rows[index]) {
            ++both;
            above += first.amount(index) > second.amount(twin - second.rows.begin()) ? 1 : 0;
        }
    }
    return above * 2 > both;
}

Problems dropOutOfOrder(Findings& findings, const Columns& columns) {
    using enum Field;
    for (const auto& [lower, upper] : {std::pair(Low, High), {Low, Mean}, {Mean, High}}) {
        Column* first = widest(columns, lower);
        Column* second = widest(columns, upper);
        if (!first || !second || !liesAbove(*first, *second)) {
            continue;
        }
        const QString why =
            QObject::tr("%1 mostly lies above %2.").arg(first->title(), second->title());
        const bool oneChosen = first->chosen != second->chosen;
        for (Column* column : {first, second}) {
            const bool doubted = oneChosen
                                     ? !column->chosen
                                     : column->field == Mean || (lower == Low && upper == High);
            if (Problems problems = doubted ? rejectColumn(findings, *column, why) : Problems();
                !problems.empty()) {
                return problems;
            }
        }
    }
    return {};
}

void giveWay(Column& column, const Column& better) {
    column.setAside(QObject::tr("%1 is used instead.").arg(better.title()));
    column.spare = true;
}

/// Columns of other tables or periods stay, to fill each other's gaps.
void dropRivals(const Columns& columns) {
    const auto beats = [](const Column& first, const Column& second) {
        const bool isPatchy = first.days * 2 < second.days;
        const bool isWider = second.days * 2 < first.days;
        if (first.chosen != second.chosen) {
            return first.chosen;
        }
        return first.table == second.table && first.period == second.period && !isPatchy &&
               (isWider ||
                std::pair(first.rank, first.number) < std::pair(second.rank, second.number));
    };
    for (Column* column : columns) {
        const auto better = std::ranges::find_if(columns, [&](const Column* other) {
            return isMeasure(column->field) && other->field == column->field &&
                   beats(*other, *column);
        });
        if (better != columns.end()) {
            giveWay(*column, **better);
        }
    }
}

/// The precipitation is either a total, or the rain with whatever else falls.
void settleParts(const Columns& columns) {
    using enum Field;
    const Column* total = widest(columns, Precipitation);
    const Column* rain = widest(columns, Rain);
    const bool byParts =
        rain && (!total || (!total->chosen && (rain->chosen || total->days * 2 < rain->days)));
    const Column* water = widest(columns, SnowWater);
    const bool isAlone = !water && !widest(columns, Snowfall) && !widest(columns, Showers);
    for (Column* column : columns) {
        if (kindOf(column->field) != Kind::Depth) {
            continue;
        }
        if (column->field == Precipitation ? byParts : !byParts && total) {
            giveWay(*column, byParts ? *rain : *total);
        } else if (column->field != Precipitation && !byParts) {
            column->setAside(QObject::tr("There is no rain to add it to."));
        } else if (column->field == Snowfall && water) {
            giveWay(*column, *water);
        } else if (column->field == Snowfall) {
            column->remark = QObject::tr("It is added to the rain, as 10 mm of water to %1 cm.")
                                 .arg(1 / column->snowShare);
        } else if (column->field == Rain && isAlone && !column->chosen) {
            column->field = Precipitation;
        }
    }
}

void askForLacking(Findings& findings, const Columns& columns) {
    using enum Field;
    constexpr qsizetype mostNamed = 12;
    QStringList unused;
    int months = 0;
    for (const Column* column : columns) {
        months = std::max(months, std::min(column->months, 9));
        if (column->field == Other && column->numeric && !column->spare) {
            unused << column->title();
        }
    }
    const QString names =
        unused.mid(0, mostNamed).join(", ") + (unused.size() > mostNamed ? "…" : "");
    const auto covers = [&](Field field) {
        const Column* column = widest(columns, field);
        return column && column->months >= months &&
               std::ranges::any_of(column->values, [](double value) { return value != 0; });
    };
    const auto ask = [&](Field field, const QString& cause) {
        const bool waived =
            std::ranges::any_of(findings.request().columns, [&](const host::ColumnChoice& choice) {
                return choice.heading == u"none" && choice.field == keyOf(field);
            });
        if (!unused.empty() && !waived) {
            findings.ask({keyOf(field),
                          labelOf(field),
                          cause.arg(names),
                          {{"none", QObject::tr("None of them")}}});
        }
    };
    if (!covers(Mean) && !(covers(Low) && covers(High))) {
        ask(Mean, QObject::tr("No column is known to hold the temperature, or both its low and its "
                              "high. These have numbers and are not used: %1."));
    }
    if (!covers(Precipitation) && !covers(Rain)) {
        ask(Precipitation, QObject::tr("No column is known to hold the precipitation. These have "
                                       "numbers and are not used: %1."));
    }
}

} // namespace

Problems pickColumns(Findings& findings, const Columns& columns) {
    Problems problems = dropImplausible(findings, columns);
    if (problems.empty()) {
        dropRivals(columns);
        problems = dropOutOfOrder(findings, columns);
    }
    if (!problems.empty()) {
        return problems;
    }
    settleParts(columns);
    askForLacking(findings, columns);
    const auto isNeeded = [](const Column* column) {
        return kindOf(column->field) == Kind::Degrees || kindOf(column->field) == Kind::Depth;
    };
    if (!findings.waiting() && std::ranges::none_of(columns, isNeeded)) {
        return {refusal(QObject::tr("No column holds a temperature or the precipitation."),
                        QObject::tr("Give a record that has one of them."))};
    }
    return {};
}

} // namespace almanac::station
