#pragma once

#include "authoring/json/layout.h"

#include <rapidcheck.h>

#include <algorithm>
#include <cmath>

namespace almanac::doc::test {

/// Walks a document as its file lays it out, and changes about one in `rarity` of its fields and
/// keys. Numbers stay in their ranges and favour the ends. For use inside a RapidCheck property.
class Scrambler {
public:
    Scrambler(const Document& frame, Hash seed, unsigned rarity)
        : m_frame(frame), m_state(seed), m_rarity(rarity) {}

    template <class Owner> void fields(Owner& owner) {
        for (const Field<Owner>& field : fieldsOf<Owner>()) {
            if (FieldValue value = field.get(owner); below(m_rarity) == 0) {
                std::visit([&](auto& typed) { change(field, typed); }, value);
                field.set(owner, value);
            }
        }
    }
    template <class T> void part(std::string_view, T& value) { walk(value); }
    void tracks(std::string_view, std::map<std::string, Track>& tracks) {
        for (auto& [name, keys] : tracks) {
            track({}, keys, TrackAxis::Parameter);
        }
    }
    template <class Map> void entry(std::string_view, Map&, typename Map::key_type) {}

    void track(std::string_view, Track& keys, TrackAxis axis) {
        if (keys.empty() || below(m_rarity) != 0) {
            return;
        }
        Key key = keys.back();
        const double span = axis == TrackAxis::Year ? 28 : 1440;
        key.x = below(2) == 0 ? std::floor(within({0, span})) : within({0, span});
        key.interpolation = static_cast<Interpolation>(below(4));
        key.slopeIn = below(2) == 0 ? 0 : within({-1, 1});
        if (axis == TrackAxis::Day) {
            key.anchor = static_cast<Anchor>(below(4));
            key.x *= key.anchor != Anchor::Midnight && below(2) == 0 ? -1 : 1;
        }
        keys.insert(keys.begin(), key);
    }

private:
    Hash next() { return m_state = mix(m_state, 0); }
    std::size_t below(std::size_t count) { return next() % count; }
    double within(Range range) {
        const double share = below(2) == 0 ? uniform(next()) : static_cast<double>(below(2));
        return std::min(range.low + (range.high - range.low) * share, range.high);
    }
    double number(const FieldInfo& field) { return within(allowedRange(field, m_frame)); }

    void change(const FieldInfo&, bool& flag) { flag = !flag; }
    void change(const FieldInfo&, std::uint64_t& seed) { seed = next(); }
    void change(const FieldInfo&, std::vector<std::string>& names) { names.clear(); }
    void change(const FieldInfo& field, Vec2& point) { point = {number(field), number(field)}; }
    void change(const FieldInfo& field, Vec3& point) {
        point = {number(field), number(field), number(field)};
    }
    void change(const FieldInfo& field, Range& range) {
        std::tie(range.low, range.high) = std::minmax({number(field), number(field)});
    }
    void change(const FieldInfo& field, std::string& text) {
        if (!field.choices.empty()) {
            text = field.choices[below(field.choices.size())];
        } else if (field.role == Role::Plain) {
            text = "a \"quoted\"\n<b>\\ é 雨";
        }
    }
    void change(const FieldInfo& field, Level& level) {
        const auto byte = [this] { return static_cast<std::uint8_t>(next()); };
        level = field.role == Role::Color ? Level(Color{byte(), byte(), byte()}) : number(field);
    }
    template <class Number> void change(const FieldInfo& field, Number& value) {
        value = static_cast<Number>(number(field));
    }

    void walk(double&) {}
    void walk(std::uint64_t&) {}
    void walk(std::string&) {}
    void walk(Vec2&) {}
    void walk(Unbound&) {}
    void walk(Track& keys) { track({}, keys, TrackAxis::Year); }
    void walk(Shape& shape) {
        std::visit([this](auto& typed) { this->walk(typed); }, shape);
    }
    template <class T> void walk(Shared<T>& value) { walk(value.edit()); }
    template <class T> void walk(std::optional<T>& value) {
        if (value) {
            walk(*value);
        }
    }
    template <class T> void walk(std::vector<T>& items) {
        for (T& item : items) {
            walk(item);
        }
    }
    template <class T> void walk(std::map<std::string, T>& items) {
        for (auto& [name, item] : items) {
            walk(item);
        }
    }
    template <class Struct> void walk(Struct& object) { layOut(*this, object); }

    const Document& m_frame;
    Hash m_state;
    unsigned m_rarity;
};

inline Document scrambled(Document document, unsigned rarity) {
    Scrambler scrambler(
        document, *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<Hash>())), rarity);
    layOut(scrambler, document);
    return document;
}

} // namespace almanac::doc::test
