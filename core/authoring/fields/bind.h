#pragma once

#include "authoring/fields/fields.h"
#include "runtime/model/limits.h"

#include <algorithm>

/// What the tables of fields are written with.
namespace almanac::doc::bind {

template <class Pointer> struct MemberOf;
template <class O, class T> struct MemberOf<T O::*> {
    using Owner = O;
    using Type = T;
};

template <auto Member> auto plain(const FieldInfo& info) {
    using Owner = typename MemberOf<decltype(Member)>::Owner;
    using Type = typename MemberOf<decltype(Member)>::Type;
    return Field<Owner>{
        info,
        [](const Owner& owner) { return FieldValue(std::in_place_type<Type>, owner.*Member); },
        [](Owner& owner, const FieldValue& value) { owner.*Member = std::get<Type>(value); }};
}

template <auto Member> auto required(FieldInfo info) {
    info.required = true;
    return plain<Member>(info);
}

template <auto Member> auto id(std::string_view help) {
    return required<Member>({.key = "id", .label = "Id", .help = help, .role = Role::Id});
}

/// A member that counts through the names.
template <auto Member, const auto& Names, const auto& Labels> auto choice(FieldInfo info) {
    static_assert(Names.size() == Labels.size());
    using Owner = typename MemberOf<decltype(Member)>::Owner;
    using Type = typename MemberOf<decltype(Member)>::Type;
    info.choices = Names;
    info.choiceLabels = Labels;
    return Field<Owner>{info,
                        [](const Owner& owner) {
                            const auto index = static_cast<std::size_t>(owner.*Member);
                            return FieldValue(std::string(Names[index % Names.size()]));
                        },
                        [](Owner& owner, const FieldValue& value) {
                            const auto found =
                                std::ranges::find(Names, std::get<std::string>(value));
                            if (found != Names.end()) {
                                owner.*Member = static_cast<Type>(found - Names.begin());
                            }
                        }};
}

constexpr Range share{0, 1};
constexpr Range turns{-360, 360};
constexpr Range anywhere{-limits::metres, limits::metres};
constexpr Range extent{0.001, limits::metres};
constexpr Range margin{0, limits::metres};
constexpr Range priorities{-1e9, 1e9};
constexpr Range reach{0, limits::reachDays};
constexpr Range spellDays{limits::minSpellDays, limits::maxSpellDays};

} // namespace almanac::doc::bind
