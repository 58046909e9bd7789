#pragma once

#include "authoring/boats/fleet.h"
#include "authoring/document/document.h"
#include "editor_ui/film/reel.h"
#include "render/stills.h"

#include <vector>

namespace almanac::editor {

/// The sea view's test boats. With no count there are none.
struct OrderedBoats {
    int count = 0;
    double speedLimit = boats::FleetOptions().speedLimit;
    std::vector<render::BoatPlacing> moored{}; ///< If given, they lie so, and none is launched.
};

/// All that a picture, a contact sheet or a film is made from, by the window or the command line.
/// It is a value: no later edit reaches it, and it can be sent to another process.
struct Order {
    /// Takes a coordinator's pack, seed, story, clocks and overrides as they are now.
    void takeWorld(Coordinator& coordinator);
    /// Takes the level, the terrain and the globe's look of a valid project.
    void takePreview(const doc::Document& document, const QString& projectPath);

    PackPtr pack;
    FixedStory story;
    std::vector<std::uint8_t> saved;
    GameTime from = 0; ///< Of the first frame.
    /// The forced weathers start afresh after each jump in time, as the preview's lock does.
    bool locksWeather = false;

    render::StillOptions still; ///< Its source of boats is not used.
    OrderedBoats boats;
    std::optional<render::SheetColumns> sheet; ///< In place of the reel.
    Reel reel;
    bool hasCaption = false;
    bool hasSound = false;
};

/// Only this very build reads these bytes.
QByteArray orderBytes(const Order& order);
std::optional<Order> orderFrom(const QByteArray& bytes);

} // namespace almanac::editor
