#pragma once

#include "authoring/report/page.h"
#include "authoring/report/svg.h"

#include <QAbstractScrollArea>

#include <functional>

namespace almanac::editor {

/// Shows a page's tiles and cards in as many columns as fit. A card shows its chart or, if it has
/// none, its table.
class PageView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit PageView(QWidget* parent = nullptr);

    /// For the charts of a page that is to be shown here.
    static doc::ChartStyle chartStyle();
    /// The same with no font, which needs no display.
    static doc::ChartStyle chartColors();

    const doc::Page& page() const { return m_page; }
    void setPage(doc::Page page);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Piece {
        QRect area;
        std::function<void(QPainter&, const QRect&)> draw;
    };

    // Each of these adds pieces at the top of an area, and gives their height.
    int addText(const std::string& text, QRect area, const QColor& color, double size = 1);
    int addTile(const doc::Tile& tile, QRect area);
    int addCard(const doc::Card& card, QRect area);
    int addTable(const doc::Table& table, QRect area);
    /// Each on a plate, in rows.
    template <class Item>
    int addGrid(const std::vector<Item>& items, int (PageView::*add)(const Item&, QRect),
                QRect area, int leastWidth);
    void arrange();

    doc::Page m_page;
    std::vector<Piece> m_pieces;
};

} // namespace almanac::editor
