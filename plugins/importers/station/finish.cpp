#include "authoring/fit/fit.h"
#include "plugins/importers/station/station.h"
#include "plugins/tables/cells.h"
#include "plugins/tables/words.h"

#include <QLocale>
#include <QObject>

#include <algorithm>
#include <cmath>

namespace almanac::station {

namespace {

template <class Test> QStringList monthsWhere(Test test) {
    QStringList names;
    for (int month = 1; month <= 12; ++month) {
        if (test(static_cast<std::size_t>(month) - 1)) {
            names << QLocale(QLocale::English).monthName(month, QLocale::ShortFormat);
        }
    }
    return names;
}

/// An answer overrides the file.
Problems settleDegrees(Findings& findings, std::optional<double>& degrees, const QString& key,
                       const QString& label, double most) {
    if (!degrees && !findings.request().project) {
        findings.ask({key, label, QObject::tr("The file does not say where the station is.")});
    }
    const auto& answers = findings.request().answers;
    if (const auto given = answers.find(key); given != answers.end()) {
        degrees = tables::readNumber(given->second);
        findings.utcOffsetHours.reset();
        if (!degrees || std::abs(*degrees) > most) {
            return {refusal(QObject::tr("%1: %2 is not a number from -%3 to %3.")
                                .arg(label, tables::quoted(given->second), QString::number(most)),
                            QObject::tr("Give degrees, negative for south and west."))};
        }
    }
    return {};
}

Problems settleSite(Findings& findings) {
    const auto dropBeyond = [](std::optional<double>& number, double low, double high) {
        number = number && *number >= low && *number <= high ? number : std::nullopt;
    };
    if (findings.longitude > 180.0) {
        *findings.longitude -= 360;
    }
    dropBeyond(findings.latitude, -90, 90);
    dropBeyond(findings.longitude, -180, 180);
    dropBeyond(findings.elevation, -500, 9000);
    dropBeyond(findings.utcOffsetHours, -12, 14);
    const Problems problems =
        settleDegrees(findings, findings.latitude, "latitude", QObject::tr("Latitude"), 90);
    return problems.empty() ? settleDegrees(findings, findings.longitude, "longitude",
                                            QObject::tr("Longitude"), 180)
                            : problems;
}

/// Leaves out what cannot stand for a year, and names the months that will have to be bridged.
void checkMonths(Findings& findings, doc::Normals& normals) {
    constexpr qsizetype mostBridged = 3;
    QStringList withoutMean;
    for (std::size_t index = 0; index < doc::quantityCount; ++index) {
        const auto quantity = static_cast<Quantity>(index);
        std::optional<doc::Monthly>& months = normals.means[quantity];
        const QStringList lacking =
            monthsWhere([&](std::size_t month) { return months && std::isnan((*months)[month]); });
        const bool dropped = lacking.size() > (quantity == Quantity::WindFrom ? 0 : mostBridged);
        withoutMean = quantity == Quantity::Mean ? lacking : withoutMean;
        const bool told =
            (lacking == withoutMean && (quantity == Quantity::Low || quantity == Quantity::High)) ||
            (quantity == Quantity::Wet && normals.wetSpell);
        if (!lacking.empty() && !told) {
            findings.note(QObject::tr("There is little or no %1 for %2.")
                              .arg(quantityName(quantity), lacking.join(", ")),
                          dropped ? QObject::tr("It is left out.")
                                  : QObject::tr("It is filled in from the months around."));
        }
        if (dropped || (months && quantity >= Quantity::Fog && !(std::ranges::max(*months) > 0))) {
            months.reset();
        }
    }
    if (!normals.means[Quantity::Mean]) {
        normals.spread.reset();
    }
}

doc::Normals bridged(doc::Normals normals) {
    const auto bridge = [](std::optional<doc::Monthly>& months) {
        if (months) {
            doc::bridgeMonths(*months);
        }
    };
    std::ranges::for_each(normals.means, bridge);
    bridge(normals.spread);
    bridge(normals.sunHours);
    return normals;
}

void checkPrecipitation(Findings& findings, doc::Normals& normals) {
    constexpr double wettestPlaceMm = 12500;
    using enum Quantity;
    const QString remedy = QObject::tr("The climate gets no rain or snow: add them yourself.");
    const auto whole = bridged(normals).means[Precipitation];
    const double total = whole ? doc::yearMean(*whole) * 365.25 : 0;
    if (!whole) {
        findings.note(QObject::tr("The file has no precipitation that can be used."), remedy);
    } else if (total == 0) {
        findings.note(QObject::tr("The precipitation is zero all year, which is taken to mean "
                                  "that it was not recorded."),
                      remedy);
    } else if (total > wettestPlaceMm || total < 5) {
        findings.note(QObject::tr("%1 mm of precipitation a year is implausible.")
                          .arg(total, 0, 'f', total < 5 ? 1 : 0),
                      QObject::tr("Check the unit, and how missing values are written."));
    }
    if (total == 0) {
        normals.means[Precipitation] = normals.means[Wet] = normals.means[Thunder] = std::nullopt;
        normals.wetSpell = normals.drySpell = std::nullopt;
    }
}

/// What the fit will have to estimate.
QStringList estimated(const doc::Normals& normals) {
    using enum Quantity;
    QStringList names;
    for (const Quantity quantity : {Mean, Low, High, Wet, Humidity, Cloud, Wind, WindFrom}) {
        if (!normals.means[quantity] && (quantity != Wet || normals.means[Precipitation])) {
            names << quantityName(quantity);
        }
    }
    if (normals.means[Precipitation] && !normals.wetSpell) {
        names << QObject::tr("the length of wet spells");
    }
    return names;
}

Result<doc::Fitted> fitClimate(Findings& findings, const doc::Normals& normals) {
    const host::ImportRequest& request = findings.request();
    doc::FitOptions options{request.years, doc::partOf(request.progress, readingShare, 1)};
    if (request.project) {
        const double latitude = request.project->site.place.latitude;
        // Near the equator, the sun ties no season to a date.
        options.otherHemisphere = findings.latitude.value_or(0) * latitude < -100;
        if (options.otherHemisphere) {
            findings.note(
                QObject::tr("The station and the project lie in different hemispheres, so "
                            "the climate was moved by half a year, to keep summer in summer."));
        }
        if (!request.region.empty()) {
            return doc::refitRegion(normals, *request.project, request.region, options);
        }
        return doc::fitRegion(normals, *request.project, request.name.toStdString(), request.shape,
                              options);
    }
    const double zone =
        findings.utcOffsetHours.value_or(std::round(*findings.longitude / 15) + 0.0);
    return doc::fitProject(
        normals,
        {{*findings.latitude, *findings.longitude, zone}, {}, findings.elevation.value_or(0)},
        options);
}

} // namespace

Result<host::Imported> finishImport(Findings& findings, doc::Normals normals) {
    using enum Quantity;
    if (Problems problems = settleSite(findings); !problems.empty()) {
        return problems;
    }
    if (findings.waiting()) {
        return std::move(findings.imported);
    }
    checkMonths(findings, normals);
    checkPrecipitation(findings, normals);
    const auto& means = normals.means;
    if (!means[Mean] && !means[Low] && !means[High] && !means[Precipitation]) {
        Problems problems{refusal(
            QObject::tr("Neither the temperature nor the precipitation covers a year."),
            QObject::tr("Give a record that has one of them for nine of the twelve months."))};
        const Problems& notes = findings.imported.notes;
        std::ranges::copy_if(notes, std::back_inserter(problems),
                             [](const Problem& note) { return !note.place.empty(); });
        return problems;
    }
    const QStringList guesses = estimated(normals);
    const QString warning = QObject::tr("Estimated, not measured: %1.").arg(guesses.join(", "));
    if (!guesses.empty()) {
        findings.note(warning, QObject::tr("Edit them to taste."));
    }

    Result<doc::Fitted> fitted = fitClimate(findings, bridged(normals));
    if (!fitted) {
        return fitted.problems();
    }
    if (!findings.request().project) {
        const QString name =
            findings.name.remove(QChar::ReplacementCharacter).simplified().left(60);
        doc::Document& document = fitted->document;
        document.name = (name.isEmpty() ? QObject::tr("Imported climate") : name).toStdString();
        if (!guesses.empty()) {
            document.preview.markers.push_back({document.clock.start, warning.toStdString()});
        }
    }
    fitted->comparison.record = normals;
    host::Imported& imported = findings.imported;
    imported.document = std::move(fitted->document);
    imported.regions = {fitted->region};
    imported.comparison = fitted->comparison;
    return std::move(imported);
}

} // namespace almanac::station
