#pragma once

#include "editor_ui/workspace/workspace.h"

#include <QWidget>

namespace almanac::editor {

/// What can be done to the project's items. Each is one undo step, and selects what it makes.
class ItemCommands : public QObject {
    Q_OBJECT

public:
    using Items = std::vector<doc::Item>;

    /// Questions are asked over `parent`.
    ItemCommands(Workspace& workspace, QWidget* parent);

    /// Something valid and worth starting from, at the probe and the playhead.
    void add(doc::ItemKind kind);
    void add(WaterKind kind);
    void duplicate(const Items& items);
    /// Asks first if anything else depends on them, and says whether they went. `also` is done in
    /// the same step.
    bool remove(const Items& items, const Workspace::Edit& also = {});
    /// By one place, up if `step` is -1. They stop at the end, and keep their order.
    void move(const Items& items, int step);
    /// Of these, the regions.
    void makeIndoors(const Items& items);
    /// As a small project, which is also plain text.
    void copy(const Items& items) const;
    void paste();

private:
    doc::ItemContent startingItem(doc::ItemKind kind) const;
    doc::Region startingRegion() const;
    bool confirmRemoval(const Items& items) const;
    void editAndSelect(const QString& label, const std::function<Items(doc::Document&)>& make);

    Workspace& m_workspace;
    QWidget* m_parent;
};

} // namespace almanac::editor
