#include "authoring/json/merge.h"

#include "authoring/document/project_calendar.h"
#include "authoring/edits/references.h"
#include "authoring/json/merge_json.h"
#include "authoring/text/text.h"
#include "authoring/validate/validate.h"

#include <algorithm>

namespace almanac::doc {

namespace {

/// Each of these costs a pass over the whole project.
constexpr std::size_t mostRenames = 200;

std::vector<Item> itemsOnlyIn(const Document& document, const Document& other) {
    std::vector<Item> items = allItems(document);
    std::erase_if(items, [&](const Item& item) { return hasItem(other, item); });
    return items;
}

/// A renamed weather keeps its draws, a region its shape, and anything else all but its id.
bool looksRenamed(ItemContent before, ItemContent after) {
    const auto* weather = std::get_if<Weather>(&before);
    if (const auto* renamed = std::get_if<Weather>(&after);
        weather != nullptr && renamed != nullptr &&
        (!isUnchosenId(weather->id) || !renamed->draws.empty())) {
        return streamOf(*weather) == streamOf(*renamed);
    }
    const auto* region = std::get_if<Region>(&before);
    if (const auto* renamed = std::get_if<Region>(&after);
        region != nullptr && renamed != nullptr) {
        return region->shape == renamed->shape && region->priority == renamed->priority;
    }
    idOf(before) = idOf(after);
    return before == after;
}

/// Makes the same renames in the base and on the other side, whose edits then find their items.
void followRenames(Document& base, const Document& side, Document& other, Problems& doubts) {
    for (const auto& [item, id] : renamesBetween(base, side)) {
        if (hasItem(other, item)) {
            if (!renameItem(other, item, id)) {
                std::ignore = renameItem(base, item, id);
            }
        } else if (hasItem(other, {item.kind, id})) {
            std::ignore = renameItem(base, item, id);
        } else if (Problem doubt{"",
                                 "One side renamed " + inQuotes(item.id) +
                                     ", and the other removed it or renamed it otherwise.",
                                 "Each new name was kept: remove what is not wanted."};
                   std::ranges::count(doubts, doubt) == 0) {
            doubts.push_back(std::move(doubt));
        }
    }
}

/// Two new things with one id are two things.
void separateNewItems(const Document& base, const Document& ours, Document& theirs,
                      Problems& doubts) {
    std::size_t count = 0;
    for (const Item& item : itemsOnlyIn(theirs, base)) {
        if (!hasItem(ours, item) || contentOf(ours, item) == contentOf(theirs, item) ||
            ++count > mostRenames) {
            continue;
        }
        const std::string id = freeId(item.id, [&](const std::string& tried) {
            return idTaken(base, item.kind, tried) || idTaken(ours, item.kind, tried) ||
                   idTaken(theirs, item.kind, tried);
        });
        if (renameItem(theirs, item, id)) {
            continue;
        }
        if (item.kind == ItemKind::Weather) {
            findById(theirs.weathers, id)->draws.clear();
        }
        if (!isUnchosenId(item.id)) {
            doubts.push_back({"",
                              "Both added " + inQuotes(item.id) +
                                  ", and not alike; theirs is now " + inQuotes(id) + ".",
                              "If they are meant as one, remove the other."});
        }
    }
}

/// Positions and dates mean something else after such a change.
void doubtNewFrames(const Document& base, const Document& side, const Document& other,
                    Problems& doubts) {
    const auto lengths = [](const Document& of) {
        return std::pair(daySeconds(of), calendarOf(of).commonYearDays());
    };
    const bool space = side.space != base.space && side.space != other.space;
    if (other != base &&
        (space || (lengths(side) != lengths(base) && lengths(side) != lengths(other)))) {
        doubts.push_back({space ? "space" : "planet",
                          "One side changed this, and the other's edits were made before that.",
                          "Check the positions, dates and hours that the other side set."});
    }
}

} // namespace

std::vector<std::pair<Item, std::string>> renamesBetween(const Document& before,
                                                         const Document& after) {
    std::vector<std::pair<Item, std::string>> renames;
    std::vector<Item> gone = itemsOnlyIn(before, after);
    std::vector<Item> added = itemsOnlyIn(after, before);
    gone.resize(std::min(gone.size(), mostRenames));
    added.resize(std::min(added.size(), mostRenames));
    for (const Item& item : gone) {
        const auto match = std::ranges::find_if(added, [&](const Item& other) {
            return other.kind == item.kind &&
                   looksRenamed(contentOf(before, item), contentOf(after, other));
        });
        if (match != added.end()) {
            renames.emplace_back(item, match->id);
            added.erase(match);
        }
    }
    return renames;
}

Result<Merged> mergeProjects(Document base, Document ours, Document theirs, Prefer prefer) {
    Problems doubts;
    if (base != Document{}) {
        doubtNewFrames(base, ours, theirs, doubts);
        doubtNewFrames(base, theirs, ours, doubts);
        followRenames(base, ours, theirs, doubts);
        followRenames(base, theirs, ours, doubts);
    }
    separateNewItems(base, ours, theirs, doubts);
    Result<Merged> merged = mergeAsJson(base, ours, theirs, prefer);
    if (!merged) {
        return merged;
    }
    const Problems ourErrors = validate(ours);
    const Problems theirErrors = validate(theirs);
    for (Problem& error : validate(merged->document)) {
        if (std::ranges::count(ourErrors, error.cause, &Problem::cause) +
                std::ranges::count(theirErrors, error.cause, &Problem::cause) ==
            0) {
            error.cause = "The two sides' changes do not fit together. " + error.cause;
            doubts.push_back(std::move(error));
        }
    }
    merged->doubts = std::move(doubts);
    return merged;
}

} // namespace almanac::doc
