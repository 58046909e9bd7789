#include "editor_ui/form/form.h"

#include "editor_ui/widgets/texts.h"

#include <QCoreApplication>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace almanac::editor {

Form::Form(Workspace& workspace, Description description, QWidget* parent)
    : QScrollArea(parent), m_workspace(workspace), m_description(std::move(description)) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_column = new QVBoxLayout(content);
    m_column->setContentsMargins(0, 2, 0, 8);
    m_column->setSpacing(0);
    m_column->addStretch(1);
    setWidget(content);
}

void Form::refresh() {
    for (const Placed& placed : std::exchange(m_rows, {})) {
        m_spare.emplace(placed.key, placed.row);
    }
    m_section = {};
    m_description(*this);
    for (const auto& [key, row] : std::exchange(m_spare, {})) {
        m_column->removeWidget(row);
        row->setObjectName({});
        row->hide();
        row->deleteLater();
    }
    arrange();
}

void Form::describeEach(const Selections& items, const std::function<void()>& describe) {
    const QScopedValueRollback several(m_several, items.size() > 1);
    const auto first = std::ssize(m_rows);
    m_subject = items.back();
    describe();
    if (!m_several) {
        return;
    }
    if (m_unshown == nullptr) {
        m_unshown = new FormRow(m_workspace, widget());
        m_unshown->hide();
    }
    m_leading.emplace();
    for (const Placed& placed : std::span(m_rows).subspan(first)) {
        m_leading->emplace(placed.key, placed.row);
    }
    for (const Selection& item : std::span(items).first(items.size() - 1)) {
        m_subject = item;
        describe();
    }
    m_leading.reset();
    const auto isNotShared = [&](const Placed& placed) {
        return !placed.row->join(items.size()) && m_spare.emplace(placed.key, placed.row).second;
    };
    m_rows.erase(std::remove_if(m_rows.begin() + first, m_rows.end(), isNotShared), m_rows.end());
}

void Form::arrange() {
    bool moved = false;
    for (int index = 0; const Placed& placed : m_rows) {
        placed.row->end();
        if (m_column->itemAt(index)->widget() != placed.row) {
            m_column->removeWidget(placed.row);
            m_column->insertWidget(index, placed.row);
            moved = true;
        }
        ++index;
    }
    if (!moved) {
        return;
    }
    // Showing a row lays out the whole column, unless that is put off until all are shown.
    m_column->setEnabled(false);
    QWidget* previous = this;
    for (const Placed& placed : m_rows) {
        placed.row->show();
        auto stops = placed.row->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        stops.prepend(placed.row);
        for (QWidget* stop : stops) {
            if (stop->focusPolicy() & Qt::TabFocus) {
                setTabOrder(std::exchange(previous, stop), stop);
            }
        }
    }
    m_column->setEnabled(true);
    m_column->update();
}

FormRow& Form::row(const Location& key, const QString& label, const QString& help,
                   FormRow::Style style) {
    return rowAt({key}, label, help, style);
}

FormRow& Form::rowAt(const RowKey& key, const QString& label, const QString& help,
                     FormRow::Style style) {
    if (m_leading) {
        const auto same = m_leading->find(key);
        if (same != m_leading->end() && same->second->label() == label) {
            m_last = same->second;
            m_last->beginAnother(help);
        } else {
            m_last = m_unshown;
            m_last->begin(style, label, help);
        }
        return *m_last;
    }
    FormRow* row = nullptr;
    if (auto spare = m_spare.extract(key)) {
        row = spare.mapped();
    } else {
        row = new FormRow(m_workspace, widget());
        row->setObjectName(QString::fromStdString(key.place.text() + (key.heading ? "/" : "")));
        connect(row, &FormRow::toggled, this, [this, key] { toggle(key); });
    }
    row->begin(style, label, help, m_several);
    m_last = row;
    m_rows.push_back({key, row, m_section});
    return *row;
}

bool Form::section(const Location& key, const QString& title, const QString& help,
                   bool openAtFirst) {
    m_section = {key, true};
    const bool open = m_unfolded.try_emplace(m_section, openAtFirst).first->second || m_unfoldAll;
    rowAt(m_section, title, help, FormRow::Style::Section).markOpen(open);
    return open;
}

bool Form::details(const Location& key, const QString& tip, const QString& text) {
    const bool open = m_unfolded[{key}] || m_unfoldAll;
    m_last->button("clock", tip, text).action = [this, key] { toggle({key}); };
    return open;
}

void Form::toggle(const RowKey& key) {
    m_unfolded[key] = !m_unfolded[key];
    refresh();
}

/// The row whose key shares the most steps with the place, and of those the shortest.
const Form::Placed* Form::nearest(const Location& place) const {
    const auto length = [](const Placed& placed) { return placed.row->objectName().size(); };
    const Placed* best = nullptr;
    std::size_t bestShared = 0;
    for (const Placed& placed : m_rows) {
        const std::size_t shared = place.sharedSteps(placed.key.place);
        if (shared > bestShared ||
            (best && shared == bestShared && length(placed) < length(*best))) {
            best = &placed;
            bestShared = shared;
        }
    }
    return best;
}

void Form::markProblem(const Problem& problem) {
    if (const Placed* placed = nearest(problem.place)) {
        placed->row->markProblem(problemText(problem), problem.severity);
    }
}

void Form::reveal(const Location& place) {
    m_unfoldAll = true;
    refresh();
    m_unfoldAll = false;
    if (const Placed* placed = nearest(place)) {
        m_unfolded[placed->section] = true;
        for (auto& [key, open] : m_unfolded) {
            open = open || (!key.heading && placed->key.place != key.place &&
                            placed->key.place.startsWith(key.place));
        }
    }
    refresh();
    if (const Placed* placed = nearest(place)) {
        // Once for the rows and once for the scroll area, which must know their height.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        ensureWidgetVisible(placed->row, 0, viewport()->height() / 3);
        placed->row->flash();
        if (auto* field = placed->row->findChild<QLineEdit*>();
            field && placed->key.place == "id") {
            field->setFocus();
            field->selectAll();
        }
    }
}

} // namespace almanac::editor
