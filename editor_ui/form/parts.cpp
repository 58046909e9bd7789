#include "editor_ui/form/parts.h"

#include "editor_ui/form/joined_menu.h"
#include "editor_ui/widgets/number_field.h"

#include <algorithm>

namespace almanac::editor {

namespace {

/// Makes one control of the same control of each item.
class PartJoiner {
public:
    /// If `unlike`, the values only stand in for what the items have.
    PartJoiner(Workspace& workspace, QString undoLabel, bool unlike)
        : m_workspace(workspace), m_undoLabel(std::move(undoLabel)), m_unlike(unlike) {}

    NumberPart operator()(std::vector<NumberPart> all) const {
        NumberPart joined = all.front();
        for (const NumberPart& part : all) {
            joined.spec.range = {std::max(joined.spec.range.low, part.spec.range.low),
                                 std::min(joined.spec.range.high, part.spec.range.high)};
            joined.spec.inherited = joined.spec.inherited && part.spec.inherited;
            if (part.spec.unit.symbol != joined.spec.unit.symbol &&
                part.spec.unit.factor == joined.spec.unit.factor) {
                joined.spec.unit.symbol.clear();
            }
        }
        joined.mixed = differ(all, &NumberPart::value);
        joined.set = settingAll<double>(all);
        if (!m_unlike) {
            joined.shift = [all = std::move(all)](doc::Document& document, double by) {
                for (const NumberPart& part : all) {
                    const double moved = QString::number(part.value + by, 'g', 12).toDouble();
                    part.set(document,
                             std::clamp(moved, part.spec.range.low, part.spec.range.high));
                }
            };
        }
        return joined;
    }

    /// Switching on what is on already would start it afresh.
    CheckPart operator()(const std::vector<CheckPart>& all) const {
        return {all.front().value,
                [all](doc::Document& document, bool on) {
                    for (const CheckPart& part : all) {
                        if (part.value != on) {
                            part.set(document, on);
                        }
                    }
                },
                differ(all, &CheckPart::value)};
    }

    ChoicePart operator()(const std::vector<ChoicePart>& all) const {
        const auto chosen = [](const ChoicePart& part) { return part.choices.value(part.current); };
        QStringList common = all.front().choices;
        for (const ChoicePart& part : all) {
            common.removeIf([&](const QString& text) { return !part.choices.contains(text); });
        }
        return {common, static_cast<int>(common.indexOf(chosen(all.front()))),
                [all, common, chosen](doc::Document& document, int index) {
                    for (const ChoicePart& part : all) {
                        if (chosen(part) != common[index]) {
                            part.set(document,
                                     static_cast<int>(part.choices.indexOf(common[index])));
                        }
                    }
                },
                differ(all, chosen)};
    }

    ColorPart operator()(const std::vector<ColorPart>& all) const {
        return {all.front().value, std::ranges::all_of(all, &ColorPart::inherited),
                settingAll<doc::Color>(all), differ(all, &ColorPart::value)};
    }

    TextPart operator()(const std::vector<TextPart>& all) const {
        TextPart joined = all.front();
        joined.mixed = differ(all, &TextPart::value);
        joined.entered = [all, &workspace = m_workspace, label = m_undoLabel](const QString& text) {
            workspace.edit(label, [&](doc::Document&) {
                for (const TextPart& part : all) {
                    part.entered(text);
                }
            });
        };
        return joined;
    }

    SwatchPart operator()(const std::vector<SwatchPart>& all) const {
        SwatchPart joined = all.front();
        if (differ(all, [](const SwatchPart& part) { return part.swatch.keys; })) {
            joined.swatch = {.caption = mixedText()};
        }
        joined.swatch.inherited =
            std::ranges::all_of(all, [](const SwatchPart& part) { return part.swatch.inherited; });
        return joined;
    }

    NotePart operator()(const std::vector<NotePart>& all) const { return all.front(); }

