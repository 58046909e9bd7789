#include "almanac/plugin.h"
#include "authoring/json/parse_json.h"
#include "authoring/json/project_json.h"
#include "authoring/text/text.h"
#include "authoring/validate/validate.h"
#include "plugins/remarks/remarks.h"
#include "runtime/model/limits.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <cmath>
#include <numbers>
#include <set>

namespace almanac::importers {

namespace {

constexpr Space unrealSpace{0.01, Axis::PlusZ, Axis::PlusX, Axis::PlusY};

/// The level's coordinates: the project's own if they are Unreal's, wherever north is in them.
Space levelSpace(const Space& project) {
    const Vec3 north = project.directionToEngine({0, 0, -1});
    const bool leftHanded = project.directionToEngine({1, 0, 0}) == Vec3{-north.y, north.x, 0};
    if (project.metresPerUnit == unrealSpace.metresPerUnit && project.up == Axis::PlusZ &&
        leftHanded) {
        return project;
    }
    Space space = unrealSpace;
    space.origin = unrealSpace.toEngine(project.toMap({}) * -1);
    return space;
}

/// An object whose keys are found in any spelling: "blend_radius" or "BlendRadius".
class Fields {
public:
    Fields(const doc::Json& object, Location place, Problems& problems)
        : m_place(std::move(place)), m_problems(problems) {
        if (!object.is_object()) {
            fail("", "This is not an object."_msg, "Write it as {\"key\": ...}."_msg);
            return;
        }
        for (const auto& [key, value] : object.items()) {
            if (!m_left.try_emplace(plain(key), key, &value).second) {
                fail(key, "This key is given twice, in two spellings."_msg, "Remove one."_msg);
            }
        }
    }

    void fail(std::string_view key, Message cause, Message remedy) {
        m_problems.push_back(
            {key.empty() ? m_place : m_place / key, std::move(cause), std::move(remedy)});
    }

    template <class T> std::optional<T> take(std::string_view key) {
        const auto entry = m_left.extract(plain(key));
        if (!entry) {
            return std::nullopt;
        }
        T value{};
        read(key, *entry.mapped().second, value);
        return value;
    }

    template <class T> T need(std::string_view key) {
        const std::optional<T> value = take<T>(key);
        if (!value) {
            fail("", "The key %1 is missing."_msg(doc::inQuotes(key)), "Add it."_msg);
        }
        return value.value_or(T{});
    }

    void noteUnread(std::set<std::string>& keys) const {
        for (const auto& [spelling, entry] : m_left) {
            keys.insert(entry.first);
        }
    }

private:
    static QString plain(std::string_view key) {
        return QString::fromUtf8(key).toLower().remove('_').remove(' ');
    }

    template <class T>
    void readIf(bool fits, Pattern cause, std::string_view key, const doc::Json& json, T& out) {
        if (fits) {
            json.get_to(out);
        } else {
            fail(key, cause(excerpt(json.dump())), "Write that instead."_msg);
        }
    }
    void read(std::string_view key, const doc::Json& json, double& out) {
        readIf(json.is_number(), "%1 is not a number."_msg, key, json, out);
    }
    void read(std::string_view key, const doc::Json& json, bool& out) {
        readIf(json.is_boolean(), "%1 is not true or false."_msg, key, json, out);
    }
    void read(std::string_view key, const doc::Json& json, std::string& out) {
        readIf(json.is_string(), "%1 is not text in quotes."_msg, key, json, out);
    }
    void read(std::string_view key, const doc::Json& json, Vec3& out) {
        if (json.is_array() && json.size() == 3) {
            read(key, json[0], out.x);
            read(key, json[1], out.y);
            read(key, json[2], out.z);
        } else if (json.is_object()) {
            Fields parts(json, m_place / key, m_problems);
            out = {parts.need<double>("x"), parts.need<double>("y"), parts.need<double>("z")};
        } else {
            fail(key, "%1 is not a vector."_msg(excerpt(json.dump())),
                 "Write it as [X, Y, Z]."_msg);
        }
    }
    /// A rotator, by name only: Unreal's C++ and Python list its angles in different orders.
    void read(std::string_view key, const doc::Json& json, Box& out) {
        if (Fields angles(json, m_place / key, m_problems); json.is_object()) {
            out.yaw = angles.need<double>("yaw");
            out.pitch = std::remainder(angles.take<double>("pitch").value_or(0), 360);
            out.roll = std::remainder(angles.take<double>("roll").value_or(0), 360);
        }
    }

