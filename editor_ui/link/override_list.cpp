#include "editor_ui/link/override_list.h"

#include "editor_ui/graph/text/labels.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/units/number_text.h"
#include "editor_ui/widgets/texts.h"
#include "editor_ui/workspace/game_texts.h"

#include <QHeaderView>

namespace almanac::editor {

OverrideList::OverrideList(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("overrides");
    setHeaderLabels({tr("Override"), tr("Owner")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setMinimumHeight(96);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, 110);
}

QString OverrideList::changeText(const std::string& name, const Override& what) const {
    const ValueInfo* value = m_workspace.pack()->values().find(name);
    const std::string unit = value != nullptr ? value->unit : "";
    QString amount = QString::number(what.amount[0], 'g', 4);
    if (value != nullptr && value->kind == ValueKind::Color) {
        amount += QStringLiteral(", %1, %2")
                      .arg(what.amount[1], 0, 'g', 4)
                      .arg(what.amount[2], 0, 'g', 4);
    } else if (what.op == Op::Add) {
        // A difference has no offset, whatever the unit's zero is.
        const ShownUnit shown = m_workspace.preferences().shown(unit);
        amount = withUnit(QString::number(shown.show(what.amount[0]) - shown.show(0), 'g', 4),
                          shown.symbol);
    } else if (what.op != Op::Scale) {
        amount = readingText(what.amount[0], m_workspace.preferences().shown(unit));
    }
    // In the order of the operations.
    return std::array{tr("%1 = %2"), tr("%1 + %2"), tr("%1 × %2"), tr("%1 ≥ %2"), tr("%1 ≤ %2")}
        .at(static_cast<std::size_t>(what.op))
        .arg(valueLabel(name), amount);
}

QString OverrideList::actionText(const std::string& name, const Override& what) const {
    const QString id = QString::fromStdString(excerpt(name));
    switch (what.kind) {
    case Override::Kind::Force:
        return tr("Force %1").arg(id);
    case Override::Kind::Forbid:
        return tr("Forbid %1").arg(id);
    case Override::Kind::Timeline:
        return tr("Play %1").arg(id);
    case Override::Kind::Season:
        return tr("Hold the season");
    default:
        return changeText(name, what);
    }
}

void OverrideList::refresh() {
    const link::GameState* game = m_workspace.game();
    if (game == nullptr) {
        clear();
        return;
    }
    std::vector<const Named<Episode>*> live;
    for (std::size_t index = game->journal->episodes.size(); index-- > 0;) {
        const Named<Episode>& named = game->journal->episodes[index];
        const Override& what = named.item.what;
        // Parameters have their sliders. A client has its server's overrides besides its own.
        if (!named.item.ended && what.kind != Override::Kind::Parameter &&
            (!what.isSetting() || what.weight > 0) && live.size() < 2 * Journal::maxLive + 2) {
            live.push_back(&named);
        }
    }
    while (topLevelItemCount() > std::ssize(live)) {
        delete takeTopLevelItem(topLevelItemCount() - 1);
    }
    for (int index = 0; const Named<Episode>* named : live) {
        QTreeWidgetItem* row =
            index < topLevelItemCount() ? topLevelItem(index) : new QTreeWidgetItem(this);
        ++index;
        const Episode& episode = named->item;
        const Override& what = episode.what;
        const QString action = actionText(named->name, what);
        const QString owner = ownerLabel(*game, episode);
        row->setText(0, episode.released ? tr("%1, fading out").arg(action) : action);
        row->setText(1, owner);
        row->setForeground(0, episode.released ? colors::dimText : colors::text);
        QStringList details{
            action, tr("Owner: %1").arg(owner),
            tr("Priority %1, weight %2%").arg(what.priority).arg(qRound(what.weight * 100)),
            tr("Since %1").arg(WallClock(m_workspace.pack()).label(episode.startedInGame))};
        if (what.sphere) {
            details << tr("Within %1 m of a point").arg(what.sphere->radius, 0, 'f', 0);
        }
        if (what.lifetime > 0) {
            details
                << tr("For %1 real seconds").arg(static_cast<double>(what.lifetime) / realSecondNs);
        }
        for (const int column : {0, 1}) {
            row->setToolTip(column, plainTip(details.join('\n')));
        }
    }
}

} // namespace almanac::editor
