#pragma once

#include "authoring/fields/fields.h"

namespace almanac::doc {

/// What a track's keys are placed on.
enum class TrackAxis : std::uint8_t { Year, Day, Number, Parameter };

/// How a key leaves if it does not say.
constexpr Interpolation usualInterpolation(TrackAxis axis) {
    return axis == TrackAxis::Parameter ? Interpolation::Linear : Interpolation::Smooth;
}

constexpr std::array<std::string_view, 5> shapeNames{"", "sphere", "box", "polygon", "mask"};

/// What follows a struct's plain fields; see layOut().
template <class Io, class Struct> void layOutParts(Io& io, Struct& object) {
    using T = std::remove_const_t<Struct>;
    if constexpr (std::is_same_v<T, Document>) {
        io.part("site", object.site);
        io.part("clock", object.clock);
        io.part("space", object.space);
        io.part("planet", object.planet); // Before any date, which is read on its calendar.
        io.part("nature", object.nature);
        io.part("parameters", object.parameters);
        io.part("values", object.values);
        io.part("weathers", object.weathers);
        io.part("regions", object.regions);
        io.part("timelines", object.timelines);
        io.part("responses", object.responses);
        io.part("water", object.water);
        io.part("targets", object.targets);
        io.part("preview", object.preview);
        io.part("export", object.exports);
    } else if constexpr (std::is_same_v<T, ExportSettings>) {
        io.part("outputs", object.outputs);
    } else if constexpr (std::is_same_v<T, Place>) {
        io.part("daylight_saving", object.daylightSaving);
    } else if constexpr (std::is_same_v<T, DaylightSaving>) {
        io.part("start", object.start);
        io.part("end", object.end);
    } else if constexpr (std::is_same_v<T, Clock>) {
        io.part("day_and_night", object.dayAndNight);
    } else if constexpr (std::is_same_v<T, Nature>) {
        io.part("layer_draws", object.layerDraws);
    } else if constexpr (std::is_same_v<T, Planet>) {
        io.part("months", object.months);
        io.part("seasons", object.seasons);
        io.part("moons", object.moons);
    } else if constexpr (std::is_same_v<T, Weather>) {
        io.part("effects", object.effects);
    } else if constexpr (std::is_same_v<T, Region>) {
        io.part("shape", object.shape);
        io.part("place", object.place);
        io.part("climate", object.climate);
        io.part("chances", object.chances);
        io.part("air_masses", object.airMasses);
        io.part("stretches", object.stretches);
        io.part("catch_up", object.catchUp);
        io.part("settings", object.settings);
        io.part("limits", object.limits);
    } else if constexpr (std::is_same_v<T, Polygon>) {
        io.part("points", object.points);
    } else if constexpr (std::is_same_v<T, Timeline>) {
        io.part("clips", object.clips);
    } else if constexpr (std::is_same_v<T, Clip>) {
        io.part("effects", object.effects);
        io.part("storm", object.storm);
    } else if constexpr (std::is_same_v<T, Storm>) {
        io.part("path", object.path);
    } else if constexpr (std::is_same_v<T, Response>) {
        io.track("keys", object.keys, TrackAxis::Number);
    } else if constexpr (std::is_same_v<T, Target>) {
        io.part("position", object.position);
        io.part("set", object.set);
    } else if constexpr (std::is_same_v<T, Water>) {
        io.part("bodies", object.bodies);
        io.part("whirlpools", object.whirlpools);
    } else if constexpr (std::is_same_v<T, WaterBody>) {
        io.part("outline", object.outline);
        io.part("course", object.course);
    } else if constexpr (std::is_same_v<T, Preview>) {
        io.part("map", object.map);
        io.part("terrain", object.terrain);
        io.part("bookmarks", object.bookmarks);
        io.part("markers", object.markers);
        io.part("globe", object.globe);
    } else if constexpr (std::is_same_v<T, Marker>) {
        io.part("review", object.review);
    } else if constexpr (std::is_same_v<T, ReviewNote>) {
        io.part("camera", object.camera);
        io.part("seed", object.seed);
        io.part("set", object.set);
    }
}

/// The keys of the JSON object that a struct is, in order, for the reader and the writer alike:
/// `io.fields()` takes plain fields, `io.part()` anything else, `io.track()` a track,
/// `io.tracks()` one for each parameter, and `io.entry()` what a map may hold under one key.
template <class Io, class Struct> void layOut(Io& io, Struct& object) {
    using T = std::remove_const_t<Struct>;
    if constexpr (std::is_same_v<T, Curve>) {
        io.track("year", object.year, TrackAxis::Year);
        io.track("day", object.day, TrackAxis::Day);
        io.track("day_size", object.daySize, TrackAxis::Year);
        io.tracks("by", object.by);
    } else if constexpr (std::is_same_v<T, std::map<Setting, double>>) {
        for (std::size_t index = 0; index < settingCount; ++index) {
            io.entry(settingTable[index].key, object, static_cast<Setting>(index));
        }
    } else if constexpr (std::is_same_v<T, Effect>) {
        for (std::size_t index = 0; index < opNames.size(); ++index) {
            io.entry(opNames[index], object.steps, static_cast<Op>(index));
        }
        io.fields(object);
    } else if constexpr (std::is_same_v<T, Site>) {
        layOut(io, object.place);
        io.fields(object);
    } else {
        io.fields(object);
    }
    if constexpr (requires { object.uid; }) {
        io.part("uid", object.uid.text);
    }
    layOutParts(io, object);
}

} // namespace almanac::doc
