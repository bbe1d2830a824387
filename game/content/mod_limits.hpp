#pragma once

// Size limits for mods, so that no mod can hang the game or exhaust its memory. docs/modding.md lists the limits.

#include <cstddef>

namespace game::content::limits {

inline constexpr std::size_t file_bytes = 16U << 20U;
inline constexpr std::size_t mod_bytes = 128U << 20U;
/// The maximum size of all the files in a zip archive, after unpacking.
inline constexpr std::uint64_t unpacked_bytes = 256U << 20U;
inline constexpr std::size_t mod_files = 10'000;
/// The maximum number of dots on one line of TOML. This prevents a stack overflow: toml++ recurses once for each
/// part of a dotted key, and a key cannot span lines.
inline constexpr std::ptrdiff_t dots_per_line = 1000;
inline constexpr int nesting_depth = 32;
inline constexpr std::size_t key_bytes = 200;
inline constexpr std::size_t text_bytes = 4000;
inline constexpr std::size_t formula_bytes = 400;
inline constexpr std::size_t list_length = 1000;
inline constexpr std::size_t extends_depth = 64;
/// The maximum width and height of a map or of one sprite frame.
inline constexpr int char_grid_side = 256;
/// The maximum width and height of a PNG file.
inline constexpr int image_side = 4096;
/// The maximum total number of cells and pixels in all maps and sprites.
inline constexpr std::size_t total_pixels = 16'000'000;
/// The maximum total number of TOML values in all definitions, including inherited values.
inline constexpr std::size_t total_values = 8'000'000;
/// Long strings and files also count toward the limit on the number of values in mods (`total_values`). Each piece
/// of this many bytes counts as one value.
inline constexpr std::size_t bytes_per_value = 32;
inline constexpr std::size_t sound_notes = 32;
inline constexpr std::size_t music_layers = 16;
inline constexpr std::size_t harmonics = 16;
inline constexpr std::size_t sound_seconds = 120;
inline constexpr std::size_t music_seconds = 3600;
/// The maximum number of errors that are reported. The same limit applies separately to warnings.
inline constexpr std::size_t reported_problems = 200;

} // namespace game::content::limits
