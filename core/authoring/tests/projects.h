#pragma once

#include "authoring/fields/fields.h"
#include "authoring/json/project_json.h"
#include "authoring/templates/templates.h"

#include <algorithm>
#include <stdexcept>

namespace almanac::doc::test {

/// A project's text from its keys after "format", with ' for ".
inline std::string projectText(std::string keys) {
    std::ranges::replace(keys, '\'', '"');
    return "{\"format\": 1" + (keys.empty() ? "" : ", " + keys) + "}";
}

inline std::string describeAll(const Problems& problems) {
    std::string text;
    for (const Problem& problem : problems) {
        text +=
            problem.place.text() + ": " + problem.cause.text() + ' ' + problem.remedy.text() + '\n';
    }
    return text;
}

template <class T> T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(describeAll(result.problems()));
    }
    return std::move(*result);
}

inline Document project(const std::string& keys) { return must(readProject(projectText(keys))); }

/// A valid project that has every kind of part.
inline Document fullProject() {
    Document document = documentFrom(templates().front());
    Region island{.id = "island", .shape = Sphere{}, .place = document.site.place, .draws = "east"};
    insertRegion(document, std::move(island));
    document.clock.dayAndNight.emplace();
    document.preview.map = MapImage{"map.png"};
    document.preview.bookmarks.push_back({"lookout"});
    document.timelines.back().loopSeconds = 30;
    return document;
}

} // namespace almanac::doc::test
