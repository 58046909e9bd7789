#include "editor_ui/inspector/pages.h"

#include "authoring/document/project_calendar.h"
#include "authoring/edits/presets.h"
#include "authoring/edits/refit.h"
#include "editor_ui/inspector/value_controls.h"
#include "editor_ui/widgets/texts.h"
#include "editor_ui/workspace/beneath.h"

namespace almanac::editor {

namespace {

void addShapeRows(Form& form, const Ref<doc::Region>& region) {
    const Ref<Shape> shape = region.member(&doc::Region::shape, "shape");
    const Space space = form.document().space;
    const Vec3 center =
        shape->index() == 0 ? form.workspace().probe() : centerOf(toMap(shape.value, space));
    form.row("shape", Inspector::tr("Shape"), Inspector::tr("Where the region counts in full."))
        .choice({Inspector::tr("Everywhere"), Inspector::tr("Sphere"), Inspector::tr("Box"),
                 Inspector::tr("Polygon")},
                static_cast<int>(shape->index()), shape.setter<int>([=](Shape& own, int kind) {
                    if (static_cast<std::size_t>(kind) != own.index()) {
                        own = toEngine(startingShape(kind, center), space);
                    }
                }));
    constexpr auto nested = FormRow::Style::Nested;
    if (std::holds_alternative<Sphere>(shape.value)) {
        addFields(form, shape.as<Sphere>("sphere"), nested);
    } else if (std::holds_alternative<Box>(shape.value)) {
        addFields(form, shape.as<Box>("box"), nested);
    } else if (std::holds_alternative<Polygon>(shape.value)) {
        const Ref<Polygon> polygon = shape.as<Polygon>("polygon");
        addFields(form, polygon, nested);
        addPoints(form, polygon.member(&Polygon::points, "points"), 3);
    }
    if (shape->index() != 0 || region->blendDistance != 0) {
        addFields(form, region, {"blend_distance"});
    }
}

void addWeatherChances(Form& form, const std::string& weather) {
    constexpr std::size_t mostListed = 12;
    static constexpr double startingChance = 0.1;
    const std::string base = firstCurve(form.document()).owner;
    std::vector<std::string> regions = doc::itemIds(form.document(), doc::ItemKind::Region);
    const auto rest = std::ranges::stable_partition(regions, [&](const std::string& id) {
        return id == base || doc::findRegion(form.document(), id)->chances.contains(weather);
    });
    const std::vector<std::string> others(rest.begin(), rest.end());
    regions.erase(rest.begin(), rest.end());
    for (std::size_t index = 0; index < std::min(regions.size(), mostListed); ++index) {
        const std::string& id = regions[index];
        addChanceRow(form, {"chance_in", id}, QString::fromStdString(id),
                     regionRef(form.document(), id), weather);
    }
    if (!others.empty() && regions.size() < mostListed) {
        const QString text = Inspector::tr("Add a region's chance");
        addAddMenu(form, "chance_in", text, [=, &workspace = form.workspace()](QMenu& menu) {
            for (const std::string& id : others) {
                addEditAction(menu, workspace, QString::fromStdString(id), text,
                              [=](doc::Document& document) {
                                  doc::editRegion(document, id)->chances[weather] = {
                                      doc::flatTrack(startingChance)};
                              });
            }
        });
    }
    if (regions.empty() || regions.size() > mostListed) {
        form.wideRow("chance_in")
            .note(regions.empty()
                      ? Inspector::tr("Add a region, to give this weather a chance in it.")
                      : Inspector::tr("The other regions' chances are on their own pages."));
    }
}

/// Switching also drops what only the other kind may have.
void addStarterRow(Form& form, const Ref<doc::Timeline>& timeline) {
    const auto change = [now = form.workspace().playheadText()](doc::Timeline& own, int byGame) {
        if (byGame == 1) {
            own.start.clear();
            own.everyDays = 0;
            own.yearly = false;
        } else if (own.start.empty()) {
            own.start = now;
            own.loopSeconds = 0;
            for (doc::Clip& clip : own.clips) {
                clip.hold = false;
            }
        }
    };
    form.row("started_by", Inspector::tr("Started by"),
             Inspector::tr("Choose the calendar for an event with a date, such as a festival. "
                           "Choose the game for one that your code starts, such as a boss storm."))
        .choice({Inspector::tr("The calendar"), Inspector::tr("The game")},
                timeline->start.empty() ? 1 : 0, timeline.setter<int>(change));
}

void addClockRow(Form& form, const Ref<doc::Timeline>& timeline) {
    BoundField field = bindField(timeline, "clock");
    field.set = [set = field.set, id = timeline->id](doc::Document& document, const auto& value) {
        doc::Timeline& own = *doc::findById(document.timelines, id);
        const TimelineClock before = own.clock;
        set(document, value);
        doc::changeClock(own, std::exchange(own.clock, before), doc::usualPace(document));
    };
    addField(form, field);
}

void addClipTimes(Form& form, const Ref<doc::Clip>& clip, TimelineClock clock) {
    for (const std::string_view key : {"at", "length", "fade_in", "fade_out"}) {
        BoundField field = bindField(clip, key);
        if (clock == TimelineClock::Game) {
            const bool brief = key.starts_with("fade") && clip->length <= 24 * 3600;
            field.unit = brief ? ShownUnit{"min", 1.0 / 60} : ShownUnit{"h", 1.0 / 3600};
        }
        addField(form, field);
    }
}

} // namespace

Ref<doc::Region> regionRef(const doc::Document& document, const std::string& id) {
    return wholeDocument(document).part(*doc::findRegion(document, id), {},
                                        [id](auto& copy) { return doc::editRegion(copy, id); });
}

QString clipTitle(const doc::Clip& clip, std::size_t index) {
    const std::string& name = clip.name.empty() ? clip.force : clip.name;
    return name.empty() ? Inspector::tr("Clip %1").arg(index + 1) : QString::fromStdString(name);
}

void addIdRow(Form& form, const doc::Item& item) {
    form.row("id", Inspector::tr("Id"),
             Inspector::tr("The name by which your game's code finds this item. If you change it, "
                           "everything in the project that uses the item is updated."))
        .text(QString::fromStdString(item.id), [&workspace = form.workspace(), item](auto& id) {
            workspace.rename(item, id.toStdString());
        });
}

void addRegionPage(Form& form, const Ref<doc::Region>& region) {
    addFields(form, region, {"enabled", "priority"});
    if (!region->sortsAs.empty()) {
        addFields(form, region, {"sorts_as"});
    }
    addShapeRows(form, region);
    addClimateSections(form, region);
    if (form.section("limits", Inspector::tr("Limits"),
                     Inspector::tr("Rules that no weather or timeline can override in this region. "
                                   "Use one to keep rain out of a cave, for example."),
                     false)) {
        const auto limits = region.member(&doc::Region::limits, "limits");
        addEffects(form, limits, EffectOwner::Limits);
        const auto isOpen = [&](const Selection& each) {
            const doc::Region* selected = doc::findRegion(form.document(), each.id);
            return selected != nullptr && !selected->limits.contains("precipitation");
        };
        if (std::ranges::any_of(form.workspace().selections(), isOpen)) {
            form.wideRow("indoors")
                .button("add",
                        Inspector::tr("Adds limits that keep out rain, snow and dust, and most of "
                                      "the wind and sunlight."),
                        Inspector::tr("Make it a cave or an interior"))
                .edit = limits.edit(doc::keepWeatherOut);
        }
    }
    if (form.section("elsewhere", Inspector::tr("Far from the site"), {}, false)) {
        addFields(form, region, {"draws"});
        const auto place = region.member(&doc::Region::place, "place");
        if (addOption(form, place, Inspector::tr("Own place"),
                      Inspector::tr("It has a sun and a clock of its own."),
                      form.document().site.place)) {
            addPlaceRows(form, place.content());
        }
    }
}

void addWeatherPage(Form& form, const Ref<doc::Weather>& weather) {
    addFields(form, weather, {"layer", "hours", "fade_minutes", "gusts"});
    if (form.section("effects", Inspector::tr("Effects"),
                     Inspector::tr("What it does to the climate's values at full strength."))) {
        addEffects(form, weather.member(&doc::Weather::effects, "effects"), EffectOwner::Weather);
    }
    if (form.section("chance_in", Inspector::tr("Chance by region"),
                     Inspector::tr("The share of the time that it is on."))) {
        addWeatherChances(form, weather->id);
    }
    if (form.section("conditions", Inspector::tr("Conditions"), {})) {
        addFields(form, weather, {"during", "min_temperature", "max_temperature", "draws"});
    }
}

void addTimelinePage(Form& form, const Ref<doc::Timeline>& timeline) {
    const bool onCalendar = !timeline->start.empty();
    addStarterRow(form, timeline);
    if (onCalendar) {
        addFields(form, timeline, {"start"});
    }
    addClockRow(form, timeline);
    if (onCalendar || timeline->everyDays != 0 || timeline->yearly) {
        addFields(form, timeline, {"every_days", "yearly"});
    }
    if (!onCalendar || timeline->loopSeconds != 0) {
        addFields(form, timeline, {"loop_seconds"});
    }
    addFields(form, timeline, {"region", "priority", "muted"});
    if (!timeline->draws.empty()) {
        addFields(form, timeline, {"draws"});
    }
    if (!form.section("clips", Inspector::tr("Clips"),
                      Inspector::tr("Later ones apply over earlier ones."))) {
        return;
    }
    const auto clips = timeline.member(&doc::Timeline::clips, "clips");
    constexpr std::size_t mostListed = 100;
    for (std::size_t index = 0; index < std::min(clips->size(), mostListed); ++index) {
        const QString title = clipTitle(clips.value[index], index);
        FormRow& row = form.row(clips.at(index).path, title, {}, FormRow::Style::Wide);
        row.button("clip", {}, title).action = [&workspace = form.workspace(), id = timeline->id,
                                                index] {
            workspace.select({Selection::Kind::Timeline, id, index});
        };
        if (index > 0) {
            row.editButton("up", Inspector::tr("Move up"), clips.edit([index](auto& own) {
                std::swap(own.at(index), own.at(index - 1));
            }));
        }
        addRemoveButton(row, clips, index);
    }
    if (clips->size() > mostListed) {
        form.wideRow("clips").note(Inspector::tr("Select the other clips on the timeline."));
    }
    const double unit = timeline->clock == TimelineClock::Game ? 600 : 5;
    const double end = clips->empty() ? 0 : clips->back().at + clips->back().length;
    addAppendButton(form, clips, Inspector::tr("Add clip"),
                    doc::Clip{.at = end, .length = 6 * unit, .fadeIn = unit, .fadeOut = unit});
}

void addClipPage(Form& form, const Ref<doc::Timeline>& timeline, std::size_t index) {
    const Ref<doc::Clip> listed = timeline.member(&doc::Timeline::clips, {}).at(index);
    const Ref<doc::Clip> clip{listed.value, {}, listed.reach};
    form.row("timeline", kindLabel(doc::ItemKind::Timeline))
        .button("timeline", {}, QString::fromStdString(timeline->id))
        .action = [&workspace = form.workspace(), id = timeline->id] {
        workspace.select({Selection::Kind::Timeline, id});
    };
    addFields(form, clip, {"name"});
    addClipTimes(form, clip, timeline->clock);
    addFields(form, clip, {"hold", "muted", "ignore_limits"});
    if (form.section("weather", kindLabel(doc::ItemKind::Weather), {})) {
        addFields(form, clip, {"force", "intensity", "forbid", "forbid_all"});
    }
    if (form.section("effects", Inspector::tr("Effects"),
                     Inspector::tr("What it does to the climate's values at full strength."))) {
        addEffects(form, clip.member(&doc::Clip::effects, "effects"), EffectOwner::Clip);
    }
    if (!form.section("storm", Inspector::tr("Travelling storm"), {})) {
        return;
    }
    const Space& space = form.document().space;
    const auto level = [&](double east) { return space.level(space.toEngine({east, 0, 0})); };
    const auto storm = clip.member(&doc::Clip::storm, "storm");
    if (addOption(form, storm, Inspector::tr("Travels"),
                  Inspector::tr("The clip acts only around a centre that moves along a path."),
                  doc::Storm{{level(-3000), level(3000)}, 1000 / space.metresPerUnit})) {
        addFields(form, storm.content());
        addPoints(form, storm.content().member(&doc::Storm::path, "path"), 1);
    }
}

void addCustomValuePage(Form& form, const Ref<doc::CustomValue>& value) {
    const Ref<doc::CustomValue> kept{
        value.value, {}, [reach = value.reach](auto& document, auto& change) {
            reach(document, [&](doc::CustomValue& own) {
                change(own);
                const bool color = own.kind == ValueKind::Color;
                if (color != std::holds_alternative<doc::Color>(own.fallback)) {
                    own.fallback = color ? doc::Level(doc::Color{255, 255, 255}) : own.min;
                }
            });
        }};
    const auto addLevel = [&](std::string_view key) {
        BoundField field = bindField(kept, key);
        field.unit = form.workspace().preferences().shown(
            value->kind == ValueKind::Angle ? "°" : value->unit);
        addField(form, field);
    };
    addFields(form, kept, {"kind"});
    if (value->kind == ValueKind::Number) {
        addFields(form, kept, {"unit"});
        addLevel("min");
        addLevel("max");
    }
    addLevel("default");
    addFields(form, kept, {"help"});
    if (!value->draws.empty()) {
        addFields(form, kept, {"draws"});
    }
    form.wideRow("next").note(Inspector::tr("To use this value, give it a curve in a region, or "
                                            "add an effect on it to a weather or a clip."));
}

void addResponsePage(Form& form, const Ref<doc::Response>& response) {
    addFields(form, response, {"input"});
    const Ref<doc::Track> keys = response.member(&doc::Response::keys, "keys");
    const int kind = keys->empty() ? 0 : static_cast<int>(keys->front().level.index());
    form.row("gives", Inspector::tr("Gives"))
        .choice({translated("Number"_msg), translated("Colour"_msg)}, kind,
                keys.setter<int>([kind](doc::Track& own, int chosen) {
                    for (std::size_t at = 0; chosen != kind && at < own.size(); ++at) {
                        const double share = at / std::max<double>(own.size() - 1, 1);
                        own[at].level =
                            chosen == 0 ? doc::Level(share) : doc::toSrgb({share, share, share});
                    }
                }));
    form.row("keys", Inspector::tr("Curve"))
        .swatch(trackSwatch(keys.value, 0, {}), Inspector::tr("Edit the curve"),
                [&workspace = form.workspace(), id = response->id] {
                    workspace.focusCurve({CurveFocus::Kind::Response, id});
                });
}

} // namespace almanac::editor
