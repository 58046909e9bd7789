#include "runtime/save/saved_game.h"

#include "runtime/model/limits.h"
#include "runtime/pack/envelope.h"
#include "runtime/save/archive.h"

namespace almanac {

namespace {

constexpr std::uint64_t savedGameIdentifier = 0x534d4c41; // "ALMS"
constexpr std::uint64_t savedGameFormat = 1;

constexpr double anyAmount = 1e300;
constexpr std::int64_t anyHandle = std::numeric_limits<Handle>::max();
constexpr std::int64_t longestSpan = std::numeric_limits<std::int64_t>::max();

void transferTime(Archive& archive, GameTime& time) {
    archive.whole(time, -maxGameTime, maxGameTime);
}

void transfer(Archive& archive, Vec3& position) {
    for (double* part : {&position.x, &position.y, &position.z}) {
        archive.real(*part, -2 * limits::metres, 2 * limits::metres);
    }
}

void transfer(Archive& archive, OverrideSphere& sphere) {
    transfer(archive, sphere.center);
    archive.real(sphere.radius, 0, limits::metres);
    archive.real(sphere.blendMetres, 0, limits::metres);
}

/// Its ranges depend on the calendar, and are checked when it is restored.
void transfer(Archive& archive, Place& place) {
    for (double* part : {&place.latitude, &place.longitude, &place.utcOffsetHours}) {
        archive.real(*part, -anyAmount, anyAmount);
    }
    archive.optional(place.daylightSaving, [&](DaylightSaving& saving) {
        for (ClockChange* change : {&saving.start, &saving.end}) {
            for (int* part : {&change->month, &change->day, &change->week, &change->weekday}) {
                archive.whole(*part, -limits::yearDays, limits::yearDays);
            }
            archive.real(change->hour, -anyAmount, anyAmount);
        }
        archive.real(saving.shiftHours, -anyAmount, anyAmount);
    });
}

void transfer(Archive& archive, Clocks& clocks) {
    GameClock& game = clocks.game;
    transferTime(archive, game.time);
    archive.whole(game.rate.numerator, -longestSpan, longestSpan);
    archive.whole(game.rate.denominator, 1, 4'000'000'000'000);
    archive.whole(game.remainder, 0, game.rate.denominator * 1'000'000 - 1);
    archive.whole(clocks.real, 0, maxRealTime);
    archive.require(std::abs(static_cast<double>(game.rate.numerator)) *
                        static_cast<double>(game.rate.denominator) <=
                    4e12);
}

void transfer(Archive& archive, Override& what) {
    archive.whole(what.kind, 0, static_cast<int>(Override::Kind::Timeline));
    archive.whole(what.op, 0, static_cast<int>(Op::AtMost));
    for (double& part : what.amount) {
        archive.real(part, -anyAmount, anyAmount);
    }
    archive.require(what.kind != Override::Kind::Force ||
                    (what.amount[0] >= 0 && what.amount[0] <= 1));
    archive.whole(what.priority, std::numeric_limits<std::int32_t>::min(),
                  std::numeric_limits<std::int32_t>::max());
    archive.bits(what.owner);
    for (RealTime* span : {&what.fadeIn, &what.fadeOut, &what.lifetime}) {
        archive.whole(*span, 0, longestSpan);
    }
    archive.whole(what.alreadyMs, 0, 2 * maxGameTime);
    archive.flag(what.ignoreLimits);
    archive.optional(what.sphere, [&](OverrideSphere& sphere) { transfer(archive, sphere); });
}

void transfer(Archive& archive, LiveOverride& live, const SavedGame& game) {
    archive.whole(live.handle, 1, game.nextHandle == 0 ? anyHandle : game.nextHandle - 1);
    transfer(archive, live.what);
    archive.whole(live.started, 0, game.clocks.real);
    transferTime(archive, live.startedInGame);
    archive.optional(live.released, [&](RealTime& released) {
        archive.whole(released, live.started, game.clocks.real);
        transferTime(archive, live.releasedInGame);
    });
}

void transfer(Archive& archive, ScriptedArea& area) {
    archive.optional(area.sphere, [&](OverrideSphere& sphere) { transfer(archive, sphere); });
    archive.whole(area.follows, 0, anyHandle);
    archive.flag(area.ignoresLimits);
    for (GroundOffset* offset : {&area.now, &area.next}) {
        for (float* part :
             {&offset->waterLevel, &offset->snowWater, &offset->snowDepth, &offset->dust}) {
            archive.real(*part, -1e9, 1e9);
        }
    }
}

template <class T, class Transfer>
void transferNamed(Archive& archive, std::vector<Named<T>>& items, std::size_t most,
                   Transfer transferItem) {
    archive.list(items, most, [&](Named<T>& named) {
        archive.text(named.name);
        transferItem(named.item);
    });
}

void transfer(Archive& archive, SavedGame& game) {
    archive.bits(game.packChecksum);
    archive.optional(game.seed, [&](std::uint64_t& seed) { archive.bits(seed); });
    archive.optional(game.site, [&](Place& site) { transfer(archive, site); });
    transfer(archive, game.clocks);
    archive.real(game.rate, -Rate::limit, Rate::limit);
    archive.optional(game.hold, [&](Hold& hold) {
        transferTime(archive, hold.time);
        archive.optional(hold.released,
                         [&](RealTime& at) { archive.whole(at, 0, game.clocks.real); });
        archive.whole(hold.fade, 0, longestSpan);
    });
    transfer(archive, game.observer);
    archive.real(game.shelter, 0, 1);

    archive.whole(game.nextHandle, 0, anyHandle);
    transferNamed(archive, game.overrides, Coordinator::maxOverrides,
                  [&](LiveOverride& live) { transfer(archive, live, game); });
    transferNamed(archive, game.switchedRegions, limits::regions,
                  [&](bool& enabled) { archive.flag(enabled); });
    transferNamed(archive, game.areas, ScriptedGround::maxAreas,
                  [&](ScriptedArea& area) { transfer(archive, area); });
    for (double* part :
         {&game.wind.offset.x, &game.wind.offset.z, &game.wind.stride.x, &game.wind.stride.z}) {
        archive.real(*part, -driftPeriodMetres, driftPeriodMetres);
    }
    transferNamed(archive, game.seas, limits::waterBodies, [&](SavedSea& sea) {
        for (Vec2* wind : {&sea.natural, &sea.offset.from, &sea.offset.to}) {
            archive.real(wind->x, -1e6, 1e6);
            archive.real(wind->z, -1e6, 1e6);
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

std::vector<std::uint8_t> encode(SavedGame game) {
    std::vector<std::uint8_t> bytes(envelope::byteCount);
    envelope::write(bytes, envelope::identifier, savedGameIdentifier);
    envelope::write(bytes, envelope::format, savedGameFormat);
    envelope::write(bytes, envelope::model, climateModelVersion);
    Archive archive = Archive::writing(bytes);
    transfer(archive, game);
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
    if (const std::uint64_t format = envelope::read(bytes, envelope::format);
        format != savedGameFormat) {
        return Problem{
            "saved state",
            "It has format %1, and this runtime reads format %2."_msg(format, savedGameFormat),
            "Update the game's Almanac runtime."_msg};
    }
    SavedGame game;
    Archive archive = Archive::reading(bytes.subspan(envelope::byteCount));
    transfer(archive, game);
    if (!archive.succeeded()) {
        return damagedSave("It holds a number that is out of range."_msg);
    }
    return game;
}

} // namespace almanac
