#include "authoring/compile/compile.h"

#include "authoring/compile/to_model.h"
#include "authoring/compile/write_pack.h"
#include "authoring/validate/validate.h"
#include "runtime/model/limits.h"
#include "runtime/pack/load_pack.h"

namespace almanac::doc {

Result<std::vector<std::uint8_t>> compilePack(const Document& document) {
    if (Problems problems = validate(document); !problems.empty()) {
        return problems;
    }
    std::vector<std::uint8_t> bytes = writePack(toModel(document));
    if (bytes.size() > limits::fileBytes) {
        return Problem{"",
                       "The pack would be larger than the %1 MB that games load."_msg(
                           limits::fileBytes >> 20U),
                       "Remove some keys, or give more regions the very same climate."_msg};
    }
    return bytes;
}

Result<PackPtr> buildPack(const Document& document) {
    const auto bytes = compilePack(document);
    if (!bytes) {
        return bytes.problems();
    }
    return loadPack(*bytes);
}

} // namespace almanac::doc
