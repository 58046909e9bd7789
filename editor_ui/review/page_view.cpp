#include "editor_ui/review/page_view.h"

#include "editor_ui/theme/colors.h"
#include "editor_ui/widgets/commands.h"

#include <QApplication>
#include <QClipboard>
#include <QPainter>
#include <QScrollBar>
#include <QSvgRenderer>

#include <numeric>

namespace almanac::editor {

namespace {

constexpr int plateGap = 8;
constexpr int platePadding = 10;

QRect below(QRect area, int height) { return area.translated(0, height); }

} // namespace

PageView::PageView(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    verticalScrollBar()->setSingleStep(24);
    addCommand(this, {"", tr("Copy as text"), "copy"}, [this] {
        QApplication::clipboard()->setText(QString::fromStdString(doc::pageText(m_page)));
    });
}

doc::ChartStyle PageView::chartStyle() {
    doc::ChartStyle style = chartColors();
    style.font = QApplication::font().family().toStdString();
    return style;
}

doc::ChartStyle PageView::chartColors() {
    const auto name = [](const QColor& color) { return color.name().toStdString(); };
    doc::ChartStyle style{name(colors::text), name(colors::dimText), name(colors::raised)};
    for (std::size_t index = 0; index < style.items.size(); ++index) {
        style.items[index] = name(colors::ofItem(index));
    }
    return style;
}

void PageView::setPage(doc::Page page) {
    m_page = std::move(page);
    arrange();
}

int PageView::addText(const std::string& text, QRect area, const QColor& color, double size) {
    if (text.empty()) {
        return 0;
    }
    QFont sized = font();
    sized.setPixelSize(qRound(QFontInfo(sized).pixelSize() * size));
    sized.setWeight(size > 1 ? QFont::DemiBold : QFont::Normal);
    const QString shown = QString::fromStdString(text);
    area.setHeight(QFontMetrics(sized).boundingRect(area, Qt::TextWordWrap, shown).height());
    m_pieces.push_back({area, [=](QPainter& painter, const QRect& within) {
                            painter.setFont(sized);
                            painter.setPen(color);
                            painter.drawText(within, Qt::TextWordWrap, shown);
                        }});
    return area.height() + 1;
}

int PageView::addTile(const doc::Tile& tile, QRect area) {
    int height = addText(tile.label, area, colors::dimText);
    // A long figure is set smaller before it is broken.
    const int plain = fontMetrics().horizontalAdvance(QString::fromStdString(tile.figure));
    const double size = std::clamp(0.88 * area.width() / std::max(plain, 1), 1.1, 1.45);
    height += addText(tile.figure, below(area, height), colors::text, size);
    return height + addText(tile.detail, below(area, height), colors::dimText, 0.92);
}

int PageView::addCard(const doc::Card& card, QRect area) {
    int height = addText(card.title, area, colors::text, 1.1);
    height += addText(card.note, below(area, height), colors::dimText, 0.92) + 6;
    if (card.chart.empty()) {
        return height + addTable(card.table, below(area, height));
    }
    const auto chart = std::make_shared<QSvgRenderer>(QByteArray::fromStdString(card.chart));
    QRect drawn(
        below(area, height).topLeft(),
        chart->viewBox().size().scaled(std::min(area.width(), 680), 100'000, Qt::KeepAspectRatio));
    drawn.translate((area.width() - drawn.width()) / 2, 0);
    m_pieces.push_back({drawn, [chart](QPainter& painter, const QRect& within) {
                            chart->render(&painter, within);
                        }});
    return height + drawn.height();
}

int PageView::addTable(const doc::Table& table, QRect area) {
    std::vector<const std::vector<std::string>*> rows(table.head.empty() ? 0 : 1, &table.head);
    for (const auto& cells : table.rows) {
        rows.push_back(&cells);
    }
    std::vector<int> widths;
    for (const auto* cells : rows) {
        widths.resize(std::max(widths.size(), cells->size()));
        for (std::size_t index = 0; index < cells->size(); ++index) {
            const int width =
                fontMetrics().horizontalAdvance(QString::fromStdString((*cells)[index]));
            widths[index] = std::max(widths[index], width + 20);
        }
    }
    // A wide table gives up its padding, and then its letters' size, before its last columns.
    const int gaps = static_cast<int>(widths.size());
    const int excess = std::accumulate(widths.begin(), widths.end(), 0) - area.width();
    for (int& width : widths) {
        width -= std::clamp((excess + gaps - 1) / gaps, 0, 13);
    }
    const double scale =
        std::clamp(1.0 * area.width() / std::accumulate(widths.begin(), widths.end(), 1), 0.7, 1.0);
    QFont sized = font();
    sized.setPixelSize(static_cast<int>(QFontInfo(sized).pixelSize() * scale));
    for (int& width : widths) {
        width = static_cast<int>(width * scale);
    }
    const int rowHeight = fontMetrics().height() + 6;
    area.setHeight(rowHeight);
    for (const auto* cells : rows) {
        m_pieces.push_back(
            {area, [=, &table](QPainter& painter, QRect cell) {
                 painter.setFont(sized);
                 painter.setPen(colors::grid);
                 painter.drawLine(cell.topLeft(), cell.topRight());
                 painter.setPen(cells == &table.head ? colors::dimText : colors::text);
                 for (std::size_t index = 0; index < cells->size(); ++index) {
                     cell.setWidth(widths[index]);
                     const auto side = index < table.textColumns ? Qt::AlignLeft : Qt::AlignRight;
                     painter.drawText(cell, side | Qt::AlignVCenter,
                                      QString::fromStdString((*cells)[index]));
                     cell.translate(widths[index], 0);
                 }
             }});
        area = below(area, rowHeight);
    }
    return static_cast<int>(rows.size()) * rowHeight;
}

template <class Item>
int PageView::addGrid(const std::vector<Item>& items, int (PageView::*add)(const Item&, QRect),
                      QRect area, int leastWidth) {
    // Tiles come in eights, so these leave no gaps.
    const int fit = (area.width() + plateGap) / (leastWidth + plateGap);
    const std::size_t columns = fit >= 4 ? 4 : fit >= 2 ? 2 : 1;
    const int stride = (area.width() + plateGap) / static_cast<int>(columns);
    int height = 0;
    for (std::size_t first = 0; first < items.size(); first += columns) {
        std::vector<std::size_t> plates;
        int tallest = 0;
        for (std::size_t index = first; index < std::min(first + columns, items.size()); ++index) {
            const QRect plate(area.left() + static_cast<int>(index - first) * stride,
                              area.top() + height + plateGap, stride - plateGap, area.height());
            plates.push_back(m_pieces.size());
            m_pieces.push_back({plate, [](QPainter& painter, const QRect& within) {
                                    painter.setPen(Qt::NoPen);
                                    painter.setBrush(colors::canvas);
                                    painter.drawRoundedRect(within, 6, 6);
                                }});
            tallest =
                std::max(tallest, (this->*add)(items[index], plate.adjusted(platePadding, plateGap,
                                                                            -platePadding, 0)));
        }
        for (const std::size_t plate : plates) {
            m_pieces[plate].area.setHeight(tallest + 2 * plateGap);
        }
        height += tallest + 3 * plateGap;
    }
    return height;
}

void PageView::arrange() {
    m_pieces.clear();
    const QRect area(plateGap, 0, viewport()->width() - plateGap, 100'000);
    int height = addText(m_page.note, area.adjusted(2, 2, 0, 0), colors::text, 1.1) - 4;
    for (const doc::Section& section : m_page.sections) {
        height = std::max(height + 4, 0) - (m_page.note.empty() ? plateGap : 0);
        height += addGrid(section.tiles, &PageView::addTile, below(area, height), 150);
        const bool charts = !section.cards.empty() && !section.cards.front().chart.empty();
        height += addGrid(section.cards, &PageView::addCard, below(area, height),
                          charts ? 430 : area.width());
    }
    verticalScrollBar()->setRange(0, height + plateGap - viewport()->height());
    verticalScrollBar()->setEnabled(verticalScrollBar()->maximum() > 0);
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

void PageView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colors::panel);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Piece& piece : m_pieces) {
        const QRect area = below(piece.area, -verticalScrollBar()->value());
        if (area.intersects(viewport()->rect())) {
            piece.draw(painter, area);
        }
    }
}

void PageView::resizeEvent(QResizeEvent* /*event*/) { arrange(); }

} // namespace almanac::editor
