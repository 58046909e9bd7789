#include "editor_ui/share/item_data.h"

#include "authoring/notes/notes_file.h"
#include "editor_ui/graph/shown_value.h"
#include "editor_ui/share/json_parts.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/timeline/track.h"
#include "runtime/pack/tables.h"
#include "runtime/time/time_text.h"

#include <algorithm>

namespace almanac::editor::share {

namespace {

QJsonArray namesOf(const std::vector<std::string>& ids) {
    QJsonArray names;
    for (const std::string& id : ids) {
        names.append(textOf(id));
    }
    return names;
}

QJsonObject valueData(const ValueInfo& value, const TwoLanguages& languages) {
    constexpr std::array kinds{"number", "angle", "color"};
    const auto* builtIn = std::ranges::find(builtInValues, value.channel, &BuiltInValue::channel);
    const bool own = builtIn == builtInValues.end();
    const auto words = [&](std::string_view text) {
        return own ? sameWords(textOf(text)) : languages.modelWords(text);
    };
    // A response may have no bounds, which JSON cannot say.
    const auto finite = [](double bound) { return std::clamp(bound, -1e300, 1e300); };
    return {{"name", textOf(value.name)},
            {"index", value.channel},
            {"role", !own                 ? "builtIn"
                     : value.isParameter  ? "parameter"
                     : value.isResponse() ? "response"
                                          : "custom"},
            {"kind", kinds[static_cast<std::size_t>(value.kind)]},
            {"label", words(own ? std::string_view(value.name) : builtIn->label)},
            {"group", languages.modelWords(value.group)},
            {"help", words(value.help)},
            {"unit", textOf(value.unit)},
            {"unitLabel", words(value.unit)},
            {"tint", valueTint(value).name()},
            {"min", finite(value.min)},
            {"max", finite(value.max)},
            {"fallback", value.fallback[0]},
            {"needsGround", value.stage == Stage::Ground}};
}

QJsonObject clipWords(const doc::Clip& clip, const TwoLanguages& languages) {
    const auto english = [](const char*, const char* text) { return QString::fromUtf8(text); };
    const auto chinese = [&](const char* context, const char* text) {
        return context == std::string_view("Model") ? languages.modelChinese(text)
                                                    : languages.chinese(context, text);
    };
    return wordsOf(clipLabel(clip, english), clipLabel(clip, chinese));
}

QJsonObject clipData(const Clip& clip, const doc::Clip& source, const Pack& pack, double pace) {
    const auto inGame = [=](std::int64_t ms) { return std::round(static_cast<double>(ms) * pace); };
    const std::vector<Weather>& weathers = pack.model().weathers;
    QJsonArray forbid;
    for (std::size_t index = 0; index < weathers.size(); ++index) {
        if ((clip.forbid & weatherBit(index)) != 0) {
            forbid.append(textOf(weathers[index].id));
        }
    }
    QJsonArray values;
    for (const auto& [name, effect] : source.effects) {
        values.append(textOf(name));
    }
    QJsonObject data{{"at", inGame(clip.atMs)},
                     {"length", inGame(clip.lengthMs)},
                     {"fadeIn", inGame(clip.fadeInMs)},
                     {"fadeOut", inGame(clip.fadeOutMs)},
                     {"holds", clip.hold},
                     {"forbid", forbid},
                     {"values", values}};
    if (clip.force) {
        data["force"] = textOf(weathers[*clip.force].id);
    }
    if (clip.storm) {
        data["storm"] =
            QJsonObject{{"path", lineOf(clip.storm->path)}, {"radius", clip.storm->radius}};
    }
    return data;
}

QJsonObject timelineData(const doc::Timeline& source, const QColor& color, const Pack& pack,
                         const TwoLanguages& languages) {
    const std::size_t at = *pack.findTimeline(source.id);
    const Timeline& timeline = pack.model().timelines[at];
    const double pace = pack.tables().timelines[at].gameMsPerMs;
    QJsonArray clips;
    for (std::size_t index = 0; index < timeline.clips.size(); ++index) {
        const Clip& clip = timeline.clips[index];
        QJsonObject data = clipData(clip, source.clips[index], pack, pace);
        data["label"] = clipWords(source.clips[index], languages);
        data["color"] = (clip.force ? colors::ofItem(*clip.force) : color).name();
        clips.append(data);
    }
    QJsonObject data{{"name", textOf(source.id)},
                     {"color", color.name()},
                     {"yearly", timeline.yearly},
                     {"clips", clips}};
    if (!source.region.empty()) {
        data["region"] = textOf(source.region);
    }
    if (timeline.start) {
        data["start"] = qint64{*timeline.start};
    }
    if (timeline.repeatMs != 0) {
        data["everyMs"] =
            std::round(static_cast<double>(timeline.repeatMs) * (timeline.start ? 1 : pace));
    }
    return data;
}

qint64 timeOf(const doc::Marker& marker, const Pack& pack) {
    return *parseTime(pack.calendar(), pack.model().site, marker.time);
}

QJsonObject noteData(const doc::Marker& marker, const Space& space, const Pack& pack) {
    const doc::ReviewNote& review = *marker.review;
    QJsonObject data{{"id", textOf(review.id)},
                     {"author", textOf(review.author)},
                     {"text", textOf(marker.note)},
                     // One that was written by hand need not say when.
                     {"edited", doc::editedTime(review.edited) ? textOf(review.edited)
                                                               : "1970-01-01T00:00:00.000Z"},
                     {"time", timeOf(marker, pack)},
                     {"place", vectorOf(space.toMap(review.place))},
                     {"resolved", review.resolved}};
    if (const auto& camera = review.camera) {
        data["camera"] = viewOf(space.toMap(camera->position), camera->heading, camera->pitch);
    }
    if (review.seed) {
        data["seed"] = QString::number(*review.seed);
    }
    QJsonObject held;
    for (const auto& [name, number] : review.set) {
        held[textOf(name)] = number;
    }
    if (!held.isEmpty()) {
        data["parameters"] = held;
    }
    return data;
}

} // namespace

QJsonArray valuesData(const Pack& pack, const TwoLanguages& languages) {
    QJsonArray values;
    for (const ValueInfo& value : pack.values().values()) {
        values.append(valueData(value, languages));
    }
    return values;
}

QJsonArray weathersData(const doc::Document& document) {
    QJsonArray weathers;
    for (const doc::Weather& weather : document.weathers) {
        weathers.append(QJsonObject{{"name", textOf(weather.id)},
                                    {"color", colors::ofItem(weathers.size()).name()},
                                    {"layer", textOf(doc::layerOf(weather))},
                                    {"when", textOf(weather.when)},
                                    {"during", namesOf(weather.during)},
                                    {"after", namesOf(weather.after)}});
    }
    return weathers;
}

QJsonArray timelinesData(const doc::Document& document, const Pack& pack,
                         const TwoLanguages& languages) {
    QJsonArray timelines;
    for (std::size_t index = 0; index < document.timelines.size(); ++index) {
        if (const doc::Timeline& timeline = document.timelines[index]; !timeline.muted) {
            timelines.append(timelineData(timeline, colors::ofItem(index), pack, languages));
        }
    }
    return timelines;
}

QJsonArray bookmarksData(const doc::Document& document) {
    QJsonArray bookmarks;
    for (const doc::Bookmark& bookmark : document.preview.bookmarks) {
        QJsonObject data =
            viewOf(document.space.toMap(bookmark.position), bookmark.heading, bookmark.pitch);
        data["name"] = textOf(bookmark.id);
        bookmarks.append(data);
    }
    return bookmarks;
}

QJsonArray markersData(const doc::Document& document, const Pack& pack) {
    QJsonArray markers;
    for (const doc::Marker& marker : document.preview.markers) {
        if (!marker.review) {
            markers.append(
                QJsonObject{{"time", timeOf(marker, pack)}, {"text", textOf(marker.note)}});
        }
    }
    return markers;
}

QJsonArray notesData(const doc::Document& document, const Pack& pack) {
    QJsonArray notes;
    for (const doc::Marker& marker : document.preview.markers) {
        if (marker.review) {
            notes.append(noteData(marker, document.space, pack));
        }
    }
    return notes;
}

} // namespace almanac::editor::share
