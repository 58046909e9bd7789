#include "runtime/base/location.h"

#include "runtime/base/message.h"

#include <algorithm>
#include <cassert>
#include <tuple>

namespace almanac {

Location::Location(const char* key) {
    assert(std::string_view(key).find_first_of(".[") == std::string_view::npos);
    if (*key != '\0') {
        *this = *this / key;
    }
}

Location::Location(std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        *this = *this / key;
    }
}

Location Location::line(std::size_t number) {
    return Location().with({Step::Kind::Line, {}, number});
}

Location Location::worded(String text) {
    return text.empty() ? Location() : Location().with({Step::Kind::Worded, std::move(text)});
}

Location Location::operator/(std::string_view key) const {
    return with({Step::Kind::Key, String(key)});
}

Location Location::item(std::size_t index, std::string_view id) const {
    return with(
        {id.empty() ? Step::Kind::Index : Step::Kind::Id, String(id), id.empty() ? index : 0});
}

Location Location::column(std::size_t number) const {
    return with({Step::Kind::Column, {}, number});
}

Location Location::followedBy(const Location& rest) const {
    Location whole = *this;
    for (const Step& step : rest.m_steps) {
        whole = whole.with(step);
    }
    return whole;
}

Location Location::first(std::size_t count) const {
    Location part = *this;
    part.m_steps.erase(part.m_steps.begin() + std::min(count, size()), part.m_steps.end());
    return part;
}

Location Location::after(std::size_t count) const {
    Location part = *this;
    part.m_steps.erase(part.m_steps.begin(), part.m_steps.begin() + std::min(count, size()));
    return part;
}

std::size_t Location::sharedSteps(const Location& other) const {
    const auto parting =
        std::mismatch(m_steps.begin(), m_steps.end(), other.m_steps.begin(), other.m_steps.end());
    return static_cast<std::size_t>(parting.first - m_steps.begin());
}

bool Location::endsWith(const Location& end) const {
    return end.size() <= size() && after(size() - end.size()) == end;
}

String Location::text() const {
    String text;
    for (const auto& [kind, name, number] : m_steps) {
        if (kind == Step::Kind::Index || kind == Step::Kind::Id) {
            text.append("[")
                .append(kind == Step::Kind::Id ? excerpt(name) : wholeText(number))
                .append("]");
        } else if (kind == Step::Kind::Key) {
            text.append(text.empty() ? "" : ".").append(excerpt(name));
        } else if (kind == Step::Kind::Worded) {
            text.append(text.empty() ? "" : ", ").append(name);
        } else {
            text.append(text.empty() ? "" : ", ")
                .append(kind == Step::Kind::Line ? "line " : "column ")
                .append(wholeText(number));
        }
    }
    return text;
}

bool Location::operator<(const Location& other) const {
    const std::size_t at = sharedSteps(other);
    if (at == size() || at == other.size()) {
        return size() < other.size();
    }
    const auto order = [](const Step& step) { return std::tie(step.kind, step.name, step.number); };
    return order(m_steps[at]) < order(other.m_steps[at]);
}

Location Location::with(Step step) const {
    Location longer;
    longer.m_steps.reserve(size() + 1);
    longer.m_steps = m_steps;
    longer.m_steps.push_back(std::move(step));
    return longer;
}

} // namespace almanac
