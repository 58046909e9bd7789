#include "runtime/pack/envelope.h"

#include "runtime/base/hash.h"

#include <algorithm>

namespace almanac::envelope {

std::uint64_t read(std::span<const std::uint8_t> bytes, Field field) {
    std::uint64_t value = 0;
    for (std::size_t index = 0; index < field.width; ++index) {
        value |= std::uint64_t{bytes[field.offset + index]} << (8 * index);
    }
    return value;
}

void write(std::span<std::uint8_t> bytes, Field field, std::uint64_t value) {
    for (std::size_t index = 0; index < field.width; ++index) {
        bytes[field.offset + index] = static_cast<std::uint8_t>(value >> (8 * index));
    }
}

std::uint64_t computeChecksum(std::span<const std::uint8_t> bytes) {
    // mix() is one-to-one in each of its arguments, so a single changed word cannot cancel out.
    Hash hash = 0;
    for (std::size_t offset = 0; offset < bytes.size(); offset += 8) {
        if (offset != checksum.offset) {
            hash =
                mix(hash, read(bytes, {offset, std::min<std::size_t>(8, bytes.size() - offset)}));
        }
    }
    return hash;
}

void seal(std::span<std::uint8_t> bytes) {
    write(bytes, size, bytes.size());
    write(bytes, checksum, computeChecksum(bytes));
}

} // namespace almanac::envelope
