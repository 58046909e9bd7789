#pragma once

#include "almanac/plugin.h"
#include "authoring/document/document.h"
#include "runtime/base/result.h"

namespace almanac::host {

class PluginRegistry;

struct ExportedFile {
    QString path;
    QByteArray bytes;
};

/// One export, ready to run on any thread. Problems with an option have the place "options.KEY".
struct ExportJob {
    plugin::Format format;
    QString path;
    std::vector<std::string> options{}; ///< Each is KEY=VALUE.

    /// The chosen file comes first. The document may be invalid.
    Result<std::vector<ExportedFile>> make(const doc::Document& document) const;
};

/// For one of a project's own outputs. Its file must have its format's suffix, so that a project
/// from a stranger cannot aim an export at just any file.
Result<ExportJob> planExport(const PluginRegistry& plugins, const doc::ExportOutput& output,
                             const QString& projectPath);

/// Atomic. A file that holds these bytes already is left alone, so that no game is rebuilt for it.
[[nodiscard]] Problems writeExported(const ExportedFile& file, const QString& projectPath);

} // namespace almanac::host
