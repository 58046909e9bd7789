#pragma once

#include "editor_ui/chances/chance_paste.h"
#include "editor_ui/chances/month_model.h"

#include <QTableView>

namespace almanac::editor {

/// The weather-by-month table. What is typed goes into every selected cell of its kind.
class MonthTable : public QTableView {
    Q_OBJECT

public:
    MonthTable(Workspace& workspace, MonthModel& model, QWidget* parent);

    /// Scrolls to a cell and gives its middle in viewport(). Months count from 1; after the last
    /// come the game hours and the real minutes.
    QPoint cellPosition(const std::string& weather, int month);

    std::optional<std::size_t> currentWeather() const;
    /// Keeps the column.
    void setCurrentWeather(std::size_t weather);
    /// The selected cells that hold a chance, all given one share.
    ChanceCells selectedCells(double share) const;
    PasteCorner pasteCorner() const;
    /// The selected chances for a spreadsheet. Whole rows come with their names and the months'.
    QString selectionText() const;

signals:
    void chancesTyped(const almanac::editor::ChanceCells& cells);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();
    void applyTyped(const QModelIndex& index, const QString& text);
    void applyLength(const QModelIndex& index, const QString& text);

    Workspace& m_workspace;
    MonthModel& m_model;
};

} // namespace almanac::editor
