#include "authoring/json/identity.h"

#include "authoring/json/project_json.h"

#include <algorithm>
#include <set>

namespace almanac::doc {

namespace {

/// 48 bits: two branches that each add a thousand items to a list collide once in 280 million.
std::string uidFrom(Hash hash) {
    std::string text(12, '0');
    for (char& digit : text) {
        digit = "0123456789abcdef"[hash & 15U];
        hash >>= 4U;
    }
    return text;
}

template <class T> std::string impliedUid(const T& item) {
    if constexpr (requires { item.id; }) {
        return item.id;
    } else {
        static const Calendar unused;
        T bare = item;
        bare.uid = {};
        return uidFrom(hashText(itemText(unused, bare)));
    }
}

template <class Visit> void visitAllLists(Document& document, Visit visit) {
    forEachList([&](const Location&, auto listIn) { visit(listIn(document)); });
    for (Timeline& timeline : document.timelines) {
        visit(timeline.clips);
    }
}

template <class T> void identifyList(std::vector<T>& list) {
    std::map<std::string, int> holders;
    for (const T& item : list) {
        ++holders[uidOf(item)];
    }
    std::erase_if(holders, [](const auto& one) { return one.first.empty() || one.second > 1; });
    std::vector<T*> nameless;
    for (T& item : list) {
        if (!holders.contains(uidOf(item))) {
            nameless.push_back(&item);
        }
    }
    for (T* item : nameless) {
        const std::string implied = impliedUid(viewed(*item));
        std::string uid = implied;
        while (holders.contains(uid)) {
            uid = implied + '#' + std::to_string(++holders[implied]);
        }
        holders[uid] = 1;
        setUid(*item, uid);
    }
}

template <class T>
void identifyNewIn(const std::vector<T>& before, std::vector<T>& after, Hash& entropy) {
    if (std::ranges::equal(before, after, {}, uidOf<T>, uidOf<T>)) {
        return;
    }
    std::vector<T*> open;
    open.reserve(after.size());
    for (T& item : after) {
        open.push_back(&item);
    }
    std::set<std::string> taken{""};
    const auto settle = [&](auto uidFor) {
        std::erase_if(open, [&](T* item) {
            const auto [uid, free] = taken.insert(uidFor(viewed(*item)));
            if (free) {
                setUid(*item, *uid);
            }
            return free;
        });
    };
    const auto old = byUid(before);
    std::map<std::string, std::string> oldByImplied;
    // Of an item and its copy, the one that the edit left alone is the original.
    settle([&](const auto& item) {
        const auto* was = itemAt(old, item.uid.text);
        return was != nullptr && *was == item ? item.uid.text : std::string();
    });
    settle([](const auto& item) { return item.uid.text; });
    // An edit may have passed the project through its file's text, which leaves implied uids out.
    for (const T& item : before) {
        if (!taken.contains(uidOf(item))) {
            oldByImplied.emplace(impliedUid(viewed(item)), uidOf(item));
        }
    }
    settle([&](const auto& item) { return oldByImplied[impliedUid(item)]; });
    std::set<const void*> copies;
    for (const T* item : open) {
        if (item != after.data() && !uidOf(*item).empty() && uidOf(*item) == uidOf(item[-1])) {
            copies.insert(&viewed(*item));
        }
    }
    while (!open.empty()) {
        settle([&](const auto& item) {
            return uidFrom(entropy = mix(entropy, 0)) +
                   std::string(copies.count(&item), besideOriginal);
        });
    }
}

} // namespace

void identify(Document& document) {
    visitAllLists(document, [](auto& list) { identifyList(list); });
}

void identifyNew(const Document& before, Document& after, Hash entropy) {
    forEachList([&](const Location&, auto listIn) {
        identifyNewIn(listIn(before), listIn(after), entropy);
    });
    const auto old = byUid(before.timelines);
    const Timeline none;
    for (Timeline& timeline : after.timelines) {
        const Timeline* was = itemAt(old, timeline.uid.text);
        identifyNewIn((was != nullptr ? *was : none).clips, timeline.clips, entropy);
    }
}

void dropImpliedUids(Document& document) {
    visitAllLists(document, [](auto& list) {
        for (auto& item : list) {
            if (!uidOf(item).empty() && uidOf(item) == impliedUid(viewed(item))) {
                setUid(item, {});
            }
        }
    });
}

} // namespace almanac::doc
