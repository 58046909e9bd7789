#include "plugins/host/engine_package.h"

#include "plugins/host/files.h"
#include "plugins/host/package_list.h"

#include <QCoreApplication>
#include <QDir>

#include <optional>

namespace almanac::host {

namespace {

/// Engines make these beside a file and rewrite them. They hold the ids by which scenes find it.
bool isEnginesNote(const QString& name) {
    return name.endsWith(".meta") || name.endsWith(".import") || name.endsWith(".uid");
}

std::optional<QByteArray> plainBytes(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return std::nullopt;
    }
    Result<QByteArray> bytes = readFile(path);
    return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
}

class PackagePlanner {
public:
    PackagePlanner(const Engine& engine, const QString& project, Consent consent, PackageList next)
        : m_project(QDir::cleanPath(project)), m_place(engine.place + QStringLiteral("/")),
          m_forced(consent == Consent::Forced), m_next(std::move(next)) {
        const auto bytes = plainBytes(pathOf(PackageList::fileName));
        m_last = bytes ? PackageList::from(*bytes) : std::nullopt;
        m_update.folder = m_project.filePath(engine.place);
        m_update.version = m_next.version;
        m_update.isFirst = !QFileInfo::exists(m_update.folder);
    }

    void dropStale() {
        for (const QString& name : m_last.value_or(PackageList()).hashes.keys()) {
            if (m_next.hashes.contains(name) || !QFileInfo(pathOf(name)).isFile()) {
                continue;
            }
            const auto bytes =
                linkOnWayTo(name).isEmpty() ? plainBytes(pathOf(name)) : std::nullopt;
            if (bytes && m_last->holds(name, *bytes)) {
                m_update.change.removed << name;
            } else if (!isEnginesNote(name)) {
                warn(pathOf(name),
                     "The package no longer has this file. It was changed, so it stays."_msg,
                     "Remove it if you do not need it."_msg);
            }
        }
    }

    void put(const QString& name, const QByteArray& bytes) {
        const QString path = pathOf(name);
        // Some disks take two names that differ in case for one.
        const bool goes = m_update.change.removed.contains(name, Qt::CaseInsensitive) &&
                          !QFileInfo(path).dir().entryList().contains(QFileInfo(path).fileName());
        const auto old = goes ? std::nullopt : plainBytes(path);
        const bool isList = name == PackageList::fileName;
        if (old &&
            (isList ? QByteArray(*old).replace("\r\n", "\n") == bytes : m_next.holds(name, *old))) {
            return;
        }
        const bool ours = old && m_last && (isList || m_last->holds(name, *old));
        if (const QString link = linkOnWayTo(name); !m_forced && !link.isEmpty()) {
            obstruct(link, "This is a link, and may lead out of the project."_msg,
                     "Put what it leads to in its place."_msg);
        } else if (m_forced || ours || goes || !QFileInfo::exists(path)) {
            m_update.change.written.emplace_back(name, bytes);
        } else if (!old || !isEnginesNote(name)) {
            obstruct(path, "This file is not as Almanac wrote it, and was left as it is."_msg,
                     "Move it out of the package's folder, or undo the change."_msg);
        }
    }

    PackageUpdate finish() {
        QStringList lacking;
        for (const auto& [platform, title] :
             {std::pair("linux", "Linux"), {"windows", "Windows"}, {"macos", "macOS"}}) {
            if (m_next.platforms.filter(platform).empty()) {
                lacking.emplace_back(title);
            }
        }
        if (!lacking.empty()) {
            warn(m_update.folder,
                 "The package has no library for: %1."_msg(lacking.join(", ").toStdString()),
                 "To have those, build Almanac with -DALMANAC_ALL_PLATFORMS=ON."_msg);
        }
        return std::move(m_update);
    }

private:
    QString pathOf(const QString& name) const { return m_project.filePath(m_place + name); }

    /// A project may be a stranger's, and its links could lead anywhere.
    QString linkOnWayTo(const QString& name) const {
        QString path = m_project.path();
        for (const QString& step : (m_place + name).split('/')) {
            path = QDir(path).filePath(step);
            if (const QFileInfo file(path); file.isSymLink() || file.isJunction()) {
                return path;
            }
        }
        return {};
    }

    void obstruct(const QString& path, Message cause, Message remedy) {
        if (!m_obstructing.contains(path)) {
            m_obstructing << path;
            m_update.obstacles.push_back({placeOfFile(path), std::move(cause), std::move(remedy)});
        }
    }

    void warn(const QString& path, Message cause, Message remedy) {
        m_update.warnings.push_back(
            {placeOfFile(path), std::move(cause), std::move(remedy), Severity::Warning});
    }

    QDir m_project;
    QString m_place;
    bool m_forced;
    PackageList m_next;
    std::optional<PackageList> m_last;
    QStringList m_obstructing;
    PackageUpdate m_update;
};

} // namespace

QString carriedPackages() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" ALMANAC_CARRIED_PACKAGES);
}

Problems PackageUpdate::apply() const {
    return obstacles.empty() ? changeFolder(folder, change) : obstacles;
}

Message PackageUpdate::summary() const {
    const Message where = spelledPath(folder);
    if (isFirst) {
        return "Almanac %1 is now in %2."_msg(version.toStdString(), where);
    }
    if (change.written.empty() && change.removed.empty()) {
        return "%1 is up to date."_msg(where);
    }
    return "Updated %1 to Almanac %2. Files written: %3. Files removed: %4."_msg(
        where, version.toStdString(), change.written.size(), change.removed.size());
}

Result<PackageUpdate> planPackageUpdate(const Engine& engine, const QString& project,
                                        Consent consent, const QString& packages) {
    if (const Problems refusal = refusalOfGameFolder(engine, project); !refusal.empty()) {
        return Problem{placeOfFile(project), refusal[0].cause, refusal[0].remedy};
    }
    const QDir source(packages + '/' + engine.place);
    const auto damaged = [&](const QString& name) {
        return Problem{
            placeOfFile(source.filePath(name)),
            "This part of Almanac's package for %1 is missing or damaged."_msg(engine.title),
            "Install Almanac again."_msg};
    };
    const auto listBytes = plainBytes(source.filePath(PackageList::fileName));
    const auto list = listBytes ? PackageList::from(*listBytes) : std::nullopt;
    if (!list) {
        return damaged(PackageList::fileName);
    }
    PackagePlanner planner(engine, project, consent, *list);
    planner.dropStale();
    for (const QString& name : list->hashes.keys()) {
        const auto bytes = plainBytes(source.filePath(name));
        if (!bytes || !list->holds(name, *bytes)) {
            return damaged(name);
        }
        planner.put(name, *bytes);
    }
    // The list comes last. After a crash each file is then as one of the two lists has it.
    planner.put(PackageList::fileName, *listBytes);
    return planner.finish();
}

} // namespace almanac::host
