#include "editor_ui/workspace/renaming.h"

namespace almanac::editor {

void Renaming::follow(doc::ItemKind named, std::string& id) const {
    if (named == kind && id == from) {
        id = to;
    }
}

void Renaming::follow(Selection& selection) const {
    if (const auto item = itemOf(selection)) {
        follow(item->kind, selection.id);
    }
}

void Renaming::follow(CurveFocus& focus) const {
    using doc::ItemKind;
    using enum CurveFocus::Kind;
    follow(focus.kind == Response     ? ItemKind::Response
           : focus.kind == ClipAmount ? ItemKind::Timeline
                                      : ItemKind::Region,
           focus.owner);
    follow(focus.kind == Chance ? ItemKind::Weather : ItemKind::CustomValue, focus.name);
}

void Renaming::followShown(QString& name) const {
    const bool weather = kind == doc::ItemKind::Weather;
    const QString prefix = weather ? QStringLiteral("weather.") : QString();
    const QString was = prefix + QString::fromStdString(from);
    const bool value = kind == doc::ItemKind::CustomValue || kind == doc::ItemKind::Response;
    if ((weather || value) &&
        (name == was ||
         (value && name.chopped(std::min<qsizetype>(name.size(), 1)) == was + '.'))) {
        name.replace(0, was.size(), prefix + QString::fromStdString(to));
    }
}

} // namespace almanac::editor
