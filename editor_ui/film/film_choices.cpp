#include "editor_ui/film/film_choices.h"

#include "editor_ui/film/shoot.h"

#include <QSettings>

#include <algorithm>
#include <cmath>

namespace almanac::editor {

namespace {

Reel reelChosen(const FilmChoices& choices, const ShownView& view) {
    using enum FilmChoices::Span;
    const Pack& pack = *view.order.pack;
    const double pace = pack.model().pace;
    const int rate = choices.framesPerSecond;
    const int frames = std::max(static_cast<int>(std::lround(choices.seconds * rate)), 1);
    switch (choices.span) {
    case Range: {
        const GameTime span = view.range->to - view.range->from;
        return choices.keepsPace ? Reel::atPace(span, pace, rate)
                                 : Reel::fitting(span, frames, rate);
    }
    case Onward:
        return {frames, rate, pace * secondMs / rate};
    case Day:
        return Reel::fitting(pack.calendar().dayMs(), frames, rate);
    case Year:
        break;
    }
    return Reel::ofYear(frames, rate);
}

} // namespace

FilmChoices FilmChoices::kept() {
    QSettings settings;
    settings.beginGroup("film");
    FilmChoices choices;
    const auto read = [&]<class T>(const char* key, T& choice, T last) {
        const int number = settings.value(key, static_cast<int>(choice)).toInt();
        choice = static_cast<T>(std::clamp(number, 0, static_cast<int>(last)));
    };
    read("columns", choices.columns, render::SheetColumns::Weathers);
    read("format", choices.format, host::FilmFormat::Gif);
    read("span", choices.span, Span::Year);
    read("keepsPace", choices.keepsPace, true);
    read("keepsHour", choices.keepsHour, true);
    read("caption", choices.hasCaption, true);
    read("sound", choices.hasSound, true);
    for (std::size_t index = 0; index < choices.sizes.size(); ++index) {
        QSize& size = choices.sizes.at(index);
        size = settings.value("size" + QString::number(index), size)
                   .toSize()
                   .expandedTo({render::minStillSide, render::minStillSide})
                   .boundedTo({render::maxStillSide, render::maxStillSide});
    }
    if (const double seconds = settings.value("seconds").toDouble();
        seconds >= fewestSeconds && seconds <= mostSeconds) {
        choices.seconds = seconds;
    }
    if (const int rate = settings.value("rate").toInt(); std::ranges::count(frameRates, rate) > 0) {
        choices.framesPerSecond = rate;
    }
    return choices;
}

void FilmChoices::keep() const {
    QSettings settings;
    settings.beginGroup("film");
    const auto write = [&](const char* key, auto choice) {
        settings.setValue(key, static_cast<int>(choice));
    };
    write("columns", columns);
    write("format", format);
    write("span", span);
    write("keepsPace", keepsPace);
    write("keepsHour", keepsHour);
    write("caption", hasCaption);
    write("sound", hasSound);
    write("rate", framesPerSecond);
    settings.setValue("seconds", seconds);
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        settings.setValue("size" + QString::number(index), sizes.at(index));
    }
}

bool FilmChoices::canHaveSound(const ShownView& view) const {
    return host::holdsSound(format) && view.order.still.view != render::ViewKind::Globe &&
           reelChosen(*this, view).playsAt(view.order.pack->model().pace);
}

Order FilmChoices::orderOf(const ShownView& view) const {
    Order order = view.order;
    order.still.size = size();
    order.hasCaption = hasCaption && kind != ShotKind::Sheet;
    if (kind != ShotKind::Picture) {
        order.boats.moored.clear();
    }
    if (kind == ShotKind::Sheet) {
        order.sheet = columns;
        // Each row has a season of its own.
        order.story.season.reset();
    } else if (kind == ShotKind::Film) {
        order.still.size = host::filmSize(format, size());
        order.reel = reelChosen(*this, view);
        if (span == Span::Range) {
            order.from = view.range->from;
        } else if (span == Span::Year && !keepsHour) {
            order.from = afternoonOf(order.pack, order.from);
        }
        order.hasSound = hasSound && canHaveSound(view);
    }
    return order;
}

} // namespace almanac::editor
