#include "editor_ui/share/shared_page.h"

#include "authoring/compile/compile.h"
#include "authoring/statistics/ground_height.h"
#include "authoring/validate/validate.h"
#include "editor_ui/share/ground_data.h"
#include "editor_ui/share/item_data.h"
#include "editor_ui/share/json_parts.h"
#include "editor_ui/share/sheet_data.h"
#include "editor_ui/share/world_data.h"
#include "plugins/host/review_shell.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>

namespace almanac::editor::share {

namespace {

QString titleOf(const SharedProject& project) {
    const QString name = textOf(project.document.name);
    const QString stem = QFileInfo(project.path).completeBaseName();
    return !name.isEmpty() ? name : !stem.isEmpty() ? stem : QStringLiteral("Almanac");
}

QJsonObject labelOf(const SharedProject& project, const TwoLanguages& languages) {
    if (project.version == SharedProject::Version::LastShared) {
        return languages.words("SharedPage", QT_TRANSLATE_NOOP("SharedPage", "Last shared"));
    }
    if (project.version == SharedProject::Version::LastSave) {
        return languages.words("SharedPage", QT_TRANSLATE_NOOP("SharedPage", "Last save"));
    }
    return sameWords(project.path.isEmpty() ? titleOf(project)
                                            : QFileInfo(project.path).fileName());
}

Opening usualOpening(const doc::Document& document, const Pack& pack) {
    if (!document.preview.bookmarks.empty()) {
        const doc::Bookmark& first = document.preview.bookmarks.front();
        const Vec3 eye = document.space.toMap(first.position);
        return {pack.model().start, eye, render::CameraPose{eye, first.heading, first.pitch}};
    }
    const std::optional<doc::Relief> relief = doc::reliefOf(document);
    const Vec2 point = relief && !doc::liesOn(relief, {}) ? relief->center : Vec2{};
    return {pack.model().start, doc::onGround(pack, relief, point)};
}

QJsonObject openingData(const Opening& opening) {
    QJsonObject data{{"time", qint64{opening.time}}, {"place", vectorOf(opening.place)}};
    if (const auto& camera = opening.camera) {
        data["camera"] = viewOf(camera->position, camera->headingDegrees, camera->pitchDegrees);
    }
    return data;
}

/// Gathers the worlds of one page.
class WorldList {
public:
    WorldList(const TwoLanguages& languages, int years) : m_languages(languages), m_years(years) {}

    void add(const SharedProject& project, const PackPtr& pack, const doc::Progress& progress) {
        const doc::Document& document = project.document;
        QJsonObject world = worldData(document, pack, m_years, m_languages, progress);
        world["label"] = labelOf(project, m_languages);
        if (const std::optional<doc::Relief> relief = doc::reliefOf(document)) {
            if (const QJsonObject terrain = terrainData(*relief); !m_terrains.contains(terrain)) {
                m_terrains.append(terrain);
            }
            world["terrain"] = m_terrains.size() - 1;
        }
        if (document.preview.map && !document.preview.map->file.empty()) {
            if (const Result<QJsonObject> picture = pictureData(document, project.path)) {
                world["picture"] = *picture;
            } else {
                m_warnings = picture.problems();
            }
        }
        m_worlds.append(world);
    }

    const QJsonArray& worlds() const { return m_worlds; }
    const QJsonArray& terrains() const { return m_terrains; }
    const Problems& warnings() const { return m_warnings; }

private:
    const TwoLanguages& m_languages;
    int m_years;
    QJsonArray m_worlds;
    QJsonArray m_terrains;
    Problems m_warnings;
};

QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

Result<PackPtr> packToShare(const doc::Document& document) {
    const Problems obstacles = obstaclesToSharing(document);
    return obstacles.empty() ? doc::buildPack(document) : obstacles;
}

} // namespace

Problems obstaclesToSharing(const doc::Document& document) {
    Problems errors = doc::validate(document);
    if (errors.empty() && document.pictures.terrainFault) {
        errors.push_back(*document.pictures.terrainFault);
    }
    return errors;
}

Result<SharedPage> makePage(const PageRequest& request, const doc::Progress& progress) {
    const Result<host::ReviewShell> shell = host::ReviewShell::load();
    if (!shell) {
        return shell.problems();
    }
    const doc::Document& document = request.project.document;
    const Result<PackPtr> pack = packToShare(document);
    if (!pack) {
        return pack.problems();
    }
    const TwoLanguages languages;
    WorldList list(languages, request.years);
    QJsonObject data;
    if (const std::optional<SharedProject>& before = request.before) {
        const Result<PackPtr> oldPack = packToShare(before->document);
        const Result<doc::ProjectDiff> comparison =
            oldPack ? doc::compareProjects(before->document, document, request.years,
                                           doc::partOf(progress, 0, 0.4))
                    : oldPack.problems();
        if (!comparison) {
            return comparison.problems();
        }
        data["comparison"] = comparisonData(*comparison, languages);
        list.add(*before, *oldPack, doc::partOf(progress, 0.4, 0.7));
    }
    list.add(request.project, *pack, doc::partOf(progress, request.before ? 0.7 : 0, 1));
    if (!doc::goOn(progress, 1)) {
        return SharedPage{};
    }
    const QString title = titleOf(request.project);
    data["title"] = title;
    data["version"] = QCoreApplication::applicationVersion();
    data["worlds"] = list.worlds();
    data["terrains"] = list.terrains();
    data["start"] = openingData(request.opening.value_or(usualOpening(document, **pack)));
    data["notes"] = notesData(document, **pack);
    data["phrases"] = phrasesIn(languages);
    data["usUnits"] = usUnitsIn(languages);
    data["id"] = QString::fromLatin1(
        QCryptographicHash::hash(compact(data), QCryptographicHash::Sha256).toHex().left(12));
    return SharedPage{shell->filled(title, compact(data)), list.warnings()};
}

} // namespace almanac::editor::share