    ButtonPart operator()(const std::vector<ButtonPart>& all) const {
        ButtonPart joined = all.front();
        if (joined.edit) {
            joined.edit = [all](doc::Document& document) {
                for (const ButtonPart& part : all) {
                    part.edit(document);
                }
            };
        } else if (joined.fill) {
            std::vector<std::function<void(QMenu&)>> fills;
            std::ranges::transform(all, std::back_inserter(fills), &ButtonPart::fill);
            const QString label =
                joined.icon == u"add" && !joined.text.isEmpty() ? joined.text : m_undoLabel;
            joined.fill = [fills, label, &workspace = m_workspace](QMenu& menu) {
                fillJoinedMenu(menu, fills, workspace, label);
            };
        }
        if (!joined.text.isEmpty() && differ(all, &ButtonPart::text)) {
            joined.text = mixedText();
        }
        return joined;
    }

private:
    template <class Parts, class Get> bool differ(const Parts& all, Get get) const {
        const auto first = std::invoke(get, all.front());
        return m_unlike || std::ranges::any_of(all, [&](const auto& part) {
                   return std::invoke(get, part) != first;
               });
    }

    template <class T, class Parts> static Setter<T> settingAll(const Parts& all) {
        return [all](doc::Document& document, const T& value) {
            for (const auto& part : all) {
                part.set(document, value);
            }
        };
    }

    Workspace& m_workspace;
    QString m_undoLabel;
    bool m_unlike;
};

const ButtonPart* asSmallButton(const Part& part) {
    const auto* button = std::get_if<ButtonPart>(&part);
    return button != nullptr && button->text.isEmpty() ? button : nullptr;
}

using PartList = std::vector<const Part*>;

std::vector<PartList> mainParts(const std::vector<RowParts>& items,
                                std::deque<Part> RowParts::* list) {
    std::vector<PartList> lists;
    for (const RowParts& item : items) {
        lists.emplace_back();
        for (const Part& part : item.*list) {
            if (asSmallButton(part) == nullptr) {
                lists.back().push_back(&part);
            }
        }
    }
    return lists;
}

/// How many controls, from the left, are of one kind for all.
std::size_t alikeCount(const std::vector<PartList>& lists) {
    auto count = std::ssize(lists.front());
    for (const PartList& list : lists) {
        const auto end = std::ranges::mismatch(lists.front(), list, {}, &Part::index, &Part::index);
        count = std::min(count, end.in2 - list.begin());
    }
    return count;
}

/// Each shows if any item has it, and acts for those that do.
void addSmallButtons(std::deque<Part>& parts, const std::vector<RowParts>& items,
                     const PartJoiner& join) {
    std::vector<std::vector<ButtonPart>> groups;
    for (const RowParts& item : items) {
        for (const Part& part : item.own) {
            if (const ButtonPart* button = asSmallButton(part)) {
                const auto group = std::ranges::find(groups, button->icon,
                                                     [](auto& each) { return each.front().icon; });
                (group == groups.end() ? groups.emplace_back() : *group).push_back(*button);
            }
        }
    }
    std::ranges::stable_partition(groups, [](auto& group) { return !group.front().inMargin; });
    std::ranges::transform(groups, std::back_inserter(parts), join);
}

} // namespace

std::optional<std::deque<Part>> joinParts(const std::vector<RowParts>& items, Workspace& workspace,
                                          const QString& undoLabel) {
    std::vector<PartList> lists = mainParts(items, &RowParts::own);
    const bool unlike = alikeCount(lists) < std::ranges::max(lists, {}, &PartList::size).size();
    const bool replaced = unlike && alikeCount(mainParts(items, &RowParts::ifUnlike)) > 0;
    if (replaced) {
        lists = mainParts(items, &RowParts::ifUnlike);
    }
    std::deque<Part> parts;
    for (std::size_t index = 0, count = alikeCount(lists); index < count; ++index) {
        const auto joinAll = [&]<class Kind>(const Kind&) {
            std::vector<Kind> all;
            all.reserve(lists.size());
            for (const PartList& list : lists) {
                all.push_back(std::get<Kind>(*list[index]));
            }
            parts.emplace_back(PartJoiner(workspace, undoLabel, replaced)(std::move(all)));
        };
        std::visit(joinAll, *lists.front()[index]);
        if (const auto* choice = std::get_if<ChoicePart>(&parts.back());
            choice != nullptr && choice->choices.isEmpty()) {
            return std::nullopt;
        }
    }
    if (unlike && parts.empty()) {
        parts.emplace_back(NotePart{mixedText()});
    }
    addSmallButtons(parts, items, PartJoiner(workspace, undoLabel, false));
    return parts;
}

} // namespace almanac::editor
