#include "authoring/json/parse_json.h"

#include "authoring/text/text.h"
#include "runtime/model/limits.h"

#include <algorithm>
#include <optional>

namespace almanac::doc {

namespace {

constexpr std::size_t deepestNesting = 32;
/// The file's size alone would let in a tree of over a gigabyte.
constexpr std::size_t mostValues = 3'000'000;

/// The library words it as "[id] parse error at ...: syntax error ... - REASON; last read: ...".
Message reasonIn(std::string_view what) {
    what = what.substr(0, what.find("; last read"));
    const std::size_t dash = what.find(" - ");
    what.remove_prefix(dash != std::string_view::npos ? dash + 3 : what.find("] ") + 2);
    return Message::worded(excerpt(what, 120));
}

Problem syntaxProblem(std::string_view text, std::size_t position, const Message& reason) {
    const std::size_t at = std::min(std::max<std::size_t>(position, 1) - 1, text.size());
    const std::string_view before = text.substr(0, at);
    const std::size_t lineStart = before.rfind('\n') + 1;
    const std::size_t from = at - std::min<std::size_t>(at - lineStart, 40);
    std::string_view line = text.substr(from, text.find_first_of("\r\n", at) - from);
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    return {Location::line(std::ranges::count(before, '\n') + 1).column(at - lineStart + 1),
            line.empty() ? "This is not valid JSON (%1)."_msg(reason)
                         : "This is not valid JSON (%1), near: %2 ."_msg(reason, excerpt(line)),
            "Look for a missing or extra comma, quote or bracket here or just before, "
            "and keep the file in UTF-8."_msg};
}

std::optional<Problem> conflictMarkers(std::string_view text) {
    std::size_t line = 1;
    for (std::size_t start = 0; start < text.size(); ++line) {
        for (const std::string_view marker : {"<<<<<<<", "=======", ">>>>>>>"}) {
            if (text.substr(start).starts_with(marker)) {
                return Problem{
                    Location::line(line),
                    "The file has git's conflict markers in it, from a merge of its lines."_msg,
                    "Make \"almanac merge\" git's merge driver, as \"almanac merge --help\" "
                    "shows, and then run \"git checkout --merge\" on this file."_msg};
            }
        }
        start = std::min(text.find('\n', start), text.size()) + 1;
    }
    return std::nullopt;
}

class TreeBuilder : public nlohmann::json_sax<Json> {
public:
    TreeBuilder(std::string_view text, Json& root) : m_text(text), m_slot(&root) {}

    const Problem& problem() const { return m_problem; }

    bool null() override { return put(nullptr) != nullptr; }
    bool boolean(bool value) override { return put(value) != nullptr; }
    bool number_integer(number_integer_t value) override { return put(value) != nullptr; }
    bool number_unsigned(number_unsigned_t value) override { return put(value) != nullptr; }
    bool number_float(number_float_t value, const string_t&) override {
        return put(value) != nullptr;
    }
    bool string(string_t& value) override { return put(value) != nullptr; }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(Json::object()); }
    bool start_array(std::size_t) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& key) override {
        Frame& frame = m_open.back();
        frame.key = key;
        const auto [entry, added] = frame.container->emplace(key, nullptr);
        m_slot = &*entry;
        if (!added) {
            m_problem = {place(), "The key %1 appears twice."_msg(inQuotes(key)),
                         "Keep one of them."_msg};
        }
        return added;
    }

    bool parse_error(std::size_t position, const std::string&,
                     const Json::exception& error) override {
        m_problem = syntaxProblem(m_text, position, reasonIn(error.what()));
        return false;
    }

private:
    struct Frame {
        Json* container;
        std::string key;
    };

    /// Null past the limit.
    Json* put(Json value) {
        if (++m_values > mostValues) {
            m_problem = {
                shortPlace(),
                "The project holds more than %1 numbers, texts, lists and objects."_msg(mostValues),
                "Thin its keys and outlines, or split the world."_msg};
            return nullptr;
        }
        if (!m_open.empty() && m_open.back().container->is_array()) {
            m_slot = &m_open.back().container->emplace_back();
        }
        *m_slot = std::move(value);
        return m_slot;
    }

    bool open(Json container) {
        Json* placed = put(std::move(container));
        if (placed == nullptr) {
            return false;
        }
        if (m_open.size() == deepestNesting) {
            m_problem = {shortPlace(),
                         "Lists and objects are nested more than %1 deep."_msg(deepestNesting),
                         "Check that this is an Almanac project."_msg};
            return false;
        }
        m_open.push_back({placed, {}});
        return true;
    }

    bool close() {
        m_open.pop_back();
        return true;
    }

    /// For where the whole way there would fill the screen.
    Location shortPlace() const { return Location::worded(excerpt(place().text())); }

    Location place() const {
        Location path;
        for (const auto& [container, key] : m_open) {
            if (container->empty()) {
                break;
            }
            path = container->is_array() ? path.item(container->size() - 1, idOf(container->back()))
                                         : path / key;
        }
        return path;
    }

    std::string_view m_text;
    Json* m_slot;
    std::vector<Frame> m_open;
    std::size_t m_values = 0;
    Problem m_problem;
};

} // namespace

Result<Json> parseJson(std::string_view text) {
    if (text.size() > limits::fileBytes) {
        return Problem{"", "The project is larger than %1 MB."_msg(limits::fileBytes >> 20U),
                       "Check that it is the file you meant, or split the world."_msg};
    }
    // The library takes a zero byte for the end, and would overlook what follows it.
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        return syntaxProblem(text, zero + 1, "a zero byte"_msg);
    }
    Json root;
    TreeBuilder builder(text, root);
    if (!Json::sax_parse(text, &builder)) {
        return conflictMarkers(text).value_or(builder.problem());
    }
    return {std::move(root)};
}

std::string_view idOf(const Json& item) {
    const auto id = item.find("id");
    return id != item.end() && id->is_string() ? id->get_ref<const std::string&>()
                                               : std::string_view();
}

} // namespace almanac::doc
