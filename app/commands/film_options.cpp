#include "app/commands/film_options.h"

#include "authoring/text/text.h"

namespace almanac::app {

namespace {

/// Of PNG files. A film may have more.
constexpr int mostPictureFiles = 10'000;

editor::Reel reelFrom(const FilmOptions& options, const Pack& pack, GameTime from) {
    using editor::Reel;
    const int rate = options.framesPerSecond > 0 ? options.framesPerSecond : Reel().framesPerSecond;
    if (options.lapse) {
        const int frames = options.frames > 0 ? options.frames : editor::lapseSeconds * rate;
        return options.lapse == FilmOptions::Lapse::Year
                   ? Reel::ofYear(frames, rate)
                   : Reel::fitting(pack.calendar().dayMs(), frames, rate);
    }
    if (options.to) {
        const GameTime span = timeFrom("--to", pack, *options.to) - from;
        if (span <= 0) {
            misuse("--to", "%1 is not after the first frame."_msg(doc::inQuotes(*options.to)),
                   "Give a later time, or an earlier --time."_msg);
        }
        return options.frames > 0 ? Reel::fitting(span, options.frames, rate)
                                  : Reel::atPace(span, pack.model().pace, rate);
    }
    Reel reel{std::max(options.frames, 1), rate};
    if (options.step) {
        reel.stepMs = static_cast<double>(stepFrom(pack, *options.step));
        if (reel.rate() > Rate::limit) {
            misuse("--step", "%1 is too long for one frame."_msg(doc::inQuotes(*options.step)),
                   "Give a shorter step, or a lower --fps."_msg);
        }
    }
    return reel;
}

} // namespace

void FilmOptions::declare(CLI::App& command) {
    command.add_flag("--caption", caption, "Write the date and the weather on it")
        ->excludes("--sheet");
    command.add_flag("--fahrenheit", fahrenheit, "Write temperatures in degrees Fahrenheit");
    CLI::Option* count =
        command.add_option("--frames", frames, "Write a film, or NAME_0000.png and on")
            ->check(CLI::Range(1, editor::mostFilmFrames));
    CLI::Option* stepping = addText(command, "--step", "DURATION", step,
                                    "Game time a frame (default the project's rate)")
                                ->needs(count);
    CLI::Option* until =
        addText(command, "--to", "TIME", to, "Film up to then: at the usual pace, or in --frames")
            ->excludes(stepping);
    for (CLI::Option* option :
         {count, stepping, until,
          addChoice<Lapse>(command, "--lapse", lapse, {{"day", Lapse::Day}, {"year", Lapse::Year}},
                           "A time-lapse, of 24 seconds or of --frames")
              ->excludes(stepping, until),
          command.add_option("--fps", framesPerSecond, "Frames a real second (default 30)")
              ->check(CLI::Range(1, 1000)),
          command.add_flag("--no-sound", noSound, "Leave out rain, wind and thunder")}) {
        option->group("Films and sequences")->excludes("--sheet");
    }
}

void FilmOptions::fill(editor::Order& order, bool isFilm) const {
    if (!isSequence() && (isFilm || framesPerSecond > 0)) {
        misuse(isFilm ? "-o" : "--fps", "A film or a sequence needs a length."_msg,
               "Give --frames, --to or --lapse, or write one picture as PNG."_msg);
    }
    order.reel = reelFrom(*this, *order.pack, order.from);
    if (const Problems refusal = order.reel.refusal(); !refusal.empty()) {
        misuse(to ? "--to" : "--frames", refusal[0].cause, refusal[0].remedy);
    }
    if (!isFilm && order.reel.frames > mostPictureFiles) {
        misuse("--frames", "A sequence has at most %1 pictures."_msg(mostPictureFiles),
               "Ask for fewer, or end the name with \".mp4\" for a film."_msg);
    }
    order.hasCaption = caption;
    order.still.fahrenheit = fahrenheit;
    order.hasSound = isFilm && !noSound && order.still.view != render::ViewKind::Globe &&
                     order.reel.playsAt(order.pack->model().pace);
}

} // namespace almanac::app
