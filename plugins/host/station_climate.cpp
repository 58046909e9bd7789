#include "plugins/host/station_climate.h"

#include "authoring/fit/fit.h"
#include "plugins/host/station_normals.h"
#include "plugins/remarks/remarks.h"
#include "plugins/tables/cells.h"
#include "plugins/tables/words.h"

#include <algorithm>
#include <cmath>

namespace almanac::host {

namespace {

class StationFitter {
public:
    StationFitter(plugin::records::Station station, const ImportRequest& request,
                  Imported& imported)
        : m_station(std::move(station)), m_request(request), m_imported(imported) {}

    Problems run() {
        if (Problems problems = settleSite(); !problems.empty() || m_imported.waitsOn(m_request)) {
            return problems;
        }
        const Result<doc::Normals> normals = usableNormals(m_station.normals, m_imported.notes);
        if (!normals) {
            return normals.problems();
        }
        const Message guesses = estimatesFor(*normals);
        if (!guesses.empty()) {
            m_imported.notes.push_back({"", guesses, "Edit them to taste."_msg, Severity::Warning});
        }
        Result<doc::Fitted> fitted = fit(bridged(*normals));
        if (!fitted) {
            return fitted.problems();
        }
        if (!m_request.project) {
            label(fitted->document, guesses);
        }
        fitted->comparison.record = *normals;
        m_imported.document = std::move(fitted->document);
        m_imported.regions = {fitted->region};
        m_imported.comparison = fitted->comparison;
        return {};
    }

private:
    /// An answer overrides the file.
    Problems settleDegrees(std::optional<double>& degrees, const QString& key, Pattern name,
                           int most) {
        std::vector<plugin::Question>& questions = m_imported.questions;
        if (!degrees && !m_request.project &&
            std::ranges::count(questions, key, &plugin::Question::key) == 0) {
            questions.push_back({key, translated(name),
                                 translated("The file does not say where the station is."_msg)});
        }
        if (const auto given = m_request.answers.find(key); given != m_request.answers.end()) {
            degrees = tables::readNumber(given->second);
            m_station.utcOffsetHours.reset();
            if (!degrees || std::abs(*degrees) > most) {
                return {{"",
                         "%1: %2 is not a number from -%3 to %3."_msg(
                             name, tables::quoted(given->second).toStdString(), most),
                         "Give degrees, negative for south and west."_msg}};
            }
        }
        return {};
    }

    Problems settleSite() {
        const auto dropBeyond = [](std::optional<double>& number, double low, double high) {
            number = number && *number >= low && *number <= high ? number : std::nullopt;
        };
        if (m_station.longitude > 180.0) {
            *m_station.longitude -= 360;
        }
        dropBeyond(m_station.latitude, -90, 90);
        dropBeyond(m_station.longitude, -180, 180);
        dropBeyond(m_station.elevation, -500, 9000);
        dropBeyond(m_station.utcOffsetHours, -12, 14);
        const Problems problems = settleDegrees(m_station.latitude, "latitude", "Latitude"_msg, 90);
        return problems.empty()
                   ? settleDegrees(m_station.longitude, "longitude", "Longitude"_msg, 180)
                   : problems;
    }

    Result<doc::Fitted> fit(const doc::Normals& normals) {
        doc::FitOptions options{m_request.years,
                                doc::partOf(m_request.progress, plugin::records::readingShare, 1)};
        if (!m_request.project) {
            const double longitude = *m_station.longitude;
            const double zone = m_station.utcOffsetHours.value_or(std::round(longitude / 15) + 0.0);
            return doc::fitProject(
                normals,
                {{*m_station.latitude, longitude, zone}, {}, m_station.elevation.value_or(0)},
                options);
        }
        const doc::Document& project = *m_request.project;
        // Near the equator, the sun ties no season to a date.
        options.otherHemisphere =
            m_station.latitude.value_or(0) * project.site.place.latitude < -100;
        if (options.otherHemisphere) {
            m_imported.notes.push_back(
                {"",
                 "The station and the project lie in different hemispheres, so the climate "
                 "was moved by half a year, to keep summer in summer."_msg,
                 {},
                 Severity::Warning});
        }
        if (!m_request.region.empty()) {
            return doc::refitRegion(normals, project, m_request.region, options);
        }
        return doc::fitRegion(normals, project, m_request.name.toStdString(), m_request.shape,
                              options);
    }

    void label(doc::Document& document, const Message& guesses) {
        const QString name =
            m_station.name.remove(QChar::ReplacementCharacter).simplified().left(60);
        document.name = (name.isEmpty() ? translated("Imported climate"_msg) : name).toStdString();
        if (!guesses.empty()) {
            document.preview.markers.push_back(
                {document.clock.start, translated(guesses).toStdString()});
        }
    }

    plugin::records::Station m_station;
    const ImportRequest& m_request;
    Imported& m_imported;
};

} // namespace

Problems fitStation(plugin::records::Station station, const ImportRequest& request,
                    Imported& imported) {
    return StationFitter(std::move(station), request, imported).run();
}

} // namespace almanac::host
