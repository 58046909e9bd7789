#include "tools/fuzzing/link_targets.h"

#include "authoring/link/editor_end.h"
#include "authoring/link/recording.h"
#include "runtime/link/game_end.h"
#include "runtime/pack/envelope.h"
#include "runtime/pack/load_pack.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace almanac::fuzzing {

namespace {

constexpr auto fuzzedCode = "4000-AAAA-BBBB-CCCC";

void insistOfLink(bool holds, const char* what) {
    if (!holds) {
        std::fprintf(stderr, "Expected that %s.\n", what);
        std::abort();
    }
}

std::span<const std::uint8_t> asBytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

std::string asText(const link::Bytes& bytes) { return {bytes.begin(), bytes.end()}; }

/// As a peer that waits for its turn would send them. The last may be cut short.
std::vector<std::span<const std::uint8_t>> framesIn(std::span<const std::uint8_t> bytes) {
    std::vector<std::span<const std::uint8_t>> frames;
    while (!bytes.empty()) {
        const std::uint64_t length = bytes.size() < 4 ? 4 : 4 + envelope::read(bytes, {0, 4});
        frames.push_back(bytes.first(std::min<std::uint64_t>(length, bytes.size())));
        bytes = bytes.subspan(frames.back().size());
    }
    return frames;
}

void insistItShows(const link::GameState& game, link::Mirror& mirror, Coordinator& world) {
    mirror.show(game, world);
    insistOfLink(world.time() == game.time, "the mirror has the game's time");
    const Vec3 at = game.players.empty() ? Vec3{} : game.players.front().position;
    insistOfLink(std::ranges::all_of(world.sample(at, 0, false).values,
                                     [](double value) { return std::isfinite(value); }),
                 "every value is finite");
}

/// What each end says while a game adds and moves things, and the editor gives every kind of order.
struct Conversation {
    explicit Conversation(const PackPtr& pack) {
        Coordinator world(pack);
        link::GameEnd game(fuzzedCode, "Seed");
        link::EditorEnd editor(fuzzedCode);
        const auto names = std::make_shared<const link::Names>(
            link::Names{{{"Quest", 7}}, {{"Hero", Coordinator::firstObserver}}});
        std::vector<std::string_view> likes;
        const std::array<Shape, 3> shapes{Sphere{}, Box{}, Polygon{{{0, 0}, {90, 0}, {0, 90}}}};
        const std::array<link::Orders, 4> wishes{
            link::Orders{}, link::Orders{.time = world.time() + hourMs, .paused = true},
            link::Orders{.paused = false, .forced = pack->model().weathers.front().id},
            link::Orders{
                .pack = {1, 2, 3}, .forced = "", .parameters = {{"doom", 0.5}, {"x", {}}}}};
        for (std::int64_t turn = 0; turn < 8; ++turn) {
            const link::Bytes said = std::exchange(game.outbox(world, likes, names), {});
            reports += asText(said);
            insistOfLink(!editor.receive(said), "the seeds' game is heard");
            if (editor.game()) {
                recording.add(50 * turn, *editor.game());
            }
            const link::Bytes told = editor.send(wishes[turn % 4]);
            orders += asText(told);
            insistOfLink(game.receive(told, world) == link::Verdict::Welcome,
                         "its orders are read");
            if (turn < std::ssize(shapes)) {
                likes.emplace_back(pack->model().regions.front().id);
                world.moveRegion(
                    world.addRegion("cave" + std::to_string(turn), 0, shapes[turn], 9, 1),
                    {{40, 0, 9}, 30});
                world.addObserver({5, 0, 5}, 0.5);
            }
            world.advance(realSecondNs / 20);
        }
    }

    std::string reports;
    std::string orders;
    link::Recording recording;
};

void insistItReadsBack(std::span<const std::uint8_t> body, const auto& read) {
    if (const auto message = read(body)) {
        const link::Bytes frame = link::frameOf(*message);
        const auto again = read(std::span(frame).subspan(4));
        insistOfLink(again && link::frameOf(*again) == frame, "whatever is read can be sent on");
    }
}

} // namespace

Target linkFramesTarget(const std::string& packBytes) {
    const Conversation seeds(*loadPack(asBytes(packBytes)));
    return {{seeds.orders, seeds.reports}, [](const std::string& stream) {
                link::EditorEnd editor(fuzzedCode);
                bool isListening = true;
                for (const std::span<const std::uint8_t> frame : framesIn(asBytes(stream))) {
                    const auto body = frame.subspan(std::min<std::size_t>(frame.size(), 4));
                    insistItReadsBack(body, link::readHello);
                    insistItReadsBack(body, link::readOrders);
                    insistItReadsBack(body, link::readReport);
                    isListening = isListening && !editor.receive(frame) && editor.hasTurn();
                    if (isListening) {
                        editor.send({});
                    }
                }
            }};
}

Target linkOrdersTarget(const std::string& packBytes) {
    const PackPtr pack = *loadPack(asBytes(packBytes));
    return {{Conversation(pack).orders, asText(link::refusalFor(link::Fault::WrongCode))},
            [pack](const std::string& stream) {
                Coordinator world(pack);
                link::GameEnd game(fuzzedCode, "");
                game.outbox(world, {}, nullptr).clear();
                link::GameState state;
                for (const std::span<const std::uint8_t> frame : framesIn(asBytes(stream))) {
                    if (game.receive(frame, world) != link::Verdict::Welcome ||
                        !game.owesReport()) {
                        break;
                    }
                    const link::Bytes said = std::exchange(game.outbox(world, {}, nullptr), {});
                    const auto report = link::readReport(std::span(said).subspan(4));
                    const auto next = report ? state.after(*report) : std::nullopt;
                    insistOfLink(next.has_value(), "whatever is ordered can be reported");
                    state = *next;
                }
                game.leave(world);
            }};
}

Target linkReportsTarget(const std::string& packBytes) {
    const PackPtr pack = *loadPack(asBytes(packBytes));
    return {{Conversation(pack).reports}, [pack](const std::string& stream) {
                link::EditorEnd editor(fuzzedCode);
                std::optional<Coordinator> world;
                link::Mirror mirror;
                link::Recording recording;
                for (const std::span<const std::uint8_t> frame : framesIn(asBytes(stream))) {
                    if (editor.receive(frame) || !editor.hasTurn()) {
                        break;
                    }
                    if (const auto& game = editor.game()) {
                        insistItShows(*game, mirror, world ? *world : world.emplace(pack));
                        recording.add(0, *game);
                    }
                    editor.send({});
                }
                insistOfLink(recording.empty() || link::Recording::read(recording.write()),
                             "whatever is heard can be recorded");
            }};
}

Target recordingTarget(const std::string& packBytes) {
    const PackPtr pack = *loadPack(asBytes(packBytes));
    return {{asText(Conversation(pack).recording.write())}, [pack](std::string bytes) {
                if (bytes.size() >= envelope::byteCount) {
                    envelope::seal({reinterpret_cast<std::uint8_t*>(bytes.data()), bytes.size()});
                }
                if (const auto recording = link::Recording::read(asBytes(bytes))) {
                    Coordinator world(pack);
                    link::Mirror mirror;
                    for (const std::int64_t at : {recording->lengthMs(), recording->whenNearest(0),
                                                  recording->lengthMs() / 2}) {
                        insistItShows(recording->at(at), mirror, world);
                    }
                }
            }};
}

} // namespace almanac::fuzzing
