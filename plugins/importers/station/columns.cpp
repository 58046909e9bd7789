#include "plugins/importers/station/columns.h"

#include "plugins/tables/cells.h"
#include "plugins/tables/words.h"

#include <QObject>

#include <algorithm>
#include <set>

namespace almanac::station {

namespace {

template <class Names> QString listOf(const Names& names, auto nameOf) {
    QStringList texts;
    for (const auto& each : names) {
        texts << nameOf(each);
    }
    return texts.join(", ");
}

/// One in each table that has it: by its heading, by that without its unit, or by its number.
Columns columnsNamed(const Columns& columns, const QString& name) {
    const QString loose = tables::looseName(name);
    const std::array<std::function<bool(const Column&)>, 4> tests{
        [&](const Column& column) { return name == '#' + QString::number(column.number); },
        [&](const Column& column) { return name == column.heading; },
        [&](const Column& column) {
            return !loose.isEmpty() && (loose == tables::looseName(column.heading) ||
                                        loose == looseHeading(column.heading) ||
                                        column.heading.startsWith(tables::plainText(name) + " · "));
        },
        [&](const Column& column) { return name == QString::number(column.number); }};
    Columns found;
    std::set<std::size_t> tables;
    for (std::size_t test = 0; test < tests.size() && found.empty(); ++test) {
        std::ranges::copy_if(columns, std::back_inserter(found), [&](const Column* column) {
            return tests[test](*column) && tables.insert(column->table).second;
        });
    }
    return found;
}

Result<Unit> unitNamed(const QString& name, Field field) {
    const std::vector<Unit> units = unitsOf(kindOf(field));
    if (name.isEmpty()) {
        return Unit::Unstated;
    }
    if (name == u"tenths" && !units.empty() && isTenths(units.front())) {
        return units.front();
    }
    const QString plain = tables::plainText(name);
    if (const Unit unit = findUnit(plain, kindOf(field));
        unit != Unit::Unstated && withoutUnits(plain).trimmed().isEmpty()) {
        return unit;
    }
    return refusal(QObject::tr("%1 is no unit of %2.").arg(tables::quoted(name), keyOf(field)),
                   units.empty() ? QObject::tr("Leave the unit out.")
                                 : QObject::tr("Use one of: %1.").arg(listOf(units, [](Unit unit) {
                                       return namesOf(unit).value;
                                   })));
}

Problems applyChoice(const Columns& columns, const plugin::records::ColumnChoice& choice,
                     Field field, int rank) {
    // A heading may hold a colon of its own.
    const Columns whole = columnsNamed(columns, choice.heading + ':' + choice.unit);
    const Columns named = whole.empty() ? columnsNamed(columns, choice.heading) : whole;
    if (named.empty() && choice.heading != u"none") {
        return {refusal(QObject::tr("No column is headed %1.").arg(tables::quoted(choice.heading)),
                        QObject::tr("Give its heading or its number."))};
    }
    const Result<Unit> unit = unitNamed(whole.empty() ? choice.unit : QString(), field);
    if (!unit) {
        return unit.problems();
    }
    for (Column* column : columns) {
        const bool isRival = named.empty() || column->table == named.front()->table;
        if (std::ranges::count(named, column) > 0) {
            const bool sameKind = kindOf(field) == kindOf(column->field);
            column->guess({field, sameKind ? column->unit : Unit::Unstated, rank});
            column->unit = *unit == Unit::Unstated ? column->unit : *unit;
            column->chosen = true;
            column->spare = field == Field::Other;
            column->remark.clear();
        } else if (isRival && field != Field::Other && field != Field::Flag &&
                   (column->field == field ||
                    (field == Field::Precipitation && column->field == Field::Rain))) {
            column->setAside({});
        }
    }
    return {};
}

bool quotesUndecoded(const Problem& problem) { return isUndecoded(translated(problem.cause)); }

} // namespace

void Column::guess(const Heading& known) {
    field = known.field;
    rank = known.rank;
    unit = unitInHeading(heading + ' ' + legend, field);
    unit = unit == Unit::Unstated ? known.unit : unit;
}

void Column::setAside(const QString& why) {
    field = Field::Other;
    remark = why;
}

void Column::keepIf(const std::function<bool(std::size_t)>& test) {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (test(index)) {
            rows[kept] = rows[index];
            values[kept++] = values[index];
        }
    }
    rows.resize(kept);
    values.resize(kept);
}

