#include "app/commands/options.h"

#include "authoring/statistics/fixed_story.h"
#include "authoring/text/text.h"
#include "runtime/model/limits.h"
#include "runtime/time/time_text.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace almanac::app {

CLI::Option* addPath(CLI::App& command, const char* name, QString& path, const char* help) {
    const auto keep = [&path](const std::string& text) { path = QString::fromStdString(text); };
    return command.add_option_function<std::string>(name, keep, help)
        ->type_name(name[0] == '-' ? "FILE" : "");
}

CLI::Option* addText(CLI::App& command, const char* name, const char* form, OptionText& text,
                     const char* help) {
    const auto keep = [&text](const std::string& given) { text = given; };
    return command.add_option_function<std::string>(name, keep, help)->type_name(form);
}

void addWorldFile(CLI::App& command, QString& path) {
    addPath(command, "FILE", path, "A project or a pack")->required();
}

void addPosition(CLI::App& command, OptionText& text) {
    addText(command, "--at", "X,Y,Z", text, "The position, in the project's units (default 0,0,0)");
}

void addSeed(CLI::App& command, OptionText& text) {
    addText(command, "--seed", "N", text, "A seed in place of the project's");
}

void addStory(CLI::App& command, StoryTexts& texts) {
    command.add_option("--set", texts.settings, "Set a parameter for all time; may be repeated")
        ->type_name("NAME=NUMBER")
        ->allow_extra_args(false);
    addText(command, "--season", "MM-DD", texts.season,
            "Hold the year's curves and the sun's path at this date");
}

CLI::Option* addJson(CLI::App& command, bool& json) {
    return command.add_flag("--json", json, "Print JSON");
}

CLI::Option* addCount(CLI::App& command, const char* name, int& count, int most, const char* help) {
    const auto keep = [=, &count](const std::string& text) {
        count = QString::fromStdString(text).toInt();
        if (count < 1 || count > most) {
            misuse(name, "%1 is out of range."_msg(doc::inQuotes(text)),
                   "Write a whole number from 1 to %1."_msg(most));
        }
    };
    return command.add_option_function<std::string>(name, keep, help)
        ->type_name("N")
        ->default_str(count > 0 ? std::to_string(count) : "");
}

std::string needRegion(const Pack& pack, const std::string& id) {
    if (!pack.findRegion(id)) {
        misuse("--region", "There is no region %1."_msg(doc::inQuotes(id)),
               doc::suggestionAmong(id, pack.model().regions, &Region::id));
    }
    return id;
}

std::vector<double> numbersFrom(const char* option, const std::string& text,
                                std::string_view form) {
    const QStringList parts = QString::fromStdString(text).split(',');
    bool valid = parts.size() == std::ranges::count(form, ',') + 1;
    std::vector<double> numbers;
    for (qsizetype index = 0; valid && index < parts.size(); ++index) {
        numbers.push_back(parts[index].toDouble(&valid));
        valid = valid && std::isfinite(numbers.back());
    }
    if (!valid) {
        misuse(option, "%1 is not %2."_msg(doc::inQuotes(text), form),
               "Write that many numbers, with commas between them and points for decimals."_msg);
    }
    return numbers;
}

Vec3 mapPosition(const char* option, const Pack& pack, Vec3 position) {
    const Vec3 mapped = pack.model().space.toMap(position);
    if (std::max({std::abs(mapped.x), std::abs(mapped.y), std::abs(mapped.z)}) > limits::metres) {
        misuse(option, "That position is too far from the site."_msg,
               "Keep within %1 m."_msg(doc::roughly(limits::metres)));
    }
    return mapped;
}

Vec3 positionFrom(const Pack& pack, const OptionText& text) {
    const std::vector<double> parts = numbersFrom("--at", text.value_or("0,0,0"), "X,Y,Z");
    return mapPosition("--at", pack, {parts[0], parts[1], parts[2]});
}

FixedStory storyFrom(const doc::Vocabulary& vocabulary, const StoryTexts& texts) {
    const Result<FixedStory> story = doc::readFixedStory(vocabulary, texts.settings, texts.season);
    return story ? *story : needOption(story, "--" + story.problems().front().place.text());
}

SamplerOptions samplingFrom(const Pack& pack, const OptionText& seed, const StoryTexts& story) {
    SamplerOptions options{.story = storyFrom(doc::Vocabulary(pack), story)};
    if (seed) {
        bool valid = false;
        options.seed = QString::fromStdString(*seed).toULongLong(&valid);
        if (!valid) {
            misuse("--seed", "%1 is not a seed."_msg(doc::inQuotes(*seed)),
                   "Write a whole number from 0 to 18446744073709551615."_msg);
        }
    }
    return options;
}

GameTime timeFrom(const char* option, const Pack& pack, const std::string& text) {
    return needOption(parseTime(pack.calendar(), pack.model().site, text), option);
}

GameTime stepFrom(const Pack& pack, const std::string& text) {
    const GameTime step = needOption(parseDuration(pack.calendar(), text), "--step");
    if (step == 0) {
        misuse("--step", "%1 is no time at all."_msg(doc::inQuotes(text)),
               "Give a step such as 1h."_msg);
    }
    return step;
}

std::vector<Channel> channelsNamed(const ValueTable& values, std::string_view name) {
    const ValueInfo* value = values.find(name);
    const std::optional<Channel> first = values.findChannel(name);
    std::vector<Channel> channels;
    for (std::size_t part = 0; first && part < (value ? channelWidth(value->kind) : 1); ++part) {
        channels.push_back(static_cast<Channel>(*first + part));
    }
    return channels;
}

} // namespace almanac::app
