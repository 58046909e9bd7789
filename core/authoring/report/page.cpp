#include "authoring/report/page.h"

#include "authoring/report/wording.h"

#include <algorithm>
#include <array>

namespace almanac::doc {

namespace {

constexpr std::string_view styleSheet = R"(
*{box-sizing:border-box}
body{margin:0;background:#f3f5f8;color:#1d2633;overflow-wrap:anywhere;
 font:15px/1.45 Inter,"Segoe UI",system-ui,"Noto Sans",sans-serif}
header{color:#fff;background:linear-gradient(115deg,#111a2c,#1d3a63 55%,#3f6f9e 85%,#c98f5a 112%)}
header>div,main{max-width:1200px;margin:0 auto;padding:0 28px}
header>div{padding-top:44px;padding-bottom:30px}
header small{letter-spacing:.22em;font-size:12px;font-weight:600;color:#f2b14c}
h1{margin:4px 0 6px;font-size:42px;line-height:1.1;letter-spacing:-.02em}
header p{margin:0;color:#c5d4e8}
nav{margin-top:22px;display:flex;flex-wrap:wrap;gap:8px}
nav a{color:#fff;text-decoration:none;font-size:13px;padding:4px 13px;border-radius:20px;
 background:#ffffff1f}
nav a:hover{background:#ffffff40}
main{padding-bottom:56px}
h2{margin:44px 0 0;font-size:27px;letter-spacing:-.01em}
h3{margin:0;font-size:16px}
main p{margin:2px 0 0;color:#627083;font-size:13px}
.tiles,.cards{display:grid;gap:14px;margin-top:14px}
.tiles{grid-template-columns:repeat(auto-fit,minmax(min(250px,100%),1fr))}
.cards{grid-template-columns:repeat(auto-fit,minmax(min(440px,100%),1fr))}
.tile,.card{background:#fff;border:1px solid #e1e6ed;border-radius:10px;min-width:0;
 break-inside:avoid}
.tile{padding:12px 16px}
.tile b{display:block;font-size:24px;line-height:1.3;font-weight:650}
.tile span{display:block;font-size:13px;color:#627083}
.good{border-left:4px solid #2f9e6e}.good b{color:#1f7a53}
.bad{border-left:4px solid #d9534f}.bad b{color:#b93a36}
.card{padding:16px 20px;display:flex;flex-direction:column;overflow-x:auto}
.wide{grid-column:1/-1}
svg{display:block;width:100%;height:auto;margin:12px 0 auto}
summary{cursor:pointer;color:#627083;font-size:12px;margin-top:6px}
table{width:100%;border-collapse:collapse;margin-top:8px;font-size:13px;overflow-wrap:normal;
 font-variant-numeric:tabular-nums}
th,td{padding:6px 8px;text-align:left;border-bottom:1px solid #edf0f4}
th{color:#627083;font-weight:500}
tr:last-child td{border:0}
.n{text-align:right;white-space:nowrap}
@media print{body{background:#fff}nav,details{display:none}section+section{break-before:page}
 header{print-color-adjust:exact}.cards{grid-template-columns:1fr 1fr}}
)";

std::string element(const std::string& tag, const std::string& markup,
                    std::string_view style = {}) {
    return '<' + tag + (style.empty() ? "" : " class=\"" + std::string(style) + '"') + '>' +
           markup + "</" + tag + '>';
}

/// Nothing for an empty text.
std::string textElement(const std::string& tag, std::string_view text) {
    return text.empty() ? "" : element(tag, escapedMarkup(text));
}

std::string tableHtml(const Table& table) {
    const auto row = [&](const std::vector<std::string>& cells, const char* tag) {
        std::string markup;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            markup +=
                element(tag, escapedMarkup(cells[index]), index < table.textColumns ? "" : "n");
        }
        return cells.empty() ? "" : element("tr", markup) + '\n';
    };
    std::string markup = row(table.head, "th");
    for (const auto& cells : table.rows) {
        markup += row(cells, "td");
    }
    return element("table", markup);
}

std::string sectionHtml(const Section& section, std::string_view figuresLabel) {
    std::string tiles;
    for (const Tile& tile : section.tiles) {
        tiles += element("div",
                         textElement("span", tile.label) + textElement("b", tile.figure) +
                             textElement("span", tile.detail),
                         std::array{"tile", "tile good", "tile bad"}[static_cast<int>(tile.tone)]);
    }
    std::string cards;
    for (const Card& card : section.cards) {
        const std::string table = tableHtml(card.table);
        const bool wide = card.chart.empty();
        cards += element(
            "div",
            textElement("h3", card.title) + textElement("p", card.note) + card.chart +
                (wide ? table : element("details", textElement("summary", figuresLabel) + table)),
            wide ? "card wide" : "card");
    }
    return textElement("h2", section.title) + textElement("p", section.note) +
           (tiles.empty() ? "" : element("div", tiles, "tiles")) +
           (cards.empty() ? "" : element("div", cards, "cards"));
}

} // namespace

std::string tableText(const Table& table, std::string_view indent) {
    std::vector<std::vector<std::string>> rows = table.rows;
    if (!table.head.empty()) {
        rows.insert(rows.begin(), table.head);
    }
    std::vector<std::size_t> widths;
    for (const auto& cells : rows) {
        widths.resize(std::max(widths.size(), cells.size()));
        for (std::size_t index = 0; index < cells.size(); ++index) {
            widths[index] = std::max(widths[index], letterCount(cells[index]));
        }
    }
    std::string text;
    for (const auto& cells : rows) {
        text += indent;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const std::string gap(widths[index] - letterCount(cells[index]), ' ');
            text += (index < table.textColumns ? cells[index] + gap : gap + cells[index]) + "  ";
        }
        text.resize(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::string pageText(const Page& page) {
    const auto line = [](const std::string& text) { return text.empty() ? "" : text + '\n'; };
    std::string text = line(page.title) + line(page.note);
    for (const Section& section : page.sections) {
        text += section.title.empty() ? "" : "\n== " + section.title + " ==\n";
        Table tiles{.textColumns = 3};
        for (const Tile& tile : section.tiles) {
            tiles.rows.push_back({tile.label, tile.figure, tile.detail});
        }
        text += line(section.note) + tableText(tiles, "  ");
        for (const Card& card : section.cards) {
            text += '\n' + line(card.title) + line(card.note) + tableText(card.table, "  ");
        }
    }
    return text;
}

std::string escapedMarkup(std::string_view text) {
    std::string markup;
    for (const unsigned char byte : text) {
        if (byte == '<' || byte == '>' || byte == '&' || byte == '"' || byte == '\'') {
            markup += "&#" + std::to_string(byte) + ';';
        } else {
            markup += byte < ' ' ? ' ' : static_cast<char>(byte);
        }
    }
    return markup;
}

std::string pageHtml(const Page& page, std::string_view figuresLabel) {
    std::string links;
    std::string sections;
    for (std::size_t index = 0; index < page.sections.size(); ++index) {
        const std::string id = 's' + std::to_string(index);
        links += "<a href=\"#" + id + "\">" + escapedMarkup(page.sections[index].title) + "</a>";
        sections += "<section id=\"" + id + "\">" +
                    sectionHtml(page.sections[index], figuresLabel) + "</section>\n";
    }
    const std::string heading = "<small>ALMANAC</small>" + textElement("h1", page.title) +
                                textElement("p", page.note) + element("nav", links);
    return "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n" +
           textElement("title", page.title) + element("style", std::string(styleSheet)) +
           element("header", element("div", heading)) + element("main", sections) + '\n';
}

} // namespace almanac::doc
