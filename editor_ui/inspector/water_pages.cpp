#include "editor_ui/inspector/pages.h"

#include "editor_ui/workspace/starting_water.h"
#include "runtime/regions/volume.h"

namespace almanac::editor {

namespace {

template <class T>
Ref<T> waterRef(const doc::Document& document, std::vector<T> doc::Water::* list,
                const std::string& id) {
    return wholeDocument(document).part(
        *doc::findById(document.water.*list, id), {},
        [list, id](auto& copy) { return doc::findById(copy.water.*list, id); });
}

/// In map space.
Vec3 middleOfWater(const Workspace& workspace, const doc::WaterBody& body) {
    std::vector<Vec2> points = body.outline;
    for (const RiverPoint& point : body.course) {
        points.push_back(point.at);
    }
    if (points.empty()) {
        return workspace.probe();
    }
    const Bounds bounds = boundsOf(points);
    const Space& space = workspace.document().space;
    return space.toMap(space.join((bounds.low + bounds.high) * 0.5, 0));
}

/// What the new kind needs and the old one lacked comes from a fresh body in the same place.
void addKindRow(Form& form, const Ref<doc::WaterBody>& body) {
    BoundField kind = bindField(body, "kind");
    const auto change = [&workspace = form.workspace()](doc::WaterBody& own,
                                                        const doc::FieldValue& name) {
        const auto wanted =
            static_cast<WaterKind>(std::ranges::find(waterKindNames, std::get<std::string>(name)) -
                                   waterKindNames.begin());
        const doc::WaterBody fresh =
            startingWater(workspace, wanted, middleOfWater(workspace, own));
        if (wanted == own.kind) {
            return;
        }
        own.level = doc::appliesTo(own.kind, "level") ? own.level : fresh.level;
        own.outline = own.outline.empty() ? fresh.outline : own.outline;
        own.course = fresh.course;
        own.gauge = fresh.gauge;
        doc::changeKind(own, wanted);
    };
    kind.set = body.setter<doc::FieldValue>(change);
    addField(form, kind);
}

void addMapButton(Form& form, const Location& key) {
    form.wideRow(key).button("frame", {}, Inspector::tr("Show on the map")).action =
        [&workspace = form.workspace()] { emit workspace.mapWanted(); };
}

void addShoreRows(Form& form, const Ref<doc::WaterBody>& body) {
    const auto outline = body.member(&doc::WaterBody::outline, "outline");
    if (body->kind == WaterKind::Ocean) {
        form.row("has_land", Inspector::tr("Has land"),
                 Inspector::tr("Without a coastline, the ocean is everywhere."))
            .check(!outline->empty(),
                   outline.setter<bool>([&workspace = form.workspace()](auto& own, bool on) {
                       own = startingWater(workspace, WaterKind::Ocean, workspace.probe()).outline;
                       own.resize(on ? own.size() : 0);
                   }));
    }
    if (body->kind != WaterKind::Ocean || !outline->empty()) {
        addMapButton(form, {"outline", "map"});
        addPoints(form, outline, 3);
    }
}

void addCourseRows(Form& form, const Ref<std::vector<RiverPoint>>& course) {
    constexpr std::size_t mostListed = 32;
    addMapButton(form, {"course", "map"});
    const std::size_t count = course->size();
    for (std::size_t index = 0; index < std::min(count, mostListed); ++index) {
        FormRow& heading = form.row(course.at(index).path, Inspector::tr("Point %1").arg(index + 1),
                                    {}, FormRow::Style::Group);
        if (count > 2) {
            addRemoveButton(heading, course, index);
        }
        for (const doc::Field<RiverPoint>& field : doc::fieldsOf<RiverPoint>()) {
            // One point's default is no better a guess than what it has.
            BoundField bound = bindField(course.at(index), field);
            bound.fallback = bound.value;
            addField(form, bound, FormRow::Style::Nested);
        }
    }
    if (count > mostListed) {
        form.wideRow(course.path).note(Inspector::tr("Move the other points on the map."));
        return;
    }
    RiverPoint next = count > 0 ? course->back() : RiverPoint{};
    next.at = next.at + (count > 1 ? next.at - course.value[count - 2].at : Vec2{100, 0});
    addAppendButton(form, course, Inspector::tr("Add point"), next);
}

} // namespace

void addWaterPage(Form& form, const std::string& id) {
    const auto body = waterRef(form.document(), &doc::Water::bodies, id);
    addKindRow(form, body);
    for (const doc::Field<doc::WaterBody>& field : doc::fieldsOf<doc::WaterBody>()) {
        // A stray field is an error, and is shown so that it can be reset.
        const bool wanted =
            doc::appliesTo(body->kind, field.key) || field.get(body.value) != field.fallback();
        if (wanted && field.key != "id" && field.key != "kind") {
            addField(form, bindField(body, field));
        }
    }
    if (body->kind != WaterKind::River) {
        if (form.section("outline", Inspector::tr("Shore"),
                         Inspector::tr("A smooth line passes through these points."))) {
            addShoreRows(form, body);
        }
    } else if (form.section("course", Inspector::tr("Course"),
                            Inspector::tr("From the source to the mouth."))) {
        addCourseRows(form, body.member(&doc::WaterBody::course, "course"));
    }
}

void addWhirlpoolPage(Form& form, const std::string& id) {
    addFields(form, waterRef(form.document(), &doc::Water::whirlpools, id),
              {"center", "radius", "pull", "spin"});
    addMapButton(form, "map");
}

} // namespace almanac::editor
