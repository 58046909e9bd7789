#include "editor_ui/files/exports.h"

#include "editor_ui/files/export_dialog.h"
#include "editor_ui/files/modal_job.h"
#include "editor_ui/widgets/texts.h"
#include "plugins/host/files.h"

#include <QDir>

namespace almanac::editor {

namespace {

/// While a slider is dragged, the game hears of it this often.
constexpr int exportIntervalMs = 200;

/// The file at fault may be one that goes beside the chosen one, so it is the problem's place.
Problems writeAll(const Result<std::vector<host::ExportedFile>>& files) {
    if (!files) {
        return files.problems();
    }
    host::ExportFailure failure = host::writeExported(*files).value_or(host::ExportFailure());
    for (Problem& problem : failure.problems) {
        problem.place = host::placeOfFile(failure.path);
    }
    return failure.problems;
}

} // namespace

Exports::Exports(Workspace& workspace, ProjectFiles& files, QWidget* window)
    : QObject(window), m_workspace(workspace), m_files(files), m_window(window) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(exportIntervalMs);
    connect(&m_timer, &QTimer::timeout, this, &Exports::exportChanges);
    connect(&workspace, &Workspace::documentChanged, this, &Exports::noteChange);
    // Looking at a project writes nothing.
    connect(&workspace, &Workspace::opened, this, [this] {
        m_justOpened = true;
        m_timer.stop();
    });
}

void Exports::showSettings() {
    if (!m_settings) {
        m_settings = new ExportDialog(m_workspace, *this, m_window);
    }
    m_settings->show();
    m_settings->activateWindow();
}

void Exports::noteChange() {
    if (!std::exchange(m_justOpened, false) && m_workspace.document().exports.onChange &&
        !m_timer.isActive()) {
        m_timer.start();
    }
}

void Exports::exportChanges() {
    const doc::Document& document = m_workspace.document();
    if (!document.exports.onChange || !m_workspace.errors().empty()) {
        return;
    }
    const QString project = m_workspace.path();
    for (const doc::ExportOutput& output : document.exports.outputs) {
        const QString path = QString::fromStdString(output.path);
        m_jobs[path].queue(
            [job = host::planExport(plugins(), output, project), document](const Job::Progress&) {
                return job ? writeAll(job->make(document)) : job.problems();
            },
            [this, path](const Problems& problems) { announce(path, problems); });
    }
}

void Exports::announce(const QString& path, const Problems& problems) {
    emit m_workspace.message(problems.empty() ? tr("Exported %1.").arg(path)
                                              : tr("%1 was not exported.").arg(path) + ' ' +
                                                    problemLines({problems[0]}));
}

std::string Exports::askForPath(const plugin::Format& format) const {
    const QString path =
        m_files.askForTarget(m_files.window(), tr("Export"), modelText(format.title.toStdString()),
                             format.suffix, QFileDialog::DontConfirmOverwrite);
    const QString project = m_workspace.path();
    return (path.isEmpty() || project.isEmpty() ? path
                                                : QFileInfo(project).dir().relativeFilePath(path))
        .toStdString();
}

bool Exports::addOutput(const plugin::Format& format) {
    const doc::ExportOutput added{format.name.toStdString(), askForPath(format)};
    if (added.path.empty()) {
        return false;
    }
    m_workspace.edit(tr("Add an export"), [&](doc::Document& document) {
        std::erase_if(document.exports.outputs,
                      [&](const doc::ExportOutput& output) { return output.path == added.path; });
        document.exports.outputs.push_back(added);
    });
    return true;
}

bool Exports::exportAll() {
    finishTyping();
    if (!m_files.report(tr("The project cannot be exported until its errors are put right."),
                        m_workspace.errors())) {
        return false;
    }
    if (m_workspace.document().exports.outputs.empty()) {
        const auto pack = plugins().exporter("pack");
        if (!(pack ? addOutput(**pack)
                   : m_files.report(tr("Nothing was exported."), pack.problems()))) {
            return false;
        }
    }
    QStringList paths;
    for (const doc::ExportOutput& output : std::vector(m_workspace.document().exports.outputs)) {
        if (!exportOne(output)) {
            return false;
        }
        paths << QString::fromStdString(output.path);
    }
    emit m_workspace.message(tr("Exported %1.").arg(paths.join(", ")));
    return true;
}

bool Exports::exportOne(const doc::ExportOutput& output) {
    const QString path = QString::fromStdString(output.path);
    const QString failed = tr("%1 was not exported.").arg(path);
    const QString busy = tr("Exporting…");
    const QString project = m_workspace.path();
    const auto job = host::planExport(plugins(), output, project);
    if (!job) {
        return m_files.report(failed, job.problems());
    }
    const auto files =
        modalResult(m_window, busy, Cancel::Allowed,
                    [job = *job, document = m_workspace.document()] { return job.make(document); });
    return files && m_files.report(failed, *modalResult(m_window, busy, Cancel::Refused,
                                                        [&] { return writeAll(*files); }));
}

} // namespace almanac::editor
