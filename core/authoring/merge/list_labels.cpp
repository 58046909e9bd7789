#include "authoring/merge/list_labels.h"

#include <algorithm>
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
        labels.push_back(first.is_string()  ? first.get<std::string>()
                         : item.is_object() ? item.value("uid", "")
                                            : "");
    }
    const std::set<std::string_view> distinct(labels.begin(), labels.end());
    if (distinct.size() != labels.size() || distinct.contains("")) {
        return std::nullopt;
    }
    return labels;
}

Labels contentLabels(const Json& list) {
    Labels labels;
    std::map<std::string, int> seen;
    for (const Json& item : list) {
        const std::string content = item.dump();
        labels.push_back(content + std::to_string(++seen[content]));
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