double Column::rowsWorth(Unit of) const {
    return isRate(of) ? hoursAYear / valuesAYear / hoursOf(of) : 1;
}

double Column::amount(std::size_t index) const {
    return converted(values[index], unit) * rowsWorth(unit) *
           (field == Field::Snowfall ? snowShare : 1);
}

QString Column::title() const {
    return heading.isEmpty() ? '#' + QString::number(number) : tables::quoted(heading);
}

Problems applyChoices(Findings& findings, const Columns& columns, Usable usable) {
    std::vector<Field> fields;
    for (auto field = Field::Other; field < Field::Element;
         field = static_cast<Field>(static_cast<int>(field) + 1)) {
        if (field == Field::Other || usable(field)) {
            fields.push_back(field);
            plugin::records::Meaning& meaning = findings.reading.meanings.emplace_back(
                plugin::records::Meaning{keyOf(field), labelOf(field)});
            std::ranges::transform(unitsOf(kindOf(field)), std::back_inserter(meaning.units),
                                   namesOf);
        }
    }
    for (Column* column : columns) {
        if (std::ranges::count(fields, column->field) == 0) {
            column->spare = true;
            column->setAside({});
        }
    }
    int rank = 0;
    for (const plugin::records::ColumnChoice& choice : findings.source().columns) {
        const auto field = std::ranges::find(fields, choice.field.toLower(), keyOf);
        if (field == fields.end()) {
            return {refusal(QObject::tr("%1 is no field of this kind of file.")
                                .arg(tables::quoted(choice.field)),
                            QObject::tr("Use one of: %1.").arg(listOf(fields, keyOf)))};
        }
        if (Problems problems = applyChoice(columns, choice, *field, --rank); !problems.empty()) {
            return problems;
        }
    }
    return {};
}

Result<doc::Normals> settleAndSumUp(Findings& findings, const Columns& columns, Problems problems,
                                    const std::function<Result<doc::Normals>()>& sumUp) {
    for (const auto step : {pickColumns, settleUnits}) {
        if (problems.empty() && !findings.waiting()) {
            problems = step(findings, columns);
        }
    }
    if (!problems.empty()) {
        return problems;
    }
    if (findings.waiting()) {
        return doc::Normals();
    }
    return sumUp();
}

plugin::records::Reading conclude(Findings& findings, const Columns& columns,
                                  const Result<doc::Normals>& normals) {
    const auto isAsked = [&](const char* key) {
        return std::ranges::count(findings.reading.questions, key, &plugin::Question::key) > 0;
    };
    const bool lacking = findings.waiting() && (isAsked("temperature") || isAsked("precipitation"));
    // A heading whose degree sign alone was lost has told all that it had to.
    const bool unread = std::ranges::any_of(columns, [](const Column* column) {
        return isUndecoded(column->heading) &&
               (column->field == Field::Other ||
                (kindOf(column->field) != Kind::Plain &&
                 unitInHeading(column->heading, column->field) == Unit::Unstated));
    });
    const bool stuck = !normals || lacking || (findings.waiting() && isAsked("units"));
    const bool decoded = findings.source().answers.contains("encoding");
    const bool encodingFirst =
        !decoded && ((unread && stuck) ||
                     (!normals && std::ranges::any_of(normals.problems(), quotesUndecoded)));
    if (encodingFirst) {
        return findings.askEncodingFirst();
    }
    if (!decoded && (unread || isUndecoded(findings.name))) {
        findings.askEncoding(false);
    }
    for (const Column* column : columns) {
        const bool used = column->field != Field::Other;
        findings.reading.columns.push_back(
            {column->number, column->heading, column->samples, used ? keyOf(column->field) : "",
             used && isKnown(column->unit) ? namesOf(column->unit).value : "", column->remark,
             lacking && !used && column->numeric && !column->spare});
    }
    if (normals) {
        findings.reading.station = findings.station(*normals);
    } else {
        findings.reading.refusals = refusedFor(normals.problems()).refusals;
    }
    return std::move(findings.reading);
}

} // namespace almanac::station
