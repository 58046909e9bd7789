#include "plugins/importers/daily/moments.h"

#include "plugins/importers/daily/dates.h"
#include "plugins/tables/words.h"

#include <QObject>
#include <QSet>

#include <algorithm>

namespace almanac::station {

namespace {

/// The command line may give a station's id, its name, or a part of that which no other has.
std::size_t askStation(Findings& findings, const std::vector<TableStation>& stations) {
    const auto& answers = findings.source().answers;
    const QString wanted =
        tables::looseName(answers.contains("station") ? answers.at("station") : "");
    plugin::Question question{"station", QObject::tr("Station"),
                              stations.size() > 1
                                  ? QObject::tr("The file holds %1 stations.").arg(stations.size())
                                  : QObject::tr("The file holds another station.")};
    std::vector<std::size_t> alike;
    std::optional<std::size_t> exact;
    for (std::size_t index = 0; index < stations.size(); ++index) {
        const TableStation& station = stations[index];
        QString label = station.name.isEmpty() ? station.id : station.name;
        if (station.name.isEmpty() && station.latitude && station.longitude) {
            label += QStringLiteral(" (%1, %2)").arg(*station.latitude).arg(*station.longitude);
        }
        question.choices.push_back({station.id, label});
        if (!wanted.isEmpty() && tables::looseName(station.id) == wanted) {
            exact = index;
        } else if (!wanted.isEmpty() && tables::looseName(station.name).contains(wanted)) {
            alike.push_back(index);
        }
    }
    const auto chosen = !exact && alike.size() == 1 ? std::optional(alike.front()) : exact;
    question.needed = !chosen;
    findings.ask(std::move(question));
    return chosen.value_or(0);
}

qsizetype idPlace(const Layout& layout) {
    return layout.placeOf(layout.find(Field::Station) ? Field::Station : Field::Name);
}

/// Ids that take turns, with one row a date, tell where one place's values came from.
void dropSourceLists(const Sheet& sheet, DatedTable& dated) {
    const qsizetype place = dated.layout.placeOf(Field::Station);
    const qsizetype datePlace = dated.layout.placeOf(Field::Date);
    QSet<QStringView> ids;
    QSet<QStringView> dates;
    qsizetype turns = 0;
    QStringView before;
    for (const std::uint32_t row : dated.table.rows) {
        const QStringView id = sheet.cell(row, place);
        if (place < 0 || dates.contains(sheet.cell(row, datePlace))) {
            return;
        }
        dates.insert(sheet.cell(row, datePlace));
        ids.insert(id);
        turns += std::exchange(before, id) != id ? 1 : 0;
    }
    for (TableColumn& column : dated.layout.columns) {
        if (column.field == Field::Station && !column.chosen && turns > 3 * ids.size()) {
            column.setAside(QObject::tr("It changes from day to day at one place."));
            column.spare = true;
        }
    }
}

/// Rows with a date in words, such as "Total", or with no id, are of no station.
std::vector<TableStation> stationsIn(const Sheet& sheet, const MeasureReader& numbers,
                                     const std::vector<DatedTable>& tables) {
    std::vector<TableStation> stations;
    QSet<QString> seen;
    for (const auto& [table, layout, moments, monthly] : tables) {
        const qsizetype place = idPlace(layout);
        const qsizetype datePlace = layout.placeOf(Field::Date);
        std::optional<QStringView> before;
        for (const std::uint32_t row : table.rows) {
            const auto cell = [&](Field field) {
                return sheet.cell(row, layout.placeOf(field)).toString();
            };
            const QStringView id = sheet.cell(row, place);
            if (before == id || (place >= 0 && id.isEmpty()) ||
                (datePlace >= 0 && !readWrittenDate(cell(Field::Date)))) {
                continue;
            }
            before = id;
            if (const QString key = id.toString().toCaseFolded(); !seen.contains(key)) {
                seen.insert(key);
                stations.push_back({id.toString(), cell(Field::Name),
                                    numbers.number(cell(Field::Latitude)),
                                    numbers.number(cell(Field::Longitude)),
                                    numbers.number(cell(Field::Elevation))});
            }
        }
    }
    return stations;
}

std::vector<TableStation> stationsSideBySide(const Layout& layout) {
    QStringList names;
    for (const TableColumn& column : layout.columns) {
        names << (isMeasure(column.field) ? column.station : QString());
    }
    names.removeAll(QString());
    names.removeDuplicates();
    std::vector<TableStation> stations;
    for (const QString& name : names) {
        stations.push_back({name, name});
    }
    return stations;
}

void addListed(TableStation& station, const std::vector<TableStation>& listed) {
    auto entry = std::ranges::find(listed, station.id, &TableStation::id);
    if (entry == listed.end() && listed.size() == 1 && listed.front().id.isEmpty()) {
        entry = listed.begin();
    }
    if (entry != listed.end()) {
        station.name = station.name.isEmpty() ? entry->name : station.name;
        if (!station.latitude || !station.longitude) {
            station = {station.id, station.name, entry->latitude, entry->longitude,
                       entry->elevation};
        }
    }
}

} // namespace

void chooseStation(Findings& findings, const Sheet& sheet, const Preamble& preamble,
                   const MeasureReader& numbers, std::vector<DatedTable>& tables) {
    for (DatedTable& dated : tables) {
        dropSourceLists(sheet, dated);
    }
    std::vector<TableStation> stations = stationsIn(sheet, numbers, tables);
    if (stations.size() > 1) {
        std::erase_if(stations, [](const TableStation& station) { return station.id.isEmpty(); });
    }
    const std::vector<TableStation> beside = stationsSideBySide(tables.front().layout);
    const bool byColumns =
        stations.size() <= 1 && !beside.empty() && idPlace(tables.front().layout) < 0;
    stations = byColumns ? beside : stations;
    stations.resize(std::max<std::size_t>(stations.size(), 1));
    for (TableStation& station : stations) {
        addListed(station, preamble.stations);
    }
    const bool isNamed = findings.source().answers.contains("station") && !stations[0].id.isEmpty();
    const TableStation& chosen =
        stations[stations.size() > 1 || isNamed ? askStation(findings, stations) : 0];
    findings.name = chosen.name;
    if (chosen.latitude && chosen.longitude) {
        findings.latitude = chosen.latitude;
        findings.longitude = chosen.longitude;
        findings.elevation = chosen.elevation;
    }
    for (DatedTable& dated : tables) {
        const qsizetype place = idPlace(dated.layout);
        std::erase_if(dated.table.rows, [&](std::uint32_t row) {
            return stations.size() > 1 && place >= 0 &&
                   sheet.cell(row, place).compare(chosen.id, Qt::CaseInsensitive) != 0;
        });
        for (TableColumn& column : dated.layout.columns) {
            if (byColumns && !column.station.isEmpty() && column.station != chosen.id &&
                !column.chosen) {
                column.setAside(QObject::tr("It is of another station."));
                column.spare = true;
            }
        }
    }
}

} // namespace almanac::station
