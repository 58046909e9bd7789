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

/// Custom values, parameters and responses become columns beside the built-in values and `time`.
void checkColumnName(Checker& check, const Location& place, const std::string& id) {
    if (id == "time" || isReservedName(id)) {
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

/// For the two kinds of column that come after the custom values.
void checkLaterName(Checker& check, const Location& place, const std::string& id) {
    checkColumnName(check, place, id);
    if (findById(check.document().values, id) != nullptr) {
        check.fail(place / "id", "A custom value is called %1 too."_msg(inQuotes(id)),
                   "Rename one."_msg);
    }
}

void checkParameter(Checker& check, const Location& place, const Parameter& parameter) {
    checkLaterName(check, place, parameter.id);
    // A condition would take such a name for the parameter, and no longer for the date.
    if (std::ranges::count(calendarWords, parameter.id) > 0) {
        check.fail(place / "id", "%1 is a built-in name."_msg(inQuotes(parameter.id)),
                   "Choose another id."_msg);
    }
    if (parameter.min < parameter.max) {
        check.number(place / "default", parameter.fallback, {parameter.min, parameter.max});
    } else {
        check.fail(place / "max",
                   "The maximum, %1, is not above the minimum."_msg(formatNumber(parameter.max)),
                   "Make it more than %1."_msg(formatNumber(parameter.min)));
    }
}

void checkResponseInput(Checker& check, const Location& place, const Response& response,
                        std::size_t input) {
    const ValueTable& table = check.values();
    if (table.owner(input).isResponse() && input >= table.findChannel(response.id)) {
        check.fail(place, "%1 is not an earlier response."_msg(inQuotes(table.channelName(input))),
                   "Move this response after the one that it reads."_msg);
    }
}

void checkResponse(Checker& check, const Location& place, const Response& response) {
    checkLaterName(check, place, response.id);
    if (findById(check.document().parameters, response.id) != nullptr) {
        check.fail(place / "id", "A parameter is called %1 too."_msg(inQuotes(response.id)),
                   "Rename one."_msg);
    }
    const ValueTable& table = check.values();
    if (!response.formula.empty() && !response.input.empty()) {
        check.fail(place / "formula", "It has both an input and a formula."_msg,
                   "Remove one of the two."_msg);
    } else if (!response.formula.empty()) {
        const auto formula = check.expression(
            place / "formula", Condition::readFormula(response.formula, check.vocabulary()));
        for (std::size_t index = 0; formula && index < formula->reads().size(); ++index) {
            if (const Operand& read = formula->reads()[index]; read.kind == Operand::Kind::Value) {
                checkResponseInput(check, (place / "formula").column(formula->columnOf(index)),
                                   response, read.index);
            }
        }
    } else if (const auto input = table.findChannel(response.input)) {
        checkResponseInput(check, place / "input", response, *input);
    } else {
        check.fail(place / "input", "There is no value %1."_msg(inQuotes(response.input)),
                   suggestionAmong(response.input, table.values(), &ValueInfo::name));
    }
    if (check.count(place / "keys", response.keys.size(), response.formula.empty() ? 1 : 0,
                    limits::keys) &&
        !response.keys.empty()) {
        const bool color = std::holds_alternative<Color>(response.keys[0].level);
        check.track(place / "keys", response.keys, TrackAxis::Number,
                    {{-1e15, 1e15}, !color, color});
    }
}

/// The story is one for the whole world.
void checkStoryKeys(Checker& check, const Location& place, const Clip& clip,
                    const Timeline& timeline) {
    if (timeline.region.empty() && !clip.storm) {
        return;
    }
    const Pattern remedy = "Move this to a clip with no storm, in a timeline with no region."_msg;
    if (!clip.season.empty()) {
        check.fail(place / "season", "The season is the same everywhere."_msg, remedy);
    }
    for (const Parameter& parameter : check.document().parameters) {
        if (clip.effects.contains(parameter.id)) {
            check.fail(place / "effects" / parameter.id, "A parameter is the same everywhere."_msg,
                       remedy);
        }
    }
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
                    checkStoryKeys(check, clipPlace, clip, timeline);
                });
}

/// The parameters that a reviewer held may have changed since, which must not hold up a pack.
void checkMarker(Checker& check, const Location& place, const Marker& marker) {
    if (marker.review) {
        check.fields(place / "review", *marker.review);
    }
    if (marker.review && marker.review->camera) {
        check.fields(place / "review" / "camera", *marker.review->camera);
    }
}

void checkContents(Checker& check) {
    const Document& document = check.document();
    const auto with = [&check](auto function) {
        return std::bind_front(function, std::ref(check));
    };
    checkSiteAndClock(check);
    check.items("parameters", document.parameters, limits::parameters, with(checkParameter));
    check.items("values", document.values, limits::customValues, with(checkCustomValue));
    checkWeathers(check);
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
    if (preview.terrain) {
        check.fields({"preview", "terrain"}, *preview.terrain);
    }
    check.fields({"preview", "globe"}, preview.globe);
    check.items({"preview", "bookmarks"}, preview.bookmarks, mostNotes);
    check.items({"preview", "markers"}, preview.markers, mostNotes, with(checkMarker));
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
    check.count("parameters", document.parameters.size(), 0, limits::parameters);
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
