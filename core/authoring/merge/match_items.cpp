#include "authoring/merge/match_items.h"

#include "authoring/document/project_calendar.h"
#include "authoring/json/identity.h"
#include "authoring/json/project_json.h"

#include <algorithm>
#include <sstream>

namespace almanac::doc {

namespace {

/// What an item says, as sorted hashes of its file's lines, without those that name it.
using Facts = std::vector<Hash>;

template <class T> Facts factsOf(const Calendar& calendar, const T& item) {
    Facts facts;
    std::istringstream text(itemText(calendar, item));
    for (std::string line; std::getline(text >> std::ws, line);) {
        line.erase(line.find_last_not_of(",{}[]") + 1);
        const auto isKey = [&](const char* key) { return line.starts_with(key); };
        constexpr std::array names{"\"id\":", "\"uid\":", "\"draws\":", "\"sorts_as\":"};
        if (!line.empty() && !line.ends_with(": ") && std::ranges::none_of(names, isKey)) {
            facts.push_back(hashText(line));
        }
    }
    std::ranges::sort(facts);
    return facts;
}

std::size_t sharedFacts(const Facts& first, const Facts& second) {
    Facts both;
    std::ranges::set_intersection(first, second, std::back_inserter(both));
    return both.size();
}

std::string subjectOf(const Clip& clip) {
    std::string subject = clip.name + '\n' + clip.force + (clip.storm ? "\nstorm" : "\n");
    for (const auto& [value, effect] : clip.effects) {
        subject += '\n' + value;
    }
    return subject;
}

/// Pairs the items of two versions of a list, by ever weaker evidence.
template <class Entry> class ListMatcher {
public:
    using T = std::remove_cvref_t<decltype(viewed(std::declval<Entry>()))>;

    /// `stated` is the side's list as its file has it, and `side` the same once identified.
    ListMatcher(const Calendar& calendar, const std::vector<Entry>& base,
                const std::vector<Entry>& stated, std::vector<Entry>& side)
        : m_calendar(calendar), m_base(base), m_stated(stated), m_side(side),
          m_origins(side.size()), m_taken(base.size()) {}

    /// Gives the uids of the base's items that are in doubt.
    std::vector<std::string> run(std::set<std::string>& stated) {
        pair(uidOf<T>, uidOf<T>, Stated::Yes);
        if constexpr (requires(T item) { item.id; }) {
            pairNamed();
        } else {
            pair(uidOf<T>, uidOf<T>);
            const auto content = [this](T item) {
                item.uid = {};
                return itemText(m_calendar, item);
            };
            pair(content, content);
            if constexpr (std::is_same_v<T, Clip>) {
                pairEditedClips();
            }
        }
        std::vector<std::string> doubtful = reusedIds();
        relabel(stated);
        return doubtful;
    }

private:
    enum class Stated : std::uint8_t { No, Yes };

    const T& old(std::size_t index) const { return viewed(m_base[index]); }
    const T& now(std::size_t index) const { return viewed(m_side[index]); }
    bool states(std::size_t index) const { return uidOf(m_stated[index]) == uidOf(m_side[index]); }

    /// Pairs the free items that are alone, on each side, in having some key that is not empty.
    template <class OldKey, class NewKey, class Check = bool (*)(const T&, const T&)>
    void pair(
        OldKey oldKey, NewKey newKey, Stated stated = Stated::No,
        Check check = [](const T&, const T&) { return true; }) {
        std::map<std::string, std::array<std::vector<std::size_t>, 2>> holders;
        for (std::size_t index = 0; index < m_side.size(); ++index) {
            if (!m_origins[index] && states(index) == (stated == Stated::Yes)) {
                holders[newKey(now(index))][1].push_back(index);
            }
        }
        for (std::size_t index = 0; index < m_base.size() && !holders.empty(); ++index) {
            if (!m_taken[index]) {
                holders[oldKey(old(index))][0].push_back(index);
            }
        }
        for (const auto& [key, both] : holders) {
            const auto& [before, after] = both;
            if (!key.empty() && before.size() == 1 && after.size() == 1 &&
                check(old(before[0]), now(after[0]))) {
                m_origins[after[0]] = before[0];
                m_taken[before[0]] = true;
            }
        }
    }

    void pairNamed() {
        const auto id = [](const T& item) { return item.id; };
        pair([](const T& item) { return item.uid.text.starts_with(item.id + '#') ? item.id : ""; },
             id);
        pair(uidOf<T>, id);
        pair(id, id);
        if constexpr (std::is_same_v<T, Weather>) {
            pair(streamOf, [](const Weather& weather) { return weather.draws; });
        }
        // Two items that say next to nothing are equal by chance.
        const auto content = [this](T item) {
            item.id.clear();
            item.uid = {};
            return factsOf(m_calendar, item).size() > 1 ? itemText(m_calendar, item) : "";
        };
        pair(content, content);
    }

    /// The only clip of its subject is the same one if it has a name, stayed put or only moved.
    void pairEditedClips() {
        std::map<std::string, std::array<int, 2>> counts;
        for (const Clip& clip : m_base) {
            ++counts[subjectOf(clip)][0];
        }
        for (const Clip& clip : m_side) {
            ++counts[subjectOf(clip)][1];
        }
        pair(subjectOf, subjectOf, Stated::No, [&](const Clip& before, Clip after) {
            const bool stayed = std::exchange(after.at, before.at) == before.at;
            return counts[subjectOf(before)] == std::array{1, 1} &&
                   (stayed || after == before || !before.name.empty());
        });
    }

    /// An id is in doubt where another item is more like the old one than its namesake is.
    std::vector<std::string> reusedIds() const {
        // A fact that so many share points at none of them.
        constexpr std::size_t mostHolders = 32;
        std::map<std::size_t, std::array<Facts, 2>> changed;
        std::map<Hash, std::vector<std::size_t>> holders;
        for (std::size_t index = 0; index < m_side.size(); ++index) {
            const auto origin = m_origins[index];
            if (!nameOf(now(index)).empty() && !states(index) &&
                (!origin || old(*origin) != now(index))) {
                changed[index] = {origin ? factsOf(m_calendar, old(*origin)) : Facts(),
                                  factsOf(m_calendar, now(index))};
                for (const Hash fact : changed[index][1]) {
                    holders[fact].push_back(index);
                }
            }
        }
        std::vector<std::string> doubtful;
        for (const auto& [index, facts] : changed) {
            const Facts& was = facts[0];
            const Facts& is = facts[1];
            std::set<std::size_t> rivals;
            for (const Hash fact : was) {
                if (holders[fact].size() <= mostHolders && !std::ranges::binary_search(is, fact)) {
                    rivals.insert(holders[fact].begin(), holders[fact].end());
                }
            }
            if (std::ranges::any_of(rivals, [&](std::size_t rival) {
                    const auto& [rivalWas, rivalIs] = changed.at(rival);
                    return sharedFacts(was, rivalIs) >
                           std::max(sharedFacts(was, is), sharedFacts(rivalWas, rivalIs));
                })) {
                doubtful.push_back(old(*m_origins[index]).uid.text);
            }
        }
        return doubtful;
    }

    void relabel(std::set<std::string>& stated) {
        const auto known = byUid(m_base);
        for (std::size_t index = 0; index < m_side.size(); ++index) {
            std::string uid = uidOf(m_origins[index] ? m_base[*m_origins[index]] : m_side[index]);
            while (!m_origins[index] && known.contains(uid)) {
                uid += '#';
            }
            if (states(index)) {
                stated.insert(uid);
            }
            setUid(m_side[index], uid);
        }
    }

    const Calendar& m_calendar;
    const std::vector<Entry>& m_base;
    const std::vector<Entry>& m_stated;
    std::vector<Entry>& m_side;
    std::vector<std::optional<std::size_t>> m_origins; ///< For each of the side's, in the base.
    std::vector<bool> m_taken;
};

} // namespace

Matched matchItems(const Document& base, Document side) {
    dropImpliedUids(side);
    Matched matched{side};
    Document& document = matched.document;
    identify(document);
    const Calendar calendar = calendarOf(base);
    forEachList([&](const char* place, auto listIn) {
        ListMatcher matcher(calendar, listIn(base), listIn(side), listIn(document));
        for (const std::string& uid : matcher.run(matched.stated)) {
            matched.doubtful.emplace(place, uid);
        }
    });
    const auto old = byUid(base.timelines);
    const Timeline none;
    for (std::size_t index = 0; Timeline & timeline : document.timelines) {
        const Timeline* was = itemAt(old, timeline.uid.text);
        ListMatcher(calendar, (was != nullptr ? *was : none).clips, side.timelines[index++].clips,
                    timeline.clips)
            .run(matched.stated);
    }
    return matched;
}

} // namespace almanac::doc
