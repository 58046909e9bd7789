#include "authoring/json/project_json.h"
#include "authoring/json/read_values.h"
#include "authoring/text/text.h"

#include <algorithm>

namespace almanac::doc {

// These call each other, and are found through their Node argument.
template <class Struct> void read(const Node& node, Struct& object);
void read(const Node& node, Curve& curve);
void read(const Node& node, Shape& shape);
void read(const Node& node, Amount& amount);

void read(const Node& node, Track& track) { readTrack(node, track, TrackAxis::Year); }

template <class T> void read(const Node& node, std::optional<T>& value) {
    read(node, value.emplace());
}

template <class T> void read(const Node& node, Shared<T>& value) { read(node, value.edit()); }

template <class T> void read(const Node& node, std::vector<T>& list) {
    if (node.expect(node.json.is_array(), "Write a list, as [...]."_msg)) {
        for (std::size_t index = 0; index < node.json.size() && !node.reading.problems.full();
             ++index) {
            read(node.item(index), list.emplace_back());
        }
    }
}

template <class T> void read(const Node& node, std::map<std::string, T>& map) {
    if (node.expect(node.json.is_object(), "Write an object, as {\"name\": ...}."_msg)) {
        for (auto entry = node.json.begin();
             entry != node.json.end() && !node.reading.problems.full(); ++entry) {
            read(node.member(entry.key(), *entry), map[entry.key()]);
        }
    }
}

namespace {

constexpr auto keysOfFormat2 = std::to_array<std::string_view>(
    {"when", "not_during", "after", "loose_hours", "min_gap_hours", "max_gap_hours", "whole_days",
     "day_turn_hour", "parameters", "by", "formula", "tide_range", "season", "like", "mask",
     "terrain", "review"});

void needFormat2(const Node& node) {
    if (node.reading.format < 2) {
        node.fail("This needs format 2, and the project says format 1."_msg,
                  "Write \"format\": 2. To keep the spells as they are, also give each weather "
                  "\"loose_hours\": true."_msg);
    }
}

/// Reads the keys that it is asked for, and at the end refuses any others.
class ObjectReader {
public:
    explicit ObjectReader(const Node& node) : m_node(node) {}

    std::optional<Node> take(std::string_view key) {
        m_known.push_back(key);
        const auto found = m_node.json.find(key);
        if (found == m_node.json.end()) {
            return std::nullopt;
        }
        Node node = m_node.member(key, *found);
        if (m_node.reading.format == 1 && std::ranges::count(keysOfFormat2, key) > 0) {
            needFormat2(node);
        }
        return node;
    }

    template <class Owner> void fields(Owner& owner) {
        for (const Field<Owner>& field : fieldsOf<Owner>()) {
            if (const auto node = take(field.key)) {
                FieldValue value = field.get(owner);
                readField(*node, field, value);
                field.set(owner, value);
                // A field that cannot hold a number leaves validation nothing to find.
                if (field.role == Role::Color && field.get(owner) != value) {
                    node->fail("A number is not a colour."_msg,
                               "Write the colour as \"#rrggbb\"."_msg);
                }
            } else if (field.required) {
                m_node.fail("The key %1 is missing."_msg(inQuotes(field.key)), "Add it."_msg);
            }
        }
    }

    template <class T> void part(std::string_view key, T& value) {
        if (const auto node = take(key)) {
            read(*node, value);
        }
    }

    void track(std::string_view key, Track& track, TrackAxis axis) {
        if (const auto node = take(key)) {
            readTrack(*node, track, axis);
        }
    }

    void tracks(std::string_view key, std::map<std::string, Track>& tracks) {
        const auto node = take(key);
        if (node &&
            node->expect(node->json.is_object(), "Write an object, as {\"name\": ...}."_msg)) {
            for (auto entry = node->json.begin();
                 entry != node->json.end() && !node->reading.problems.full(); ++entry) {
                readTrack(node->member(entry.key(), *entry), tracks[entry.key()],
                          TrackAxis::Parameter);
            }
        }
    }

