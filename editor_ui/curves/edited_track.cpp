#include "editor_ui/curves/edited_track.h"

#include "authoring/compile/compile.h"
#include "editor_ui/graph/inheritance.h"
#include "editor_ui/graph/shown_value.h"
#include "editor_ui/graph/timeline_times.h"
#include "editor_ui/theme/colors.h"
#include "editor_ui/widgets/texts.h"
#include "editor_ui/workspace/playhead.h"
#include "runtime/base/math.h"

namespace almanac::editor {

namespace {

using FocusKind = CurveFocus::Kind;

constexpr Interval anyFactor{0, 1000};

template <class Curve> auto& partOf(Curve& curve, CurvePart part) {
    if (part == CurvePart::Year) {
        return curve.year;
    }
    return part == CurvePart::Day ? curve.day : curve.daySize;
}

void describeLevels(EditedTrack& track, Workspace& workspace, const ValueInfo& value) {
    track.title = valueLabel(value.name);
    track.tint = valueTint(value);
    track.unit = workspace.preferences().shown(value.unit);
    track.levels = {value.min, value.max};
    track.turn = value.kind == ValueKind::Angle ? value.max : 0;
}

void makeDifference(EditedTrack& track) {
    track.unit = track.unit.difference();
    track.levels = {-track.levels.length(), track.levels.length()};
}

void makeFactor(EditedTrack& track) {
    track.unit = {QStringLiteral("×")};
    track.levels = anyFactor;
    track.turn = 0;
}

/// `neutral` is what leaves the other part as it is.
void chooseKeys(EditedTrack& track, const doc::Curve* own, const Beneath<doc::Curve>& beneath,
                const doc::Level& fallback, const doc::Level& neutral) {
    const doc::Curve* source = own != nullptr ? own : beneath.item;
    track.whole = source != nullptr ? *source : doc::Curve{};
    if (track.whole.year.empty() && track.whole.day.empty()) {
        track.whole.year = doc::flatTrack(fallback);
    }
    // Colours over the day are meant as they are, not as light added to a constant.
    if (std::holds_alternative<doc::Color>(fallback) && track.part == CurvePart::Day &&
        track.whole.day.empty() && track.whole.year.size() == 1) {
        track.whole.day = doc::flatTrack(std::exchange(track.whole.year, {}).front().level);
    }
    track.keys = partOf(track.whole, track.part);
    track.inherits = own == nullptr;
    track.own = own != nullptr && !partOf(*own, track.part).empty();
    if (track.keys.empty()) {
        track.keys = doc::flatTrack(track.part == CurvePart::DaySize ? doc::Level(1.0) : neutral);
    }
    if (beneath.item != nullptr) {
        track.inherited = partOf(*beneath.item, track.part);
        track.inheritedFrom = beneath.region;
    }
}

bool readRegionTrack(EditedTrack& track, Workspace& workspace, const ValueInfo* value) {
    const doc::Document& document = workspace.document();
    const doc::Region* region = doc::findRegion(document, track.focus.owner);
    const std::string& name = track.focus.name;
    const doc::Weather* weather = doc::findById(document.weathers, name);
    const bool chance = track.focus.kind == FocusKind::Chance;
    if (region == nullptr || (chance ? weather == nullptr : value == nullptr)) {
        return false;
    }
    const RegionsBeneath beneath(workspace, *region);
    if (chance) {
        track.title = QObject::tr("Chance of %1").arg(QString::fromStdString(name));
        track.tint = colors::ofItem(weather - document.weathers.data());
        track.unit = {QStringLiteral("%"), 100};
        chooseKeys(track, entryOf(region->chances, name), beneath.find(&doc::Region::chances, name),
                   0.0, 1.0);
    } else if (track.focus.kind == FocusKind::AirMass) {
        describeLevels(track, workspace, *value);
        track.title = QObject::tr("%1: air masses").arg(track.title);
        track.unit = track.unit.difference();
        track.levels = {0, track.levels.length()};
        track.turn = 0;
        const auto [under, from] = beneath.find(&doc::Region::airMasses, name);
        const doc::Track* own = entryOf(region->airMasses, name);
        track.inherited = under != nullptr ? *under : doc::Track{};
        track.inheritedFrom = from;
        track.own = own != nullptr && !own->empty();
        track.inherits = !track.own;
        track.keys = track.own ? *own : track.inherited;
        track.keys = track.keys.empty() ? doc::flatTrack(0.0) : track.keys;
    } else {
        describeLevels(track, workspace, *value);
        track.derived = value->stage != Stage::Authored;
        const bool color = value->kind == ValueKind::Color;
        chooseKeys(track, entryOf(region->climate, name), beneath.find(&doc::Region::climate, name),
                   color ? doc::Level(doc::toSrgb(value->fallback)) : value->fallback[0],
                   color ? doc::Level(doc::Color{}) : 0.0);
    }

    const bool daily = track.part == CurvePart::Day;
    const bool modifies = daily ? !track.whole.year.empty() : track.whole.year.empty();
    if (track.part == CurvePart::DaySize || (chance && daily && modifies)) {
        makeFactor(track);
    } else if (!chance && track.focus.kind == FocusKind::Value && modifies) {
        makeDifference(track);
    }
    const Calendar& calendar = track.clock.calendar();
    track.place = beneath.place(*region).value_or(track.clock.site());
    track.axis = daily ? TrackAxis::Day : TrackAxis::Year;
    track.extent = {0, daily ? track.clock.daySeconds() : calendar.commonYearDays()};
    track.sun = workspace.survey().sky().anchors(
        track.place, curveTime(calendar, track.place, workspace.playhead().time()).dayNumber);
    return true;
}

bool readResponseTrack(EditedTrack& track, Workspace& workspace, const ValueTable& values) {
    const auto* response = doc::findById(workspace.document().responses, track.focus.owner);
    const ValueInfo* output = values.find(track.focus.owner);
    if (response == nullptr || output == nullptr) {
        return false;
    }
    describeLevels(track, workspace, *output);
    track.keys = response->keys.empty() ? doc::flatTrack(0.0) : response->keys;
    track.axis = TrackAxis::Input;
    if (const auto input = values.findChannel(response->input)) {
        const ValueInfo& read = values.owner(*input);
        track.extent = {read.min, read.max};
        track.inputUnit = workspace.preferences().shown(read.unit);
        track.title = QObject::tr("%1, by %2")
                          .arg(track.title, titleWithUnit(valueLabel(read.name), track.inputUnit));
    }
    return true;
}

bool readClipTrack(EditedTrack& track, Workspace& workspace, const ValueInfo* value) {
    const doc::Clip* clip = findClip(workspace.document(), track.focus.owner, track.focus.clip);
    const doc::Effect* effect =
        clip != nullptr ? entryOf(clip->effects, track.focus.name) : nullptr;
    if (effect == nullptr || value == nullptr) {
        return false;
    }
    for (const auto& [op, amount] : effect->steps) {
        if (const auto* keys = std::get_if<doc::Track>(&amount); keys && !keys->empty()) {
            describeLevels(track, workspace, *value);
            track.keys = *keys;
            track.op = op;
            track.axis = TrackAxis::Clip;
            track.extent = {0, std::max(clip->length, 0.001)};
            if (op == Op::Add) {
                makeDifference(track);
            } else if (op == Op::Scale) {
                makeFactor(track);
            }
            return true;
        }
    }
    return false;
}

} // namespace

double EditedTrack::unitSeconds() const {
    if (axis == TrackAxis::Input) {
        return 0;
    }
    return axis == TrackAxis::Year ? clock.daySeconds() : 1;
}

double EditedTrack::anchorTime(Anchor anchor) const {
    return std::array{0.0, sun.sunrise, sun.noon, sun.sunset}[static_cast<std::size_t>(anchor)];
}

bool EditedTrack::canShow(const doc::Track& other) const {
    return !other.empty() && (axis != TrackAxis::Day || other.size() <= maxDayKeys);
}

double EditedTrack::rank(const doc::Key& key) const {
    return axis == TrackAxis::Day ? equinoxPosition({key.x, 0, key.anchor}, extent.to) : key.x;
}

std::optional<EditedTrack> readTrack(Workspace& workspace, const CurveFocus& focus,
                                     CurvePart part) {
    if (part != CurvePart::Year && focus.kind != FocusKind::Value &&
        focus.kind != FocusKind::Chance) {
        return std::nullopt;
    }
    EditedTrack track{focus, part, WallClock(workspace.pack())};
    const ValueTable values = doc::valueTable(workspace.document());
    track.measures = measuresOf(workspace.document());
    bool found = false;
    if (focus.kind == FocusKind::Response) {
        found = readResponseTrack(track, workspace, values);
    } else if (focus.kind == FocusKind::ClipAmount) {
        found = readClipTrack(track, workspace, values.find(focus.name));
    } else {
        found = readRegionTrack(track, workspace, values.find(focus.name));
    }
    if (!found || !track.canShow(track.keys)) {
        return std::nullopt;
    }
    std::ranges::stable_sort(track.keys, {}, [&](const doc::Key& key) { return track.rank(key); });
    return track;
}

std::vector<Ghost> otherRegions(const doc::Document& document, const EditedTrack& track) {
    constexpr std::size_t most = 8;
    const CurveFocus& focus = track.focus;
    const std::vector<std::size_t> ranks = doc::regionRanks(document);
    std::vector<Ghost> ghosts;
    for (std::size_t index = 0; index < document.regions.size() && ghosts.size() < most; ++index) {
        const doc::Region& region = *document.regions[index];
        const doc::Curve* curve =
            entryOf(focus.kind == FocusKind::Chance ? region.chances : region.climate, focus.name);
        const doc::Track* keys = focus.kind == FocusKind::AirMass
                                     ? entryOf(region.airMasses, focus.name)
                                     : (curve != nullptr ? &partOf(*curve, track.part) : nullptr);
        if (isOfRegion(focus) && keys != nullptr && track.canShow(*keys) &&
            region.id != focus.owner && region.id != track.inheritedFrom) {
            ghosts.push_back(
                {QString::fromStdString(region.id), colors::ofItem(ranks[index]), *keys});
        }
    }
    return ghosts;
}

void writeTrack(doc::Document& document, const EditedTrack& track, const doc::Track& keys) {
    for (const EditedTrack& companion : track.companions) {
        writeTrack(document, companion, keys);
    }
    const CurveFocus& focus = track.focus;
    if (focus.kind == FocusKind::Response) {
        doc::findById(document.responses, focus.owner)->keys = keys;
    } else if (focus.kind == FocusKind::ClipAmount) {
        findClip(document, focus.owner, focus.clip)->effects[focus.name].steps[track.op] = keys;
    } else {
        doc::Curve curve = track.whole;
        partOf(curve, track.part) = keys;
        doc::Region& region = *doc::editRegion(document, focus.owner);
        if (curve.year.empty() && curve.day.empty()) {
            inheritTrack(document, focus);
        } else if (focus.kind == FocusKind::AirMass) {
            region.airMasses[focus.name] = keys;
        } else {
            (focus.kind == FocusKind::Chance ? region.chances : region.climate)[focus.name] = curve;
        }
    }
}

void inheritTrack(doc::Document& document, const CurveFocus& focus) {
    doc::Region& region = *doc::editRegion(document, focus.owner);
    if (focus.kind == FocusKind::AirMass) {
        region.airMasses.erase(focus.name);
    } else {
        (focus.kind == FocusKind::Chance ? region.chances : region.climate).erase(focus.name);
    }
}

std::optional<double> presentX(Workspace& workspace, const EditedTrack& track) {
    const doc::Document& document = workspace.document();
    const GameTime now = workspace.playhead().time();
    if (track.wraps()) {
        const CurveTime time = curveTime(track.clock.calendar(), track.place, now);
        return track.axis == TrackAxis::Day ? time.daySeconds : time.yearDays;
    }
    if (track.axis == TrackAxis::Input) {
        const auto* response = doc::findById(document.responses, track.focus.owner);
        const auto input = workspace.pack()->values().findChannel(response ? response->input : "");
        return input ? std::optional(workspace.coordinator()->observed()[*input]) : std::nullopt;
    }
    const doc::Clip* clip = findClip(document, track.focus.owner, track.focus.clip);
    if (clip == nullptr) {
        return std::nullopt;
    }
    const TimelineTimes times(workspace, *doc::findById(document.timelines, track.focus.owner));
    return times.seconds(now - times.startUpTo(now)) - clip->at;
}

PlacedKeys::PlacedKeys(const EditedTrack& track, const doc::Track& keys)
    : m_positions(keys.size()), m_wrapping(track.wrapping()) {
    const bool daily = track.axis == TrackAxis::Day;
    for (std::size_t part = 0; part < (track.isColor() ? 3U : 1U); ++part) {
        m_parts.push_back(doc::compileTrack(keys, daily ? track.extent.to : 0, part));
    }
    if (daily) {
        placeDayKeys(m_parts.front(), track.sun, track.extent.to, m_positions);
    } else {
        std::ranges::transform(m_parts.front(), m_positions.begin(), &Key::x);
    }
}

double PlacedKeys::position(std::size_t key) const {
    return m_wrapping.xPeriod > 0 ? math::wrap(m_positions[key], m_wrapping.xPeriod)
                                  : m_positions[key];
}

double PlacedKeys::at(double x, std::size_t part) const {
    const double y = evaluate(m_parts[part], m_positions, x, m_wrapping);
    return m_wrapping.yPeriod > 0 ? math::wrap(y, m_wrapping.yPeriod) : y;
}

doc::Level PlacedKeys::levelAt(double x) const {
    if (m_parts.size() == 1) {
        return at(x);
    }
    return doc::toSrgb({at(x, 0), at(x, 1), at(x, 2)});
}

} // namespace almanac::editor
