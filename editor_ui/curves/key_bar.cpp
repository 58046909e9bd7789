#include "editor_ui/curves/key_bar.h"

#include "editor_ui/curves/key_table.h"
#include "editor_ui/graph/shown_value.h"
#include "editor_ui/graph/text/table_reader.h"
#include "editor_ui/graph/text/typed_text.h"
#include "editor_ui/widgets/number_field.h"

#include <QApplication>
#include <QClipboard>
#include <QColorDialog>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>

namespace almanac::editor {

namespace {

doc::Track selectedKeys(KeySet keys) {
    std::erase_if(keys, [](const EditedKey& key) { return !key.selected; });
    return plainKeys(keys);
}

/// What all the keys have in common, if they do.
template <class Get> auto commonTo(const doc::Track& keys, Get get) {
    using Answer = std::optional<std::remove_cvref_t<std::invoke_result_t<Get, doc::Key>>>;
    const bool alike = !keys.empty() && std::ranges::all_of(keys, [&](const doc::Key& key) {
        return std::invoke(get, key) == std::invoke(get, keys.front());
    });
    return alike ? Answer(std::invoke(get, keys.front())) : Answer();
}

} // namespace

KeyBar::KeyBar(GraphPanel& panel, std::function<CurveView&()> view)
    : QToolBar(&panel), m_panel(panel), m_view(std::move(view)) {
    setIconSize({16, 16});
    m_position = addField("keyPosition", tr("At"), &KeyBar::applyPosition).first;
    m_position->setToolTip(tr("The key's position. A step, such as +1h or -3d, moves all the "
                              "selected keys."));
    m_anchor = makeChooser(
        "keyAnchor", tr("What the key's time counts from"), 6, this, [this](const QString& id) {
            CurveView& curve = m_view();
            curve.commit(tr("Tie keys"),
                         setAnchor(*curve.track(), curve.keys(), Anchor(id.toInt())));
        });
    m_anchorSlot = addWidget(m_anchor);
    m_level = addField("keyLevel", tr("Value"), &KeyBar::applyLevel).first;
    m_level->setToolTip(tr("The keys' value. +=2, -=2 and *=1.5 change each key from what it is."));
    m_color = addKeyCommand({"chooseKeyColor", tr("Choose the keys' colour…"), "palette"}, true,
                            [this](auto&, auto&) { chooseColor(); });
    addAction(m_color);
    // The fields come first: buttons that have no room go into the bar's menu, and fields cannot.
    std::tie(m_slope, m_slopeSlots) = addField("keySlope", tr("Slope"), &KeyBar::applySlope);
    addSeparator();
    addInterpolations();
    addSeparator();
    addEditCommands();
    addSelectionCommands();
    addShapeCommands();
}

QAction* KeyBar::addKeyCommand(const Command& command, bool needsSelection,
                               const std::function<void(CurveView&, const EditedTrack&)>& run) {
    QAction* action = m_panel.addCommand(command, [this, run, needsSelection] {
        CurveView& view = m_view();
        if (view.track() && (!needsSelection || !selectedIndices(view.keys()).empty())) {
            run(view, EditedTrack(*view.track()));
        }
    });
    (needsSelection ? m_forSelection : m_forTrack) << action;
    return action;
}

void KeyBar::addInterpolations() {
    const std::array<Command, 4> commands{
        {{"smoothKeys", tr("Make keys smooth"), "key-smooth", {Qt::ALT | Qt::Key_1}},
         {"linearKeys", tr("Make keys linear"), "key-linear", {Qt::ALT | Qt::Key_2}},
         {"stepKeys", tr("Make keys steps"), "key-step", {Qt::ALT | Qt::Key_3}},
         {"freeKeys", tr("Give keys free tangents"), "key-free", {Qt::ALT | Qt::Key_4}}}};
    for (const Command& command : commands) {
        const auto kind = static_cast<Interpolation>(m_interpolations.size());
        m_interpolations << addKeyCommand(command, true, [=, this](CurveView& view, auto& track) {
            view.commit(command.text, setInterpolation(track, view.keys(), kind));
            refresh();
        });
        m_interpolations.back()->setCheckable(true);
    }
    addActions(m_interpolations);
}

void KeyBar::addShapeCommands() {
    using Reshape = std::function<KeySet(const EditedTrack&, const CurveView&)>;
    const auto add = [this](const Command& command, const Reshape& reshape) {
        m_shapes << addKeyCommand(command, true, [=](CurveView& view, const EditedTrack& track) {
            view.commit(command.text, reshape(track, view));
        });
    };
    add({"flattenTangents", tr("Flatten tangents"), {}, {Qt::ALT | Qt::Key_5}},
        [](auto& track, auto& view) { return setSlopes(track, view.keys(), 0, 0); });
    add({"straightenTangents", tr("Straighten tangents"), {}, {Qt::ALT | Qt::Key_6}},
        [](auto& track, auto& view) { return straightenTangents(track, view.keys()); });
    add({"simplifyKeys", tr("Drop the keys that do not show")}, [](auto& track, auto& view) {
        return simplifySelected(track, view.keys(), view.curveLayout().plot.y.amount(2));
    });
    m_inMenu << addKeyCommand({"keepCurve", tr("Keep this curve to compare"), {}, {Qt::Key_C}},
                              false, [](CurveView& view, auto&) { view.keep(); });
    m_swap =
        addKeyCommand({"swapCurve", tr("Swap with the kept curve"), {}, {Qt::SHIFT | Qt::Key_C}},
                      false, [](CurveView& view, auto&) { view.swapWithKept(); });
    m_inMenu << m_swap;
}

void KeyBar::addEditCommands() {
    const auto copy = [](CurveView& view, const EditedTrack& track) {
        const doc::Track keys = selectedKeys(view.keys());
        QApplication::clipboard()->setText(writeKeyTable(track, keys.empty() ? track.keys : keys));
    };
    const auto remove = [](CurveView& view, const EditedTrack& track) {
        view.commit(tr("Delete keys"), removeSelected(track, view.keys()));
    };
    addAction(
        addKeyCommand({"addKey", tr("Add a key at the playhead"), "key-add", {Qt::Key_Return}},
                      false, [](CurveView& view, const EditedTrack& track) {
                          const double x = presentX(view.workspace(), track).value_or(0);
                          view.commit(tr("Add key"), addKey(track, view.keys(),
                                                            view.curveLayout().roundX(x, false)));
                      }));
    m_inMenu << addKeyCommand({"cutKeys", tr("Cut keys"), {}, {QKeySequence::Cut}}, true,
                              [=](CurveView& view, const EditedTrack& track) {
                                  copy(view, track);
                                  remove(view, track);
                              })
             << addKeyCommand({"copyKeys", tr("Copy keys"), "copy", {QKeySequence::Copy}}, false,
                              copy)
             << addKeyCommand({"pasteKeys", tr("Paste keys"), "paste", {QKeySequence::Paste}},
                              false, [this](auto&, auto&) { paste(false); })
             << addKeyCommand({"pasteKeysAtPlayhead",
                               tr("Paste keys at the playhead"),
                               {},
                               {Qt::CTRL | Qt::SHIFT | Qt::Key_V}},
                              false, [this](auto&, auto&) { paste(true); })
             << addKeyCommand({"deleteKeys", tr("Delete keys"), "delete", {Qt::Key_Delete}}, true,
                              remove);
    addAction(m_inMenu.back());
}

void KeyBar::addSelectionCommands() {
    const auto selectNext = [](std::size_t steps) {
        return [steps](CurveView& view, const EditedTrack& track) {
            const std::vector<std::size_t> selected = selectedIndices(view.keys());
            KeySet keys = unselected(track.keys);
            const std::size_t next =
                selected.empty() ? 0 : selected.front() + keys.size() + steps - 1;
            keys[next % keys.size()].selected = true;
            view.select(keys);
        };
    };
    addKeyCommand({"previousKey", tr("Select the previous key"), {}, {Qt::Key_PageUp}}, false,
                  selectNext(0));
    addKeyCommand({"nextKey", tr("Select the next key"), {}, {Qt::Key_PageDown}}, false,
                  selectNext(2));
    m_inMenu << addKeyCommand(
        {"selectAllKeys", tr("Select all keys"), {}, {QKeySequence::SelectAll}}, false,
        [](CurveView& view, auto&) { view.select(withAllSelected(view.keys(), true)); });
}

std::pair<QLineEdit*, QList<QAction*>> KeyBar::addField(const char* name, const QString& label,
                                                        void (KeyBar::*apply)(const QString&)) {
    auto* caption = new QLabel(label, this);
    caption->setProperty("role", "dim");
    caption->setContentsMargins(4, 0, 4, 0);
    auto* field = makeTypedField(
        name, label, this,
        [this, apply](const QString& text) {
            if (m_view().track() && !selectedIndices(m_view().keys()).empty()) {
                (this->*apply)(text.trimmed());
            }
        },
        [this] {
            refresh();
            if (QApplication::focusWidget() == nullptr) {
                m_view().setFocus();
            }
        });
    field->setFixedWidth(72);
    return {field, {addWidget(caption), addWidget(field)}};
}

void KeyBar::refresh() {
    const std::optional<EditedTrack>& track = m_view().track();
    const doc::Track keys = selectedKeys(m_view().keys());
    for (QAction* action : std::as_const(m_forTrack)) {
        action->setEnabled(track.has_value());
    }
    for (QAction* action : std::as_const(m_forSelection)) {
        action->setEnabled(!keys.empty());
    }
    for (QWidget* field : std::initializer_list<QWidget*>{m_position, m_level, m_anchor}) {
        field->setEnabled(!keys.empty());
    }
    const auto level = commonTo(keys, &doc::Key::level);
    showText(*m_position, keys.size() == 1 ? positionLabel(*track, keys.front()) : QString());
    m_position->setPlaceholderText(keys.size() > 1 ? tr("%1 keys").arg(keys.size())
                                                   : tr("Select a key"));
    showText(*m_level, level ? levelLabel(*track, *level) : QString());
    m_color->setVisible(track && track->isColor());
    m_anchorSlot->setVisible(track && track->axis == TrackAxis::Day);
    const auto anchor = commonTo(keys, &doc::Key::anchor);
    setChoices(*m_anchor,
               {{tr("Clock"), "0"}, {tr("Sunrise"), "1"}, {tr("Noon"), "2"}, {tr("Sunset"), "3"}},
               anchor ? QString::number(static_cast<int>(*anchor)) : QString());
    const auto interpolation = commonTo(keys, &doc::Key::interpolation);
    for (int index = 0; index < m_interpolations.size(); ++index) {
        m_interpolations[index]->setChecked(interpolation == static_cast<Interpolation>(index));
    }
    const bool numbers = !keys.empty() && !track->isColor();
    for (QAction* action : m_shapes + QList{m_interpolations.back()}) {
        action->setEnabled(numbers);
    }
    m_swap->setEnabled(!m_view().kept().empty());
    for (QAction* slot : std::as_const(m_slopeSlots)) {
        slot->setVisible(numbers && interpolation == Interpolation::Free);
    }
    showText(*m_slope, keys.size() == 1 ? slopeLabel(*track, keys.front()) : QString());
    m_level->setPlaceholderText(keys.size() > 1 && !level ? mixedText() : QString());
    for (QLineEdit* field : {m_position, m_level, m_slope}) {
        // It grows by large steps, so that a drag does not shake the bar. A longer text shows its
        // start.
        const int least = field == m_position ? 100 : 72;
        const bool roomy = field->fontMetrics().horizontalAdvance(field->text()) + 16 > least;
        field->setFixedWidth(roomy ? least * 7 / 5 : least);
        field->setCursorPosition(0);
    }
    m_slope->setToolTip(numbers ? slopeHelp(*track) : QString());
}

void KeyBar::fillMenu(QMenu& menu) const {
    menu.addSeparator();
    menu.addActions(m_interpolations);
    menu.addActions(m_shapes);
    menu.addAction(m_color);
    menu.addSeparator();
    menu.addActions(m_inMenu);
}

void KeyBar::editLevel(const QString& typed) {
    if (typed.isEmpty() && m_view().track()->isColor()) {
        chooseColor();
        return;
    }
    m_level->setFocus();
    m_level->selectAll();
    if (!typed.isEmpty()) {
        m_level->insert(typed);
    }
}

void KeyBar::applyPosition(const QString& text) {
    CurveView& view = m_view();
    const EditedTrack track = *view.track();
    const doc::Key first = selectedKeys(view.keys()).front();
    const bool step =
        track.axis != TrackAxis::Input && (text.startsWith('+') || text.startsWith('-'));
    // A bare step counts days on the year.
    const QString span = track.axis == TrackAxis::Year && readNumber(text) ? text + 'd' : text;
    const auto seconds = step ? readDuration(span, track.measures) : std::nullopt;
    doc::Key target = first;
    if (seconds) {
        target.x += *seconds / track.unitSeconds();
    } else if (!readPosition(track, text, target)) {
        const QString reason = positionRefusal(track, text);
        emit view.workspace().message(
            !reason.isEmpty() ? reason
                              : tr("%1 is no position on this curve. Type one such as %2.")
                                    .arg(quoted(text), positionExample(track)));
        return;
    }
    view.commit(tr("Move keys"),
                changeSelected(track, view.keys(), [&](doc::Key& key, std::size_t) {
                    if (key == first) {
                        key = target;
                    } else {
                        key.x += track.rank(target) - track.rank(first);
                    }
                }));
}

void KeyBar::applyLevel(const QString& text) {
    CurveView& view = m_view();
    const EditedTrack& track = *view.track();
    if (const auto change = readLevelChange(track, text)) {
        view.commit(
            tr("Set keys"),
            changeSelected(track, view.keys(), [&](doc::Key& key, std::size_t) { change(key); }));
    } else if (track.isColor()) {
        emit view.workspace().message(tr("%1 is no colour such as #80a0c0.").arg(quoted(text)));
    } else if (const QString reason = levelRefusal(track, text); !reason.isEmpty()) {
        emit view.workspace().message(reason);
    } else {
        emit view.workspace().message(tr("%1 is no number from %2 to %3, nor a change such as +=2.")
                                          .arg(quoted(text), levelLabel(track, track.levels.from),
                                               levelLabel(track, track.levels.to)));
    }
}

void KeyBar::applySlope(const QString& text) {
    CurveView& view = m_view();
    if (const auto slopes = readSlopes(*view.track(), text)) {
        view.commit(tr("Turn tangent"),
                    setSlopes(*view.track(), view.keys(), slopes->first, slopes->second));
    } else {
        emit view.workspace().message(
            tr("%1 is no slope such as 0.5, or 0.5 / -1.").arg(quoted(text)));
    }
}

void KeyBar::chooseColor() {
    CurveView& view = m_view();
    Workspace& workspace = view.workspace();
    const auto* current =
        std::get_if<doc::Color>(&view.keys()[selectedIndices(view.keys())[0]].level);
    if (current == nullptr) {
        return;
    }
    // The world follows the dialog, and keeps the colour as one step or not at all.
    auto* dialog = new QColorDialog(toQColor(*current), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::currentColorChanged, this,
            [&workspace, track = *view.track(), keys = view.keys()](const QColor& color) {
                const KeySet changed = changeSelected(track, keys, [&](doc::Key& key, std::size_t) {
                    key.level = doc::Color(color.red(), color.green(), color.blue());
                });
                workspace.updateDrag([&](doc::Document& document) {
                    writeTrack(document, track, plainKeys(changed));
                });
            });
    connect(dialog, &QDialog::accepted, &workspace, &Workspace::endDrag);
    connect(dialog, &QDialog::rejected, &workspace, &Workspace::cancelDrag);
    connect(&workspace, &Workspace::dragCancelled, dialog, &QWidget::close);
    workspace.beginDrag(tr("Set keys"), OnError::Refuse);
    dialog->open();
}

void KeyBar::paste(bool atPlayhead) {
    CurveView& view = m_view();
    const EditedTrack track = *view.track();
    Result<doc::Track> keys = readKeyTable(track, QApplication::clipboard()->text());
    if (!keys) {
        emit view.workspace().message(pasteMessage(keys.problems()));
        return;
    }
    if (const auto x = atPlayhead ? presentX(view.workspace(), track) : std::nullopt) {
        const double first = keys->front().x + track.anchorTime(keys->front().anchor);
        const double by = view.curveLayout().roundX(*x, false) - first;
        for (doc::Key& key : *keys) {
            key.x += by;
        }
    }
    // A flat curve's one key only says that nothing has been drawn yet.
    const bool blank = track.keys.size() == 1 && keys->size() > 1;
    view.commit(tr("Paste keys"), insertKeys(track, blank ? KeySet() : view.keys(), *keys));
    view.frame(true);
}

} // namespace almanac::editor
