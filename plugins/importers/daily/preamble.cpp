#include "plugins/importers/daily/preamble.h"

#include "plugins/importers/station/headings.h"
#include "plugins/tables/words.h"

#include <algorithm>

namespace almanac::station {

namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// "Lat 51.479", "Longitude: 6.24 W" or "Latitude 53°25'N". The last counts, as stations move.
std::optional<double> degreesAfter(const QString& text, const QString& word) {
    const QRegularExpression pattern(
        "\\b" + word +
            R"((?: ?\([^)\n]*\))?[^\w\n]*?([-−]?\d+(?:[.,]\d+)?))"
            R"((?: ?°(?: ?(\d+(?:\.\d+)?) ?['′](?: ?[\d.]+ ?["'′]+)?)?)? ?([NSEW](?![\w']))?)",
        anyCase);
    std::optional<double> degrees;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        const QString whole = match.captured(1).replace(',', '.').replace(u'−', '-');
        const double size = std::abs(whole.toDouble()) + match.captured(2).toDouble() / 60;
        const QString side = match.captured(3).toUpper();
        degrees = whole.startsWith('-') || side == u"S" || side == u"W" ? -size : size;
    }
    return degrees;
}

TableStation stationInWords(const QString& text) {
    static const QRegularExpression height(
        R"((?|\b(?:station height|elevation|altitude)[^\w\n]*?(-?\d+(?:\.\d+)?) ?(ft|feet)?|)"
        R"((\d+) ?m(?:etres)? amsl))",
        anyCase);
    static const QRegularExpression name(
        R"((?|\bstation(?: name)? ?[:,;] *([^\n,;\t]+)|\A\s*([^\n]+)\n\s*Location\b))", anyCase);
    TableStation station{.name = name.match(text).captured(1).trimmed(),
                         .latitude = degreesAfter(text, "lat(?:itude)?"),
                         .longitude = degreesAfter(text, "lon(?:gitude|g)?")};
    if (const auto match = height.match(text); match.hasMatch()) {
        station.elevation =
            match.captured(1).toDouble() * (match.captured(2).isEmpty() ? 1 : 0.3048);
    }
    return station;
}

/// Open-Meteo and KNMI list their places in a table of their own.
class PlaceTable {
public:
    bool takeHeadings(const QStringList& cells) {
        std::map<Field, qsizetype> places;
        for (qsizetype index = 0; index < cells.size(); ++index) {
            places.try_emplace(readHeading(cells[index]).field, index);
        }
        const bool hasDigits = cells.join(' ').contains(QRegularExpression(R"(\b\d)"));
        if (!places.contains(Field::Latitude) || !places.contains(Field::Longitude) || hasDigits) {
            return false;
        }
        m_places = std::move(places);
        m_width = cells.size();
        return true;
    }

    std::optional<TableStation> read(const QStringList& cells, const MeasureReader& numbers) const {
        const auto cell = [&](Field field) {
            const qsizetype index = m_places.contains(field) ? m_places.at(field) : -1;
            return index == m_width - 1 && index >= 0 ? cells.mid(index).join(' ').trimmed()
                                                      : cells.value(index);
        };
        const TableStation station{cell(Field::Station).remove(':'), cell(Field::Name),
                                   numbers.number(cell(Field::Latitude)),
                                   numbers.number(cell(Field::Longitude)),
                                   numbers.number(cell(Field::Elevation))};
        return station.latitude && station.longitude ? std::optional(station) : std::nullopt;
    }

private:
    std::map<Field, qsizetype> m_places;
    qsizetype m_width = 0;
};

} // namespace

Preamble readPreamble(const Sheet& sheet, std::size_t end, const MeasureReader& numbers) {
    static const QRegularExpression entry(
        R"(^(?:\d+-\d+ +)?(\w{1,24})(?: *: *-? *| *= *| +- +|  +)(\S.*))");
    static const QRegularExpression comment("^[#% ]+");
    constexpr std::size_t mostLines = 2000;
    Preamble preamble;
    PlaceTable places;
    QStringList lines;
    for (std::size_t row = 0; row < std::min(end, mostLines); ++row) {
        QStringList cells = sheet.cells(row);
        while (!cells.empty() && cells.back().isEmpty()) {
            cells.removeLast();
        }
        const QString line = cells.join(sheet.separator()).left(500).remove(comment);
        if (cells.size() == 1 || sheet.separator() == ' ') {
            cells = line.split(' ', Qt::SkipEmptyParts);
        }
        if (const auto station = places.read(cells, numbers)) {
            preamble.stations.push_back(*station);
        } else if (!places.takeHeadings(cells)) {
            lines << line;
            if (const auto match = entry.match(line); match.hasMatch()) {
                preamble.legend.try_emplace(match.captured(1).toLower(),
                                            match.captured(2).replace("&#176;", "°"));
            }
        }
    }
    if (preamble.stations.empty()) {
        preamble.stations.push_back(stationInWords(lines.join('\n')));
    }
    return preamble;
}

} // namespace almanac::station
