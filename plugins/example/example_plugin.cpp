#include <almanac/almanac.hpp>
#include <almanac/plugin.h>

#include <QDate>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace almanac::plugin;

namespace {

Outcome refuseSpan(const alm_error& error) {
    return {{}, {}, {{"span", error.cause, error.remedy}}};
}

/// The coming spells of weather, one a line.
Outcome writeForecast(const Request& request) {
    const alm::Pack pack = *alm::Pack::load(request.pack.data(), request.pack.size());
    alm::Coordinator world = *alm::Coordinator::create(pack);
    const auto span = pack.parseDuration(request.options["span"].toUtf8());
    if (!span) {
        return refuseSpan(span.error());
    }
    const auto spells = world.forecast(*world.observer(), ALM_NOW, world.time() + *span);
    if (!spells) {
        return refuseSpan(spells.error());
    }
    std::string text;
    for (const alm_spell& spell : *spells) {
        text += *world.formatTime(spell.start) + ' ' + pack.weatherInfo(spell.weather)->name;
        text += '\n';
    }
    return {QByteArray::fromStdString(text)};
}

bool isTowns(const QByteArray& bytes) { return bytes.startsWith("towns"); }

/// A round region for each line of NAME X Z, below a first line that says "towns".
Reading readTowns(const Source& source) {
    Reading reading;
    reading.questions = {{"radius", "Radius", "The file does not say how large a town is."}};
    const auto radius = source.answers.find("radius");
    if (radius == source.answers.end()) {
        return reading;
    }
    QJsonObject project = QJsonDocument::fromJson(source.project).object();
    QJsonArray regions = project["regions"].toArray();
    const QStringList lines = QString(source.bytes).trimmed().split('\n');
    for (qsizetype line = 1; line < lines.size(); ++line) {
        const QStringList words = lines[line].simplified().split(' ');
        bool hasX = false;
        bool hasZ = false;
        const QJsonArray center{words.value(1).toDouble(&hasX), 0, words.value(2).toDouble(&hasZ)};
        if (!hasX || !hasZ) {
            reading.refusals.append(
                {QString("line %1").arg(line + 1), "This is no town.", "Write NAME X Z."});
        }
        const QJsonObject sphere{{"center", center}, {"radius", radius->second.toDouble()}};
        regions.append(QJsonObject{
            {"id", words[0]}, {"priority", 1}, {"shape", QJsonObject{{"sphere", sphere}}}});
        reading.regions << words[0];
    }
    project["format"] = project["format"].toInt(1);
    project["regions"] = regions;
    reading.project = QJsonDocument(project).toJson();
    reading.summary = QString("Read %1 towns.").arg(reading.regions.size());
    return reading;
}

records::Match isMonths(const QByteArray& bytes) {
    return bytes.startsWith("months") ? records::Match::Sure : records::Match::No;
}

/// Twelve lines of DEGREES MM, below a first line that says "months". Almanac fits the climate.
records::Reading readMonths(const records::Source& source) {
    records::Reading reading;
    records::Normals& normals = reading.station.emplace().normals;
    const QStringList lines = QString(source.bytes).trimmed().split('\n');
    for (int month = 0; month < 12; ++month) {
        const QStringList words = lines.value(month + 1).simplified().split(' ');
        bool hasDegrees = false;
        bool hasRain = false;
        normals.means[records::Quantity::Mean][month] = words.value(0).toDouble(&hasDegrees);
        normals.means[records::Quantity::Precipitation][month] =
            words.value(1).toDouble(&hasRain) / QDate(2001, month + 1, 1).daysInMonth();
        if (!hasDegrees || !hasRain) {
            reading.refusals.append(
                {QString("line %1").arg(month + 2), "This is no month.", "Write DEGREES MM."});
        }
    }
    reading.summary = "Read twelve months.";
    return reading;
}

} // namespace

class ExamplePlugin : public QObject, public Plugin, public records::Importer {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID ALMANAC_PLUGIN_IID)
    Q_INTERFACES(almanac::plugin::Plugin almanac::plugin::records::Importer)

public:
    QList<Format> exporters() const override {
        const Option span{"span", "Span", "How far ahead.", "7d"};
        return {{"forecast", "Forecast", "txt", {span}, writeForecast}};
    }
    QList<Reader> importers() const override {
        return {{"towns", "Towns", {"txt"}, isTowns, readTowns}};
    }

    QList<records::Reader> recordReaders() const override {
        return {{"months", "Months", {"txt"}, isMonths, readMonths}};
    }
};

#include "example_plugin.moc"
