#pragma once

#include "authoring/document/export_settings.h"
#include "authoring/document/shared.h"
#include "authoring/document/target.h"
#include "authoring/document/uid.h"
#include "authoring/document/water.h"
#include "authoring/pictures/relief.h"
#include "runtime/base/result.h"
#include "runtime/model/model.h"

#include <map>

/// A project as the designer wrote it: a copyable value, in the file's own units and names.
/// Positions and lengths are in the engine's coordinates (Document::space). It may be invalid;
/// validate() says where.
namespace almanac::doc {

struct Key {
    /// Days of the common year (0 is the start of its first day), seconds from the anchor, seconds
    /// into a clip, a response's input, or a parameter.
    double x = 0;
    Level level = 0.0;
    Anchor anchor = Anchor::Midnight;
    Interpolation interpolation = Interpolation::Smooth;
    double slopeIn = 0; ///< Of a Free key, for each unit of x.
    double slopeOut = 0;

    auto operator<=>(const Key&) const = default;
};

/// In any order. One plain key at 0 is a flat curve, and is saved as a bare number or colour.
using Track = std::vector<Key>;

/// See almanac::Curve.
struct Curve {
    Track year{};
    Track day{};
    Track daySize{};
    std::map<std::string, Track>
        by{}; ///< By parameter. Its keys are linear unless they say otherwise.

    bool empty() const { return year.empty() && day.empty() && by.empty(); }
    auto operator<=>(const Curve&) const = default;
};

struct Range {
    double low = 0;
    double high = 0;

    auto operator<=>(const Range&) const = default;
};

/// A range is for weathers and clips, keys are for clips, and a curve is for weathers.
using Amount = std::variant<double, Range, Color, Track, Curve>;

/// What is done to one value.
struct Effect {
    std::map<Op, Amount> steps;
    double leadMinutes = 0;
    double lagMinutes = 0;
    double variation = 0;
    double variationMinutes = 20;

    auto operator<=>(const Effect&) const = default;
};

/// By the value's name. A clip's may also name parameters.
using Effects = std::map<std::string, Effect>;

struct Weather {
    std::string id;
    std::string draws{}; ///< Names its random stream if not empty; a rename puts the old id here.
    std::string layer{}; ///< Empty is a layer of its own.
    Range hours{2, 6};
    double fadeMinutes = 20;
    std::vector<std::string> during{};
    std::optional<double> minTemperature{};
    std::optional<double> maxTemperature{};
    double gusts = 0;
    Effects effects{};
    std::string when{}; ///< A condition, if not empty.
    std::vector<std::string> notDuring{};
    std::vector<std::string> after{};
    bool looseHours = false; ///< Every weather of a format 1 project has it.
    std::optional<double> minGapHours{};
    std::optional<double> maxGapHours{};
    bool wholeDays = false;
    Uid uid{};

    bool operator==(const Weather&) const = default;
};

struct Region {
    std::string id;
    int priority = 0;
    bool enabled = true;
    Shape shape{};
    double blendDistance = 0;
    std::optional<Place> place{};
    std::string draws{}; ///< If not empty, names a weather stream apart from the rest.
    std::map<std::string, Curve> climate{};    ///< By value.
    std::map<std::string, Curve> chances{};    ///< By weather.
    std::map<std::string, Track> airMasses{};  ///< By value: standard deviation over the year.
    std::map<std::string, double> stretches{}; ///< By layer: the share of wet stretches.
    std::map<std::string, double> catchUp{};   ///< By value: units a real second.
    std::map<Setting, double> settings{};
    Effects limits{};
    std::string sortsAs{}; ///< See stackingOrder(); a rename puts the old id here.
    std::string like{};    ///< If not empty, the region whose climate it takes; see likeness.h.
    Uid uid{};

    bool operator==(const Region&) const = default;
};

struct Storm {
    std::vector<Vec2> path; ///< Level coordinates; see Space::join().
    double radius = 1000;
    double eyeRadius = 0;
    double windSpeed = 0;

    bool operator==(const Storm&) const = default;
};

/// Its times are seconds on its timeline's clock.
struct Clip {
    std::string name{};
    double at = 0;
    double length = 3600;
    double fadeIn = 0;
    double fadeOut = 0;
    bool hold = false;
    bool muted = false;
    bool ignoreLimits = false;
    Effects effects{};
    std::string force{}; ///< A weather, if not empty.
    double intensity = 1;
    std::vector<std::string> forbid{};
    bool forbidAll = false; ///< No natural weather at all.
    std::optional<Storm> storm{};
    std::string season{}; ///< If not empty, it holds the season at this date, such as "12-21".
    Uid uid{};

