#include "plugins/importers/station/plausible.h"
#include "plugins/importers/station/rivals.h"
#include "plugins/tables/cells.h"

#include <QObject>
#include <QRegularExpression>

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

bool isWaived(const Findings& findings, Field field) {
    return std::ranges::any_of(findings.source().columns,
                               [&](const plugin::records::ColumnChoice& choice) {
                                   return choice.heading == u"none" && choice.field == keyOf(field);
                               });
}

/// Rain alone is not all that fell, if a column that is not used may hold the snow.
void askForSnow(Findings& findings, const Columns& columns, const Column& rain) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression snow(
        "snow|schnee|neige|nieve|neve|sneeuw|sn[öø]|lumi|[sś]nieg|снег|雪", anyCase);
    static const QRegularExpression other(
        "depth|ground|grnd|cover|snwd|days|höhe|tage|jours|[积積]雪|日数", anyCase);
    const auto found = std::ranges::find_if(columns, [](const Column* column) {
        return column->field == Field::Other && column->numeric && !column->spare &&
               column->remark.isEmpty() && (column->likeSnow || column->heading.contains(snow)) &&
               !column->heading.contains(other);
    });
    if (found != columns.end() && !isWaived(findings, Field::Snowfall)) {
        findings.ask(
            {keyOf(Field::Snowfall),
             labelOf(Field::Snowfall),
             QObject::tr(
                 "%1 may be the rain alone, and %2, which is not used, looks like snowfall.")
                 .arg(rain.title(), (*found)->title()),
             {{"none", QObject::tr("None of them")}}});
    }
}

/// Centimetres and inches are depths, but millimetres of snow are as often its water.
void settleSnow(Findings& findings, Column& snow) {
    const plugin::Question question{
        "snow",
        labelOf(Field::Snowfall),
        QObject::tr("%1 could be the depth of new snow, or the water in it.").arg(snow.title()),
        {{"depth", QObject::tr("Its depth")}, {"water", QObject::tr("Its water")}}};
    const bool isOpen = !snow.chosen && snow.unit != Unit::Cm && snow.unit != Unit::Inches;
    if (isOpen && findings.ask(question) == "water") {
        snow.field = Field::SnowWater;
    } else {
        snow.remark = QObject::tr("It is added to the rain, as 10 mm of water to %1 cm.")
                          .arg(1 / snow.snowShare);
    }
}

void askForUnknownUnit(Findings& findings, Column& column) {
    const QString stated =
        isKnown(column.unit) ? QString() : unknownUnitIn(column.heading, column.field);
    if (stated.isEmpty()) {
        return;
    }
    plugin::Question question{
        "unit-" + QString::number(column.number), column.title(),
        QObject::tr("The unit of %1 seems to be %2, which Almanac does not know.")
            .arg(column.title(), tables::quoted(stated))};
    std::ranges::transform(unitsOf(kindOf(column.field)), std::back_inserter(question.choices),
                           namesOf);
    question.choices.push_back({"none", labelOf(Field::Other)});
    if (const auto answer = findings.ask(question); answer == "none") {
        column.setAside({});
        column.spare = true;
    } else if (answer) {
        column.unit = findUnit(*answer, kindOf(column.field));
    }
}

/// The precipitation is either a total, or the rain with whatever else falls.
void settleParts(Findings& findings, const Columns& columns) {
    using enum Field;
    const Column* total = widest(columns, Precipitation);
    const Column* rain = widest(columns, Rain);
    const bool byParts =
        rain && (!total || (!total->chosen && (rain->chosen || total->days * 2 < rain->days)));
    const Column* water = widest(columns, SnowWater);
    const bool hasSnow = water || widest(columns, Snowfall);
    const bool isAlone = !hasSnow && !widest(columns, Showers);
    if (byParts && !hasSnow) {
        askForSnow(findings, columns, *rain);
    }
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
            settleSnow(findings, *column);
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
        if (!unused.empty() && !isWaived(findings, field)) {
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
        dropRivals(findings, columns);
        problems = dropOutOfOrder(findings, columns);
    }
    if (!problems.empty()) {
        return problems;
    }
    settleParts(findings, columns);
    for (Column* column : columns) {
        askForUnknownUnit(findings, *column);
    }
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
