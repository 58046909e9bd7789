#include "runtime/pack/load_pack.h"

#include "runtime/base/lfs_pointer.h"
#include "runtime/model/limits.h"
#include "runtime/pack/check_model.h"
#include "runtime/pack/envelope.h"
#include "runtime/pack/read_model.h"
#include "runtime/pack/stored_channels.h"

#include <pack_generated.h>

namespace almanac {

namespace {

constexpr Pattern exportAgain = "Export the pack again, and copy it whole and as binary."_msg;

std::optional<Problem> versionProblem(std::span<const std::uint8_t> bytes, envelope::Field field,
                                      Pattern cause, std::uint32_t known) {
    const std::uint64_t version = envelope::read(bytes, field);
    if (version >= 1 && version <= known) {
        return std::nullopt;
    }
    return Problem{
        "header", cause(version, known),
        "Update the Almanac runtime, or export the pack with the editor that matches it."_msg};
}

std::optional<Problem> envelopeProblem(std::span<const std::uint8_t> bytes) {
    const std::size_t length = bytes.size();
    if (isLfsPointer({reinterpret_cast<const char*>(bytes.data()), bytes.size()})) {
        return Problem{"header", "This is only a Git LFS pointer."_msg, "Run git lfs pull."_msg};
    }
    if (bytes.size() >= 8 && !looksLikePack(bytes)) {
        return Problem{"header", "This is not a pack: it lacks the identifier \"ALMP\"."_msg,
                       "Export the project as a pack (.almpack), and load that."_msg};
    }
    if (bytes.size() < envelope::byteCount) {
        return Problem{"header", "The pack is cut short, at %1 bytes."_msg(length), exportAgain};
    }
    if (const std::uint64_t stated = envelope::read(bytes, envelope::size);
        stated != bytes.size()) {
        return Problem{
            "header",
            (stated > length
                 ? "The pack is cut short: it has %1 bytes, and should have %2."_msg
                 : "The pack is damaged: it has %1 bytes, and should have %2."_msg)(length, stated),
            exportAgain};
    }
    if (bytes.size() > limits::fileBytes) {
        return Problem{"header",
                       "The pack has %1 bytes, and the limit is %2."_msg(length, limits::fileBytes),
                       "Use fewer regions or keys, or split the world into several projects."_msg};
    }
    if (envelope::read(bytes, envelope::checksum) != envelope::computeChecksum(bytes)) {
        return Problem{"checksum", "The pack is damaged: its bytes do not match its checksum."_msg,
                       exportAgain};
    }
    if (auto problem = versionProblem(
            bytes, envelope::format,
            "The pack has format version %1, and this runtime knows up to version %2."_msg,
            packFormatVersion)) {
        return problem;
    }
    return versionProblem(
        bytes, envelope::model,
        "The pack has climate model version %1, and this runtime knows up to version %2."_msg,
        climateModelVersion);
}

} // namespace

bool looksLikePack(std::span<const std::uint8_t> bytes) {
    return bytes.size() >= 8 && fb::ModelBufferHasIdentifier(bytes.data());
}

Result<PackPtr> loadPack(std::span<const std::uint8_t> bytes) {
    if (std::optional<Problem> problem = envelopeProblem(bytes)) {
        return std::move(*problem);
    }
    std::optional<Model> model = readModel(bytes);
    if (!model) {
        return Problem{"content", "The pack is damaged: its tables are malformed."_msg,
                       exportAgain};
    }
    stored::renumberChannels(*model, [](Channel number) { return stored::channelOf(number); });
    if (Problems problems = checkModel(*model); !problems.empty()) {
        return problems;
    }
    return PackPtr(makeShared<Pack>(std::move(*model), envelope::read(bytes, envelope::checksum)));
}

} // namespace almanac
