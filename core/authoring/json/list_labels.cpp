#include "authoring/json/list_labels.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

namespace almanac::doc {

namespace {

Labels sharedLabels(Labels labels, const Labels& with) {
    const std::set<std::string_view> others(with.begin(), with.end());
    std::erase_if(labels, [&](const std::string& label) { return !others.contains(label); });
    return labels;
}

} // namespace

std::optional<Labels> ownLabels(const Json& list) {
    Labels labels;
    for (const Json& item : list) {
        const Json& first = item.is_array() && !item.empty() ? item[0] : item;
        labels.push_back(first.is_string() ? first.get<std::string>() : std::string(idOf(item)));
    }
    const std::set<std::string_view> distinct(labels.begin(), labels.end());
    if (distinct.size() != labels.size() || distinct.contains("")) {
        return std::nullopt;
    }
    return labels;
}

Labels labelsAgainst(const Json& base, const Json& list) {
    using Trait = std::function<std::string(const Json&, std::size_t)>;
    Labels labels(list.size());
    std::vector<bool> taken(base.size());
    for (const Trait& trait : std::initializer_list<Trait>{
             [](const Json& item, std::size_t) { return item.dump(); },
             [](const Json& item, std::size_t) { return item.value("name", ""); },
             [](const Json&, std::size_t index) { return std::to_string(index); }}) {
        std::multimap<std::string, std::size_t> free;
        for (std::size_t index = 0; index < base.size(); ++index) {
            if (!taken[index]) {
                free.emplace(trait(base[index], index), index);
            }
        }
        for (std::size_t index = 0; index < list.size(); ++index) {
            const std::string own = labels[index].empty() ? trait(list[index], index) : "";
            if (const auto found = free.lower_bound(own);
                !own.empty() && found != free.end() && found->first == own) {
                labels[index] = std::to_string(found->second);
                taken[found->second] = true;
                free.erase(found);
            }
        }
    }
    std::map<std::string, int> seen;
    for (std::size_t index = 0; index < list.size(); ++index) {
        if (labels[index].empty()) {
            const std::string content = list[index].dump();
            labels[index] = content + std::to_string(++seen[content]);
        }
    }
    return labels;
}

bool sameOrder(const Labels& first, const Labels& second) {
    return sharedLabels(first, second) == sharedLabels(second, first);
}

Labels interleaved(const Labels& leader, const Labels& follower) {
    const std::set<std::string_view> led(leader.begin(), leader.end());
    std::map<std::string_view, Labels> following;
    Labels waiting;
    Labels* run = &waiting;
    for (const std::string& label : follower) {
        if (led.contains(label)) {
            run = &following[label];
        } else {
            run->push_back(label);
        }
    }
    Labels all;
    for (const std::string& label : leader) {
        if (const auto shared = following.find(label); shared != following.end()) {
            all.insert(all.end(), waiting.begin(), waiting.end());
            waiting = shared->second;
        }
        all.push_back(label);
    }
    all.insert(all.end(), waiting.begin(), waiting.end());
    return all;
}

} // namespace almanac::doc
