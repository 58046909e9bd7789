#pragma once

#include "authoring/edits/items.h"
#include "editor_ui/units/preferences.h"
#include "plugins/remarks/remarks.h"
#include "runtime/base/result.h"
#include "runtime/model/sample.h"

/// How the model's names and numbers read on screen.
namespace almanac::editor {

/// A label, a group or a help text from core/'s tables, in the interface's language.
QString modelText(std::string_view english);

/// A built-in value's label. A project's own names stay as they are.
QString valueLabel(std::string_view name);

QString kindLabel(doc::ItemKind kind);
QString kindIcon(doc::ItemKind kind);
QString waterLabel(WaterKind kind);
QString waterIcon(WaterKind kind);

/// With as many digits as are worth reading off a display, and the unit.
QString readingText(double stored, const ShownUnit& unit);
/// The weathers that are on: "overcast, rain 40%".
QString weathersText(const Model& model, const Sample& sample);
/// The cause and the remedy.
QString problemText(const Problem& problem);
/// One a line, each after its place in the file.
QString problemLines(const Problems& problems);
/// Tooltips guess at markup; this shows any text as it is, and wraps it.
QString plainTip(const QString& text);
/// For a menu or a button, where an ampersand would mark a shortcut.
QString plainItem(QString text);

} // namespace almanac::editor
