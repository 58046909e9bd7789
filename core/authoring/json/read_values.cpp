#include "authoring/json/read_values.h"

#include "authoring/document/project_calendar.h"
#include "authoring/json/key_text.h"
#include "authoring/text/text.h"

#include <algorithm>
#include <cmath>

namespace almanac::doc {

namespace {

const std::string& textOf(const Node& node) { return node.json.get_ref<const std::string&>(); }

template <class T, class Target> void keep(const Node& node, const Result<T>& parsed, Target& to) {
    if (parsed) {
        to = *parsed;
    } else {
        node.reading.problems.add(node.place, parsed);
    }
}

void readNumbers(const Node& node, std::initializer_list<double*> numbers, Pattern form) {
    const auto isNumber = [](const Json& item) { return item.is_number(); };
    if (node.expect(node.json.is_array() && node.json.size() == numbers.size() &&
                        std::all_of(node.json.begin(), node.json.end(), isNumber),
                    form)) {
        std::size_t index = 0;
        for (double* number : numbers) {
            node.json[index++].get_to(*number);
        }
    }
}

bool isWhole(const Json& json, double low, double high) {
    const double number = json.is_number() ? json.get<double>() : 0.5;
    return number == std::floor(number) && number >= low && number <= high;
}

void readPlain(const Node& node, bool& flag) {
    if (node.expect(node.json.is_boolean(), "Write true or false."_msg)) {
        node.json.get_to(flag);
    }
}

void readPlain(const Node& node, int& number) {
    if (node.expect(isWhole(node.json, -1e9, 1e9),
                    "Write a whole number of up to nine digits."_msg)) {
        node.json.get_to(number);
    }
}

void readPlain(const Node& node, std::uint64_t& number) {
    if (node.expect(node.json.is_number_unsigned() || isWhole(node.json, 0, 0x1p53),
                    "Write a whole number from 0 to 18446744073709551615."_msg)) {
        node.json.get_to(number);
    }
}

void readPlain(const Node& node, double& number) { read(node, number); }
void readPlain(const Node& node, std::optional<double>& number) { read(node, number.emplace()); }
void readPlain(const Node& node, Vec2& point) { read(node, point); }

void readPlain(const Node& node, Vec3& point) {
    readNumbers(node, {&point.x, &point.y, &point.z}, "Write three numbers, as [x, y, z]."_msg);
}

void readPlain(const Node& node, Range& range) {
    if (node.json.is_number()) {
        range.low = range.high = node.json.get<double>();
    } else {
        readNumbers(node, {&range.low, &range.high},
                    "Write a number, or a range as [low, high]."_msg);
    }
}

template <class Variant> void readLevel(const Node& node, Variant& level) {
    if (node.json.is_string()) {
        keep(node, parseColor(textOf(node)), level);
    } else if (node.expect(node.json.is_number(),
                           "Write a number, or a colour as \"#rrggbb\"."_msg)) {
        level = node.json.get<double>();
    }
}

void readPlain(const Node& node, Level& level) { readLevel(node, level); }

void readPlain(const Node& node, std::string& text) {
    if (node.expect(node.json.is_string(), "Write text in quotes."_msg)) {
        text = textOf(node);
    }
}

void readPlain(const Node& node, std::vector<std::string>& names) {
    if (node.expect(node.json.is_array(), "Write a list of names, as [\"a\", \"b\"]."_msg)) {
        for (std::size_t index = 0; index < node.json.size() && !node.reading.problems.full();
             ++index) {
            readPlain(node.item(index), names.emplace_back());
        }
    }
}

/// 0 if it is none of them.
std::size_t readChoice(const Node& node, std::span<const std::string_view> choices) {
    if (!node.expect(node.json.is_string(),
                     "Write a name in quotes, such as %1."_msg(inQuotes(choices[0])))) {
        return 0;
    }
    const auto found = std::ranges::find(choices, textOf(node));
    if (found == choices.end()) {
        node.fail("%1 is not one of the choices."_msg(inQuotes(textOf(node))),
                  suggestion(textOf(node), choices));
        return 0;
    }
    return static_cast<std::size_t>(found - choices.begin());
}

void readPosition(const Node& node, Key& key, TrackAxis axis) {
    if (axis >= TrackAxis::Number) {
        read(node, key.x);
    } else if (axis == TrackAxis::Day) {
        DayPosition position;
        if (node.expect(node.json.is_string(), "Write a time in quotes, such as \"15:00\"."_msg)) {
            keep(node, parseDayPosition(textOf(node)), position);
        }
        key.anchor = position.anchor;
        key.x = position.seconds;
    } else if (node.expect(node.json.is_string(),
                           "Write a date in quotes, such as \"01-15\"."_msg)) {
        std::optional<Calendar>& calendar = node.reading.calendar;
        if (!calendar) {
            calendar = calendarOf(node.reading.document);
        }
        keep(node, parseYearPosition(*calendar, textOf(node)), key.x);
    }
}

Key readKey(const Node& node, TrackAxis axis) {
    Key key{.interpolation = usualInterpolation(axis)};
    const std::size_t size = node.json.is_array() ? node.json.size() : 0;
    if (!node.expect(size == 2 || size == 3 || size == 5,
                     "Write a key, as [position, value], [position, value, \"linear\"] or "
                     "[position, value, \"free\", slope in, slope out]."_msg)) {
        return key;
    }
    const auto part = [&](std::size_t index) {
        return Node{node.json[index], node.place, node.reading};
    };
    readPosition(part(0), key, axis);
    readLevel(part(1), key.level);
    if (size > 2) {
        key.interpolation = static_cast<Interpolation>(readChoice(part(2), interpolationNames));
    }
    if (size > 3) {
        read(part(3), key.slopeIn);
        read(part(4), key.slopeOut);
    }
    return key;
}

} // namespace

Node Node::member(std::string_view key, const Json& value) const {
    return {value, place / key, reading};
}

Node Node::item(std::size_t index) const {
    return {json[index], place.item(index, idOf(json[index])), reading};
}

void Node::fail(Message cause, Message remedy) const {
    reading.problems.add({place, std::move(cause), std::move(remedy)});
}

bool Node::expect(bool condition, const Message& remedy) const {
    if (!condition) {
        fail("Found %1, which is the wrong kind of thing here."_msg(excerpt(json.dump())), remedy);
    }
    return condition;
}

void read(const Node& node, double& number) {
    if (node.expect(node.json.is_number(), "Write a number, without quotes."_msg)) {
        node.json.get_to(number);
    }
}

void read(const Node& node, std::uint64_t& number) { readPlain(node, number); }
void read(const Node& node, std::string& text) { readPlain(node, text); }

void read(const Node& node, Vec2& point) {
    readNumbers(node, {&point.x, &point.z}, "Write the two level coordinates, as [x, z]."_msg);
}

void readPlainAmount(const Node& node, Amount& amount) {
    if (!node.json.is_array()) {
        readLevel(node, amount);
    } else if (node.json.empty() || node.json[0].is_array()) {
        readTrack(node, amount.emplace<Track>(), TrackAxis::Number);
    } else {
        readPlain(node, amount.emplace<Range>());
    }
}

void readTrack(const Node& node, Track& track, TrackAxis axis) {
    if (axis < TrackAxis::Number && (node.json.is_number() || node.json.is_string())) {
        readLevel(node, track.emplace_back().level);
    } else if (node.expect(node.json.is_array(),
                           "Write a list of keys, each as [position, value]."_msg)) {
        for (std::size_t index = 0; index < node.json.size() && !node.reading.problems.full();
             ++index) {
            track.push_back(readKey(node.item(index), axis));
        }
    }
}

void readField(const Node& node, const FieldInfo& field, FieldValue& value) {
    if (field.choices.empty()) {
        std::visit([&](auto& typed) { readPlain(node, typed); }, value);
    } else {
        value = std::string(field.choices[readChoice(node, field.choices)]);
    }
}

} // namespace almanac::doc
