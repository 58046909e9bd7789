#pragma once

#include "authoring/document/document.h"
#include "editor_ui/share/two_languages.h"
#include "runtime/pack/pack.h"

#include <QJsonArray>

/// The lists of a valid project, with the labels and colours that the editor gives them.
namespace almanac::editor::share {

QJsonArray valuesData(const Pack& pack, const TwoLanguages& languages);
QJsonArray weathersData(const doc::Document& document);
QJsonArray timelinesData(const doc::Document& document, const Pack& pack,
                         const TwoLanguages& languages);
QJsonArray bookmarksData(const doc::Document& document);
/// The designer's own markers, and reviewers' notes.
QJsonArray markersData(const doc::Document& document, const Pack& pack);
QJsonArray notesData(const doc::Document& document, const Pack& pack);

} // namespace almanac::editor::share
