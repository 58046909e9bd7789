#pragma once

#include <cstdint>
#include <string>
#include <vector>

/// What a review says, apart from whether a terminal, a browser or the editor shows it. All but a
/// chart is plain text.
namespace almanac::doc {

struct Table {
    std::vector<std::string> head{}; ///< May be empty.
    std::vector<std::vector<std::string>> rows{};
    std::size_t textColumns = 1; ///< Those after them hold figures.
};

/// One figure that stands out.
struct Tile {
    enum class Tone : std::uint8_t { Plain, Good, Bad };
    std::string label;
    std::string figure;
    std::string detail{};
    Tone tone = Tone::Plain;
};

struct Card {
    std::string title;
    std::string note{};
    Table table{};
    std::string chart{}; ///< SVG that shows the table's figures, if any.
};

struct Section {
    std::string title;
    std::string note{};
    std::vector<Tile> tiles{};
    std::vector<Card> cards{};
};

struct Page {
    std::string title{};
    std::string note{};
    std::vector<Section> sections{};
};

std::string tableText(const Table& table, std::string_view indent = {});
std::string pageText(const Page& page);

/// For the text or an attribute of HTML or SVG.
std::string escapedMarkup(std::string_view text);
/// A whole file that needs no other, and has no script.
std::string pageHtml(const Page& page, std::string_view figuresLabel = "Figures");

} // namespace almanac::doc
