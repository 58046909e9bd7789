#include "app/commands/commands.h"
#include "app/commands/options.h"
#include "authoring/text/text.h"
#include "plugins/host/project_file.h"
#include "runtime/base/math.h"
#include "runtime/time/time_text.h"

namespace almanac::app {

namespace {

struct SunOptions {
    QString file;
    OptionText from;
    OptionText to;
    OptionText at;
    std::optional<double> twilight;
};

void printSunDay(Sky& sky, const Calendar& calendar, const Place& place, std::int64_t day,
                 std::optional<double> twilight) {
    constexpr std::array states{"normal", "polar_day", "polar_night"};
    const GameTime start = fromWall(calendar, place, {calendar.date(day), 0});
    const GameTime end = fromWall(calendar, place, {calendar.date(day + 1), 0});
    const auto cell = [&](std::optional<GameTime> time) {
        if (!time) {
            return std::string(",");
        }
        // To the nearest second that is still on this date.
        const GameTime held = std::min(*time + secondMs / 2, end - 1);
        return ',' + formatTime(calendar, place, math::floorDiv(held, secondMs) * secondMs);
    };
    const Crossings sun = sky.crossings(place, start, end);
    std::string row = formatDate(calendar.date(day)) + ',' +
                      states[static_cast<std::size_t>(sun.state)] + cell(sun.rise) +
                      cell(sky.noon(place, start + (end - start) / 2)) + cell(sun.set);
    if (twilight) {
        const Crossings light = sky.crossings(place, start, end, *twilight);
        row += cell(light.rise) + cell(light.set);
    }
    print(row + '\n');
}

void runSun(const SunOptions& options) {
    const PackPtr pack = need(host::loadWorld(options.file), options.file).pack;
    const Calendar& calendar = pack->calendar();
    const auto dayFrom = [&](const char* option, const std::string& text) {
        return calendar.dayNumber(needOption(parseDate(calendar, text), option));
    };
    const std::int64_t from = dayFrom("--from", *options.from);
    const std::int64_t to = options.to ? dayFrom("--to", *options.to) : from + 1;
    if (to < from) {
        misuse("--to", "%1 is before --from."_msg(doc::inQuotes(*options.to)),
               "Give a later date."_msg);
    }
    Sampler sampler(pack);
    const Place place =
        options.at ? sampler.placeAt(positionFrom(*pack, options.at)) : sampler.site();

    print(options.twilight ? "date,state,sunrise,noon,sunset,dawn,dusk\n"
                           : "date,state,sunrise,noon,sunset\n");
    for (std::int64_t day = from; day < to; ++day) {
        printSunDay(sampler.sky(), calendar, place, day, options.twilight);
    }
}

} // namespace

void addSunCommand(CLI::App& program) {
    addCommand(program, "sun", "Print each day's sunrise, noon and sunset as CSV", runSun,
               [](CLI::App& command, SunOptions& options) {
                   addWorldFile(command, options.file);
                   addText(command, "--from", "DATE", options.from, "The first date")->required();
                   addText(command, "--to", "DATE", options.to, "Rows stop before this date");
                   addText(command, "--at", "X,Y,Z", options.at,
                           "Use the latitude and zone of the region here, not the site's");
                   addChoice<double>(command, "--twilight", options.twilight,
                                     {{"civil", civilTwilightElevation},
                                      {"nautical", nauticalTwilightElevation},
                                      {"astronomical", astronomicalTwilightElevation}},
                                     "Add the columns dawn and dusk");
               });
}

} // namespace almanac::app
