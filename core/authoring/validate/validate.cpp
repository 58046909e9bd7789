#include "authoring/validate/validate.h"

#include "authoring/document/project_calendar.h"
#include "authoring/validate/checker.h"
#include "runtime/model/limits.h"

#include <algorithm>

namespace almanac::doc {

namespace {

constexpr std::size_t mostNotes = 10'000;
constexpr std::size_t mostOutputs = 64;
constexpr std::size_t mostTargets = 1000;

/// Custom values and responses become columns beside the built-in values and `time`.
void checkColumnName(Checker& check, const Location& place, const std::string& id) {
    if (id == "time" || std::ranges::count(builtInValues, id, &BuiltInValue::name) > 0) {
        check.fail(place / "id", "%1 is a built-in name."_msg(inQuotes(id)),
                   "Choose another id."_msg);
    }
}

void checkCustomValue(Checker& check, const Location& place, const CustomValue& value) {
    checkColumnName(check, place, value.id);
    if (value.kind == ValueKind::Number && !(value.min < value.max)) {
        check.fail(place / "max",
                   "The maximum, %1, is not above the minimum."_msg(formatNumber(value.max)),
                   "Make it more than %1."_msg(formatNumber(value.min)));
    } else if (value.kind == ValueKind::Number) {
        check.level(place / "default", value.fallback, {{value.min, value.max}});
    } else if (value.fallback != Level(0.0)) {
        const bool color = value.kind == ValueKind::Color;
        check.level(place / "default", value.fallback, {{0, 360}, !color, color});
    }
}

void checkResponse(Checker& check, const Location& place, const Response& response) {
    checkColumnName(check, place, response.id);
    if (findById(check.document().values, response.id) != nullptr) {
        check.fail(place / "id", "A custom value is called %1 too."_msg(inQuotes(response.id)),
                   "Rename one."_msg);
    }
    const ValueTable& table = check.values();
    const auto input = table.findChannel(response.input);
    if (!input) {
        check.fail(place / "input", "There is no value %1."_msg(inQuotes(response.input)),
                   suggestionAmong(response.input, table.values(), &ValueInfo::name));
    } else if (table.owner(*input).stage == Stage::ReadOnly && *input >= channel::BuiltInCount &&
               *input >= table.findChannel(response.id)) {
        check.fail(place / "input", "%1 is not an earlier response."_msg(inQuotes(response.input)),
                   "Move this response after the one that it reads."_msg);
    }
    if (check.count(place / "keys", response.keys.size(), 1, limits::keys)) {
        const bool color = std::holds_alternative<Color>(response.keys[0].level);
        check.track(place / "keys", response.keys, TrackAxis::Number,
                    {{-1e15, 1e15}, !color, color});
    }
}

/// Whether a layer depends on another, through the `during` of its weathers and of theirs.
bool dependsOn(const Document& document, const std::string& layer, const std::string& other,
               std::set<std::string_view>& seen) {
    if (layer == other || !seen.insert(layer).second) {
        return layer == other;
    }
    return std::ranges::any_of(document.weathers, [&](const Weather& weather) {
        return layerOf(weather) == layer &&
               std::ranges::any_of(document.weathers, [&](const Weather& host) {
                   return std::ranges::count(weather.during, host.id) > 0 &&
                          dependsOn(document, layerOf(host), other, seen);
               });
    });
}

void checkDuring(Checker& check, const Location& place, const Weather& weather) {
    const Document& document = check.document();
    for (const Weather& host : document.weathers) {
        std::set<std::string_view> seen;
        if (std::ranges::count(weather.during, host.id) == 0) {
            continue;
        }
        if (layerOf(host) == layerOf(weather)) {
            check.fail(place,
                       "%1 is in the same layer, so never on with it."_msg(inQuotes(host.id)),
                       "Name a weather of another layer, or give this one its own."_msg);
        } else if (dependsOn(document, layerOf(host), layerOf(weather), seen)) {
            check.fail(place,
                       "This makes a circle: the layer of %1 depends in turn on the layer %2."_msg(
                           inQuotes(host.id), inQuotes(layerOf(weather))),
                       "Remove one \"during\", or move a weather to another layer."_msg);
            return;
        }
    }
}

void checkWeather(Checker& check, const Location& place, const Weather& weather) {
    if (weather.minTemperature && weather.maxTemperature &&
        *weather.minTemperature > *weather.maxTemperature) {
        check.fail(place / "max_temperature",
                   "%1 is below \"min_temperature\"."_msg(formatNumber(*weather.maxTemperature)),
                   "Exchange the two."_msg);
    }
    if (weather.layer.empty() && !weather.id.empty() &&
        std::ranges::count(check.document().weathers, weather.id, &Weather::layer) > 0) {
        check.fail(
            place / "layer",
            "It has no layer, yet other weathers have the layer %1."_msg(inQuotes(weather.id)),
            "Give it that layer to join them, or another to stay apart."_msg);
    }
    for (const Weather& other : check.document().weathers) {
        if (&other < &weather && other.layer.size() == weather.layer.size() &&
            other.layer != weather.layer && !idProblem(weather.layer) &&
            editDistance(other.layer, weather.layer) == 0) {
            check.fail(place / "layer",
                       "%1 differs only in case from the layer %2."_msg(inQuotes(weather.layer),
                                                                        inQuotes(other.layer)),
                       "Spell the two alike, or give this layer another name."_msg);
            break;
        }
    }
    check.effects(place / "effects", weather.effects, EffectOwner::Weather);
}

void checkClip(Checker& check, const Location& place, const Clip& clip, bool onCalendar) {
    constexpr double rounding = 1e-4;
    if (clip.fadeIn + clip.fadeOut > clip.length + rounding) {
        check.fail(place / "length",
                   "The fades take %1 s, but the clip lasts %2 s."_msg(
                       roughly(clip.fadeIn + clip.fadeOut), roughly(clip.length)),
                   "Fades lie inside the clip: lengthen it, or shorten them."_msg);
    }
    if (clip.hold && onCalendar) {
        check.fail(place / "hold", "Nothing would release a timeline that is on the calendar."_msg,
                   "Remove \"hold\", or the timeline's \"start\" so that the game starts it."_msg);
    }
    if (std::ranges::count(clip.forbid, clip.force) > 0) {
        check.fail(place / "forbid", "%1 is both forced and forbidden."_msg(inQuotes(clip.force)),
                   "Remove one of the two."_msg);
    }
    check.effects(place / "effects", clip.effects, EffectOwner::Clip);
    if (const auto& storm = clip.storm) {
        check.fields(place / "storm", *storm);
        check.points(place / "storm" / "path", storm->path, 1);
        if (storm->eyeRadius >= storm->radius) {
            check.fail(place / "storm" / "eye_radius",
                       "An eye of %1 fills the whole storm."_msg(formatNumber(storm->eyeRadius)),
                       "Make it less than the radius, %1."_msg(formatNumber(storm->radius)));
        }
    }
}

void checkTimeline(Checker& check, const Location& place, const Timeline& timeline) {
    const bool onCalendar = !timeline.start.empty();
    if (onCalendar && timeline.loopSeconds != 0) {
        check.fail(place / "loop_seconds", "Only a timeline that the game starts can loop."_msg,
                   "Use \"every_days\", or remove \"start\"."_msg);
    }
    if (!onCalendar && (timeline.yearly || timeline.everyDays != 0)) {
        check.fail(place / (timeline.yearly ? "yearly" : "every_days"),
                   "Only a timeline on the calendar can repeat by date."_msg,
                   "Give it a \"start\", or use \"loop_seconds\"."_msg);
    } else if (timeline.yearly && timeline.everyDays != 0) {
        check.fail(place / "yearly", "It repeats both yearly and every few days."_msg,
                   "Remove \"yearly\" or \"every_days\"."_msg);
    }
    if (timeline.everyDays > 0 && timeline.everyDays < limits::minSpellDays) {
        check.number(place / "every_days", timeline.everyDays, {limits::minSpellDays, 100000});
    }
    if (timeline.loopSeconds > 0 && timeline.loopSeconds < 1) {
        check.number(place / "loop_seconds", timeline.loopSeconds, {1, limits::clipSeconds});
    }
    check.items(place / "clips", timeline.clips, limits::clips,
                [&](const Location& clipPlace, const Clip& clip) {
                    checkClip(check, clipPlace, clip, onCalendar);
                });
}

void checkContents(Checker& check) {
    const Document& document = check.document();
    const auto with = [&check](auto function) {
        return std::bind_front(function, std::ref(check));
    };
    checkSiteAndClock(check);
    check.items("values", document.values, limits::customValues, with(checkCustomValue));
    check.items("weathers", document.weathers, limits::weathers, with(checkWeather));
    for (std::size_t index = 0; index < document.weathers.size() && check.problems().empty();
         ++index) {
        const Weather& weather = document.weathers[index];
        const Location place = Location("weathers").item(index, weather.id) / "during";
        checkDuring(check, place, weather);
    }
    check.items("regions", document.regions, limits::regions, with(checkRegion));
    check.items("timelines", document.timelines, limits::timelines, with(checkTimeline));
    check.items("responses", document.responses, limits::responses, with(checkResponse));
    checkWater(check);
    check.items("targets", document.targets, mostTargets, with(checkTarget));

    const Preview& preview = document.preview;
    check.fields("preview", preview);
    if (preview.map) {
        check.fields({"preview", "map"}, *preview.map);
    }
    check.fields({"preview", "globe"}, preview.globe);
    check.items({"preview", "bookmarks"}, preview.bookmarks, mostNotes);
    check.items({"preview", "markers"}, preview.markers, mostNotes);
    check.items({"export", "outputs"}, document.exports.outputs, mostOutputs);
}

} // namespace

std::optional<Problem> idProblem(std::string_view id) {
    const auto isLetter = [](unsigned char byte) {
        return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
               (byte >= '0' && byte <= '9') || byte == '_' || byte >= 0x80;
    };
    const auto fits = [&](char byte) { return isLetter(byte) || byte == '-' || byte == ' '; };
    if (id.size() > limits::nameBytes) {
        return Problem{"", "%1 is too long for an id."_msg(inQuotes(id)),
                       "Keep to %1 bytes."_msg(limits::nameBytes)};
    }
    if (id.empty() || !isLetter(id.front()) || id.back() == ' ' || !std::ranges::all_of(id, fits)) {
        return Problem{
            "", "%1 cannot be an id."_msg(inQuotes(id)),
            "Use letters, digits and underscores, with hyphens or spaces between them."_msg};
    }
    return std::nullopt;
}

Problems validate(const Document& document) {
    Checker check(document);
    // The later checks search these lists, and measure against the planet, the axes and the site.
    check.count("values", document.values.size(), 0, limits::customValues);
    check.count("responses", document.responses.size(), 0, limits::responses);
    check.count("weathers", document.weathers.size(), 0, limits::weathers);
    checkFrame(check);
    if (check.problems().empty()) {
        checkPlace(check, "site", document.site.place);
    }
    if (check.problems().empty()) {
        checkContents(check);
    }
    return check.problems().problems();
}

} // namespace almanac::doc
