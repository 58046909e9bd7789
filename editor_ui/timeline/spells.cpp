#include "editor_ui/timeline/spells.h"

#include "editor_ui/timeline/clip_edits.h"
#include "editor_ui/workspace/workspace.h"

#include <numeric>

namespace almanac::editor {

namespace {

double inSeconds(GameTime ms) { return static_cast<double>(ms) / 1000; }

/// A spell with both its ends, which a survey cuts off, and the time to its weather's next spells.
struct WholeSpell {
    TimeSpan span;
    GameTime fadeIn = 0; ///< Where one weather hands over to another, the shorter fade counts.
    GameTime fadeOut = 0;
    GameTime gapBefore = maxGameTime;
    GameTime gapAfter = maxGameTime;
};

std::optional<WholeSpell> wholeSpell(Workspace& workspace, std::size_t weather, TimeSpan seen) {
    const GameTime margin = 64 * workspace.pack()->calendar().dayMs();
    const std::vector<Spell> all =
        workspace.survey().naturalSpells(workspace.probe(), seen.from - margin, seen.to + margin);
    std::vector<Spell> spells = all;
    std::erase_if(spells, [weather](const Spell& spell) { return spell.weather != weather; });
    const GameTime middle = std::midpoint(seen.from, seen.to);
    const auto found = std::ranges::upper_bound(spells, middle, {}, &Spell::end);
    if (found == spells.end() || found->start > middle) {
        return std::nullopt;
    }
    const std::vector<Weather>& weathers = workspace.pack()->model().weathers;
    WholeSpell whole{
        {found->start, found->end}, weathers[weather].fadeMs, weathers[weather].fadeMs};
    for (const Spell& other : all) {
        const Weather& its = weathers[other.weather];
        if (its.layer == weathers[weather].layer && other.end == found->start) {
            whole.fadeIn = std::min(whole.fadeIn, its.fadeMs);
        } else if (its.layer == weathers[weather].layer && other.start == found->end) {
            whole.fadeOut = std::min(whole.fadeOut, its.fadeMs);
        }
    }
    if (found != spells.begin()) {
        whole.gapBefore = found->start - std::prev(found)->end;
    }
    if (std::next(found) != spells.end()) {
        whole.gapAfter = std::next(found)->start - found->end;
    }
    return whole;
}

/// A clip's place around a spell.
struct ClipCover {
    TimeSpan span;
    GameTime fadeIn = 0;
    GameTime fadeOut = 0;
};

ClipCover pinCover(const WholeSpell& spell) {
    const GameTime fadeIn = std::min(spell.fadeIn, spell.span.to - spell.span.from);
    const GameTime fadeOut = std::min(spell.fadeOut, spell.span.to - spell.span.from);
    return {{spell.span.from - fadeIn / 2, spell.span.to + fadeOut / 2}, fadeIn, fadeOut};
}

ClipCover forbidCover(const Weather& weather, const WholeSpell& spell) {
    GameTime lead = 0;
    GameTime lag = 0;
    for (const Effect& effect : weather.effects) {
        lead = std::max(lead, effect.leadMs);
        lag = std::max(lag, effect.lagMs);
    }
    const GameTime half = weather.fadeMs / 2;
    const auto margin = [&](GameTime wanted, GameTime gap) {
        return std::min(wanted + 3 * half, std::max(gap - half, gap / 2));
    };
    const GameTime before = margin(lead, spell.gapBefore);
    const GameTime after = margin(lag, spell.gapAfter);
    return {{spell.span.from - before, spell.span.to + after},
            std::clamp<GameTime>(before - half, 0, 2 * half),
            std::clamp<GameTime>(after - half, 0, 2 * half)};
}

void overrule(Sheet& sheet, Spell spell, bool pin) {
    Workspace& workspace = sheet.workspace();
    const PackPtr pack = workspace.pack();
    const auto index =
        sheet.survey().pack->model().weathers.size() > spell.weather
            ? pack->findWeather(sheet.survey().pack->model().weathers[spell.weather].id)
            : std::nullopt;
    const auto whole =
        index ? wholeSpell(workspace, *index, {spell.start, spell.end}) : std::nullopt;
    if (!whole) {
        emit sheet.workspace().message(Sheet::tr("Nature no longer has that spell."));
        return;
    }
    const Weather& weather = pack->model().weathers[*index];
    const ClipCover cover = pin ? pinCover(*whole) : forbidCover(weather, *whole);
    const GameTime from = sheet.clock().rounded(cover.span.from, 1);
    const double fadeIn = std::floor(inSeconds(cover.fadeIn));
    const double fadeOut = std::floor(inSeconds(cover.fadeOut));
    doc::Clip clip{
        .length = std::max({std::round(inSeconds(cover.span.to - from)), fadeIn + fadeOut, 1.0}),
        .fadeIn = fadeIn,
        .fadeOut = fadeOut};
    if (pin) {
        clip.force = weather.id;
    } else {
        clip.forbid = {weather.id};
    }
    const QString label = pin ? Sheet::tr("Pin %1") : Sheet::tr("Forbid %1");
    ClipId added;
    if (workspace.edit(label.arg(QString::fromStdString(weather.id)), OnError::Refuse,
                       [&](doc::Document& document) {
                           added = placeClip(document, sheet.clock(), pin ? "pinned" : "forbidden",
                                             from, clip);
                       })) {
        sheet.selectClips({added});
    }
}

} // namespace

void pinSpell(Sheet& sheet, Spell spell) { overrule(sheet, spell, true); }

void forbidSpell(Sheet& sheet, Spell spell) { overrule(sheet, spell, false); }

} // namespace almanac::editor