    template <class Map> void entry(std::string_view key, Map& map, typename Map::key_type name) {
        if (const auto node = take(key)) {
            read(*node, map[name]);
        }
    }

    void refuseOthers() const {
        for (auto entry = m_node.json.begin();
             entry != m_node.json.end() && !m_node.reading.problems.full(); ++entry) {
            if (std::ranges::find(m_known, entry.key()) == m_known.end()) {
                m_node.member(entry.key(), *entry)
                    .fail("The key %1 is unknown here."_msg(inQuotes(entry.key())),
                          suggestion(entry.key(), m_known));
            }
        }
    }

private:
    const Node& m_node;
    std::vector<std::string_view> m_known;
};

template <class Struct> void readObject(const Node& node, Struct& object, Pattern form) {
    if (node.expect(node.json.is_object(), form)) {
        ObjectReader reader(node);
        layOut(reader, object);
        reader.refuseOthers();
    }
}

template <std::size_t Index> void readShapeKind(ObjectReader& reader, Shape& shape) {
    if (const auto node = reader.take(shapeNames[Index])) {
        read(*node, shape.emplace<Index>());
    }
}

/// A newer format's other keys may mean anything, so this is checked before them.
void checkFormat(const Node& root, const std::optional<Node>& format) {
    const std::string current = std::to_string(projectFormat);
    if (!format) {
        root.fail("The key \"format\" is missing."_msg,
                  "If this is an Almanac project, add \"format\": %1."_msg(current));
    } else if (format->json.is_number() && format->json > projectFormat) {
        format->fail("The project has format %1, which is newer than this Almanac's format %2."_msg(
                         format->json.dump(), current),
                     "Open it with a newer Almanac."_msg);
    } else if (format->expect(format->json == 1 || format->json == projectFormat,
                              "Write the number %1."_msg(current))) {
        format->json.get_to(root.reading.format);
    }
}

} // namespace

template <class Struct> void read(const Node& node, Struct& object) {
    readObject(node, object,
               std::is_same_v<Struct, Effect> ? "Write an operation, such as {\"set\": 1}."_msg
                                              : "Write an object, as {...}."_msg);
}

void read(const Node& node, Curve& curve) {
    if (node.json.is_number() || node.json.is_string()) {
        read(node, curve.year);
    } else {
        readObject(node, curve,
                   "Write a number, a colour, or keys as {\"year\": [...], \"day\": [...]}."_msg);
    }
}

void read(const Node& node, Amount& amount) {
    if (node.json.is_object()) {
        needFormat2(node);
        read(node, amount.emplace<Curve>());
    } else {
        readPlainAmount(node, amount);
    }
}

void read(const Node& node, Shape& shape) {
    if (node.expect(node.json.is_object() && node.json.size() <= 1,
                    "Write one shape, such as {\"sphere\": {\"center\": [0, 0, 0], "
                    "\"radius\": 100}}."_msg)) {
        ObjectReader reader(node);
        readShapeKind<1>(reader, shape);
        readShapeKind<2>(reader, shape);
        readShapeKind<3>(reader, shape);
        readShapeKind<4>(reader, shape);
        reader.refuseOthers();
    }
}

Result<Document> readProject(std::string_view json) {
    const Result<Json> tree = parseJson(json);
    if (!tree) {
        return tree.problems();
    }
    Reading reading;
    const Node root{*tree, "", reading};
    ObjectReader reader(root);
    if (root.expect(tree->is_object(), "Write a project, as {\"format\": 2}."_msg)) {
        checkFormat(root, reader.take("format"));
    }
    if (reading.problems.empty()) {
        layOut(reader, reading.document);
        reader.refuseOthers();
    }
    if (!reading.problems.empty()) {
        return reading.problems.problems();
    }
    for (Weather& weather : reading.document.weathers) {
        weather.looseHours = weather.looseHours || reading.format == 1;
    }
    sortRegions(reading.document);
    return std::move(reading.document);
}

} // namespace almanac::doc
