#include "editor_ui/start/start_page.h"

#include "editor_ui/files/project_files.h"
#include "editor_ui/import/import_dialog.h"
#include "editor_ui/start/template_card.h"
#include "editor_ui/theme/icons.h"
#include "editor_ui/widgets/labels.h"
#include "editor_ui/widgets/texts.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace almanac::editor {

StartPage::StartPage(ProjectFiles& files, QWidget* parent) : QDialog(parent), m_files(files) {
    setWindowTitle(tr("Start"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(24, 20, 24, 20);
    grid->setHorizontalSpacing(20);
    grid->addWidget(roleLabel("Almanac", "title"), 0, 0);
    grid->addWidget(
        roleLabel(tr("Author a climate, watch it, and export it to any engine."), "dim"), 1, 0, 1,
        2);
    grid->setRowMinimumHeight(2, 10);
    grid->addWidget(roleLabel(tr("Recent files"), "heading"), 3, 0);
    grid->addWidget(roleLabel(tr("Start from a template"), "heading"), 3, 1);
    grid->addLayout(makeRecentFiles(), 4, 0);
    grid->addWidget(makeTemplates(), 4, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(4, 1);
    resize(QSize(1280, 860).boundedTo(screen()->availableSize() - QSize(40, 60)));
}

void StartPage::closeIf(bool done) {
    if (done) {
        accept();
    }
}

QWidget* StartPage::makeTemplates() {
    constexpr int columns = 4;
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(0, 0, 4, 0);
    grid->setSpacing(10);
    for (int index = 0; const doc::Template& source : doc::templates()) {
        auto* card = new TemplateCard(source);
        connect(card, &QAbstractButton::clicked, this,
                [this, &source] { closeIf(m_files.startFrom(doc::documentFrom(source))); });
        grid->addWidget(card, index / columns, index % columns);
        ++index;
    }
    grid->setRowStretch(grid->rowCount(), 1);
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(sheet);
    return scroll;
}

QLayout* StartPage::makeRecentFiles() {
    auto* list = new QListWidget;
    list->setObjectName("recent");
    list->setFixedWidth(220);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const QString& path : ProjectFiles::recentFiles()) {
        auto* row = new QListWidgetItem(icon("file"), QFileInfo(path).fileName(), list);
        row->setData(Qt::UserRole, path);
        row->setToolTip(plainTip(path));
    }
    if (list->count() == 0) {
        (new QListWidgetItem(tr("What you save appears here."), list))->setFlags({});
    }
    const auto openRow = [this](const QListWidgetItem* row) {
        closeIf(isVisible() && row->flags() && m_files.open(row->data(Qt::UserRole).toString()));
    };
    connect(list, &QListWidget::itemClicked, this, openRow);
    connect(list, &QListWidget::itemActivated, this, openRow);
    auto* open = new QPushButton(icon("open"), tr("Open…"));
    open->setAutoDefault(false);
    connect(open, &QPushButton::clicked, this, [this] { closeIf(m_files.chooseAndOpen()); });
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(list, 1);
    column->addWidget(open);
    auto* record = new QPushButton(icon("import"), tr("Start from a real place…"));
    record->setAutoDefault(false);
    connect(record, &QPushButton::clicked, this, [this] { closeIf(importFrom(m_files)); });
    column->addWidget(record);
    return column;
}

} // namespace almanac::editor
