#pragma once

#include "app/commands/options.h"
#include "editor_ui/film/order.h"

namespace almanac::app {

/// The options of `render` that say how many frames there are, and what goes with them.
struct FilmOptions {
    enum class Lapse : std::uint8_t { Day, Year };

    /// After --sheet, which these exclude.
    void declare(CLI::App& command);
    bool isSequence() const { return frames > 0 || to || lapse; }
    /// Fills in the reel, the caption and the sound of an order that has its world and its view.
    void fill(editor::Order& order, bool isFilm) const;

    int frames = 0;
    int framesPerSecond = 0;
    OptionText step;
    OptionText to;
    std::optional<Lapse> lapse;
    bool caption = false;
    bool fahrenheit = false;
    bool noSound = false;
};

} // namespace almanac::app