    bool operator==(const Clip&) const = default;
};

struct Timeline {
    std::string id;
    std::string start{}; ///< A time as parseTime() reads it. Empty: the game starts it.
    TimelineClock clock = TimelineClock::Game;
    double everyDays = 0;   ///< On the calendar: repeats after this many days, if not 0.
    bool yearly = false;    ///< On the calendar: repeats on the same date.
    double loopSeconds = 0; ///< Started by the game: loops until released, if not 0.
    std::string region{};   ///< Empty is everywhere.
    int priority = 0;
    bool muted = false;
    std::vector<Clip> clips{};
    std::string draws{}; ///< As a weather's.
    Uid uid{};

    bool operator==(const Timeline&) const = default;
};

struct CustomValue {
    std::string id;
    ValueKind kind = ValueKind::Number;
    std::string unit{};
    double min = 0; ///< Only a number has a range of its own.
    double max = 1;
    Level fallback = 0.0;
    std::string help{};
    std::string draws{}; ///< As a weather's.
    Uid uid{};

    bool operator==(const CustomValue&) const = default;
};

/// A number that the game sets.
struct Parameter {
    std::string id;
    double min = 0;
    double max = 1;
    double fallback = 0;
    std::string help{};
    std::string draws{}; ///< As a weather's.
    Uid uid{};

    bool operator==(const Parameter&) const = default;
};

/// A game's own number or colour (as its keys are), read off any value.
struct Response {
    std::string id;
    std::string input{};   ///< A channel's name, or an earlier response's.
    Track keys{};          ///< With a formula there may be none.
    std::string formula{}; ///< In place of the input, if not empty.
    Uid uid{};

    bool operator==(const Response&) const = default;
};

struct Site {
    Place place;
    std::string zone{};   ///< The IANA name that filled in the offset, if one did.
    double elevation = 0; ///< Metres above the sea.
    double northOffset = 0;

    bool operator==(const Site&) const = default;
};

struct Clock {
    std::string start{}; ///< As parseTime() reads it. Empty: noon at the northern summer's start.
    double pace = 60;    ///< The usual game seconds a real second.
    std::optional<double> rate{};             ///< What the clock starts at, if not the usual pace.
    std::optional<DayAndNight> dayAndNight{}; ///< If given, their sum sets the pace.

    bool operator==(const Clock&) const = default;
};

/// How nature moves, for the whole world.
struct Nature {
    double frontFrom = 270;  ///< The compass bearing that fronts come from.
    double frontMinutes = 0; ///< To cross `frontWidth`; 0 is no fronts.
    double frontWidth = 4000;
    double airMassDays = 4;
    double stretchDays = 4;
    double strikeRadius = 4000; ///< Metres.
    /// By layer: names the random stream of its stretches. A rename puts the old name here.
    std::map<std::string, std::string> layerDraws{};
    double dayTurnHour = 0;

    bool operator==(const Nature&) const = default;
};

struct NoteCamera {
    Vec3 position{};
    double heading = 0; ///< As a bookmark's.
    double pitch = 0;

    bool operator==(const NoteCamera&) const = default;
};

/// Who left a note on a review page, and what they were looking at.
struct ReviewNote {
    std::string id;
    std::string author{};
    std::string edited{}; ///< In ISO 8601, by the reviewer's own clock.
    bool resolved = false;
    Vec3 place{};
    std::optional<NoteCamera> camera{};
    std::optional<std::uint64_t> seed{}; ///< If another was being tried.
    std::map<std::string, double> set{}; ///< Parameters that were held.

    bool operator==(const ReviewNote&) const = default;
};

/// A note on the calendar: the designer's own, or a reviewer's.
struct Marker {
    std::string time;
    std::string note;
    std::optional<ReviewNote> review{};
    Uid uid{};

    bool operator==(const Marker&) const = default;
};

/// The designer's own picture under the map, north up.
struct MapImage {
    std::string file; ///< Relative to the project's folder.
    Vec2 center{};    ///< Level coordinates.
    double width = 4000;

    bool operator==(const MapImage&) const = default;
};

/// The designer's heightmap, north up.
struct Terrain {
    std::string file; ///< Relative to the project's folder.
    Vec2 center{};    ///< Level coordinates.
    double width = 4000;
    Range heights{0, 1000}; ///< Of black and of white, on the up axis.
    bool flip = false;      ///< Its first row is the southern one.
    bool bigEndian = false; ///< These two are for a raw file.
    int columns = 0;        ///< 0 is as many as it has rows.

    bool operator==(const Terrain&) const = default;
};

/// What was read from the pictures that a project names, beyond the masks' stencils. It is not
/// saved: see plugins/host/pictures.h.
struct Pictures {
    std::shared_ptr<const HeightGrid> heights{}; ///< The terrain's, once it has been read.
    std::optional<Problem> terrainFault{};
    /// Why a mask has no stencil, by its file and colour.
    std::map<std::pair<std::string, std::uint32_t>, Problem> maskFaults{};

