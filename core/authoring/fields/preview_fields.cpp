#include "authoring/fields/bind.h"

namespace almanac::doc {

namespace {

template <auto Member>
auto withRole(Role role, const char* key, const char* label, const char* help) {
    return bind::plain<Member>({key, label, help, "", {}, role});
}

} // namespace

template <> std::span<const Field<Preview>> fieldsOf() {
    static constexpr std::array<std::string_view, 4> axes{"automatic", "gltf", "unreal", "unity"};
    static constexpr std::array<std::string_view, 4> axesLabels{"Automatic", "glTF", "Unreal",
                                                                "Unity"};
    static const std::array fields{
        bind::plain<&Preview::level>({"level",
                                      "Level",
                                      "A glTF file to show in place of the built-in landscape, "
                                      "relative to the project's folder.",
                                      "",
                                      {},
                                      Role::File}),
        bind::choice<&Preview::levelAxes, axes, axesLabels>(
            {"level_axes", "Level axes",
             "The engine that exported the level. Automatic is the one whose axes the project has; "
             "glTF is metres, with -Z to the north."}),
        bind::plain<&Preview::levelTurn>({"level_turn", "Level turn",
                                          "Clockwise from above, about the level's own origin.",
                                          "°", bind::turns}),
        bind::plain<&Preview::levelShift>(
            {"level_shift", "Level shift",
             "Where the level's own origin lies, in the engine's coordinates.", "", bind::anywhere,
             Role::Position}),
        bind::plain<&Preview::noShelter>(
            {"no_shelter", "No shelter", "The level's nodes that keep no rain off."}),
        bind::plain<&Preview::movable>(
            {"movable", "Movable", "The level's nodes that get wet but take no puddles or flow."}),
        bind::plain<&Preview::shelterSize>(
            {"shelter_size",
             "Shelter map size",
             "How sharp the dry edge under a roof is, in texels along a side of the shelter map.",
             "",
             {64, 2048}}),
    };
    return fields;
}

template <> std::span<const Field<MapImage>> fieldsOf() {
    static const std::array fields{
        bind::plain<&MapImage::file>(
            {"file",
             "Picture",
             "Shown under the map, north up; relative to the project's folder.",
             "",
             {},
             Role::File}),
        bind::plain<&MapImage::center>({"center", "Centre", "Where the picture's middle lies.", "",
                                        bind::anywhere, Role::Position}),
        bind::plain<&MapImage::width>({"width", "Width",
                                       "The distance from its west edge to its east edge.", "",
                                       bind::extent, Role::Length}),
    };
    return fields;
}

template <> std::span<const Field<Terrain>> fieldsOf() {
    static const std::array fields{
        bind::required<&Terrain::file>(
            {"file",
             "Heightmap",
             "A PNG, .r16 or .raw file, north up; relative to the project's folder.",
             "",
             {},
             Role::File}),
        bind::plain<&Terrain::center>({"center", "Centre", "Where the picture's middle lies.", "",
                                       bind::anywhere, Role::Position}),
        bind::plain<&Terrain::width>({"width", "Width",
                                      "The distance from its west edge to its east edge.", "",
                                      bind::extent, Role::Length}),
        bind::plain<&Terrain::heights>({"heights", "Heights",
                                        "What black and white stand for, on the up axis.", "",
                                        bind::anywhere, Role::Position}),
        bind::plain<&Terrain::flip>(
            {"flip", "South first", "Its first row is the southern one, as Unity writes it."}),
        bind::plain<&Terrain::bigEndian>(
            {"big_endian", "Mac byte order", "A raw file has the high byte of each height first."}),
        bind::plain<&Terrain::columns>(
            {"columns",
             "Columns",
             "The heights in each row of a raw file. With 0 it is square.",
             "",
             {0, HeightGrid::longestSide}}),
    };
    return fields;
}

template <> std::span<const Field<Globe>> fieldsOf() {
    static constexpr std::array<std::string_view, 3> surfaces{"automatic", "earth", "generated"};
    static constexpr std::array<std::string_view, 3> surfaceLabels{"Automatic", "Earth",
                                                                   "Generated"};
    static const std::array fields{
        bind::choice<&Globe::surface, surfaces, surfaceLabels>(
            {"surface", "Surface",
             "Automatic is Earth's, or a generated one on an invented planet."}),
        withRole<&Globe::dayMap>(
            Role::File, "day_map", "Day map",
            "A picture of the whole surface, from 180° W to 180° E: PNG, JPEG or KTX."),
        withRole<&Globe::nightMap>(Role::File, "night_map", "Night map",
                                   "The lights that are seen on the night side."),
        withRole<&Globe::waterMap>(
            Role::File, "water_map", "Water map",
            "White where the sun glints. Without one, the day map's blue is water."),
        withRole<&Globe::cloudMap>(Role::File, "cloud_map", "Cloud map",
                                   "White where the low clouds lie, in place of generated ones."),
        bind::plain<&Globe::surfaceSeed>(
            {"surface_seed",
             "Surface seed",
             "Each number gives other generated continents and clouds.",
             "",
             {0, 1e9}}),
        bind::plain<&Globe::oceanShare>({"ocean_share", "Ocean share",
                                         "The share of a generated surface that is water.", "",
                                         bind::share}),
        withRole<&Globe::seaColor>(Role::Color, "sea_color", "Sea colour",
                                   "The colour of a generated surface's deep water."),
        withRole<&Globe::plantColor>(Role::Color, "plant_color", "Plant colour",
                                     "The colour of a generated surface's wet lands."),
        withRole<&Globe::desertColor>(Role::Color, "desert_color", "Desert colour",
                                      "The colour of a generated surface's dry lands."),
        withRole<&Globe::airColor>(
            Role::Color, "air_color", "Air colour",
            "The colour of the air by day. Twilight takes the opposite colour."),
        bind::plain<&Globe::iceLatitude>(
            {"ice_latitude",
             "Ice latitude",
             "Where the polar caps end in the mean of the year; 90 is no caps.",
             "°",
             {0, 90}}),
        bind::plain<&Globe::cityLights>({"city_lights",
                                         "City lights",
                                         "The brightness of the night side's lights.",
                                         "",
                                         {0, 4}}),
        bind::plain<&Globe::cloudCover>({"cloud_cover", "Cloud cover",
                                         "About how much of the planet the clouds hide.", "",
                                         bind::share}),
        bind::plain<&Globe::lowCloudSpeed>(
            {"low_cloud_speed",
             "Low cloud speed",
             "Longitude that the low clouds drift eastward in a day.",
             "°",
             {-3600, 3600}}),
        bind::plain<&Globe::highCloudSpeed>(
            {"high_cloud_speed",
             "High cloud speed",
             "Longitude that the high clouds drift eastward in a day.",
             "°",
             {-3600, 3600}}),
    };
    return fields;
}

template <> std::span<const Field<Bookmark>> fieldsOf() {
    static const std::array fields{
        bind::id<&Bookmark::id>("The name of the view."),
        bind::plain<&Bookmark::position>({"position", "Position", "Where the camera stands.", "",
                                          bind::anywhere, Role::Position}),
        bind::plain<&Bookmark::heading>(
            {"heading", "Heading", "Clockwise from the map's north.", "°", bind::turns}),
        bind::plain<&Bookmark::pitch>({"pitch", "Pitch", "Above level.", "°", {-90, 90}}),
    };
    return fields;
}

template <> std::span<const Field<Marker>> fieldsOf() {
    static const std::array fields{
        bind::required<&Marker::time>(
            {"time", "Time", "Its place on the calendar.", "", {}, Role::Time}),
        bind::plain<&Marker::note>({"note", "Note", "What to look at."}),
    };
    return fields;
}

template <> std::span<const Field<ReviewNote>> fieldsOf() {
    static const std::array fields{
        bind::required<&ReviewNote::id>(
            {"id", "Id",
             "The review page's name for the note, by which an import knows it again."}),
        bind::plain<&ReviewNote::author>({"author", "Author", "Who left the note."}),
        bind::plain<&ReviewNote::edited>(
            {"edited", "Edited",
             "When its author last changed it. An import takes only a later one."}),
        bind::plain<&ReviewNote::resolved>({"resolved", "Resolved", "It has been dealt with."}),
        bind::plain<&ReviewNote::place>({"place", "Place", "Where the reviewer read the values.",
                                         "", bind::anywhere, Role::Position}),
    };
    return fields;
}

template <> std::span<const Field<NoteCamera>> fieldsOf() {
    static const std::array fields{
        bind::plain<&NoteCamera::position>({"position", "Position", "Where the camera stands.", "",
                                            bind::anywhere, Role::Position}),
        bind::plain<&NoteCamera::heading>(
            {"heading", "Heading", "Clockwise from the map's north.", "°", bind::turns}),
        bind::plain<&NoteCamera::pitch>({"pitch", "Pitch", "Above level.", "°", {-90, 90}}),
    };
    return fields;
}

} // namespace almanac::doc
