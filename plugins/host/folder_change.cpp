#include "plugins/host/folder_change.h"

#include "plugins/host/files.h"
#include "plugins/host/replace.h"

#include <QDir>
#include <QTemporaryDir>

#include <filesystem>
#include <optional>

namespace almanac::host {

namespace {

Problem problemAt(const QString& path, Message cause, Message remedy) {
    return {placeOfFile(path), std::move(cause), std::move(remedy)};
}

bool takesName(const QFileInfo& file) { return file.exists() || file.isSymLink(); }

/// Windows takes a path of more than 259 letters only in this form. Qt's own calls see to that.
std::filesystem::path systemPath(const QString& absolute) {
#ifdef Q_OS_WIN
    const QString path = QDir::toNativeSeparators(QDir::cleanPath(absolute));
    return (path.startsWith("\\\\") ? "\\\\?\\UNC" + path.mid(1) : "\\\\?\\" + path).toStdWString();
#else
    return absolute.toStdU16String();
#endif
}

/// Not Qt's, which falls back on copying, and cannot move a link that leads nowhere.
bool renameFile(const QString& from, const QString& to) {
    return Patience().persist([&] {
        std::error_code failure;
        std::filesystem::rename(systemPath(from), systemPath(to), failure);
        return failure ? Attempt::Held : Attempt::Done;
    }) == Attempt::Done;
}

/// New files wait in a scratch folder, and old ones go there, so that each step is one renaming
/// that can be taken back. They have numbers for names there, which no engine takes for its own.
class FolderSteps {
public:
    explicit FolderSteps(const QString& folder) : m_folder(folder) {}

    std::optional<Problem> prepare(const FolderChange& change) {
        if (!makeFolder(m_folder.path()) ||
            !m_scratch.emplace(m_folder.filePath(".almanac-XXXXXX")).isValid()) {
            return problemAt(m_folder.path(), "Cannot write in this folder."_msg,
                             "Nothing was changed. Check that the folder exists, may be written to "
                             "and has room."_msg);
        }
        for (const auto& [name, bytes] : change.written) {
            m_waiting << nextScratchFile();
            if (const Problems problems = writeTarget({m_waiting.back()}, bytes);
                !problems.empty()) {
                return problemAt(m_folder.filePath(name), problems[0].cause, problems[0].remedy);
            }
        }
        return std::nullopt;
    }

    std::optional<Problem> take(const FolderChange& change) {
        const auto stuck = [this](const QString& name) {
            return problemAt(m_folder.filePath(name), "Cannot replace the file."_msg,
                             "Nothing was changed. Close the programs that use it, and check that "
                             "its folder may be written to."_msg);
        };
        for (const QString& name : change.removed) {
            if (!move(m_folder.filePath(name), nextScratchFile())) {
                return stuck(name);
            }
        }
        for (const auto& [name, bytes] : change.written) {
            const QString path = m_folder.filePath(name);
            const QFileInfo old(path);
            if ((old.isDir() && !old.isSymLink()) || !makeFolder(old.path()) ||
                (takesName(old) && !move(path, nextScratchFile())) ||
                !move(m_waiting.takeFirst(), path)) {
                return stuck(name);
            }
        }
        return std::nullopt;
    }

    /// If it cannot, the scratch folder stays, as it holds the only copy of something.
    std::optional<Problem> takeBack() {
        for (; !m_moves.empty(); m_moves.pop_back()) {
            const auto& [from, to] = m_moves.back();
            // A folder may have been made where a removed file was.
            while (!m_made.empty() && m_made.back().second == m_moves.size()) {
                QDir().rmdir(m_made.back().first);
                m_made.pop_back();
            }
            if (!renameFile(to, from)) {
                m_scratch->setAutoRemove(false);
                return problemAt(from, "The old files could not all be put back."_msg,
                                 "Try again to complete the change. The old files are in %1."_msg(
                                     spelledPath(m_scratch->path())));
            }
        }
        m_scratch.reset();
        for (; !m_made.empty(); m_made.pop_back()) {
            QDir().rmdir(m_made.back().first);
        }
        return std::nullopt;
    }

    void removeEmptied(const QStringList& removed) const {
        for (const QString& name : removed) {
            QString above = QFileInfo(name).path();
            while (above != "." && m_folder.rmdir(above)) {
                above = QFileInfo(above).path();
            }
        }
    }

private:
    QString nextScratchFile() { return m_scratch->filePath(QString::number(m_scratchFiles++)); }

    bool makeFolder(const QString& path) {
        if (const QFileInfo folder(path); takesName(folder)) {
            return folder.isDir();
        }
        const QString above = QFileInfo(path).path();
        if (above == path || !makeFolder(above) || !QDir().mkdir(path)) {
            return false;
        }
        m_made.emplace_back(path, m_moves.size());
        return true;
    }

    bool move(const QString& from, const QString& to) {
        const bool moved = renameFile(from, to);
        if (moved) {
            m_moves.emplace_back(from, to);
        }
        return moved;
    }

    QDir m_folder;
    std::optional<QTemporaryDir> m_scratch;
    int m_scratchFiles = 0;
    QStringList m_waiting;
    std::vector<std::pair<QString, QString>> m_moves;
    std::vector<std::pair<QString, std::size_t>> m_made; ///< Each with the moves before it.
};

} // namespace

Problems changeFolder(const QString& folder, const FolderChange& change) {
    if (change.removed.empty() && change.written.empty()) {
        return {};
    }
    FolderSteps steps(QDir(folder).absolutePath());
    std::optional<Problem> failure = steps.prepare(change);
    if (!failure) {
        failure = steps.take(change);
    }
    if (failure) {
        return {steps.takeBack().value_or(*failure)};
    }
    steps.removeEmptied(change.removed);
    return {};
}

} // namespace almanac::host
