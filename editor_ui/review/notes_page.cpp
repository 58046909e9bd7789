#include "editor_ui/review/notes_page.h"

#include "authoring/notes/imported_notes.h"
#include "editor_ui/graph/text/labels.h"
#include "editor_ui/notes/note_commands.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/widgets/labels.h"
#include "editor_ui/widgets/lazy_refresh.h"
#include "editor_ui/widgets/texts.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>

#include <algorithm>

namespace almanac::editor {

namespace {

std::string noteIdOf(const QTreeWidgetItem* row) {
    return row != nullptr ? row->data(0, Qt::UserRole).toString().toStdString() : std::string();
}

} // namespace

NotesPage::NotesPage(Workspace& workspace)
    : ReviewPage(workspace), m_list(newTable("notes", {tr("Moment"), tr("Author"), tr("Note")})),
      m_showResolved(new QCheckBox(tr("Show resolved"))),
      m_empty(paragraph(tr("Send the world to a reviewer with File > Share for review. They pin "
                           "notes to moments and places, and send you a file to import here."),
                        "dim")) {
    addButton(tr("Import notes…"), [this, &workspace] { Notes::chooseAndImport(workspace, this); });
    controls().addStretch(1);
    controls().addWidget(m_showResolved);
    m_showResolved->setChecked(true);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setMargin(24);
    m_list->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addContent(m_empty);
    addContent(m_list);
    addContent(m_detail = makeDetail(), 0);
    // Until the page is first seen, these would only make its dock taller.
    m_list->hide();
    m_detail->hide();

    auto* lazy = new LazyRefresh(this, [this] { list(); });
    connect(&workspace, &Workspace::documentChanged, lazy, &LazyRefresh::request);
    connect(m_showResolved, &QCheckBox::toggled, lazy, &LazyRefresh::request);
    const auto goTo = [this, &workspace](const QTreeWidgetItem* row) {
        m_chosen = noteIdOf(row);
        describe();
        if (const doc::Marker* marker = chosen()) {
            Notes::goTo(workspace, doc::Marker(*marker));
        }
    };
    connect(m_list, &QTreeWidget::itemSelectionChanged, this,
            [this, goTo] { goTo(m_list->selectedItems().value(0)); });
    connect(m_list, &QTreeWidget::itemClicked, this, goTo);
    connect(m_list, &QTreeWidget::itemActivated, this, goTo);
}

QWidget* NotesPage::makeDetail() {
    m_heading = roleLabel({}, "heading");
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_tried = paragraph({}, "dim");
    m_text = new QPlainTextEdit;
    m_text->setObjectName("noteText");
    m_text->setReadOnly(true);
    m_text->setFixedHeight(4 * m_text->fontMetrics().lineSpacing() + 8);
    m_resolve = new QPushButton;
    m_resolve->setProperty("role", "primary");
    connect(m_resolve, &QPushButton::clicked, this, [this] {
        if (const doc::Marker* marker = chosen()) {
            Notes::setResolved(workspace(), m_chosen, !marker->review->resolved);
        }
    });
    auto* drop = new QPushButton(tr("Delete"));
    connect(drop, &QPushButton::clicked, this, &NotesPage::remove);

    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(drop);
    top->addWidget(m_resolve);
    auto* detail = new QWidget;
    auto* column = new QVBoxLayout(detail);
    column->setContentsMargins(10, 6, 8, 0);
    column->addLayout(top);
    column->addWidget(m_text);
    column->addWidget(m_tried);
    return detail;
}

const doc::Marker* NotesPage::chosen() const {
    return doc::findNote(workspace().document(), m_chosen);
}

void NotesPage::list() {
    const WallClock clock(workspace().pack());
    std::vector<std::pair<GameTime, const doc::Marker*>> notes;
    int resolved = 0;
    for (const doc::Marker& marker : workspace().document().preview.markers) {
        if (marker.review) {
            notes.emplace_back(clock.fromStored(marker.time).value_or(0), &marker);
            resolved += marker.review->resolved ? 1 : 0;
        }
    }
    std::ranges::stable_sort(notes, {}, [](const auto& note) { return note.first; });

    const QSignalBlocker quiet(m_list);
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    for (const auto& [time, marker] : notes) {
        const doc::ReviewNote& review = *marker->review;
        if (review.resolved && !m_showResolved->isChecked()) {
            continue;
        }
        const QString text = QString::fromStdString(marker->note);
        const QString author =
            fontMetrics().elidedText(Notes::authorOf(review), Qt::ElideRight, 120);
        auto* row = new QTreeWidgetItem(
            m_list, {clock.label(clock.rounded(time, 60)), author, text.simplified()});
        row->setData(0, Qt::UserRole, QString::fromStdString(review.id));
        row->setIcon(0,
                     review.resolved ? icon("check", colors::dimText) : icon("note", colors::note));
        row->setToolTip(2, plainTip(text));
        for (int column = 0; column < 3; ++column) {
            row->setForeground(column, review.resolved ? colors::dimText : colors::text);
        }
        if (review.id == m_chosen) {
            m_list->setCurrentItem(row);
        }
    }
    m_list->verticalScrollBar()->setValue(scrolled);
    m_list->setVisible(!notes.empty());
    m_showResolved->setVisible(!notes.empty());
    m_empty->setVisible(notes.empty());
    job().say(notes.empty()
                  ? QString()
                  : tr("Open: %1. Resolved: %2.").arg(std::ssize(notes) - resolved).arg(resolved));
    describe();
}

void NotesPage::describe() {
    const doc::Marker* marker = chosen();
    m_detail->setVisible(marker != nullptr && m_list->currentItem() != nullptr);
    if (marker == nullptr) {
        return;
    }
    const doc::ReviewNote& review = *marker->review;
    m_heading->setText(Notes::authorOf(review));
    if (const QString text = QString::fromStdString(marker->note); text != m_text->toPlainText()) {
        m_text->setPlainText(text);
    }
    m_resolve->setText(review.resolved ? tr("Reopen") : tr("Resolve"));
    QStringList tried;
    if (review.seed) {
        tried << tr("seed %1").arg(*review.seed);
    }
    for (const auto& [name, number] : review.set) {
        tried << QString::fromStdString(name) + " = " + QString::number(number, 'g', 4);
    }
    m_tried->setText(tr("They were trying %1.").arg(tried.join(", ")));
    m_tried->setVisible(!tried.isEmpty());
}

void NotesPage::remove() {
    workspace().edit(tr("Delete note"), [this](doc::Document& document) {
        std::erase_if(document.preview.markers, [this](const doc::Marker& marker) {
            return marker.review && marker.review->id == m_chosen;
        });
    });
}

} // namespace almanac::editor
