#pragma once

#include "authoring/document/document.h"
#include "plugins/host/plugin_registry.h"
#include "plugins/host/replace.h"

namespace almanac::host {

struct ExportedFile {
    Target target;
    QByteArray bytes;
    bool needsNote = false; ///< Its plugin cannot recognize it later.
};

/// One export, ready to run on any thread. Problems with an option have the place "options.KEY".
struct ExportJob {
    Exporter format;
    QString path;
    std::vector<std::string> options{}; ///< Each is KEY=VALUE.
    Consent consent = Consent::Listed;

    /// The chosen file comes first. The document may be invalid.
    Result<std::vector<ExportedFile>> make(const doc::Document& document) const;
};

/// For one of a project's own outputs. Its file must have its format's suffix, so that a project
/// from a stranger cannot aim an export at just any file.
Result<ExportJob> planExport(const PluginRegistry& plugins, const doc::ExportOutput& output,
                             const QString& projectPath);

struct ExportFailure {
    QString path;
    Problems problems;
};

/// None is written unless all may be. Gives the first that fails, if any does.
[[nodiscard]] std::optional<ExportFailure> writeExported(std::span<const ExportedFile> files);

} // namespace almanac::host
