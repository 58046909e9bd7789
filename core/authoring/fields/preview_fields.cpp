#include "authoring/fields/bind.h"

namespace almanac::doc {

template <> std::span<const Field<Preview>> fieldsOf() {
    static const std::array fields{
        bind::plain<&Preview::level>({"level",
                                      "Level",
                                      "A glTF file to show in place of the built-in landscape, "
                                      "relative to the project's folder.",
                                      "",
                                      {},
                                      Role::File}),
        bind::plain<&Preview::noShelter>(
            {"no_shelter", "No shelter", "The level's nodes that keep no rain off."}),
        bind::plain<&Preview::movable>(
            {"movable", "Movable", "The level's nodes that get wet but take no puddles or flow."}),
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

} // namespace almanac::doc
