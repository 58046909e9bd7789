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

constexpr const char* exportAgain = "Export the pack again, and copy it whole and as binary.";

std::optional<Problem> versionProblem(std::span<const std::uint8_t> bytes, envelope::Field field,
                                      const std::string& what, std::uint32_t known) {
    const std::uint64_t version = envelope::read(bytes, field);
    if (version >= 1 && version <= known) {
        return std::nullopt;
    }
    return Problem{
        "header",
        "The pack has " + what + " version " + std::to_string(version) +
            ", and this runtime knows up to version " + std::to_string(known) + '.',
        "Update the Almanac runtime, or export the pack with the editor that matches it."};
}

std::optional<Problem> envelopeProblem(std::span<const std::uint8_t> bytes) {
    const std::string length = std::to_string(bytes.size());
    if (isLfsPointer({reinterpret_cast<const char*>(bytes.data()), bytes.size()})) {
        return Problem{"header", "This is only a Git LFS pointer.", "Run git lfs pull."};
    }
    if (bytes.size() >= 8 && !looksLikePack(bytes)) {
        return Problem{"header", "This is not a pack: it lacks the identifier \"ALMP\".",
                       "Export the project as a pack (.almpack), and load that."};
    }
    if (bytes.size() < envelope::byteCount) {
        return Problem{"header", "The pack is cut short, at " + length + " bytes.", exportAgain};
    }
    if (const std::uint64_t stated = envelope::read(bytes, envelope::size);
        stated != bytes.size()) {
        return Problem{
            "header",
            std::string(stated > bytes.size() ? "The pack is cut short" : "The pack is damaged") +
                ": it has " + length + " bytes, and should have " + std::to_string(stated) + '.',
            exportAgain};
    }
    if (bytes.size() > limits::fileBytes) {
        return Problem{"header",
                       "The pack has " + length + " bytes, and the limit is " +
                           std::to_string(limits::fileBytes) + '.',
                       "Use fewer regions or keys, or split the world into several projects."};
    }
    if (envelope::read(bytes, envelope::checksum) != envelope::computeChecksum(bytes)) {
        return Problem{"checksum", "The pack is damaged: its bytes do not match its checksum.",
                       exportAgain};
    }
    if (auto problem = versionProblem(bytes, envelope::format, "format", packFormatVersion)) {
        return problem;
    }
    return versionProblem(bytes, envelope::model, "climate model", climateModelVersion);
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
        return Problem{"content", "The pack is damaged: its tables are malformed.", exportAgain};
    }
    stored::renumberChannels(*model, [](Channel number) { return stored::channelOf(number); });
    if (Problems problems = checkModel(*model); !problems.empty()) {
        return problems;
    }
    return std::make_shared<const Pack>(std::move(*model),
                                        envelope::read(bytes, envelope::checksum));
}

} // namespace almanac
