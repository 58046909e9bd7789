#pragma once

#include "editor_ui/film/order.h"
#include "editor_ui/workspace/playhead.h"
#include "plugins/host/film_format.h"

#include <array>

namespace almanac::editor {

enum class ShotKind : std::uint8_t { Picture, Film, Sheet };

/// What the window shows at one instant.
struct ShownView {
    Order order; ///< For one frame, at the viewport's size.
    std::optional<TimeSpan> range;
};

/// What the designer has chosen in the dialog. It is kept between runs, and is no part of a
/// project.
struct FilmChoices {
    enum class Span : std::uint8_t { Range, Onward, Day, Year };

    static constexpr double fewestSeconds = 0.1;
    static constexpr double mostSeconds = 3600;
    static constexpr std::array frameRates{10, 12, 15, 24, 25, 30, 50, 60};

    static FilmChoices kept();
    void keep() const;

    QSize& size() { return sizes.at(static_cast<std::size_t>(kind)); }
    QSize size() const { return sizes.at(static_cast<std::size_t>(kind)); }
    /// Otherwise the length follows from the marked range.
    bool usesSeconds() const { return span != Span::Range || !keepsPace; }
    bool canHaveSound(const ShownView& view) const;
    /// A span of Range needs the view to have one.
    Order orderOf(const ShownView& view) const;

    ShotKind kind = ShotKind::Picture;
    /// For each kind; a sheet's is of each cell.
    std::array<QSize, 3> sizes{QSize(1920, 1080), QSize(1280, 720), QSize(400, 225)};
    render::SheetColumns columns = render::SheetColumns::Hours;
    host::FilmFormat format = host::FilmFormat::Mp4;
    Span span = Span::Day;
    bool keepsPace = true;  ///< For the marked range.
    bool keepsHour = false; ///< For a year, which is otherwise seen in the afternoon.
    double seconds = lapseSeconds;
    int framesPerSecond = 30;
    bool hasCaption = false;
    bool hasSound = true;
};

} // namespace almanac::editor
