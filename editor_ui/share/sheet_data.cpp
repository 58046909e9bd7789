#include "editor_ui/share/sheet_data.h"

#include "authoring/report/pages.h"
#include "editor_ui/review/page_view.h"
#include "editor_ui/share/json_parts.h"

namespace almanac::editor::share {

namespace {

QJsonArray cellsOf(const std::vector<std::string>& texts) {
    QJsonArray cells;
    for (const std::string& text : texts) {
        cells.append(textOf(text));
    }
    return cells;
}

QJsonObject cardData(const doc::Card& card) {
    QJsonArray rows;
    for (const std::vector<std::string>& row : card.table.rows) {
        rows.append(cellsOf(row));
    }
    QJsonObject data{
        {"title", textOf(card.title)},
        {"note", textOf(card.note)},
        {"table", QJsonObject{{"head", cellsOf(card.table.head)},
                              {"rows", rows},
                              {"textColumns", static_cast<int>(card.table.textColumns)}}}};
    if (!card.chart.empty()) {
        data["chart"] = textOf(card.chart);
    }
    return data;
}

QJsonObject sectionData(const doc::Section& section) {
    constexpr std::array tones{"plain", "good", "bad"};
    QJsonArray tiles;
    for (const doc::Tile& tile : section.tiles) {
        tiles.append(QJsonObject{{"label", textOf(tile.label)},
                                 {"figure", textOf(tile.figure)},
                                 {"detail", textOf(tile.detail)},
                                 {"tone", tones[static_cast<std::size_t>(tile.tone)]}});
    }
    QJsonArray cards;
    for (const doc::Card& card : section.cards) {
        cards.append(cardData(card));
    }
    return {{"title", textOf(section.title)},
            {"note", textOf(section.note)},
            {"tiles", tiles},
            {"cards", cards}};
}

/// The last sections are those of the regions.
QJsonObject sheetData(const doc::Page& page, std::span<const doc::RegionReport> regions = {}) {
    QJsonArray sections;
    const std::size_t firstRegion = page.sections.size() - regions.size();
    for (std::size_t index = 0; index < page.sections.size(); ++index) {
        QJsonObject section = sectionData(page.sections[index]);
        if (index >= firstRegion && !regions[index - firstRegion].spot.region.empty()) {
            section["region"] = textOf(regions[index - firstRegion].spot.region);
        }
        sections.append(section);
    }
    return {{"title", textOf(page.title)}, {"note", textOf(page.note)}, {"sections", sections}};
}

} // namespace

QJsonObject reportData(const doc::Report& report, std::size_t leftOut,
                       const TwoLanguages& languages) {
    const auto sheet = [&](const doc::Wording& words) {
        doc::Page page = doc::reportPage(report, words, PageView::chartColors());
        if (leftOut > 0) {
            page.note = words("%1 The %2 smallest regions are left out."_msg,
                              {page.note, std::to_string(leftOut)});
        }
        return sheetData(page, report.regions);
    };
    return {{"en", sheet({})}, {"zh", sheet(languages.chineseWording())}};
}

QJsonObject comparisonData(const doc::ProjectDiff& comparison, const TwoLanguages& languages) {
    return {{"en", sheetData(doc::comparisonPage(comparison))},
            {"zh", sheetData(doc::comparisonPage(comparison, languages.chineseWording()))}};
}

} // namespace almanac::editor::share
