#pragma once

#include "authoring/document/document.h"

#include <QString>

/// The version of each project that was last shared, kept with the designer's settings so that the
/// next page can be compared with it. Its pictures are not kept: it takes the project's own.
namespace almanac::editor::share {

bool wasShared(const QString& projectPath);
/// If that fails, there is only no such version to choose.
void rememberShared(const doc::Document& document, const QString& projectPath);
/// With its masks, but not its terrain.
Result<doc::Document> lastShared(const QString& projectPath);

} // namespace almanac::editor::share
