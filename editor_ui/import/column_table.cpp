#include "editor_ui/import/column_table.h"

#include "editor_ui/theme/colors.h"
#include "editor_ui/widgets/labels.h"
#include "editor_ui/widgets/texts.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QScrollBar>

#include <algorithm>

namespace almanac::editor {

namespace {

enum ColumnRow : std::uint8_t { MeaningRow, UnitRow, SampleRow };

constexpr int listRowHeight = 28;
constexpr int sampleLines = 3;
constexpr int textIndent = 7; ///< As that of the lists.
constexpr int narrowestColumn = 118;
constexpr int widestColumn = 220;
constexpr int meaningListWidth = 160;

QString numberName(int number) { return '#' + QString::number(number); }

} // namespace

ColumnTable::ColumnTable() : QTableWidget(SampleRow + 1, 0) {
    setObjectName("columns");
    setAccessibleName(tr("Columns"));
    setVerticalHeaderLabels({tr("Read as"), tr("Unit"), tr("First values")});
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setCornerButtonEnabled(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setStyleSheet(QStringLiteral("QTableView { background: %1; }").arg(colors::panel.name()));
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setFixedHeight(listRowHeight - 4);
    horizontalHeader()->setStyleSheet(
        QStringLiteral("QHeaderView::section { color: %1; padding-left: 5px; }")
            .arg(colors::text.name()));
    verticalHeader()->setSectionsClickable(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(listRowHeight);
    setRowHeight(SampleRow, sampleLines * fontMetrics().lineSpacing() + 12);
    setFixedHeight(horizontalHeader()->height() + verticalHeader()->length() +
                   horizontalScrollBar()->sizeHint().height() + 2);
    hide();
}

void ColumnTable::present(const std::vector<plugin::records::ColumnReading>& columns,
                          const std::vector<plugin::records::Meaning>& meanings) {
    std::map<int, QString> headings;
    for (const plugin::records::ColumnReading& column : columns) {
        headings[column.number] = column.heading;
    }
    m_meanings = meanings;
    if (headings != m_headings) {
        m_headings = std::move(headings);
        build(columns);
    }
    for (const plugin::records::ColumnReading& column : columns) {
        fill(static_cast<int>(std::ranges::find(m_numbers, column.number) - m_numbers.begin()),
             column);
    }
    setVisible(!columns.empty());
}

void ColumnTable::forget() {
    m_choices.clear();
    present({}, {});
}

void ColumnTable::build(const std::vector<plugin::records::ColumnReading>& columns) {
    std::vector<plugin::records::ColumnReading> ordered = columns;
    std::ranges::stable_sort(ordered, {}, [](const plugin::records::ColumnReading& column) {
        static const QStringList minor{"flag",     "report",    "station",  "name",
                                       "latitude", "longitude", "elevation"};
        return column.wanted                  ? 1
               : column.field.isEmpty()       ? 3
               : minor.contains(column.field) ? 2
                                              : 0;
    });
    m_numbers.clear();
    setColumnCount(0);
    setColumnCount(static_cast<int>(ordered.size()));
    for (const plugin::records::ColumnReading& column : ordered) {
        const int place = static_cast<int>(m_numbers.size());
        m_numbers.push_back(column.number);
        const QString heading =
            column.heading.isEmpty() ? numberName(column.number) : column.heading.simplified();
        setHorizontalHeaderItem(place, new QTableWidgetItem(heading));
        setColumnWidth(place, std::clamp(fontMetrics().horizontalAdvance(heading) + 28,
                                         narrowestColumn, widestColumn));
        QComboBox* meaning = addList(MeaningRow, place, column);
        for (const plugin::records::Meaning& each : m_meanings) {
            meaning->addItem(each.label, each.field);
        }
        meaning->setMaxVisibleItems(20);
        meaning->view()->setMinimumWidth(meaningListWidth);
        addList(UnitRow, place, column);
        QStringList lines;
        for (const QString& sample : column.samples.mid(0, sampleLines)) {
            lines << fontMetrics().elidedText(sample.simplified(), Qt::ElideRight,
                                              columnWidth(place) - 2 * textIndent);
        }
        QLabel* samples = roleLabel(lines.join('\n'), "");
        samples->setIndent(textIndent);
        setCellWidget(SampleRow, place, samples);
    }
}

QComboBox* ColumnTable::addList(int row, int place, const plugin::records::ColumnReading& column) {
    auto* box = new QComboBox;
    box->setObjectName((row == MeaningRow ? "meaning" : "unit") + numberName(column.number));
    box->setAccessibleName(column.heading + ": " + verticalHeaderItem(row)->text());
    box->setProperty("column", column.number);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(box, &QComboBox::activated, this,
            [this, row, place] { chooseAt(place, row == UnitRow); });
    auto* cell = new QWidget;
    auto* layout = new QHBoxLayout(cell);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->addWidget(box);
    setCellWidget(row, place, cell);
    return box;
}

QComboBox* ColumnTable::list(int row, int place) const {
    return cellWidget(row, place)->findChild<QComboBox*>();
}

void ColumnTable::fill(int place, const plugin::records::ColumnReading& column) {
    // A choice that was refused stays in view, beside the reason.
    const auto own = std::ranges::find(m_choices, numberName(column.number),
                                       &plugin::records::ColumnChoice::heading);
    const bool used = !column.field.isEmpty();
    QComboBox* meaning = list(MeaningRow, place);
    meaning->setCurrentIndex(
        std::max(meaning->findData(own != m_choices.end() ? own->field : column.field), 0));
    offerUnits(place, own != m_choices.end() && !own->unit.isEmpty() ? own->unit : column.unit);
    meaning->setStyleSheet(
        column.wanted
            ? QStringLiteral("QComboBox { border-color: %1; }").arg(colors::warning.name())
        : used ? QString()
               : QStringLiteral("QComboBox:!on { color: %1; }").arg(colors::dimText.name()));
    const QString tip = plainTip(
        (numberName(column.number) + ' ' + column.heading + '\n' + column.remark).trimmed());
    meaning->setToolTip(tip);
    horizontalHeaderItem(place)->setToolTip(tip);
    cellWidget(SampleRow, place)->setToolTip(tip);
    cellWidget(SampleRow, place)
        ->setStyleSheet(QStringLiteral("QLabel { color: %1; }")
                            .arg((used || column.wanted ? colors::text : colors::dimText).name()));
}

void ColumnTable::offerUnits(int place, const QString& unit) {
    const auto meaning =
        std::ranges::find(m_meanings, list(MeaningRow, place)->currentData().toString(),
                          &plugin::records::Meaning::field);
    QComboBox* units = list(UnitRow, place);
    // A list that is open stays as it is.
    if (meaning == m_meanings.end() || meaning->units.empty() ||
        units->itemData(0) != meaning->units.front().value) {
        units->clear();
        for (const auto& [value, label] :
             meaning == m_meanings.end() ? plugin::records::Meaning().units : meaning->units) {
            units->addItem(label, value);
        }
    }
    units->setPlaceholderText(tr("Not known"));
    units->setCurrentIndex(units->findData(unit));
    units->setVisible(units->count() > 0);
}

void ColumnTable::chooseAt(int place, bool withUnit) {
    const QString unit = withUnit ? list(UnitRow, place)->currentData().toString() : QString();
    offerUnits(place, unit);
    choose({list(MeaningRow, place)->currentData().toString(),
            numberName(m_numbers.at(static_cast<std::size_t>(place))), unit});
}

void ColumnTable::choose(const plugin::records::ColumnChoice& choice) {
    // The column that had this meaning before goes back to the importer's guess.
    std::erase_if(m_choices, [&](const plugin::records::ColumnChoice& earlier) {
        return earlier.heading == choice.heading ||
               (earlier.field == choice.field && choice.field != u"none" &&
                choice.field != u"flag");
    });
    m_choices.push_back(choice);

    emit chosen();
}

} // namespace almanac::editor
