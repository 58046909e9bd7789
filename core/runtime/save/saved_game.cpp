#include "runtime/save/saved_game.h"

#include "runtime/model/limits.h"
#include "runtime/pack/envelope.h"
#include "runtime/save/format_1.h"

namespace almanac {

namespace {

constexpr std::uint64_t savedGameIdentifier = 0x534d4c41; // "ALMS"
constexpr std::uint64_t savedGameFormat = 2;

void transferJournal(Archive& archive, SavedGame& game) {
    transferTime(archive, game.latest);
    // A client has its server's episodes besides its own.
    transferNamed(archive, game.episodes, 3 * (Journal::maxLive + Journal::maxEnded),
                  [&](Episode& episode) {
                      archive.whole(episode.handle, 1,
                                    game.nextHandle == 0 ? anyHandle : game.nextHandle - 1);
                      archive.whole(episode.onServer, 0, anyHandle);
                      transferStart(archive, episode, game.clocks);
                      transferProgress(archive, episode, game.clocks);
                  });
    transferNamed(archive, game.regions, limits::regions,
                  [&](RegionState& region) { transfer(archive, region); });
}

void transfer(Archive& archive, SavedGame& game, std::uint64_t format) {
    archive.bits(game.packChecksum);
    archive.optional(game.settings.seed, [&](std::uint64_t& seed) { archive.bits(seed); });
    archive.optional(game.settings.site, [&](Place& site) { transfer(archive, site); });
    transfer(archive, game.clocks);
    archive.real(game.rate, -Rate::limit, Rate::limit);
    archive.optional(game.settings.hold, [&](Hold& hold) { transfer(archive, hold, game.clocks); });
    transfer(archive, game.observer);
    archive.real(game.shelter, 0, 1);
    archive.whole(game.nextHandle, 0, anyHandle);
    if (format == 1) {
        readJournalOfFormat1(archive, game);
    } else {
        transferJournal(archive, game);
    }
    for (const Named<Episode>& episode : game.episodes) {
        archive.require(isSound(episode.item));
    }
    transfer(archive, game.wind);
    transferNamed(archive, game.seas, limits::waterBodies, [&](SavedSea& sea) {
        for (Vec2* wind : {&sea.natural, &sea.offset.from, &sea.offset.to}) {
            transferWind(archive, *wind);
        }
    });

    const auto transferValue = [&](double& value) { archive.real(value, -anyAmount, anyAmount); };
    archive.list(game.builtInValues, channel::BuiltInCount, transferValue);
    transferNamed(archive, game.customValues, 3 * limits::customValues, transferValue);
}

Problem damagedSave(Message cause) {
    return {"saved state", std::move(cause),
            "Load another save, or carry on from the project's start."_msg};
}

} // namespace

Vector<std::uint8_t> encode(SavedGame game) {
    Vector<std::uint8_t> bytes(envelope::byteCount);
    envelope::write(bytes, envelope::identifier, savedGameIdentifier);
    envelope::write(bytes, envelope::format, savedGameFormat);
    envelope::write(bytes, envelope::model, climateModelVersion);
    Archive archive = Archive::writing(bytes);
    transfer(archive, game, savedGameFormat);
    envelope::seal(bytes);
    return bytes;
}

Result<SavedGame> decodeSavedGame(std::span<const std::uint8_t> bytes) {
    if (bytes.size() < envelope::byteCount ||
        envelope::read(bytes, envelope::identifier) != savedGameIdentifier) {
        return damagedSave("These bytes are not a state that Almanac saved."_msg);
    }
    if (envelope::read(bytes, envelope::size) != bytes.size() ||
        envelope::read(bytes, envelope::checksum) != envelope::computeChecksum(bytes)) {
        return damagedSave("It is cut short or damaged: its size or checksum does not match."_msg);
    }
    const std::uint64_t format = envelope::read(bytes, envelope::format);
    if (format < 1 || format > savedGameFormat) {
        return Problem{
            "saved state",
            "It has format %1, and this runtime reads format %2."_msg(format, savedGameFormat),
            "Update the game's Almanac runtime."_msg};
    }
    SavedGame game;
    Archive archive = Archive::reading(bytes.subspan(envelope::byteCount));
    game.model = static_cast<std::uint32_t>(envelope::read(bytes, envelope::model));
    transfer(archive, game, format);
    if (!archive.succeeded()) {
        return damagedSave("It holds a number that is out of range."_msg);
    }
    return game;
}

} // namespace almanac
