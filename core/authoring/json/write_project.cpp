#include "authoring/document/project_calendar.h"
#include "authoring/json/identity.h"
#include "authoring/json/key_text.h"
#include "authoring/json/layout.h"
#include "authoring/json/parse_json.h"
#include "authoring/json/project_json.h"
#include "authoring/text/text.h"

namespace almanac::doc {

namespace {

/// A list or an object with one item a line.
class Block {
public:
    void add(std::string_view item) {
        m_lines += m_lines.empty() ? "\n  " : ",\n  ";
        for (const char letter : item) {
            m_lines += letter;
            if (letter == '\n') {
                m_lines += "  ";
            }
        }
    }
    void add(std::string_view key, const std::string& value) {
        add(fieldText(std::string(key)) + ": " + value);
    }

    std::string list() const { return m_lines.empty() ? "[]" : '[' + m_lines + "\n]"; }
    std::string object() const { return m_lines.empty() ? "{}" : '{' + m_lines + "\n}"; }

private:
    std::string m_lines;
};

std::string plainText(bool flag) { return flag ? "true" : "false"; }
std::string plainText(int number) { return std::to_string(number); }
std::string plainText(std::uint64_t number) { return std::to_string(number); }
std::string plainText(double number) { return formatNumber(number); }
std::string plainText(Color color) { return '"' + formatColor(color) + '"'; }

std::string plainText(const std::optional<double>& number) {
    return number ? formatNumber(*number) : "null";
}

std::string plainText(const std::string& text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <class T> std::string plainText(const std::vector<T>& items) {
    std::string text;
    for (const T& item : items) {
        text += (text.empty() ? "" : ", ") + plainText(item);
    }
    return '[' + text + ']';
}

std::string plainText(Range range) { return plainText(std::vector{range.low, range.high}); }
std::string plainText(Vec2 point) { return plainText(std::vector{point.x, point.z}); }
std::string plainText(Vec3 point) { return plainText(std::vector{point.x, point.y, point.z}); }

std::string plainText(const Level& level) {
    return std::visit([](auto typed) { return plainText(typed); }, level);
}

/// Gathers the keys of one object, and leaves out those at their defaults.
class ObjectWriter {
public:
    explicit ObjectWriter(const Calendar& calendar) : m_calendar(calendar) {}

    std::string object() const { return m_block.object(); }

    template <class Owner> void fields(const Owner& owner) {
        for (const Field<Owner>& field : fieldsOf<Owner>()) {
            if (const FieldValue value = field.get(owner);
                field.required || value != field.fallback()) {
                m_block.add(field.key, fieldText(value));
            }
        }
    }

    template <class T> void part(std::string_view key, const T& value) {
        if (value != T{}) {
            m_block.add(key, text(value));
        }
    }

    void track(std::string_view key, const Track& track, TrackAxis axis) {
        if (!track.empty()) {
            m_block.add(key, text(track, axis));
        }
    }

    void tracks(std::string_view key, const std::map<std::string, Track>& tracks) {
        Block block;
        for (const auto& [name, keys] : tracks) {
            block.add(name, text(keys, TrackAxis::Parameter));
        }
        if (!tracks.empty()) {
            m_block.add(key, block.object());
        }
    }

    template <class Map>
    void entry(std::string_view key, const Map& map, typename Map::key_type name) {
        if (const auto found = map.find(name); found != map.end()) {
            m_block.add(key, text(found->second));
        }
    }

private:
    template <class Struct> std::string objectText(const Struct& object) const {
        ObjectWriter writer(m_calendar);
        layOut(writer, object);
        return writer.object();
    }

    template <class Struct> std::string text(const Struct& object) const {
        return objectText(object);
    }
    static std::string text(double number) { return plainText(number); }
    static std::string text(std::uint64_t number) { return plainText(number); }
    static std::string text(const std::string& words) { return plainText(words); }
    static std::string text(Vec2 point) { return plainText(point); }
    static std::string text(Range range) { return plainText(range); }
    static std::string text(Color color) { return plainText(color); }
    static std::string text(Unbound) { return "{}"; }
    template <class T> std::string text(const std::optional<T>& value) const {
        return text(*value);
    }
    template <class T> std::string text(const Shared<T>& value) const { return text(*value); }

    template <class T> std::string text(const std::vector<T>& items) const {
        Block block;
        for (const T& item : items) {
            block.add(text(item));
        }
        return block.list();
    }

    template <class T> std::string text(const std::map<std::string, T>& map) const {
        Block block;
        for (const auto& [name, value] : map) {
            block.add(name, text(value));
        }
        return block.object();
    }

    std::string text(const Shape& shape) const {
        Block block;
        block.add(shapeNames[shape.index()],
                  std::visit([this](const auto& typed) { return this->text(typed); }, shape));
        return block.object();
    }

    std::string text(const Amount& amount) const {
        if (const auto* keys = std::get_if<Track>(&amount)) {
            return text(*keys, TrackAxis::Number);
        }
        if (const auto* curve = std::get_if<Curve>(&amount)) {
            return objectText(*curve);
        }
        return std::visit([this](const auto& typed) { return this->text(typed); }, amount);
    }

    std::string text(const Curve& curve) const {
        return isFlat(curve) ? text(curve.year) : objectText(curve);
    }

    std::string text(const Track& track, TrackAxis axis = TrackAxis::Year) const {
        if (axis < TrackAxis::Number && isFlat(track)) {
            return plainText(track[0].level);
        }
        Block block;
        for (const Key& key : track) {
            block.add(keyText(key, axis));
        }
        return block.list();
    }

    std::string keyText(const Key& key, TrackAxis axis) const {
        std::string line = '[' + positionText(key, axis) + ", " + plainText(key.level);
        const bool sloped = key.slopeIn != 0 || key.slopeOut != 0;
        if (sloped || key.interpolation != usualInterpolation(axis)) {
            line +=
                ", " + inQuotes(interpolationNames[static_cast<std::size_t>(key.interpolation)]);
        }
        if (sloped) {
            line += ", " + formatNumber(key.slopeIn) + ", " + formatNumber(key.slopeOut);
        }
        return line + ']';
    }

    std::string positionText(const Key& key, TrackAxis axis) const {
        if (axis >= TrackAxis::Number) {
            return formatNumber(key.x);
        }
        return plainText(axis == TrackAxis::Year ? formatYearPosition(m_calendar, key.x)
                                                 : formatDayPosition({key.anchor, key.x}));
    }

    const Calendar& m_calendar;
    Block m_block;
};

} // namespace

std::string fieldText(const FieldValue& value) {
    return std::visit([](const auto& typed) { return plainText(typed); }, value);
}

template <class Item> std::string itemText(const Calendar& calendar, const Item& item) {
    ObjectWriter writer(calendar);
    layOut(writer, item);
    return writer.object();
}

template std::string itemText(const Calendar&, const Parameter&);
template std::string itemText(const Calendar&, const CustomValue&);
template std::string itemText(const Calendar&, const Weather&);
template std::string itemText(const Calendar&, const Region&);
template std::string itemText(const Calendar&, const Timeline&);
template std::string itemText(const Calendar&, const Clip&);
template std::string itemText(const Calendar&, const Response&);
template std::string itemText(const Calendar&, const WaterBody&);
template std::string itemText(const Calendar&, const Whirlpool&);
template std::string itemText(const Calendar&, const Target&);
template std::string itemText(const Calendar&, const Bookmark&);
template std::string itemText(const Calendar&, const Marker&);

std::string writeProject(const Document& document, Uids uids) {
    Document sorted = document;
    sortRegions(sorted);
    if (uids == Uids::Needed) {
        dropImpliedUids(sorted);
    }
    const Calendar calendar = calendarOf(document);
    ObjectWriter writer(calendar);
    writer.part("format", double{projectFormat});
    layOut(writer, std::as_const(sorted));
    return writer.object() + '\n';
}

} // namespace almanac::doc
