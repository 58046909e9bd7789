#include "tools/fuzzing/targets.h"

#include "almanac/almanac.hpp"
#include "authoring/compile/compile.h"
#include "authoring/json/project_json.h"
#include "authoring/notes/imported_notes.h"
#include "authoring/templates/templates.h"
#include "authoring/text/condition.h"
#include "plugins/host/import_run.h"
#include "plugins/host/plugin_registry.h"
#include "plugins/host/project_file.h"
#include "runtime/pack/envelope.h"
#include "runtime/save/changes.h"
#include "tools/fuzzing/link_targets.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace almanac::fuzzing {

namespace {

void insist(bool holds, const char* what) {
    if (!holds) {
        qFatal("Expected that %s.", what);
    }
}

doc::Document goldenProject() { return *host::loadProject(ALMANAC_GOLDEN_PROJECT); }

std::vector<doc::Document> seedProjects() {
    std::vector<doc::Document> projects{goldenProject(), {}};
    for (const doc::Template& source : doc::templates()) {
        projects.push_back(doc::documentFrom(source));
    }
    return projects;
}

std::string packOf(const doc::Document& project) {
    const auto bytes = *doc::compilePack(project);
    return {bytes.begin(), bytes.end()};
}

/// Corrects the size and the checksum, so that what lies behind them is reached.
void reseal(std::string& bytes) {
    if (bytes.size() >= envelope::byteCount) {
        envelope::seal({reinterpret_cast<std::uint8_t*>(bytes.data()), bytes.size()});
    }
}

void insistFinite(const alm::Result<alm_climate>& climate) {
    insist(climate.status() != ALM_ERROR_INTERNAL, "sampling has no fault");
    insist(!climate || std::all_of(climate->values, climate->values + climate->value_count,
                                   [](double value) { return std::isfinite(value); }),
           "every value is finite");
}

/// What was accepted must also be safe to play, and to save.
void play(alm::Coordinator& world) {
    alm_query query = alm::defaultQuery();
    query.position = *world.observer();
    query.ground = false;
    insistFinite(world.sample(query));
    insist(world.advance(0.5).status() != ALM_ERROR_INTERNAL, "advancing has no fault");
    insistFinite(world.observed());
    const auto water = world.sampleWater({300, 0, 300});
    insist(!water || std::isfinite(water->height), "the water's height is finite");
    insist(static_cast<bool>(world.storms()), "storms can be listed");
    const std::vector<std::uint8_t> saved = *world.save();
    insist(static_cast<bool>(world.load(saved.data(), saved.size())), "its own save loads");
}

Target packTarget() {
    Target target{{}, [](std::string bytes) {
                      reseal(bytes);
                      if (const auto pack = alm::Pack::load(bytes.data(), bytes.size())) {
                          alm::Coordinator world = *alm::Coordinator::create(*pack);
                          static_cast<void>(world.playTimeline(1));
                          play(world);
                      }
                  }};
    std::ranges::transform(seedProjects(), std::back_inserter(target.seeds), packOf);
    return target;
}

using SharedPack = std::shared_ptr<const alm::Pack>;

SharedPack goldenPack() {
    const std::string bytes = packOf(goldenProject());
    return std::make_shared<alm::Pack>(*alm::Pack::load(bytes.data(), bytes.size()));
}

/// What `write` gives of a game, after each of the things that it does.
template <class Write> std::vector<std::string> gameSeeds(const alm::Pack& pack, Write write) {
    std::vector<std::string> seeds;
    alm::Coordinator world = *alm::Coordinator::create(pack);
    alm_place site = *world.site();
    site.latitude = -20;
    for (const std::int32_t kind :
         {ALM_OVERRIDE_VALUE, ALM_OVERRIDE_FORCE, ALM_OVERRIDE_FORBID, ALM_OVERRIDE_TIMELINE}) {
        alm_override what = alm::defaultOverride();
        what.kind = kind;
        what.target = kind == ALM_OVERRIDE_VALUE ? pack.findValue("wind_speed") : 1;
        what.has_sphere = kind == ALM_OVERRIDE_FORCE;
        what.radius = what.fade_out_seconds = 100;
        const auto handle = world.pushOverride(what);
        insist(handle && world.advance(60), "the seeds' game plays");
        const std::vector<std::uint8_t> written = *write(world);
        seeds.emplace_back(written.begin(), written.end());
        world.moveOverride(*handle, {40, 0, 9});
        world.releaseOverride(*handle);
        world.setSite(&site);
        world.setRegionEnabled(0, false);
        world.moveRegion(2, {50, 0, 0}, 30);
        world.holdTimeOfDay();
        world.setParameter(pack.findValue("doom"), kind / 2.0, hourMs);
        world.holdSeason(100.0 * kind, hourMs);
    }
    return seeds;
}

Target saveTarget() {
    const SharedPack pack = goldenPack();
    return {gameSeeds(*pack, [](alm::Coordinator& world) { return world.save(); }),
            [pack](std::string saved) {
                reseal(saved);
                alm::Coordinator world = *alm::Coordinator::create(*pack);
                if (world.load(saved.data(), saved.size())) {
                    play(world);
                }
            }};
}

/// To a client that has joined, and has heard of the first override.
Target changesTarget() {
    const SharedPack pack = goldenPack();
    const auto seeds = gameSeeds(*pack, [heard = std::int64_t{0}](alm::Coordinator& world) mutable {
        return world.changes(std::exchange(heard, heard == 0 ? world.revision() : heard));
    });
    return {seeds, [pack, joining = seeds.front()](std::string changes) {
                sealChanges({reinterpret_cast<std::uint8_t*>(changes.data()), changes.size()});
                alm::Coordinator world = *alm::Coordinator::create(*pack);
                insist(static_cast<bool>(world.applyChanges(joining.data(), joining.size())),
                       "a client can join");
                if (world.applyChanges(changes.data(), changes.size())) {
                    play(world);
                }
            }};
}

void readProjectText(const std::string& text) {
    const auto project = doc::readProject(text);
    if (!project) {
        return;
    }
    const std::string written = doc::writeProject(*project);
    if (const auto pack = doc::compilePack(*project)) {
        const auto again = doc::readProject(written);
        insist(again && doc::writeProject(*again) == written, "a saved project reads back");
        insist(static_cast<bool>(alm::Pack::load(pack->data(), pack->size())), "its pack loads");
    }
}

Target projectTarget() {
    Target target{{}, readProjectText};
    std::ranges::transform(seedProjects(), std::back_inserter(target.seeds),
                           [](const doc::Document& project) { return doc::writeProject(project); });
    return target;
}

Target expressionTarget() {
    return {{"fog > 5 and not (weather.rain or month = may)",
             "temperature <= -2.5 or (season != winter and hour >= 18 and fog_color.r < sway)",
             "clamp(mix(doom, sway, 0.3) / (1 + abs(fog)), min(1, 2), max(3, -4)) * (hour > 5)"},
            [vocabulary = doc::Vocabulary(goldenProject())](const std::string& text) {
                const Sample sample{.values = std::vector<double>(vocabulary.values.channelCount()),
                                    .weathers = std::vector<double>(vocabulary.weathers.size())};
                for (const auto read : {doc::Condition::read, doc::Condition::readFormula}) {
                    if (const auto condition = read(text, vocabulary)) {
                        condition->holds({.sample = &sample});
                    }
                }
            }};
}

std::vector<std::string> stationSeeds() {
    std::string days = "Station\nDATE,TMAX (°C),TMIN (°C),PRCP (mm),SNOW\n";
    std::string months = "Month;High °F;Low °F;Precipitation (in);Rainy days\n";
    std::string hours = "LOCATION,Town,,,TMY,0,45.5,-73.6,-5.0,36.0\nDESIGN CONDITIONS,0\n"
                        "TYPICAL/EXTREME PERIODS,0\nGROUND TEMPERATURES,0\n"
                        "HOLIDAYS/DAYLIGHT SAVINGS,No,0,0,0\nCOMMENTS 1,\nCOMMENTS 2,\n"
                        "DATA PERIODS,1,1,Data,Sunday,1/1,12/31\n";
    for (int month = 1; month <= 12; ++month) {
        const std::string number = (month < 10 ? "0" : "") + std::to_string(month);
        days.append("2020-").append(number).append("-15,14.5,").append(number).append(",0.3,T\n");
        months.append(number).append(";70,5;5").append(number.substr(1)).append(";2,5;8\n");
        hours.append("1999,").append(number).append(
            ",1,1,0,?,5.0,1.0,80,99000,0,0,250,0,0,0,0,0,0,0,270,4.1,9,8,16.1,"
            "900,0,999999999,8,0.1,0,88,0.2,1.0,1.0\n");
    }
    const char* spaced =
        "Lat 51.5 Lon -1.2, 25m amsl\n yyyy  mm  tmax  rain\n           degC    mm\n"
        " 2020   1   8.9*  ---\n 2020   2   7.9  26.0  Provisional\n 2020   3   9.9  31.5\n";
    const char* flagged = "# STN LON LAT\n# 1: 5.1 52.1\n# STN,YYYYMMDD,HH,T,RH,RH_ATTRIBUTES\n"
                          "1,20200101,1,55,-1,\",,7\"\n1,20200101,2,51,4,\",G,7\"\n";
    const char* volumes =
        R"([{"name": "a", "location": [1, 2, 3], "extent": {"x": 4, "y": 5, "z": 6},)"
        R"( "rotation": {"yaw": 9}, "blend_radius": 5, "priority": 1}])";
    return {days, months, hours, spaced, flagged, volumes};
}

/// Whichever importer takes the bytes, up to where the fitting would start.
Target stationTarget() {
    return {stationSeeds(),
            [plugins = host::PluginRegistry(ALMANAC_PLUGINS)](const std::string& text) {
                host::ImportRequest request{.bytes = QByteArray::fromStdString(text),
                                            .years = 1,
                                            .progress = [](double done) { return done <= 0.1; }};

                if (const auto asked = host::runImport(plugins, request);
                    asked && !asked->questions.empty()) {
                    for (const plugin::Question& question : asked->questions) {
                        const auto& choices = question.choices;
                        request.answers[question.key] =
                            choices.empty() ? "45" : choices[text.size() % choices.size()].value;
                    }
                    static_cast<void>(host::runImport(plugins, request));
                }
            }};
}

Target notesTarget() {
    const char* seed =
        R"({"almanac_notes": 1, "title": "a", "notes": [{"id": "00000000000000a1", "author": "b",)"
        R"( "text": "c", "edited": "2026-12-01T10:00:00.000Z", "time": 1793469600000, "seed": "7",)"
        R"( "place": {"x": 1, "y": 2, "z": 3}, "parameters": {"act": 1}, "camera": {"position":)"
        R"( {"x": 4, "y": 5, "z": 6}, "heading": 7, "pitch": 8}}]})";
    return {{seed}, [projects = seedProjects()](const std::string& text) {
                const Result<doc::NotesFile> file = doc::readNotes(text);
                doc::NotesImport all{projects[text.size() % projects.size()]};
                if (!file || !all.add(*file).empty()) {
                    return;
                }
                insist(static_cast<bool>(doc::compilePack(all.document)), "notes add no error");
                const Result<doc::Document> saved =
                    doc::readProject(doc::writeProject(all.document));
                insist(saved && saved->preview == all.document.preview, "notes are saved whole");
                insist(all.add(*file).empty() && all.known == file->notes.size(),
                       "a second import adds nothing");
            }};
}

} // namespace

const std::map<std::string, Target (*)()>& targets() {
    static const std::map<std::string, Target (*)()> all{
        {"pack", packTarget},
        {"save", saveTarget},
        {"changes", changesTarget},
        {"project", projectTarget},
        {"station", stationTarget},
        {"notes", notesTarget},
        {"expression", expressionTarget},
        {"link_frames", [] { return linkFramesTarget(packOf(goldenProject())); }},
        {"link_orders", [] { return linkOrdersTarget(packOf(goldenProject())); }},
        {"link_reports", [] { return linkReportsTarget(packOf(goldenProject())); }},
        {"recording", [] { return recordingTarget(packOf(goldenProject())); }}};
    return all;
}

} // namespace almanac::fuzzing
