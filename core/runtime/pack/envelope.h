#pragma once

#include <cstdint>
#include <span>

/// The first 32 bytes of a pack, which no later format will change. They are a FlatBuffer's root
/// offset and identifier, and then four numbers in what the FlatBuffer sees as padding.
namespace almanac {

/// The newest layout of the bytes.
constexpr std::uint32_t packFormatVersion = 2;
/// The equations that turn a pack into weather. It rises when the same bytes would play otherwise.
constexpr std::uint32_t climateModelVersion = 2;

namespace envelope {

/// A little-endian whole number.
struct Field {
    std::size_t offset;
    std::size_t width;
};

constexpr Field root{0, 4};
constexpr Field identifier{4, 4};
constexpr Field format{8, 4};
constexpr Field model{12, 4};
constexpr Field size{16, 8};
constexpr Field checksum{24, 8};
constexpr std::size_t byteCount = 32;

std::uint64_t read(std::span<const std::uint8_t> bytes, Field field);
void write(std::span<std::uint8_t> bytes, Field field, std::uint64_t value);

/// Of every byte but the checksum's own. A change within any eight aligned bytes always changes it.
std::uint64_t computeChecksum(std::span<const std::uint8_t> bytes);

/// Writes the size and then the checksum.
void seal(std::span<std::uint8_t> bytes);

} // namespace envelope

} // namespace almanac
