#pragma once

#include "authoring/document/document.h"

#include <algorithm>

/// The one description of each document struct's plain fields. The file's reader and writer, range
/// checks, the format's reference page and the inspector all work from it:
///
///     for (const Field<Weather>& field : fieldsOf<Weather>()) { show(field, field.get(weather)); }
namespace almanac::doc {

/// A field always gives and takes the same alternative. A choice is a string, one of `choices`.
using FieldValue = std::variant<bool, int, std::uint64_t, double, std::optional<double>, Range,
                                Vec2, Vec3, Level, std::string, std::vector<std::string>>;

/// What a field's numbers measure or its strings name, where its type does not say.
enum class Role : std::uint8_t {
    Plain,
    Length,   ///< In the engine's units; its bounds are metres.
    Position, ///< Likewise, and its bounds count from the engine's origin.
    Hours,    ///< Its bounds are the planet's days.
    Minutes,  ///< Likewise.
    YearDay,  ///< Days into the year; its bounds are years.
    DayHour,  ///< Hours into the day; its bounds are days.
    Id,       ///< Others refer to it, so renaming takes more than setting it.
    Time,     ///< As parseTime() reads it.
    WeatherId,
    RegionId,
    LayerId,
    ChannelName,
    Condition, ///< These two are in the language of text/condition.h.
    Formula,
    YearDate, ///< A month and a day, as parseYearPosition() reads them.
    File,
    Color, ///< A Level that must be a colour.
};

struct FieldInfo {
    std::string_view key; ///< In the file, and last in a problem's place.
    std::string_view label;
    std::string_view help;
    std::string_view unit{}; ///< See unitOf().
    Range bounds{};          ///< See allowedRange().
    Role role = Role::Plain;
    std::span<const std::string_view> choices{};
    std::span<const std::string_view> choiceLabels{}; ///< One for each choice.
    bool required = false;                            ///< It has no default, and is always saved.
};

template <class Owner> struct Field : FieldInfo {
    FieldValue (*get)(const Owner& owner);
    void (*set)(Owner& owner, const FieldValue& value);

    FieldValue fallback() const { return get(Owner{}); }
};

/// In the order of the file. What is not plain (lists of structs, maps, curves, shapes and other
/// optional structs) is left out, and so is a Site's place.
template <class Owner> std::span<const Field<Owner>> fieldsOf();

template <> std::span<const Field<Document>> fieldsOf();
template <> std::span<const Field<Site>> fieldsOf();
template <> std::span<const Field<Place>> fieldsOf();
template <> std::span<const Field<DaylightSaving>> fieldsOf();
template <> std::span<const Field<ClockChange>> fieldsOf();
template <> std::span<const Field<Clock>> fieldsOf();
template <> std::span<const Field<DayAndNight>> fieldsOf();
template <> std::span<const Field<Space>> fieldsOf();
template <> std::span<const Field<Planet>> fieldsOf();
template <> std::span<const Field<Month>> fieldsOf();
template <> std::span<const Field<Season>> fieldsOf();
template <> std::span<const Field<Moon>> fieldsOf();
template <> std::span<const Field<Nature>> fieldsOf();
template <> std::span<const Field<CustomValue>> fieldsOf();
template <> std::span<const Field<Parameter>> fieldsOf();
template <> std::span<const Field<Response>> fieldsOf();
template <> std::span<const Field<Weather>> fieldsOf();
template <> std::span<const Field<Effect>> fieldsOf(); ///< Only a weather's effects have these.
template <> std::span<const Field<Region>> fieldsOf();
template <> std::span<const Field<Sphere>> fieldsOf();
template <> std::span<const Field<Box>> fieldsOf();
template <> std::span<const Field<Polygon>> fieldsOf();
template <> std::span<const Field<Mask>> fieldsOf();
template <> std::span<const Field<Timeline>> fieldsOf();
template <> std::span<const Field<Clip>> fieldsOf();
template <> std::span<const Field<Storm>> fieldsOf();
template <> std::span<const Field<Water>> fieldsOf();
template <> std::span<const Field<WaterBody>> fieldsOf();
template <> std::span<const Field<RiverPoint>> fieldsOf();
template <> std::span<const Field<Whirlpool>> fieldsOf();
template <> std::span<const Field<Target>> fieldsOf();
template <> std::span<const Field<Preview>> fieldsOf();
template <> std::span<const Field<MapImage>> fieldsOf();
template <> std::span<const Field<Terrain>> fieldsOf();
template <> std::span<const Field<Globe>> fieldsOf();
template <> std::span<const Field<Bookmark>> fieldsOf();
template <> std::span<const Field<Marker>> fieldsOf();
template <> std::span<const Field<ReviewNote>> fieldsOf();
template <> std::span<const Field<NoteCamera>> fieldsOf();
template <> std::span<const Field<ExportSettings>> fieldsOf();
template <> std::span<const Field<ExportOutput>> fieldsOf();

/// What each of a field's numbers may be, in its own unit, on this planet and in this engine's
/// units. A field's default is valid even where it lies outside.
Range allowedRange(const FieldInfo& field, const Document& document);

/// A default is valid on any planet, and so may have to be brought into that planet's range.
template <class Owner> Owner heldToRanges(const Document& document, Owner owner) {
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        const Range allowed = allowedRange(field, document);
        const auto held = [=](double x) { return std::clamp(x, allowed.low, allowed.high); };
        const FieldValue value = field.get(owner);
        if (const auto* number = std::get_if<double>(&value)) {
            field.set(owner, held(*number));
        } else if (const auto* range = std::get_if<Range>(&value)) {
            field.set(owner, Range{held(range->low), held(range->high)});
        }
    }
    return owner;
}

/// "m", "cm" or "units" for a length or position, as the engine's unit is.
std::string_view unitOf(const FieldInfo& field, const Document& document);

} // namespace almanac::doc
