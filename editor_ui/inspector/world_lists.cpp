#include "editor_ui/inspector/pages.h"

#include "authoring/document/project_calendar.h"
#include "authoring/edits/refit.h"
#include "editor_ui/graph/text/labels.h"
#include "editor_ui/widgets/texts.h"

namespace almanac::editor {

namespace {

/// A list of structs that are small enough for a row each.
template <class T>
void addRowList(Form& form, const Ref<std::vector<T>>& list, const QString& title,
                const QString& addText, T fresh, std::size_t fewest = 0) {
    form.row(list.path, title, {}, FormRow::Style::Group);
    for (std::size_t index = 0; index < list->size(); ++index) {
        const Ref<T> element = list.at(index);
        FormRow& row = form.row(element.path, title, modelText(doc::fieldsOf<T>().back().help),
                                FormRow::Style::Wide);
        for (const doc::Field<T>& field : doc::fieldsOf<T>()) {
            addControls(form, row, bindField(element, field));
        }
        if (list->size() > fewest) {
            addRemoveButton(row, list, index);
        }
    }
    addAppendButton(form, list, addText, std::move(fresh));
}

void addReviewRows(Form& form, const Ref<std::optional<doc::ReviewNote>>& review) {
    if (!review.value) {
        return;
    }
    addFields(form, review.content(), {"author", "resolved", "place"}, FormRow::Style::Nested);
    if (const auto camera = review.content().member(&doc::ReviewNote::camera, "camera");
        camera.value) {
        addFields(form, camera.content(), FormRow::Style::Nested);
    }
}

/// A list of structs with a heading each.
template <class T, class Title>
void addGroupList(Form& form, const Ref<std::vector<T>>& list, Title title) {
    for (std::size_t index = 0; index < list->size(); ++index) {
        const Ref<T> element = list.at(index);
        FormRow& heading = form.row(element.path, QString::fromStdString(element.value.*title), {},
                                    FormRow::Style::Group);
        if (index > 0) {
            heading.editButton("up", Inspector::tr("Move up"), list.edit([index](auto& own) {
                std::swap(own.at(index), own.at(index - 1));
            }));
        }
        addRemoveButton(heading, list, index);
        addFields(form, element, FormRow::Style::Nested);
        if constexpr (std::is_same_v<T, doc::Marker>) {
            addReviewRows(form, element.member(&doc::Marker::review, "review"));
        }
    }
}

void addNodeNames(Form& form, const Ref<doc::Preview>& preview, std::string_view key,
                  std::vector<std::string> doc::Preview::* member) {
    const doc::FieldInfo& info = bindField(preview, key).info;
    const auto names = preview.member(member, key);
    form.row(names.path, modelText(info.label), modelText(info.help), FormRow::Style::Group);
    // One field more than there are names, in which to type the next.
    for (std::size_t index = 0; index <= names->size(); ++index) {
        const bool listed = index < names->size();
        const auto set = names.setter<std::string>([index](auto& own, const std::string& name) {
            own.resize(std::max(own.size(), index + 1));
            own[index] = name;
            std::erase(own, "");
        });
        FormRow& row = form.row(names.path.item(index), modelText(info.label), modelText(info.help),
                                FormRow::Style::Wide);
        row.text(
               listed ? QString::fromStdString(names.value[index]) : QString(),
               [set, label = row.undoLabel(), &workspace = form.workspace()](const QString& name) {
                   workspace.edit(label,
                                  [&](auto& document) { set(document, name.toStdString()); });
               })
            .setPlaceholderText(Inspector::tr("Type a node's name"));
        if (listed) {
            addRemoveButton(row, names, index);
        }
    }
}

void nameLackedDates(Workspace& workspace, const doc::Document& document,
                     const Calendar& calendar) {
    constexpr std::size_t mostNamed = 3;
    const std::vector<doc::LackedDate> lacked = doc::datesLackedBy(calendar, document);
    const Calendar before = doc::calendarOf(document);
    QStringList names;
    for (const auto& [place, was, becomes] :
         std::span(lacked).first(std::min(lacked.size(), mostNamed))) {
        names << Inspector::tr("%1 is now %2 in %3")
                     .arg(dayLabel(before, was.month, was.day),
                          dayLabel(calendar, becomes.month, becomes.day),
                          QString::fromStdString(place.text()));
    }
    if (!lacked.empty()) {
        emit workspace.message(
            Inspector::tr(
                "Dates that this calendar lacks keep their share of the year (%1 in all): %2.")
                .arg(QString::number(lacked.size()), names.join("; ")));
    }
}

std::string numbered(const QString& pattern, std::size_t before) {
    return pattern.arg(before + 1).toStdString();
}

} // namespace

void addPlanetSection(Form& form) {
    if (!form.section(
            "planet", Inspector::tr("Planet and calendar"),
            Inspector::tr("If you change the length of the year or the day, keys and dates move "
                          "with it: a key halfway through the year stays halfway."),
            false)) {
        return;
    }
    const auto reach = [&workspace = form.workspace()](doc::Document& document, auto& change) {
        std::optional<Planet> wanted = document.planet;
        change(wanted);
        nameLackedDates(workspace, document, doc::calendarOf({.planet = wanted}));
        doc::changePlanet(document, std::move(wanted));
    };
    const Ref<std::optional<Planet>> option{form.document().planet, "planet", reach};
    if (!addOption(form, option, Inspector::tr("Invented planet"),
                   Inspector::tr("A day, a calendar and moons of your own, in place of Earth's."),
                   doc::earthLikePlanet())) {
        return;
    }
    const Ref<Planet> planet = option.content();
    addFields(form, planet);
    addRowList(form, planet.member(&Planet::months, "months"), Inspector::tr("Months"),
               Inspector::tr("Add month"),
               Month{numbered(Inspector::tr("Month %1"), planet->months.size())}, 1);
    addRowList(form, planet.member(&Planet::seasons, "seasons"), Inspector::tr("Seasons"),
               Inspector::tr("Add season"),
               Season{numbered(Inspector::tr("Season %1"), planet->seasons.size()),
                      planet->seasons.empty() ? 0 : planet->seasons.back().firstDay + 1});
    const auto moons = planet.member(&Planet::moons, "moons");
    addGroupList(form, moons, &Moon::name);
    addAppendButton(form, moons, Inspector::tr("Add moon"),
                    Moon{numbered(Inspector::tr("Moon %1"), moons->size())});
}

void addPreviewSections(Form& form) {
    const auto preview = wholeDocument(form.document()).member(&doc::Document::preview, "preview");
    if (form.section("preview", Inspector::tr("Level and map"),
                     Inspector::tr("What the editor shows. None of it goes into a pack."), false)) {
        for (const doc::Field<doc::Preview>& field : doc::fieldsOf<doc::Preview>()) {
            const BoundField bound = bindField(preview, field);
            const bool ofLevel = field.key.starts_with("level_");
            const bool idle = ofLevel && preview->level.empty() && bound.value == bound.fallback;
            if (!idle && !std::holds_alternative<std::vector<std::string>>(bound.value)) {
                addField(form, bound, ofLevel ? FormRow::Style::Nested : FormRow::Style::Field);
            }
        }
        if (!preview->level.empty()) {
            addNodeNames(form, preview, "no_shelter", &doc::Preview::noShelter);
            addNodeNames(form, preview, "movable", &doc::Preview::movable);
        }
        const auto map = preview.member(&doc::Preview::map, "map");
        if (addOption(form, map, Inspector::tr("Map picture"), {},
                      doc::MapImage{.width = 4000 / form.document().space.metresPerUnit})) {
            addFields(form, map.content(), FormRow::Style::Nested);
        }
    }
    const auto globe = preview.member(&doc::Preview::globe, "globe");
    if (form.section(globe.path, Inspector::tr("Globe"),
                     Inspector::tr("How the planet looks in the globe view."), false)) {
        addFields(form, globe,
                  {"surface", "day_map", "night_map", "water_map", "cloud_map", "surface_seed"});
        if (hasGeneratedSurface(form.document())) {
            addFields(form, globe, {"ocean_share", "sea_color", "plant_color", "desert_color"});
        }
        addFields(form, globe,
                  {"air_color", "ice_latitude", "city_lights", "cloud_cover", "low_cloud_speed",
                   "high_cloud_speed"});
    }
    const auto bookmarks = preview.member(&doc::Preview::bookmarks, "bookmarks");
    if (form.section(bookmarks.path, Inspector::tr("Camera bookmarks"),
                     Inspector::tr("The first is where the camera starts."), false)) {
        addGroupList(form, bookmarks, &doc::Bookmark::id);
        form.wideRow({"preview", "bookmarks", "+"})
            .note(Inspector::tr("Add one from the bar above the viewport."));
    }
    const auto markers = preview.member(&doc::Preview::markers, "markers");
    if (form.section(markers.path, Inspector::tr("Review markers"), {}, false)) {
        addGroupList(form, markers, &doc::Marker::time);
        addAddButton(form, markers.path, Inspector::tr("Add marker"),
                     markers.edit([&workspace = form.workspace()](auto& own) {
                         own.push_back({workspace.playheadText(), {}});
                     }));
    }
}

} // namespace almanac::editor
