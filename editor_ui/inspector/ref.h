#pragma once

#include "editor_ui/form/cells.h"

namespace almanac::editor {

/// A part of the document: what it is now, where it lies in the file, and how to reach it again in
/// another copy. Edits that are made from it outlive the document that it was taken from, and do
/// nothing where the part has since gone.
template <class T> struct Ref {
    using Change = std::function<void(T&)>;
    using Reach = std::function<void(doc::Document&, const Change&)>;

    const T& value;
    Location path;
    Reach reach;

    const T* operator->() const { return &value; }

    Location pathTo(std::string_view key) const { return key.empty() ? path : path / key; }

    /// `find` gives the part's address within this, or null.
    template <class Part, class Find>
    Ref<Part> part(const Part& now, std::string_view key, const Find& find) const {
        return partAt(now, pathTo(key), find);
    }

    template <class Part, class Find>
    Ref<Part> partAt(const Part& now, Location place, Find find) const {
        return {now, std::move(place),
                [reach = reach, find](doc::Document& document, const auto& change) {
                    reach(document, [&](T& whole) {
                        if (Part* found = find(whole)) {
                            change(*found);
                        }
                    });
                }};
    }

    template <class Part, class Whole>
    Ref<Part> member(Part Whole::* pointer, std::string_view key) const {
        return part(value.*pointer, key, [pointer](T& whole) { return &(whole.*pointer); });
    }

    /// Of a list.
    auto at(std::size_t index) const {
        return partAt(value[index], path.item(index),
                      [index](T& list) { return index < list.size() ? &list[index] : nullptr; });
    }

    /// Of a map.
    template <class Name> auto entry(const Name& name, std::string_view key) const {
        return part(value.at(name), key,
                    [name](T& map) { return map.contains(name) ? &map.at(name) : nullptr; });
    }

    /// Of an optional.
    auto content() const {
        return part(*value, {}, [](T& optional) { return optional ? &*optional : nullptr; });
    }

    /// Of a variant.
    template <class Part> Ref<Part> as(std::string_view key = {}) const {
        return part(std::get<Part>(value), key, [](T& any) { return std::get_if<Part>(&any); });
    }

    Workspace::Edit edit(Change change) const {
        return [reach = reach, change = std::move(change)](doc::Document& document) {
            reach(document, change);
        };
    }

    /// `assign` takes this part and a control's new value.
    template <class Value, class Assign> Setter<Value> setter(Assign assign) const {
        return [reach = reach, assign](doc::Document& document, const Value& given) {
            reach(document, [&](T& own) { assign(own, given); });
        };
    }

    Setter<T> setter() const {
        return setter<T>([](T& own, const T& given) { own = given; });
    }

    /// Of a map.
    template <class Name> Workspace::Edit erase(const Name& name) const {
        return edit([name](T& map) { map.erase(name); });
    }
};

inline Ref<doc::Document> wholeDocument(const doc::Document& document) {
    return {document, {}, [](doc::Document& copy, const auto& change) { change(copy); }};
}

} // namespace almanac::editor
