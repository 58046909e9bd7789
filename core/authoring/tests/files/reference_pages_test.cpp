#include "authoring/json/key_text.h"
#include "authoring/json/project_json.h"
#include "authoring/tests/files/project_schema.h"
#include "authoring/text/text.h"
#include "testing/testing.h"

#include <QFile>

using namespace almanac;

namespace {

constexpr const char* updateCommand =
    "ALMANAC_UPDATE_DOCS=1 build/release/bin/authoring_tests reference_pages_test";

std::string tableRow(std::initializer_list<std::string_view> cells) {
    std::string row = "|";
    for (const std::string_view cell : cells) {
        row += ' ' + std::string(cell) + " |";
    }
    return row + '\n';
}

std::string tableHead(std::string_view title, std::string_view first) {
    return "\n## " + std::string(title) + "\n\n" +
           tableRow({first, "Unit", "Range", "Default", "Meaning"}) + "|---|---|---|---|---|\n";
}

std::string asCode(std::string_view text) { return '`' + std::string(text) + '`'; }
std::string fromTo(double low, double high) {
    return doc::roughly(low) + " to " + doc::roughly(high);
}

std::string valueDefault(const BuiltInValue& value) {
    if (value.stage != Stage::Authored) {
        return value.stage == Stage::ReadOnly ? "read-only" : "derived";
    }
    return value.kind == ValueKind::Color ? asCode(doc::formatColor(doc::toSrgb(value.fallback)))
                                          : doc::formatNumber(value.fallback[0]);
}

std::string valuesPage() {
    std::string page =
        "# Values\n\nWhat a sample holds, besides a project's own values and responses. A region's "
        "curve on a derived\nvalue replaces its derivation; a read-only value takes no curve, "
        "effect "
        "or limit. A colour is `#rrggbb`\nin a project, and three linear channels (`.r`, `.g`, "
        "`.b`) "
        "in a sample.\n";
    std::string_view group;
    for (const BuiltInValue& value : builtInValues) {
        page +=
            std::exchange(group, value.group) == value.group ? "" : tableHead(value.group, "Name");
        page += tableRow({asCode(value.name), value.unit,
                          value.kind == ValueKind::Color ? "colour" : fromTo(value.min, value.max),
                          valueDefault(value), value.help});
    }
    return page;
}

template <class Owner> std::string fieldRows() {
    std::string rows;
    for (const doc::Field<Owner>& field : doc::fieldsOf<Owner>()) {
        const doc::Range bounds = doc::allowedRange(field, {});
        std::string range = bounds.low < bounds.high ? fromTo(bounds.low, bounds.high) : "";
        for (const std::string_view choice : field.choices) {
            range += (range.empty() ? "" : ", ") + asCode(choice);
        }
        const std::string fallback = doc::fieldText(field.fallback());
        const bool unset = fallback == "null" || fallback == "\"\"";
        const std::string shown = unset ? "" : asCode(fallback);
        rows += tableRow({asCode(field.key), doc::unitOf(field, {}), range,
                          field.required ? "required" : shown, field.help});
    }
    return rows;
}

template <class... Owners> std::string keyTable(std::string_view title) {
    return (tableHead(title, "Key") + ... + fieldRows<Owners>());
}

std::string keysPage() {
    std::string settings = tableHead("A region's `settings`", "Key");
    for (const SettingInfo& info : settingTable) {
        settings += tableRow({asCode(info.key), info.unit, fromTo(info.min, info.max),
                              asCode(doc::formatNumber(info.fallback)), info.help});
    }
    return "# Project keys\n\nEvery plain key of a [project file](project-format.md). Units and "
           "ranges "
           "are for Earth and metres:\nlengths and positions are in the units of `space`, and the "
           "ranges of hours, minutes and days follow the planet.\n" +
           keyTable<doc::Document>("The top level") +
           keyTable<Place>("`site`, and a region's `place`") + keyTable<doc::Site>("`site` alone") +
           keyTable<DaylightSaving>("`daylight_saving`") +
           keyTable<ClockChange>("Its `start` and `end`") + keyTable<doc::Clock>("`clock`") +
           keyTable<DayAndNight>("`clock.day_and_night`") + keyTable<Space>("`space`") +
           keyTable<Planet>("`planet`") + keyTable<Month>("`planet.months`") +
           keyTable<Season>("`planet.seasons`") + keyTable<Moon>("`planet.moons`") +
           keyTable<doc::Nature>("`nature`") + keyTable<doc::Parameter>("`parameters`") +
           keyTable<doc::CustomValue>("`values`") + keyTable<doc::Weather>("`weathers`") +
           keyTable<doc::Effect>("A weather's effect") + keyTable<doc::Region>("`regions`") +
           keyTable<Sphere>("`sphere`") + keyTable<Box>("`box`") + keyTable<Polygon>("`polygon`") +
           keyTable<Mask>("`mask`") + settings + keyTable<doc::Timeline>("`timelines`") +
           keyTable<doc::Clip>("A timeline's `clips`") + keyTable<doc::Storm>("A clip's `storm`") +
           keyTable<doc::Response>("`responses`") + keyTable<doc::Water>("`water`") +
           keyTable<doc::WaterBody>("`water.bodies`") + keyTable<RiverPoint>("A river's `course`") +
           keyTable<doc::Whirlpool>("`water.whirlpools`") + keyTable<doc::Target>("`targets`") +
           keyTable<doc::Preview>("`preview`") + keyTable<doc::MapImage>("`preview.map`") +
           keyTable<doc::Terrain>("`preview.terrain`") +
           keyTable<doc::Bookmark>("`preview.bookmarks`") +
           keyTable<doc::Marker>("`preview.markers`") +
           keyTable<doc::ReviewNote>("A marker's `review`") +
           keyTable<doc::NoteCamera>("Its `camera`") + keyTable<doc::Globe>("`preview.globe`") +
           keyTable<doc::ExportSettings>("`export`") +
           keyTable<doc::ExportOutput>("`export.outputs`");
}

} // namespace

class ReferencePagesTest : public QObject {
    Q_OBJECT

    static std::string signedOff(const std::string& page) {
        return page + "\nThis page is generated: `" + updateCommand + "`\n";
    }

    static void compare(const char* name, const std::string& text) {
        const QByteArray expected = QByteArray::fromStdString(text);
        QFile file(QStringLiteral(ALMANAC_DOCS_DIR "/") + name);
        if (qEnvironmentVariableIsSet("ALMANAC_UPDATE_DOCS")) {
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(expected) == expected.size());
            file.close();
        }
        QVERIFY2(file.open(QIODevice::ReadOnly) && file.readAll() == expected,
                 qPrintable(file.fileName() + " is out of date. Run: " + updateCommand));
    }

private slots:
    void values() { compare("values.md", signedOff(valuesPage())); }
    void projectKeys() { compare("project-keys.md", signedOff(keysPage())); }
    void jsonSchema() { compare("project.schema.json", doc::schema::text()); }
};

ALMANAC_TEST(ReferencePagesTest)
#include "reference_pages_test.moc"
