#include "editor_ui/view/globe_link.h"

#include "authoring/document/project_calendar.h"
#include "editor_ui/units/preferences.h"
#include "editor_ui/view/preview_scene.h"
#include "editor_ui/widgets/banners.h"
#include "editor_ui/workspace/workspace.h"
#include "render/globe/globe.h"

#include <QCoreApplication>

namespace almanac::editor {

/// The context of this file's translations.
struct GlobeLink {
    Q_DECLARE_TR_FUNCTIONS(GlobeLink)
};

namespace {

/// The clocks go along: a move out of the time zone takes the nearest of 24 even ones, and across
/// the equator, daylight saving changes ends of the year. Says whether the clocks are as they were.
bool movePlace(Place& place, GlobePoint point, double dayHours) {
    const Place before = place;
    place.latitude = std::round(point.latitude * 100) / 100;
    place.longitude = std::round(point.longitude * 100) / 100;
    if (std::abs(place.longitude - before.longitude) > 7.5) {
        place.utcOffsetHours = std::round(place.longitude / 15) * dayHours / 24 + 0.0;
    }
    if (place.daylightSaving && (place.latitude < 0) != (before.latitude < 0)) {
        std::swap(place.daylightSaving->start, place.daylightSaving->end);
    }
    return place.utcOffsetHours == before.utcOffsetHours &&
           place.daylightSaving == before.daylightSaving;
}

void movePin(doc::Document& document, const std::string& id, GlobePoint point) {
    const double dayHours = doc::daySeconds(document) / 3600;
    if (id.empty()) {
        if (!movePlace(document.site.place, point, dayHours)) {
            document.site.zone.clear();
        }
    } else if (doc::Region* region = doc::editRegion(document, id); region && region->place) {
        movePlace(*region->place, point, dayHours);
    }
}

void showMapProblems(const QList<render::MapProblem>& problems, Workspace& workspace,
                     Banners& banners) {
    if (problems.isEmpty()) {
        banners.dismiss("globe");
        return;
    }
    QStringList lines;
    for (const render::MapProblem& problem : problems) {
        lines << (problem.kind ? GlobeLink::tr("The globe cannot show %1. %2")
                                     .arg(QDir::toNativeSeparators(problem.file), problem.text)
                               : problem.text);
    }
    constexpr std::array<const char*, render::mapKinds> keys{"day_map", "night_map", "water_map",
                                                             "cloud_map"};
    const std::string key =
        keys.at(static_cast<std::size_t>(problems.front().kind.value_or(render::MapKind::Day)));
    banners.post("globe", "warning", lines.join('\n'),
                 {{GlobeLink::tr("Choose a map"),
                   [&workspace, key] { workspace.showPlace({"preview", "globe", key}); }}});
}

void followPins(render::Globe& globe, Workspace& workspace) {
    QObject::connect(&globe, &render::Globe::pinPicked, &workspace, [&](const QString& id) {
        workspace.select(
            {id.isEmpty() ? Selection::Kind::World : Selection::Kind::Region, id.toStdString()});
    });
    QObject::connect(
        &globe, &render::Globe::pinDragged, &workspace, [&](const QString& id, GlobePoint point) {
            if (!workspace.dragging()) {
                workspace.beginDrag(id.isEmpty() ? GlobeLink::tr("Move the site")
                                                 : GlobeLink::tr("Move %1 on the globe").arg(id),
                                    OnError::Refuse);
            }
            workspace.updateDrag(
                [&](doc::Document& document) { movePin(document, id.toStdString(), point); });
        });
    QObject::connect(&globe, &render::Globe::pinDragEnded, &workspace, [&](bool cancelled) {
        cancelled ? workspace.cancelDrag() : workspace.endDrag();
    });
}

} // namespace

void linkGlobe(render::Globe& globe, Workspace& workspace, Banners& banners) {
    const auto follow = [&globe](const auto* source, auto signal, const auto& update) {
        QObject::connect(source, signal, &globe, update);
        update();
    };
    const auto showLook = [&] {
        if (workspace.errors().empty()) {
            globe.setLook(globeOf(workspace.document(), workspace.path()));
        }
    };
    follow(&workspace, &Workspace::documentChanged, showLook);
    follow(&workspace, &Workspace::saved, showLook);
    follow(&workspace, &Workspace::opened, [&] { globe.setCamera({}); });
    follow(&workspace, &Workspace::selectionChanged, [&] {
        const Selection& selection = workspace.selection();
        globe.setSelectedRegion(selection.kind == Selection::Kind::Region ? selection.id.c_str()
                                                                          : "");
    });
    follow(&workspace.preferences(), &Preferences::changed,
           [&] { globe.setFahrenheit(workspace.preferences().usUnits()); });
    QObject::connect(&globe, &render::Globe::mapsLoaded, &banners,
                     [&](const QList<render::MapProblem>& problems) {
                         showMapProblems(problems, workspace, banners);
                     });
    followPins(globe, workspace);
}

} // namespace almanac::editor
