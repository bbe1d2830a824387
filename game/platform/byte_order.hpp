#pragma once

// Functions that read and write integers in files, in the same byte order on every machine. An integer can be at
// most eight bytes long.

#include <cstdint>
#include <numeric>
#include <span>
#include <string_view>

namespace game {

/// Reads an integer whose most significant byte comes first.
constexpr std::uint64_t read_big_endian(auto first, auto last) {
    return std::accumulate(first, last, std::uint64_t{0}, [](std::uint64_t high, char byte) {
        return high << 8U | static_cast<unsigned char>(byte);
    });
}

constexpr std::uint64_t read_little_endian(std::string_view bytes) {
    return read_big_endian(bytes.rbegin(), bytes.rend());
}

constexpr void write_little_endian(std::span<char> bytes, std::uint64_t number) {
    for (char& byte : bytes) {
        byte = static_cast<char>(number);
        number >>= 8U;
    }
}

} // namespace game