    bool operator==(const Pictures&) const = default;
};

struct Bookmark {
    std::string id;
    Vec3 position{};
    double heading = 0; ///< Degrees clockwise from the map's north.
    double pitch = 0;   ///< Degrees above level.
    Uid uid{};

    bool operator==(const Bookmark&) const = default;
};

/// How the planet looks in the globe view. Files are relative to the project's folder.
struct Globe {
    enum class Surface : std::uint8_t { Automatic, Earth, Generated };

    Surface surface = Surface::Automatic; ///< Earth's, unless the planet is invented.
    std::string dayMap{};                 ///< Each map that is given replaces the surface's own.
    std::string nightMap{};
    std::string waterMap{};
    std::string cloudMap{};
    int surfaceSeed = 1;
    double oceanShare = 0.65;
    Level seaColor = Color{0x0c, 0x2a, 0x55};
    Level plantColor = Color{0x38, 0x59, 0x24};
    Level desertColor = Color{0xc8, 0xa5, 0x6e};
    Level airColor = Color{0x74, 0xab, 0xff};
    double iceLatitude = 70;
    double cityLights = 1;
    double cloudCover = 0.5;
    double lowCloudSpeed = 12; ///< Degrees of longitude a day, eastward.
    double highCloudSpeed = 30;

    bool operator==(const Globe&) const = default;
};

/// What the editor shows. None of it goes into a pack.
struct Preview {
    /// Whose glTF exporter wrote the level. Automatic is the engine that has the project's axes.
    enum class LevelAxes : std::uint8_t { Automatic, Gltf, Unreal, Unity };

    std::optional<MapImage> map{};
    std::optional<Terrain> terrain{};
    std::string level{}; ///< A glTF file, relative to the project's folder, in place of the stage.
    LevelAxes levelAxes = LevelAxes::Automatic;
    double levelTurn = 0; ///< Degrees clockwise, seen from above, about the level's own origin.
    Vec3 levelShift{};    ///< In the engine's coordinates, after the turn.
    std::vector<std::string> noShelter{}; ///< The level's nodes that keep no rain off.
    std::vector<std::string> movable{};   ///< Those that get wet but take no puddles or flow.
    std::vector<Bookmark> bookmarks{};    ///< The first is where the camera starts.
    std::vector<Marker> markers{};
    int shelterSize = 256; ///< Texels along a side of the map of shelter.
    Globe globe{};

    bool operator==(const Preview&) const = default;
};

struct Document {
    std::string name;
    std::uint64_t seed = 0;
    Site site;
    Clock clock;
    Space space;
    std::optional<Planet> planet; ///< None is Earth.
    Nature nature;
    std::vector<Parameter> parameters;
    std::vector<CustomValue> values;
    std::vector<Weather> weathers;
    std::vector<Shared<Region>> regions; ///< By id.
    std::vector<Timeline> timelines;
    std::vector<Response> responses;
    Water water;
    std::vector<Target> targets;
    Preview preview;
    ExportSettings exports;
    Pictures pictures{};

    bool operator==(const Document&) const = default;
};

/// Null if there is none. The second takes the region's own copy, for editing.
const Region* findRegion(const Document& document, std::string_view id);
Region* editRegion(Document& document, std::string_view id);
/// Keeps the regions in order.
void insertRegion(Document& document, Region region);
void sortRegions(Document& document);

/// In a list of weathers, timelines, custom values, responses or bookmarks; null if there is none.
template <class List> auto findById(List& list, std::string_view id) -> decltype(list.data()) {
    for (auto& item : list) {
        if (item.id == id) {
            return &item;
        }
    }
    return nullptr;
}

/// The built-in values, the custom ones, the parameters and the responses, as a pack numbers them.
ValueTable valueTable(const Document& document);

/// Its layer's id, or its own where it has a layer to itself.
const std::string& layerOf(const Weather& weather);
/// The name of a weather's, a timeline's or a custom value's random stream.
inline constexpr auto streamOf = [](const auto& item) -> const std::string& {
    return item.draws.empty() ? item.id : item.draws;
};
/// The name of the random stream of a layer's stretches.
std::string layerStream(const Document& document, const std::string& layer);
/// What a pack holds for an item's `draws`.
std::optional<Hash> ownStream(const std::string& draws);

/// None unless the project has a terrain, and that has been read.
std::optional<Relief> reliefOf(const Document& document);

/// Whether the globe's surface is generated, and neither Earth's nor a day map.
bool hasGeneratedSurface(const Document& document);

Track flatTrack(Level level);
bool isFlat(const Track& track);
bool isFlat(const Curve& curve);
Rgb toLinear(Color color);
Color toSrgb(const Rgb& linear);

} // namespace almanac::doc