    Location m_place;
    Problems& m_problems;
    std::map<QString, std::pair<std::string, const doc::Json*>> m_left;
};

/// In map space.
Shape readShape(Fields& volume, const Space& level) {
    const auto location = volume.take<Vec3>("location");
    const auto extent = volume.take<Vec3>("extent");
    const auto radius = volume.take<double>("radius");
    Box box = volume.take<Box>("rotation").value_or(Box{});
    if (volume.take<bool>("unbound").value_or(false)) {
        return Unbound{};
    }
    if (!location || extent.has_value() == radius.has_value()) {
        volume.fail(
            "", "Its shape is not clear."_msg,
            "Give \"location\", and either \"extent\" (half a box's size) or \"radius\"."_msg);
        return Unbound{};
    }
    if (radius) {
        return Sphere{level.toMap(*location), *radius * level.metresPerUnit};
    }
    // An actor faces along its X, and a box before its turn faces north.
    const Vec3 facing = level.directionToMap({1, 0, 0});
    const double bearing = std::round(std::atan2(facing.x, -facing.z) * 180 / std::numbers::pi);
    box.yaw = std::remainder(box.yaw + bearing, 360);
    box.center = level.toMap(*location);
    box.size = Vec3{std::abs(extent->y), std::abs(extent->z), std::abs(extent->x)} *
               (2 * level.metresPerUnit);
    return box;
}

std::string idFrom(const std::string& name) {
    static const QRegularExpression unfit(R"([^\w \x{80}-\x{10ffff}-]|^-)");
    return QString::fromStdString(name).trimmed().replace(unfit, "_").toStdString();
}

void readVolume(Fields& volume, const Space& project, doc::Region& region) {
    const Space level = levelSpace(project);
    region.shape = toEngine(readShape(volume, level), project);
    region.enabled = volume.take<bool>("enabled").value_or(region.enabled);
    if (const auto blend = volume.take<double>("blend_radius")) {
        region.blendDistance = *blend * (level.metresPerUnit / project.metresPerUnit);
    }
    if (const auto priority = volume.take<double>("priority")) {
        region.priority = static_cast<int>(std::lround(std::clamp(*priority, -2e9, 2e9)));
    }
}

Result<plugin::Reading> readVolumes(const doc::Json& list, doc::Document document) {
    plugin::Reading imported;
    Problems problems;
    std::vector<doc::Region> added;
    std::set<std::string> seen;
    std::set<std::string> unread;
    for (std::size_t index = 0; index < list.size() && problems.empty(); ++index) {
        Fields volume(list[index], Location("volumes").item(index), problems);
        const std::string id = idFrom(volume.need<std::string>("name"));
        if (!seen.insert(id).second) {
            volume.fail("name", "Another volume is called %1 too."_msg(doc::inQuotes(id)),
                        "Rename one in the level."_msg);
        }
        doc::Region* known = doc::editRegion(document, id);
        readVolume(volume, document.space, known ? *known : added.emplace_back(doc::Region{id}));
        volume.noteUnread(unread);
        imported.regions << QString::fromStdString(id);
    }
    document.regions.insert(document.regions.end(), added.begin(), added.end());
    doc::sortRegions(document);
    if (problems = problems.empty() ? doc::validate(document) : problems; !problems.empty()) {
        return problems;
    }
    for (const std::string& key : unread) {
        imported.warnings.push_back(
            remarkOf({"volumes", "The key %1 was not read."_msg(doc::inQuotes(key)),
                      "If it matters, check its spelling."_msg}));
    }
    imported.summary = translated("Volumes: %1 new, %2 moved with their climates kept."_msg(
        added.size(), list.size() - added.size()));
    imported.project = QByteArray::fromStdString(doc::writeProject(document));
    return imported;
}

QString decodedVolumes(QByteArrayView bytes) {
    return QStringDecoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8))(
        bytes);
}

bool looksLikeVolumes(const QByteArray& bytes) {
    static const QRegularExpression start(R"(^\s*\[\s*[\]{])");
    return decodedVolumes(bytes.left(1024)).contains(start);
}

Result<plugin::Reading> readSource(const plugin::Source& source) {
    const QString text = decodedVolumes(source.bytes);
    if (text.contains(QChar::ReplacementCharacter)) {
        return Problem{"", "The text is not UTF-8 or UTF-16."_msg, "Save it as UTF-8."_msg};
    }
    const auto list = doc::parseJson(text.toStdString());
    if (!list) {
        return list.problems();
    }
    if (!list->is_array() || list->empty() || list->size() > limits::regions) {
        return Problem{"", "This is not a list of 1 to 100,000 volumes."_msg,
                       "Write it as [{\"name\": ..., \"location\": ..., \"extent\": ...}]."_msg};
    }
    const Result<doc::Document> project =
        source.project.isEmpty()
            ? doc::Document{.name = source.name.toStdString(), .space = unrealSpace}
            : doc::readProject(source.project.toStdString());
    return project ? readVolumes(*list, *project) : project.problems();
}

plugin::Reading importVolumes(const plugin::Source& source) {
    const Result<plugin::Reading> result = readSource(source);
    return result ? *result : refusedFor(result.problems());
}

} // namespace

/// Regions from a JSON list of an Unreal level's volumes.
class VolumesImporter : public QObject, public plugin::Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID ALMANAC_PLUGIN_IID)
    Q_INTERFACES(almanac::plugin::Plugin)

public:
    QList<plugin::Reader> importers() const override {
        return {
            {"unreal-volumes", tr("Unreal volumes"), {"json"}, looksLikeVolumes, importVolumes}};
    }
};

} // namespace almanac::importers

#include "volumes_importer.moc"
